package explain

import (
	"wishdir/game"
	"wishdir/game/control"
	"wishdir/movement/slow"
)

// PlainRun returns a bot's run that finishes as line does with the forward key and one jump, which is in the middle of the
// widest window. It returns nil if it finds no window of a key's shortest hold, or if monitor stops it.
func PlainRun(line *game.Attempt, moves control.Moves, monitor slow.Monitor) *game.Attempt {
	played, err := pathOf(line, monitor)
	if err != nil {
		return nil
	}
	t := hand{moves}.trialOf(played, monitor)
	var runUp path
	widest := t.start.in(shortestHold) - 1
	for _, run := range t.runUps {
		for i, width := 0, 0; i < len(run); i++ {
			if t.monitor.Report(0) != nil {
				return nil
			} else if width++; !t.isWorthTrying(&run[i]) || !t.jumpsPlainly(run[i]) {
				width = 0
			} else if width > widest {
				widest, runUp = width, run[:i+1-width/2]
			}
		}
	}
	if runUp == nil {
		return nil
	}
	p := t.start
	p.recording = game.NewAttempt(line.Level, *line.Rules(), line.Start(), line.StartYaw())
	p.recording.Aids.Bot = true
	for i := range runUp[1:] {
		p.step(runUp[i+1].last.Command)
	}
	t.jumpsPlainly(p)
	return p.recording
}
