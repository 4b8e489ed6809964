package instrument

import (
	"wishdir/game"
	"wishdir/movement"
)

// A shotForecast is what the weapon in hand would do if it were fired now.
type shotForecast struct {
	// flight is that of a player who jumps, and fires too if fires is set. A grenade bursts long after any jump, so
	// there it is the jump on those already out.
	flight forecast
	fires  bool

	weapon movement.Weapon
	// reloads says that the weapon cannot fire yet. The rest is then the shot as it would be if it could.
	reloads bool
	// path has the missile's place on each tick, from the muzzle on. The burst is empty if it flies out of sight.
	path   []movement.Vec
	burst  movement.Burst
	buffer [400]movement.Vec // outlasts a grenade's fuse at the usual tick rates

	aim movement.Command
}

// update works the shot out for the player of a, with the view of pose.
func (s *shotForecast) update(a *game.Attempt, pose game.Pose) {
	state, rules, last := a.State(), a.Rules(), &a.Last().Command
	if s.weapon = state.Weapon; s.weapon == movement.NoWeapon {
		return
	}
	aim := rules.Command(last.Forward, last.Side, pose.Yaw, false)
	aim.Pitch, aim.Crouch = rules.SentPitch(pose.Pitch), last.Crouch && !state.OnGround
	if aim == s.aim && s.flight.attempt == a && s.flight.from == state {
		return
	}
	s.aim, aim.Fire = aim, true

	_, report := movement.Step(rules, a.Level.World, state, aim)
	holds := s.weapon == movement.PlasmaGun // which is never fired singly
	s.reloads = report.Fired == movement.NoWeapon && !(holds && state.Phase == movement.WeaponFiring)
	s.fires = !s.reloads && s.weapon != movement.GrenadeLauncher
	s.followMissile(a, state, aim)

	ticks := 1
	if aim.Fire = s.fires; s.fires && holds {
		ticks = len(s.flight.buffer)
	}
	s.flight.predict(a, aim, ticks)
}

// followMissile fires one shot by cmd from state, and follows it alone until it is gone.
func (s *shotForecast) followMissile(a *game.Attempt, state movement.State, cmd movement.Command) {
	state.InFlight, state.MissileCount, state.JumpLatched = [movement.MostMissiles]movement.Missile{}, 0, false
	state.Arm(state.Weapons, s.weapon)
	cmd.Jump = state.OnGround && s.weapon != movement.GrenadeLauncher
	s.path, s.burst = s.buffer[:0], movement.Burst{}
	for cmd.Fire || state.MissileCount > 0 && len(s.path) < len(s.buffer) {
		var report movement.Report
		state, report = movement.Step(a.Rules(), a.Level.World, state, cmd)
		cmd = movement.Command{Seconds: cmd.Seconds, Yaw: cmd.Yaw, Pitch: cmd.Pitch}
		if s.burst = report.Burst; state.MissileCount > 0 {
			s.path = append(s.path, state.InFlight[0].Origin())
		}
	}
}

func (s *shotForecast) bursts() bool { return s.burst.Weapon != movement.NoWeapon }

// adds reports whether firing now would change the flight.
func (s *shotForecast) adds(plain *forecast) bool {
	return s.fires && s.flight.Push != plain.Push
}
