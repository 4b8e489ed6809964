package levels

import (
	"math"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A Moment is what a player must be doing to pass a gate.
type Moment uint8

// The moments. Append-only: a level's fingerprint holds their numbers.
const (
	Anyhow Moment = iota
	Grounded
	Airborne
	TakingOff
	TakingOffCleanly // on the first tick after a landing
	Landing          // from a jump, which is then all that the level asks: see [File.Landing]
)

var momentNames = []string{"any", "ground", "air", "takeoff", "clean_takeoff", "landing"}

// A KeyRule limits the keys on the way to a gate, for a skill that other keys
// could stand in for.
type KeyRule uint8

// The key rules. All but NoJump and WallShots apply only in the air.
// Append-only: a level's fingerprint holds their numbers.
const (
	AnyKeys      KeyRule = iota
	NoJump               // stay on the ground
	NoSideKeys           // steer with forward alone
	LeftAlone            // use left, and never together with forward
	RightAlone           // use right, and never together with forward
	JumpReleased         // no holding of the jump key
	TapsForward          // land with forward and a side key, and fly without forward
	Strafes              // use a side key
	BothSides            // use a side key, and both of them in the chain of hops
	WallShots            // take no push from a shot at a floor
)

var keyRuleNames = []string{"any", "no_jump", "no_side_keys", "left_alone", "right_alone", "jump_released", "forward_tap", "side_key", "both_sides", "wall_shots"}

// A Gate is an area that the player's origin must pass through.
type Gate struct {
	Outline      Outline
	Label, Hint  string  // on the ground, and on screen while it is the next gate
	Above, Below float64 // bounds on the height of the feet
	MinSpeed     float64 // arriving slower fails the run, unless Waits is set
	Waits        bool
	MaxSpeed     float64 // the gate waits until the player is this slow
	When         Moment
	Keys         KeyRule
	// Hops is how many hops in a row the gate wants, or 0. With fewer it credits no more
	// than running speed, or if Waits is set, stays shut. A hop against Keys is then not
	// counted, and does not end the run.
	Hops     int
	Optional bool // may be left out by passing a later gate
	Scored   bool // if any gate is, only those count towards a score of speed or of gates

	// After this gate, if Respawns is set, a fall puts the player at Respawn
	// and the clock runs on.
	Respawns bool
	Respawn  Spot
}

// Admits reports whether the tick from the origin from to after, in which the player took off if jumped is set, passes
// through g in the right way. The player may still turn out to be too slow for it, or to have hopped too little.
func (g *Gate) Admits(from movement.Vec, after *movement.State, jumped bool) bool {
	feet := after.Origin.Z - movement.FeetDepth
	switch {
	case feet < g.Above || feet > g.Below || after.Velocity.Speed() > g.MaxSpeed:
		return false
	case g.Waits && math.Round(after.Velocity.Speed()) < g.MinSpeed:
		return false
	case g.When == Grounded && !after.OnGround, g.When == Airborne && after.OnGround, (g.When == TakingOff || g.When == TakingOffCleanly) && !jumped:
		return false
	}
	return g.Outline.Touches(from, after.Origin)
}

// IsStop reports whether the gate asks the player to slow down.
func (g *Gate) IsStop() bool { return !math.IsInf(g.MaxSpeed, 1) }

const mostHops = 100

func readGate(t *textfile.Table) Gate {
	g := Gate{Above: math.Inf(-1), Below: math.Inf(1), MaxSpeed: math.Inf(1)}
	if shapes := readShapes(t); len(shapes) > 1 {
		t.Fail("", "a gate is one convex shape: a box, an outline, a disc or a path of two points")
	} else if len(shapes) == 1 {
		g.Outline = shapes[0]
		if err := (&movement.Solid{Outline: g.Outline, Top: 1}).Check(); err != nil {
			t.Fail("", "%v", err)
		}
	}
	t.Text("label", &g.Label, 24)
	t.Text("hint", &g.Hint, 100)
	t.Number("above", &g.Above, -movement.MaxCoordinate, movement.MaxCoordinate)
	t.Number("below", &g.Below, -movement.MaxCoordinate, movement.MaxCoordinate)
	t.Number("min_speed", &g.MinSpeed, 0, MaxSpeed)
	t.Number("max_speed", &g.MaxSpeed, 0, MaxSpeed)
	textfile.Choice(t, "when", &g.When, momentNames)
	textfile.Choice(t, "keys", &g.Keys, keyRuleNames)
	t.Int("hops", &g.Hops, 0, mostHops)
	t.Bool("waits", &g.Waits)
	t.Bool("optional", &g.Optional)
	t.Bool("scored", &g.Scored)
	if g.Respawns = t.Has("respawn"); g.Respawns {
		g.Respawn = readSpot(t.Table("respawn"))
	}
	if g.Above > g.Below || g.MinSpeed > g.MaxSpeed {
		t.Fail("", "nobody can pass it: above exceeds below, or min_speed exceeds max_speed")
	}
	if g.Hops > 0 && g.Keys == NoJump {
		t.Fail("hops", "nobody can hop without jumping: remove hops, or keys")
	}
	if g.Hops > 0 && g.Keys == WallShots {
		t.Fail("hops", "wall_shots is no rule for hops: give each a gate of its own")
	}
	if g.Hops == 0 && (g.Keys == TapsForward || g.Keys == Strafes || g.Keys == BothSides) {
		t.Fail("keys", "%s says which hops count: add hops, such as hops = 4", keyRuleNames[g.Keys])
	}
	return g
}
