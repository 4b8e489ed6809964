package play

import (
	"math/bits"

	"wishdir/game"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// This file shows a map's own clock.

func timedGoal(timers levels.Timers) string {
	switch {
	case !timers.Stop:
		return "This map has no finish to stop the clock."
	case timers.Start:
		return "Race from the start line to the finish."
	}
	return "Reach the exit."
}

// drawMapClock writes the time, beside a pip for each checkpoint and one for the finish.
func drawMapClock(c *paint.Canvas, r paint.Rect, a *game.Attempt) {
	format, color := "%.2f s", c.Theme.Text
	if game.TimeDecimals(a.Level.File) == 3 {
		format = "%.3f s"
	}
	_, started := a.ClockStart()
	if !started {
		color = c.Theme.Quiet
	}
	c.Figures(r.CutRight(84, 6).At(1, 0.5), paint.Right, paint.Strong, color, format, a.Score())
	if !started {
		c.Label(r, paint.Left, paint.Small, c.Theme.Quiet, "not started")
		return
	}
	// Checkpoints come in any order, so the pips only count them.
	count, passed := bits.OnesCount64(a.Level.Timers.Checkpoints), bits.OnesCount64(a.Judge().Checkpoints())
	pitch := min(18, r.W/float64(count+1))
	for i := range count + 1 {
		at := r.CutLeft(pitch, 0).At(0.35, 0.5)
		if i < passed || i == count && a.Outcome() == judge.Finished {
			c.Disc(at, pitch*0.34, c.Theme.Gain)
		} else {
			c.Ring(at, pitch*0.3, 1.25, c.Theme.Quiet)
		}
	}
}

// passedCheckpoints is called with a bit for each of a map's that the latest tick has passed.
func (h *hud) passedCheckpoints(p *Screen, passed uint64) {
	number := bits.TrailingZeros64(passed)
	mine, _ := p.Attempt().Split(number)
	h.showSplit(p, mine, func(rival *game.Attempt) (float64, bool) { return rival.Split(number) })
}
