package levels

import (
	"math"

	"wishdir/levels/maps"
	"wishdir/movement"
)

// A Platform is all that counts as the landing of a jump: the floor that was marked, or a teleporter. It does not change.
// docs/reference/level-file.md has its rules in words.
type Platform struct {
	// OnFoot says how a player could get there with no jump.
	OnFoot Walk
	// Height is that of the feet on it, or at the foot of a teleporter. Lowest is less only if it is a mover that roams.
	Height, Lowest float64
	// Patches cover it, as seen from above, and Rim goes round them. There is at least one.
	Patches []Patch
	Rim     [][2]movement.Vec
	// Mover is the one that was marked, or nil. The rest describes it at the place of the mark, but see [Platform.Carries].
	Mover *maps.Mover

	mark       Gate
	cells      cellSet     // in whose middle a player can stand
	teleporter *teleporter // nil for a floor
}

// A Walk is a way from the start of a jump to its landing that needs no jump. It may step off ledges.
type Walk uint8

// The walks.
const (
	NoWalk        Walk = iota // none was found
	WalkRound                 // a gap or a ledge, which is then the jump
	WalkPastWalls             // with neither on the straight line
	WalkStraight
)

const (
	// A platform goes on this far from its mark. If it can be walked to, it is just too deep to be hopped over.
	platformReach, walkedReach = 512, 256
	// mostWalked is how many cells are searched for a walk.
	mostWalked = 24000
)

// Platform returns the landing of a level of the kind Jump, and nil for any other. The first call explores the floor,
// unless [Catalog.Load] has.
func (l *Level) Platform() *Platform {
	if l.platform == nil {
		return l.findPlatform()
	}
	return l.platform()
}

func (l *Level) findPlatform() *Platform {
	if l.Kind != Jump {
		return nil
	}
	return l.PlatformOf(l.Spots[0], *l.Landing())
}

// PlatformOf returns the landing that mark would give to a jump from start in l's world. It is not for every frame.
func (l *Level) PlatformOf(start Spot, mark Gate) *Platform {
	middle := mark.Middle()
	p := &Platform{mark: mark, Height: middle.Z, Lowest: middle.Z, teleporter: l.teleporterAt(middle)}
	state := l.Spawn(l.Ruleset, start)
	from := state.Origin
	if l.World.Moves() && p.teleporter == nil {
		l.findMover(p, &state)
	}
	if p.Mover != nil || l.Suits(start) {
		l = l.withDoorsOpen(state)
	}
	if floor, found := l.Body().Drop(l.Ruleset, from); found && start.Airborne {
		from = floor
	}
	var sooner map[place]bool
	if p.OnFoot = WalkStraight; !l.walksStraightTo(p, from) {
		p.OnFoot, sooner = l.walkRoundTo(p, from)
	}
	if t := p.teleporter; t != nil {
		p.Height = min(p.Height, t.low.Z)
		p.Lowest = p.Height
		p.cover(Patch{t.low.Flat(), t.high.Flat()})
		return p
	}
	// The run-up may be on the same floor. It is what comes before the mark, both along the jump's line and on foot.
	enter, _ := mark.Outline.Clip(from, middle)
	line := middle.Sub(from).Flat()
	l.spread(p, func(origin movement.Vec) bool {
		return origin.Sub(from).Dot(line) < float64(enter*line.Dot(line)) && (p.OnFoot == WalkStraight || sooner[placeAt(origin)])
	})
	return p
}

// findMover gives p the mover that its mark is on, if any, and brings that to the mark in start. One that the player starts on is
// only a floor.
func (l *Level) findMover(p *Platform, start *movement.State) {
	marked := *start
	m := l.Bring(&marked, p.mark.Middle())
	if m == nil || m == l.At(start).MoverUnder(start.Origin) {
		return
	}
	if p.Mover, *start = m, marked; p.Roams() {
		for _, stop := range m.Stops() {
			p.Lowest = min(p.Lowest, p.Height+stop.Z-l.World.MoverIn(start, m.Part).Offset.Z)
		}
	}
}

// IsOnMark reports whether a player at origin is on the very mark, or in the teleporter.
func (p *Platform) IsOnMark(origin movement.Vec) bool {
	if p.teleporter != nil {
		return p.teleporter.touches(origin)
	}
	return p.isLevelWith(origin) && p.mark.Outline.Touches(origin, origin)
}

func (p *Platform) isLevelWith(origin movement.Vec) bool {
	feet := origin.Z - movement.FeetDepth
	return feet >= p.mark.Above && feet <= p.mark.Below
}

func (l *Level) walksStraightTo(p *Platform, from movement.Vec) bool {
	at, to := from, p.mark.Middle()
	for i, strides := 1, stridesBetween(from, to); i <= strides && !p.IsOnMark(at); i++ {
		var walks bool
		if at, walks = l.walkLine(at, from.Lerp(to, float64(i)/float64(strides)), math.Inf(1)); !walks || !l.isSafe(at) {
			return false
		}
	}
	return p.IsOnMark(at)
}

