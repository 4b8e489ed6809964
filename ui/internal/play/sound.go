package play

import (
	"wishdir/game"
	"wishdir/ui/internal/shell"
	"wishdir/ui/sound"
)

// beatSeconds is the beat for switching sides: twice in a hop.
const beatSeconds = 1.0 / 3

// playSounds plays whatever an attempt's latest tick calls for.
func playSounds(env *shell.Env, run *game.Attempt, passedGate bool) {
	tick, samples := run.Last(), run.Samples()
	report := &tick.Report
	switch {
	case passedGate:
		env.Sound.Play(sound.Checkpoint)
	case report.AtEdge && !samples[len(samples)-2].AtEdge:
		env.Sound.Play(sound.Edge)
	case report.Landed && tick.Before.Velocity.Z < -100:
		env.Sound.Play(sound.Landing)
	}
	if report.Jumped {
		env.Sound.Play(sound.Jump)
	}

	speed, loudness, share := report.Coasting.Speed(), 0.0, 0.0
	if best := report.Thrust.BestSpeed(speed) - speed; env.Config.GainTone && best > 0 && !tick.Grounded() {
		loudness, share = 1, max(0, report.Pushed.Speed()-speed)/best
	}
	env.Sound.SetTone(loudness, share)

	if takeOff, ok := run.LatestTakeOff(); ok && env.Config.SwitchBeat && !tick.After.OnGround {
		// The beat falls a quarter and three quarters of the way through a jump.
		beat := int(beatSeconds/tick.Command.Seconds + 0.5)
		if (run.Tick()-takeOff)%beat == beat/2 {
			env.Sound.Play(sound.Beat)
		}
	}
}
