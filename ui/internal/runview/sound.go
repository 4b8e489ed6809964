package runview

import (
	"wishdir/game"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/sound"
)

// beatSeconds is the beat for switching sides: twice in a hop.
const beatSeconds = 1.0 / 3

// PlaySounds plays the sounds of run's latest tick. passedGate says that it passed a gate or a checkpoint.
func PlaySounds(env *shell.Env, run *game.Attempt, passedGate bool) {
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
	playWeapons(env.Sound, tick)
	if cue, heard := cueOfWorks(run.Level, tick); heard {
		env.Sound.Play(cue)
	}

	switch gauge := run.Gauge(); {
	case !env.Config.GainTone || gauge.Verdict == ledger.Idle:
		env.Sound.SetTone(0, 0)
	case gauge.Verdict == ledger.OnTarget:
		env.Sound.SetTone(1, 7.0/12) // a fifth above the lowest note
	default:
		env.Sound.SetTone(0.6, gauge.Needle()/3)
	}

	if takeOff, ok := run.LatestTakeOff(); ok && env.Config.SwitchBeat && !tick.After.OnGround {
		// The beat falls a quarter and three quarters of the way through a jump.
		beat := int(beatSeconds/tick.Command.Seconds + 0.5)
		if (run.Tick()-takeOff)%beat == beat/2 {
			env.Sound.Play(sound.Beat)
		}
	}
}

// cueOfWorks returns the sound of what the parts of level did in tick: a pickup, or else a button, a door or a lift that set off nearby.
func cueOfWorks(level *levels.Level, tick *ledger.Tick) (cue sound.Cue, heard bool) {
	const earshot = 400
	if !level.World.Moves() {
		return 0, false
	} else if tick.Report.Took != 0 || tick.Report.Found != movement.NoWeapon || tick.After.Haste && !tick.Before.Haste {
		return sound.Pickup, true
	}
	for i := range level.Stage.Movers {
		m := &level.Stage.Movers[i]
		away := m.Low.Lerp(m.High, 0.5).Add(m.Home).Sub(tick.After.Origin).Len() - m.High.Sub(m.Low).Len()/2
		if m.Kind == movement.Train || m.Kind == movement.Bobber || away > earshot {
			continue
		}
		was, is := level.World.MoverIn(&tick.Before, m.Part), level.World.MoverIn(&tick.After, m.Part)
		switch setsOff := was.Heading == was.Offset && is.Heading != is.Offset; {
		case setsOff && m.Kind != movement.Button:
			cue, heard = sound.Door, true
		case setsOff && was.AtHome:
			return sound.Button, true
		}
	}
	return cue, heard
}

var shotSounds = [...]sound.Cue{movement.RocketLauncher: sound.RocketShot, movement.GrenadeLauncher: sound.GrenadeShot, movement.PlasmaGun: sound.PlasmaShot}

// playWeapons plays the shot, the burst and the fuses of tick.
func playWeapons(player *sound.Player, tick *ledger.Tick) {
	if fired := tick.Report.Fired; fired != movement.NoWeapon {
		player.Play(shotSounds[fired])
	}
	switch burst := &tick.Report.Burst; {
	case burst.Weapon == movement.NoWeapon, burst.Weapon == movement.PlasmaGun: // ten a second would drown the rest
	case burst.Push == movement.Vec{}:
		player.Play(sound.FarBlast)
	default:
		player.Play(sound.Blast)
	}
	if fuseTicks(tick) {
		player.Play(sound.Fuse)
	}
}

// fuseTicks reports whether a grenade's fuse passed one of its last four beats in tick. The burst falls on the fifth, so
// a jump can be timed by ear.
func fuseTicks(tick *ledger.Tick) bool {
	const beat, beats = movement.Second / 2, 4
	for _, missile := range tick.After.Missiles() {
		before := (missile.Life + movement.SpanOf(tick.Command.Seconds)) / beat
		if missile.Weapon == movement.GrenadeLauncher && before <= beats && before != missile.Life/beat {
			return true
		}
	}
	return false
}
