package movement

// A map can follow a player who was recorded in a real game, and is not played here.

// A Sighting is such a player at the end of a tick of Seconds.
type Sighting struct {
	Origin              Vec
	Yaw, Pitch, Seconds float64
	Crouched            bool
}

// Follow gives the map of world a tick in which the player is as seen. They touch triggers, items and buttons, and neither
// block a mover nor are moved by anything. s keeps the works and what is picked up, with no count of rounds or of health.
// Follow reports whether a teleporter would have taken them.
func (s *State) Follow(rules *Rules, world *World, seen *Sighting) (teleports bool) {
	if world.machinery == nil {
		return false
	}
	cmd, report := Command{Seconds: seen.Seconds, Yaw: seen.Yaw, Pitch: seen.Pitch}, Report{}
	f := frame{State: s, rules: rules, world: world, cmd: &cmd, report: &report, absent: true}
	f.seconds = seen.Seconds
	f.wake()
	s.Works.time.pass(f.span())
	f.losePowers()
	s.Origin, s.Crouched = seen.Origin, seen.Crouched
	f.touchTriggers()
	s.Origin = seen.Origin
	f.bumpWhatIsNear()
	if rules.ruleset.IsQuake3() {
		f.turnQuake3Parts()
	} else {
		horizon := instantOf(s.Works.time.Clock + f.span())
		f.turnParts(horizon)
		f.fireDelayed(horizon)
		s.Works.time.Gathered = 0
	}
	s.Origin, s.Velocity, s.Crouched = seen.Origin, Vec{}, false
	s.Works.kit = kit{PowerEnds: s.Works.kit.PowerEnds, Points: s.Works.kit.Points}
	return report.Teleported
}

// bumpWhatIsNear takes the player to have struck each mover that they all but touch, since a recording's places are rounded.
func (f *frame) bumpWhatIsNear() {
	bump := func(e *placement) {
		if p := e.mover; p != nil {
			if offset, solid := e.at(&f.Works); solid && p.mover.isBeside(f.Origin, offset) {
				f.bumpMover(p)
			}
		}
	}
	if m := f.world.quake3; m != nil {
		for _, i := range *m.nearby.in(m.cubeAt(f.shape().centre(f.Origin.narrow()))) {
			bump(&m.entities[i].placement)
		}
	} else if m := f.world.quake; m != nil {
		for _, i := range *m.nearby.in(m.cubeAt(f.Origin.narrow())) {
			bump(&m.entities[i].placement)
		}
	}
}

// Disarm takes from the player all that they have picked up or been given, as a death does.
func (s *State) Disarm() {
	s.Arm(0, NoWeapon)
	s.Haste, s.Works.kit = false, kit{}
}

// LosePower ends power, if an item gave it.
func (s *State) LosePower(power Power) { s.Works.kit.PowerEnds[power] = 0 }
