package ui

import (
	"wishdir/game"
	"wishdir/ui/sound"
)

// beatSeconds is the beat for switching sides: twice in a hop.
const beatSeconds = 1.0 / 3

// sounds plays whatever an attempt's latest tick calls for.
func (a *app) sounds(run *game.Attempt, passedGate bool) {
	tick, samples := run.Last(), run.Samples()
	report := &tick.Report
	switch {
	case passedGate:
		a.sound.Play(sound.Checkpoint)
	case report.AtEdge && !samples[len(samples)-2].AtEdge:
		a.sound.Play(sound.Edge)
	case report.Landed && tick.Before.Velocity.Z < -100:
		a.sound.Play(sound.Landing)
	}
	if report.Jumped {
		a.sound.Play(sound.Jump)
	}

	speed, loudness, share := report.Coasting.Speed(), 0.0, 0.0
	if best := report.Thrust.BestSpeed(speed) - speed; a.config.GainTone && best > 0 && !tick.Grounded() {
		loudness, share = 1, max(0, report.Pushed.Speed()-speed)/best
	}
	a.sound.SetTone(loudness, share)

	if takeOff, ok := run.LatestTakeOff(); ok && a.config.SwitchBeat && !tick.After.OnGround {
		// The beat falls a quarter and three quarters of the way through a jump.
		beat := int(beatSeconds/tick.Command.Seconds + 0.5)
		if (run.Tick()-takeOff)%beat == beat/2 {
			a.sound.Play(sound.Beat)
		}
	}
}
