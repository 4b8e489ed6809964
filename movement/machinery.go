package movement

import "time"

// machinery is all the parts of a map.
type machinery struct {
	parts []part // by ID, so the first is none
	// opening is how a run finds them.
	opening Works
	// shootable are the movers that a shot uses, and watchers the filters that test every change of the points.
	shootable, watchers []PartID
	givesWeapons        bool
}

// newMachinery returns nil if there are no parts.
func newMachinery(parts []Part) *machinery {
	if len(parts) == 0 {
		return nil
	}
	m := &machinery{}
	m.parts, _ = layOut(parts)
	for i := range m.parts {
		switch role := m.parts[i].Role.(type) {
		case *Mover:
			if role.Shootable {
				m.shootable = append(m.shootable, PartID(i))
			}
		case *Filter:
			if role.Watches {
				m.watchers = append(m.watchers, PartID(i))
			}
		case *Item:
			m.givesWeapons = m.givesWeapons || role.Weapon != NoWeapon
		}
	}
	return m
}

// part returns the part with id, or nil if the map has none. Works that come from a file may name any.
func (m *machinery) part(id PartID) *part {
	if m == nil || id == 0 || int(id) >= len(m.parts) {
		return nil
	}
	return &m.parts[id]
}

// wind works out how a run on the map of world finds the parts, in a game of ruleset.
func (m *machinery) wind(world *World, ruleset Ruleset) {
	const frameBeforeRun = 8 * time.Millisecond
	rules, state := ruleset.Rules(), State{Works: Works{time: worldTime{Begun: true}}}
	f := frame{State: &state, rules: &rules, world: world, report: &Report{}, absent: true}
	for i := range m.parts {
		f.prepare(&m.parts[i])
	}
	// Quake III runs a map for a second before anyone can join.
	for ruleset.IsQuake3() && state.Works.millis() < quake3StartClock {
		state.Works.time.pass(frameBeforeRun)
		f.uses = 0
		f.turnWithStarters()
	}
	m.opening = state.Works
}