// walkRoundTo searches for a walk from the origin from to the mark of p. It also returns the places that come sooner.
func (l *Level) walkRoundTo(p *Platform, from movement.Vec) (walk Walk, sooner map[place]bool) {
	sooner = map[place]bool{}
	for s := range l.walksFrom([]movement.Vec{from}, math.Inf(1), l.isSafe) {
		if p.IsOnMark(s.origin) {
			middle := p.mark.Middle().Add(movement.Vec{Z: l.Ruleset.RestHeight()})
			if middle.Z <= from.Z+highestStep && l.WayBetween(from, middle).Gap == 0 {
				return WalkPastWalls, sooner
			}
			return WalkRound, sooner
		}
		if sooner[placeAt(s.origin)] = true; len(sooner) == mostWalked {
			break
		}
	}
	return NoWalk, sooner
}

// spread gives p the floor that is joined to its mark and level with it, but for the run-up.
func (l *Level) spread(p *Platform, isRunUp func(origin movement.Vec) bool) {
	reach := float64(walkedReach)
	if p.OnFoot == NoWalk {
		reach = platformReach
	}
	var stood, seen []cell
	bounds := boundsOf(p.mark.Outline)
	belongs := func(origin movement.Vec) bool {
		away := origin.Sub(bounds.Nearest(origin))
		return max(math.Abs(away.X), math.Abs(away.Y)) <= reach && p.isLevelWith(origin) && l.isSafe(origin) && !isRunUp(origin)
	}
	for s := range l.walksFrom(l.standsOnMark(p), highestStep, belongs) {
		if s.walked > 1.5*reach { // further than to a corner, so round something
			break
		}
		stood = append(stood, cellAt(s.origin))
		// A player can stand with their middle past the edge, where there is nothing to draw.
		if z, found := l.Body().GroundBelow(s.origin); found && z > s.origin.Z-movement.FeetDepth-2*highestStep {
			seen = append(seen, cellAt(s.origin))
		}
	}
	if p.cells = cellSetOf(stood); len(seen) == 0 { // a rail, or a floor that only players meet
		seen = stood
	}
	if len(seen) == 0 {
		p.cover(boundsOf(p.mark.Outline))
		return
	}
	shown := cellSetOf(seen)
	p.Patches, p.Rim = shown.patches(), shown.rim()
}

// standsOnMark returns the origin of a player in each cell of the mark of p that has a floor.
func (l *Level) standsOnMark(p *Platform) (origins []movement.Vec) {
	const furthest = 1024 // from its middle
	bounds, middle := boundsOf(p.mark.Outline), p.mark.Middle()
	first := cellAt(bounds.Nearest(middle.Sub(movement.Vec{X: furthest, Y: furthest})))
	last := cellAt(bounds.Nearest(middle.Add(movement.Vec{X: furthest, Y: furthest})))
	for c := first; c.y <= last.y; c.y++ {
		for c.x = first.x; c.x <= last.x; c.x++ {
			if origin, found := l.stepTo(c.middle(middle.Z+l.Ruleset.RestHeight()), math.Inf(1)); found && p.IsOnMark(origin) && l.isSafe(origin) {
				origins = append(origins, origin)
			}
		}
	}
	return origins
}

// cover makes patch the only one.
func (p *Platform) cover(patch Patch) {
	p.Patches = []Patch{patch}
	corners := patch.Corners()
	for i := range corners {
		outline := Outline(corners[:])
		p.Rim = append(p.Rim, [2]movement.Vec{outline.Corner(i), outline.Corner(i + 1)})
	}
}

// IsTeleporter reports whether the landing is a teleporter, and no floor.
func (p *Platform) IsTeleporter() bool { return p.teleporter != nil }

// Holds reports whether a player who stands at origin is on the platform.
func (p *Platform) Holds(origin movement.Vec) bool {
	if p.teleporter != nil || !p.isLevelWith(origin) {
		return false
	}
	// Any of the four middles round them will do, so that the very edge counts.
	c := cellAt(origin.Sub(movement.Vec{X: cellSize / 2, Y: cellSize / 2}))
	return p.cells.has(c) || p.cells.has(c.plus(1, 0)) || p.cells.has(c.plus(0, 1)) || p.cells.has(c.plus(1, 1)) || p.IsOnMark(origin)
}

// Carries reports whether a player at origin, who stands on the mover m, is on the platform wherever that has gone. A lift
// or a door must be no lower than it was marked.
func (p *Platform) Carries(m *maps.Mover, origin movement.Vec) bool {
	return m != nil && m == p.Mover && (p.Roams() || origin.Z-movement.FeetDepth >= p.mark.Above)
}

// Roams reports whether the landing is a train or a bobber, which has no place of rest.
func (p *Platform) Roams() bool {
	return p.Mover != nil && (p.Mover.Kind == movement.Train || p.Mover.Kind == movement.Bobber)
}

// Takes reports whether the teleporter that took a player from the origin left is the landing.
func (p *Platform) Takes(left movement.Vec) bool {
	return p.teleporter != nil && p.teleporter.touches(left)
}

// Nearest returns the feet on the platform that are nearest to at, as seen from above.
func (p *Platform) Nearest(at movement.Vec) (feet movement.Vec) {
	least := math.Inf(1)
	for _, patch := range p.Patches {
		near := patch.Nearest(at)
		if way := near.Sub(at).Flat(); way.Dot(way) < least {
			feet, least = near, way.Dot(way)
		}
	}
	feet.Z = p.Height
	return feet
}

// DistanceTo returns how far at is from the platform, as seen from above.
func (p *Platform) DistanceTo(at movement.Vec) float64 { return p.Nearest(at).Sub(at).Len2D() }
