package movement

// What every ruleset agrees on.
const (
	// FeetDepth is how far the player's box reaches below the origin.
	FeetDepth = 24
	// HeadHeight is how far the player's box reaches above the origin.
	HeadHeight = 32
	// StepHeight is the tallest step that a player walks up.
	StepHeight = 18
	// DoubleJumpMillis is how soon a jump must follow the last to be boosted.
	DoubleJumpMillis = 400

	jumpSpeed      = 270
	floorNormalZ   = 0.7 // a surface that faces up less than this cannot be stood on
	sweepsPerSlide = 4
)

// A State is all that one tick hands to the next. The zero values of the fields
// after OnGround are right for the start of a run.
type State struct {
	Origin, Velocity Vec
	OnGround         bool
	// JumpLatched is set by a jump and cleared by releasing the key. No jump
	// happens while it is set.
	JumpLatched bool

	// The rest is Quake III's.

	Boosted       bool // the last jump was a CPM double jump
	UncheckedFall bool // nothing slowed the fall in the last air move
	LandingMillis int  // time left in which walls take no speed
	JumpMillis    int  // time left in the double-jump window
}

// A Report says what a tick did. When a command is so long that the game plays
// it in pieces, the velocities up to Pushed describe the first piece, and the
// events cover them all.
type Report struct {
	Footing Footing // the acceleration rule that applied
	Thrust  Thrust  // what the keys could do under that rule
	WishDir Vec     // a unit vector, or zero if no direction key was held
	Along   float64 // the speed that was already along WishDir
	Push    float64 // the speed added along WishDir

	// The velocity after each stage of the tick.
	Coasting Vec // after friction
	Pushed   Vec // after acceleration and air control
	Moved    Vec // after meeting the world, before any snapping

	AtEdge   bool    // the edge probe found a drop, and raised the friction
	EdgeLoss float64 // the horizontal speed that this cost

	Jumped       bool
	DoubleJumped bool
	Landed       bool
	HitWall      bool // something too steep to stand on was struck
	Overbounced  bool // a fall was turned along the floor at its full speed
}

// Step plays one command.
func Step(rules *Rules, world *World, state State, cmd Command) (State, Report) {
	var report Report
	wasOnGround := state.OnGround
	switch {
	case rules.ruleset.IsQuake3():
		stepQuake3(rules, world, &state, cmd, &report)
	case rules.ruleset == QuakeWorld:
		stepQuakeWorld(rules, world, &state, cmd, &report)
	default:
		stepQuake(rules, world, &state, cmd, &report)
	}
	report.Landed = state.OnGround && (!wasOnGround || report.Jumped)
	return state, report
}

// absorb adds a later piece of the same command.
func (r *Report) absorb(piece *Report) {
	r.Moved = piece.Moved
	r.Jumped = r.Jumped || piece.Jumped
	r.DoubleJumped = r.DoubleJumped || piece.DoubleJumped
	r.HitWall = r.HitWall || piece.HitWall
	r.Overbounced = r.Overbounced || piece.Overbounced
}
