package way

import (
	"slices"

	"wishdir/levels/maps"
	"wishdir/movement"
)

// An outlook is what a way may count on once some of a map's handles have been worked: which doors are open, what can be
// ridden, and what the player has. It knows nothing of time. It does not change.
type outlook struct {
	athlete
	movement.Rehearsal
	worked []movement.PartID
	body   movement.Body
	rides  map[movement.PartID]*ride
}

// outlookAfter returns the outlook of a player who has worked those handles since the start.
func (f *Finder) outlookAfter(worked []movement.PartID) *outlook {
	world := f.level.World
	o := &outlook{Rehearsal: world.Rehearse(&f.rules, f.from, worked), worked: worked, rides: map[movement.PartID]*ride{}}
	o.athlete = athleteOf(f.rules, o.Loaded, o.Haste)
	away := map[movement.PartID]bool{}
	for i := range moversOf(f.level) {
		m := &f.level.Stage.Movers[i]
		now, stirred, carries := world.MoverIn(f.from, m.Part), o.Stirred[m.Part], f.carries(m)
		switch {
		case m.Kind == movement.Button || m.Kind == movement.Bobber:
		case now.Gone:
			away[m.Part] = true
		case carries && (stirred || f.answersARider(m, now)):
			o.rides[m.Part] = rideOn(m)
		case m.Kind != movement.Train:
			away[m.Part] = stirred || m.OpensByItself || now.Offset != m.Home
		}
	}
	o.body = world.Posed(func(id movement.PartID) bool { return away[id] })
	return o
}

// under returns f with the outlook o.
func (f *Finder) under(o *outlook) *Finder {
	other := *f
	other.outlook = o
	return &other
}

// carries reports whether m is something to ride: a lift, a train, or a door that rises with room to stand on it, and is set off
// from close by.
func (f *Finder) carries(m *maps.Mover) bool {
	const narrowest, closeBy = 48, 128
	if m.Forbidden || m.Kind != movement.Door {
		return !m.Forbidden && (m.Kind == movement.Lift || m.Kind == movement.Train)
	}
	size, top := m.High.Sub(m.Low), m.Low.Lerp(m.High, 0.5).Add(m.Away)
	top.Z = m.High.Z + m.Away.Z + movement.FeetDepth + 1
	if m.Away.Z-m.Home.Z <= movement.StepHeight || min(size.X, size.Y) < narrowest || f.level.World.Blocked(f.rules.Ruleset(), top) {
		return false
	}
	deck := area{m.Low.Add(m.Home), m.High.Add(m.Home)}
	deck.low.Z = deck.high.Z
	return m.OpensByItself || slices.ContainsFunc(f.level.Stage.Links, func(link maps.Link) bool {
		near := area{link.Low, link.High}.nearest(deck.nearest(link.Low.Lerp(link.High, 0.5)))
		return link.To == m.Part && deck.nearest(near).Sub(near).Len() < closeBy
	})
}

// answersARider reports whether m, which stands as now, sets off for whoever steps on it.
func (f *Finder) answersARider(m *maps.Mover, now movement.MoverState) bool {
	if m.Kind != movement.Lift {
		return m.OpensByItself
	} else if !f.rules.Ruleset().IsQuake3() {
		return now.AtHome
	}
	return !slices.ContainsFunc(f.level.Stage.Links, func(link maps.Link) bool { return link.To == m.Part })
}

// A need is what a part of a way takes that the player does not yet have.
type need struct {
	stirred []movement.PartID
	weapons movement.WeaponSet
	haste   bool
}

func (n *need) add(other need) {
	n.stirred, n.weapons, n.haste = append(n.stirred, other.stirred...), n.weapons|other.weapons, n.haste || other.haste
}

func (n *need) isMetBy(r movement.Rehearsal) bool {
	return n.weapons&^r.Loaded == 0 && (r.Haste || !n.haste) && !slices.ContainsFunc(n.stirred, func(id movement.PartID) bool { return !r.Stirred[id] })
}

// gains returns all that after has and before does not.
func gains(before, after movement.Rehearsal) need {
	n := need{weapons: after.Loaded &^ before.Loaded, haste: after.Haste && !before.Haste}
	for id := range after.Stirred {
		if after.Stirred[id] && !before.Stirred[id] {
			n.stirred = append(n.stirred, movement.PartID(id))
		}
	}
	return n
}
