package movement

// SetPlayer copies all of from into s but the [Works], which are most of its size.
func (s *State) SetPlayer(from *State) {
	s.Origin, s.Velocity, s.OnGround, s.JumpLatched = from.Origin, from.Velocity, from.OnGround, from.JumpLatched
	s.Immersion, s.Liquid, s.WaterJump, s.LedgePush = from.Immersion, from.Liquid, from.WaterJump, from.LedgePush
	s.Hold, s.JumpFactor, s.Recoil, s.BodyRight = from.Hold, from.JumpFactor, from.Recoil, from.BodyRight
	s.Weapons, s.Weapon, s.Wanted, s.Reload = from.Weapons, from.Weapon, from.Wanted, from.Reload
	if s.MissileCount > 0 || from.MissileCount > 0 {
		s.MissileCount, s.InFlight = from.MissileCount, from.InFlight
	}
	s.Crouched, s.Haste, s.Phase, s.ArmedMillis = from.Crouched, from.Haste, from.Phase, from.ArmedMillis
	s.Boosted, s.UncheckedFall, s.KnockedBack = from.Boosted, from.UncheckedFall, from.KnockedBack
	s.LandingMillis, s.JumpMillis, s.Resting, s.RestMillis = from.LandingMillis, from.JumpMillis, from.Resting, from.RestMillis
}
