package explain

import (
	"slices"

	"wishdir/game"
	"wishdir/levels/maps"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A deed is something that a line does to movers of one kind, or with no movers a pickup.
type deed struct {
	verb, noun string
	movers     []*maps.Mover
}

// deeds are in the order in which each is first done.
type deeds []deed

// add notes a deed, to m unless that is nil.
func (d *deeds) add(verb, noun string, m *maps.Mover) {
	i := slices.IndexFunc(*d, func(old deed) bool { return old.verb == verb && old.noun == noun })
	if i < 0 {
		i, *d = len(*d), append(*d, deed{verb: verb, noun: noun})
	}
	if done := &(*d)[i]; m != nil && !slices.Contains(done.movers, m) {
		done.movers = append(done.movers, m)
	}
}

// object returns what d is done to.
func (d deed) object() string {
	switch {
	case d.movers == nil:
		return d.noun
	case len(d.movers) == 1 || d.noun == "door": // which may be in parts
		return "a " + d.noun
	}
	return game.Count(float64(len(d.movers)), d.noun)
}

// errands returns a further sentence on what p presses, waits for, rides and picks up, or "".
func (p path) errands() string {
	const noticeable = 0.25 // seconds
	if !p[0].level.World.Moves() {
		return ""
	}
	var done deeds
	volleys, ridden, waited := p.volleys(), map[*maps.Mover]int{}, 0
	for i := 1; i < len(p); i++ {
		if m := p[i].pressed(); m != nil {
			done.add("press", "button", m)
		}
		if m := p[i].moverWith(p[i].last.After.Riding()); m != nil && p[i].isUnderWay(m) {
			if ridden[m], waited = ridden[m]+1, 0; ridden[m] >= p[0].in(noticeable) || m.Kind == movement.Train || m.Kind == movement.Bobber {
				done.add("ride", nameOf(m, "moving floor"), m)
			}
		} else if m := p[i].awaited(); m == nil {
			waited = 0
		} else if waited++; waited >= p[0].in(noticeable) {
			done.add("wait for", nameOf(m, "door"), m)
		}
		for _, thing := range p.pickedUp(i, volleys) {
			done.add("pick up", thing, nil)
		}
	}
	if done == nil {
		return ""
	}
	var words []string
	for i, d := range done {
		if words = append(words, d.object()); i == 0 || done[i-1].verb != d.verb {
			words[i] = d.verb + " " + words[i]
		}
	}
	return " On the way, " + textfile.JoinWithAnd(words) + "."
}

// pickedUp names what p gains at the position i and has a use for. It leaves out the weapon of the first of volleys, which is
// told with that.
func (p path) pickedUp(i int, volleys []volley) (things []string) {
	before, after := &p[i].last.Before, &p[i].last.After
	gains := func(does bool, thing string) {
		if does {
			things = append(things, thing)
		}
	}
	_, hadQuad := before.PowerLeft(movement.Quad)
	_, hasQuad := after.PowerLeft(movement.Quad)
	for _, v := range volleys {
		if v.last > i && after.Weapons.Has(v.weapon) {
			had, _ := before.Rounds(v.weapon)
			has, _ := after.Rounds(v.weapon)
			gains(!before.Weapons.Has(v.weapon) && v.weapon != volleys[0].weapon, "the "+v.weapon.Title())
			gains(before.Weapons.Has(v.weapon) && has > had, "more rounds")
		}
		gains(v.last > i && hasQuad && !hadQuad, "the quad")
	}
	gains(after.Haste && !before.Haste, "haste")
	return things
}

// nameOf returns what m is called. asDoor is that for a door.
func nameOf(m *maps.Mover, asDoor string) string {
	switch m.Kind {
	case movement.Door:
		return asDoor
	case movement.Lift:
		return "lift"
	}
	return "moving platform"
}

// moverWith returns the mover with id, or nil.
func (p *player) moverWith(id movement.PartID) *maps.Mover {
	if i := slices.IndexFunc(p.level.Stage.Movers, func(m maps.Mover) bool { return m.Part == id }); i >= 0 {
		return &p.level.Stage.Movers[i]
	}
	return nil
}

// pressed returns the button that p has just set off and is against, or nil.
func (p *player) pressed() *maps.Mover {
	const against = 48 // units from the origin, which may have slid on
	world := p.level.World
	for i := range p.level.Stage.Movers {
		m := &p.level.Stage.Movers[i]
		if m.Kind == movement.Button && world.MoverIn(&p.last.Before, m.Part).AtHome && !world.MoverIn(&p.last.After, m.Part).AtHome && p.awayFrom(m) < against {
			return m
		}
	}
	return nil
}

// awaited returns the nearest mover that is under way, if p stands still and close to it, and otherwise nil.
func (p *player) awaited() (nearest *maps.Mover) {
	const still = 40 // u/s
	least := 160.0   // units
	for i := 0; i < len(p.level.Stage.Movers) && p.speed() < still && p.last.After.MissileCount == 0; i++ {
		m := &p.level.Stage.Movers[i]
		if m.Kind != movement.Button && p.isUnderWay(m) && p.awayFrom(m) < least {
			nearest, least = m, p.awayFrom(m)
		}
	}
	return nearest
}

func (p *player) isUnderWay(m *maps.Mover) bool {
	now := p.level.World.MoverIn(&p.last.After, m.Part)
	return now.Heading != now.Offset
}

// awayFrom returns how far the origin of p is from m.
func (p *player) awayFrom(m *maps.Mover) float64 {
	at := p.at().Sub(p.level.World.MoverIn(&p.last.After, m.Part).Offset)
	return at.Sub(movement.Vec{X: min(max(at.X, m.Low.X), m.High.X), Y: min(max(at.Y, m.Low.Y), m.High.Y), Z: min(max(at.Z, m.Low.Z), m.High.Z)}).Len()
}
