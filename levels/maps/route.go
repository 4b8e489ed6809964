package maps

import (
	"slices"

	"wishdir/movement"
)

// The limits of KTX's races.
const (
	MostNodes  = 20 // of a route, with its start
	MostRoutes = 20 // of a file, or of a map's entities

	UsualTimeout, ShortestTimeout, LongestTimeout = 20, 1, 999 // seconds

	LongestHoldFire = 2 // seconds
)

// A Route is a race on a QuakeWorld server with the KTX game.
type Route struct {
	// Name and About are plain text, and may be "".
	Name, About string
	// Start is the racer's very origin.
	Start Start
	// Nodes are the checkpoints, and last the finish.
	Nodes   []Node
	Timeout float64 // seconds
	// Weapons says that the racer may fire, once HoldFire seconds are on the clock.
	Weapons  bool
	HoldFire float64
	Marked   MarkedTeleporters
}

// The modes of a route's weapons, as a map's entities number them.
const neverFire, fireAtOnce, fireLater = 1, 2, 3

func (r *Route) setWeaponMode(mode int) {
	if r.Weapons, r.HoldFire = mode >= fireAtOnce, 0; mode == fireLater {
		r.HoldFire = LongestHoldFire
	}
}

// A Node is the box that a racer's origin must be in at the end of a tick.
type Node struct{ Low, High movement.Vec }

// MarkedTeleporters are those that end a race, and teleport nobody. Each is known by the name of its exit.
type MarkedTeleporters struct{ Failing, Finishing []string }

// nodeAt returns the node at position whose whole size is size, or the usual one if that is zero.
func nodeAt(position, size movement.Vec) Node {
	below, above := movement.Vec{X: 48, Y: 48, Z: 57}, movement.Vec{X: 48, Y: 48, Z: 57}
	if size != (movement.Vec{}) {
		half := movement.Vec{X: max(size.X, 0) / 2, Y: max(size.Y, 0) / 2, Z: max(size.Z, 0) / 2}
		below, above = half.Add(movement.Vec{X: 32, Y: 32, Z: 33}), half.Add(movement.Vec{X: 32, Y: 32, Z: 25})
	}
	return Node{position.Sub(below), position.Add(above)}.withinLimits()
}

func (n Node) withinLimits() Node {
	const margin = 64 // keeps the box from being flat
	return Node{within(n.Low, -movement.MaxCoordinate+margin, movement.MaxCoordinate-2*margin), within(n.High, -movement.MaxCoordinate+2*margin, movement.MaxCoordinate-margin)}
}

// timeoutOf returns the timeout of a route that asks for seconds.
func timeoutOf(seconds float64) float64 {
	if seconds <= 0 {
		return UsualTimeout
	}
	return min(max(seconds, ShortestTimeout), LongestTimeout)
}

// The values of a teleporter's race_flags.
const failsRace, finishesRace = 1, 2

func isTeleporter(e *entity) bool {
	return e.Class() == "trigger_teleport" || e.Class() == "trigger_custom_teleport"
}

// markOf returns what touching e does in place of its own effects, and false unless it is a teleporter that ends a race.
func (b *stageBuilder) markOf(e *entity) (movement.EffectKind, bool) {
	flags, exit := int(e.Number("race_flags")), e.Entity["target"]
	switch {
	case !b.Race || !isTeleporter(e):
		return 0, false
	case flags&failsRace != 0 || slices.Contains(b.Marked.Failing, exit):
		return movement.Forbid, true
	}
	return movement.StopClock, flags&finishesRace != 0 || slices.Contains(b.Marked.Finishing, exit)
}

// findRoutes fills in [Stage.Routes] from the map's entities. The server drops a faulty one, and the stage names it.
func (b *stageBuilder) findRoutes() {
	for _, e := range b.entities {
		if e.Class() != "race_route_start" || len(b.Routes) == MostRoutes {
			continue
		}
		if route, sound := b.routeFrom(e); sound {
			b.Routes = append(b.Routes, route)
		} else {
			b.partly(e, "a faulty route")
		}
	}
}

// routeFrom follows the route that begins at start. A server also wants it to have a name and both modes, but it can be run without.
func (b *stageBuilder) routeFrom(start *entity) (r Route, sound bool) {
	r = Route{
		Name: titleOf(start.Entity["race_route_name"], false), About: titleOf(unescape(start.Entity["race_route_description"]), false),
		Start: Start{start.origin(), movement.WrapAngle(start.Number("race_route_start_yaw"))}, Timeout: timeoutOf(start.Number("race_route_timeout")),
	}
	r.setWeaponMode(int(start.Number("race_route_weapon_mode")))
	// A loop ends by being too long.
	for e := b.firstTarget(start, ""); e != nil && len(r.Nodes) < MostNodes; e = b.firstTarget(e, "") {
		if isTeleporter(e) && int(e.Number("race_flags"))&finishesRace != 0 {
			r.Nodes = append(r.Nodes, b.nodeOfTeleporter(e))
			break
		}
		if e.Class() != "race_route_marker" {
			return r, false
		}
		r.Nodes = append(r.Nodes, nodeAt(e.origin(), e.Vec("size")))
	}
	return r, len(r.Nodes) > 0 && len(r.Nodes) < MostNodes
}

// nodeOfTeleporter returns the node that is touched just when e is.
func (b *stageBuilder) nodeOfTeleporter(e *entity) Node {
	t, half := boxTrigger(e), b.Ruleset.HalfWidth()
	if e.model != nil {
		t = b.emptyTrigger(e)
	}
	return Node{t.Low.Sub(movement.Vec{X: half, Y: half, Z: movement.HeadHeight}), t.High.Add(movement.Vec{X: half, Y: half, Z: movement.FeetDepth})}.withinLimits()
}
