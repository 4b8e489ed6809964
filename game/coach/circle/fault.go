package circle

// A Fault is what keeps a run-up from being faster.
type Fault uint8

// The faults. Those before Walks are no fault of the player's, and have no cure.
const (
	Clean   Fault = iota
	NoRoom        // every cure meets a wall or an edge
	Unknown       // a replay cannot tell
	Walks
	WrongKey
	NoSideKey
	TurnsTooSlowly
	TurnsTooFast
	TurnsUnevenly
	StopsTurning
	JumpsEarly
	JumpsLate
	AtTheEdge
	AtAWall
	NoCircle // it takes a whole new run-up
)

var faultNames = [...]string{
	"clean", "no_room", "unknown", "walks", "wrong_key", "no_side_key", "under_turn", "over_turn", "uneven_turn", "stops_turning",
	"early_jump", "late_jump", "edge", "wall", "no_circle",
}

// String returns the name used in output.
func (f Fault) String() string { return faultNames[f] }

// HasCure reports whether f is the player's to change.
func (f Fault) HasCure() bool { return f >= Walks }

// weight returns how much a u/s that curing f adds counts for. The keys come before any matter of degree, and an even
// hand is far easier to replay than to have.
func (f Fault) weight() float64 {
	switch f {
	case Walks, WrongKey, NoSideKey:
		return 3
	case TurnsUnevenly:
		return 0.5
	}
	return 1
}
