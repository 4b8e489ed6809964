package way

import (
	"cmp"
	"slices"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// An errand is a handle that can be got to, with what that costs and takes.
type errand struct {
	movement.Handle
	cost float64
	need
}

// errandsFor returns the handles to work, in order, before the leg's goal, which it has just failed to reach. It supposes that
// all those within reach have been worked, and looks again, until it gets there. It returns nil if it never does.
func (l *leg) errandsFor(grains []grain, monitor slow.Monitor) ([]errand, error) {
	const mostRounds = 6
	base := l.outlook
	defer func() { l.outlook = base }()
	var all []errand
	for round := range mostRounds {
		fresh, err := l.errandsInReach(base, monitor.Part(0, 0))
		if err != nil || len(fresh) == 0 {
			return nil, err
		}
		all = append(all, fresh...)
		wider := l.outlookAfter(partsOf(base.worked, all))
		if gained := gains(l.Rehearsal, wider.Rehearsal); gained.isMetBy(l.Rehearsal) {
			return nil, nil
		}
		l.outlook = wider
		arrivals, err := l.pursue(grains, monitor.Step(round, mostRounds))
		if err != nil {
			return nil, err
		} else if len(arrivals) > 0 {
			return l.fewest(base, all, l.needOf(arrivals[0], base), monitor.Part(1, 1))
		}
	}
	return nil, nil
}

// partsOf returns worked, and then the parts of errands.
func partsOf(worked []movement.PartID, errands []errand) []movement.PartID {
	worked = slices.Clone(worked)
	for _, e := range errands {
		worked = append(worked, e.Part)
	}
	return worked
}

// errandsInReach returns the handles, not yet worked, that the latest search has come to, the cheapest first. Their needs are
// those beyond base.
func (l *leg) errandsInReach(base *outlook, monitor slow.Monitor) (found []errand, err error) {
	for _, h := range l.level.World.Handles(l.rules.Ruleset()) {
		if err := monitor.Report(0); err != nil {
			return nil, err
		} else if slices.Contains(l.worked, h.Part) || !isLinked(l.level, h.Part, nil) && !givesGear(l.level, &l.rules, l.from, h.Part) {
			continue
		}
		near, best := area{h.Low, h.High}.grown(movement.Vec{X: cell, Y: cell, Z: touching}), -1 // a cell keeps only one place
		for i := range l.nodes {
			if n := &l.nodes[i]; near.holds(n.at) && (best < 0 || n.cost < l.nodes[best].cost) {
				best = i
			}
		}
		if best >= 0 {
			found = append(found, errand{h, l.nodes[best].cost, l.needOf(int32(best), base)})
		}
	}
	slices.SortStableFunc(found, func(a, b errand) int { return cmp.Compare(a.cost, b.cost) })
	return found, nil
}

// needOf returns what the way to the node with the index i takes, beyond base. Haste is taken to be the cause if nothing else is.
func (l *leg) needOf(i int32, base *outlook) (n need) {
	gained := gains(base.Rehearsal, l.Rehearsal)
	stretches := [][]movement.Vec{nil} // between teleports
	for ; i >= 0; i = l.nodes[i].parent {
		at, last := &l.nodes[i], len(stretches)-1
		if stretches[last], n.weapons = append(stretches[last], at.at), n.weapons|at.fired&gained.weapons; at.by == Teleport {
			stretches = append(stretches, nil)
		}
	}
	for _, m := range moversOf(l.level) {
		crossesIt := func(origins []movement.Vec) bool { return crosses(origins, m.Mover) }
		if m.Kind != movement.Button && slices.Contains(gained.stirred, m.Part) && slices.ContainsFunc(stretches, crossesIt) {
			n.stirred = append(n.stirred, m.Part)
		}
	}
	n.haste = gained.haste && n.weapons == 0 && n.stirred == nil
	return n
}

// fewest returns errands without those that wanted, and the errands after them, can do without.
func (l *leg) fewest(base *outlook, errands []errand, wanted need, monitor slow.Monitor) ([]errand, error) {
	for i := len(errands) - 1; i >= 0; i-- {
		if err := monitor.Report(0); err != nil {
			return nil, err
		}
		without := slices.Concat(errands[:i], errands[i+1:])
		if wanted.isMetBy(l.level.World.Rehearse(&l.rules, l.from, partsOf(base.worked, without))) {
			errands = without
		} else {
			wanted.add(errands[i].need)
		}
	}
	return errands, nil
}

// crosses reports whether a player who goes straight from each of origins to the next is ever in the range of m.
func crosses(origins []movement.Vec, m *movement.Mover) bool {
	const stride = 8
	low, high := Range(m)
	for i, to := range origins {
		from := origins[max(i-1, 0)]
		for gone, length := 0.0, max(to.Sub(from).Len(), 1); gone < length; gone += stride {
			if (area{low, high}).holds(to.Lerp(from, gone/length)) {
				return true
			}
		}
	}
	return false
}

// isLinked reports whether the handle with id sets off a mover on level. Unless origins are nil, that must be one which they cross.
func isLinked(level *levels.Level, id movement.PartID, origins []movement.Vec) bool {
	return slices.ContainsFunc(level.Stage.Links, func(link maps.Link) bool {
		return link.From == id && slices.ContainsFunc(level.Stage.Movers, func(m maps.Mover) bool {
			return m.Part == link.To && (origins == nil || crosses(origins, m.Mover))
		})
	})
}

// givesGear reports whether the handle with id gives a player in state a weapon, rounds for one, or haste.
func givesGear(level *levels.Level, rules *movement.Rules, state *movement.State, id movement.PartID) bool {
	after := level.World.Rehearse(rules, state, []movement.PartID{id})
	return after.Loaded&^state.Loaded() != 0 || after.Haste && !state.Haste || slices.ContainsFunc(level.Stage.Items, func(item maps.Item) bool {
		return item.Part == id && item.Kind == maps.Rounds
	})
}

// A Call is a place at which a guide works a handle.
type Call struct {
	movement.Handle
	// Index is that of the guide's first point there.
	Index int
}

// CallsOf returns those of guide, which leads from start on level under rules, that what comes after may depend on: they give
// gear, or set off a mover that it crosses later.
func CallsOf(level *levels.Level, rules *movement.Rules, start *movement.State, guide []movement.Vec) (calls []Call) {
	for _, h := range level.World.Handles(rules.Ruleset()) {
		i := slices.IndexFunc(guide, reachOf(h).holds)
		if i >= 0 && (isLinked(level, h.Part, guide[i:]) || givesGear(level, rules, start, h.Part)) {
			calls = append(calls, Call{h, i})
		}
	}
	return calls
}

// touching is the gap within which a player is against a button.
const touching = 0.5

// reachOf returns the origins that work h.
func reachOf(h movement.Handle) area {
	return area{h.Low, h.High}.grown(movement.Vec{X: touching, Y: touching, Z: touching})
}

// IsBarred reports whether there would be a whole way if the map had none of the doors that wait for a switch or a shot. The error
// is that of monitor.
func (f *Finder) IsBarred(monitor slow.Monitor) (bool, error) {
	if f.level.Stage == nil || f.level.Stage.Doors == 0 || f.level.Map.NoDoors {
		return false, nil
	}
	setup := f.level.Setup()
	setup.Ruleset, setup.NoDoors = f.rules.Ruleset(), true
	stage, err := f.level.Stage.Map.Stage(setup)
	if err != nil {
		return false, nil
	}
	level, start := *f.level, new(movement.State)
	level.Stage, level.World = stage, stage.World
	start.SetPlayer(f.from) // the works number the parts otherwise
	open := New(&level, f.rules, *start, f.goals)
	trail, err := open.trail(open.start, 0, f.goals, grains[:2], monitor)
	return trail.passed == len(f.goals), err
}
