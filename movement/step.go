package movement

// What every ruleset agrees on.
const (
	// FeetDepth is how far the player's box reaches below the origin.
	FeetDepth = 24
	// HeadHeight is how far the player's box reaches above the origin.
	HeadHeight = 32
	// CrouchedHeadHeight takes its place while the player crouches.
	CrouchedHeadHeight = 16
	// StepHeight is the tallest step that a player walks up.
	StepHeight = 18
	// DoubleJumpMillis is how soon a jump must follow the last to be boosted.
	DoubleJumpMillis = 400

	hurtingFall    = 650 // u/s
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

	// Immersion and Liquid are as they were last measured, which is part of the way through a tick.
	Immersion Immersion
	Liquid    Liquid
	// WaterJump is set during a leap out of water. LedgePush is Quake's velocity meanwhile.
	WaterJump bool
	LedgePush [2]float64
	// Hold is the seconds left of such a leap, or of the time after a teleport in which the keys are limited, in Quake and QuakeWorld.
	Hold float64
	// JumpFactor, unless it is 0, scales the rise as the next tick begins. A jump under [ServerRules] leaves it.
	JumpFactor float64

	// Weapons are those owned, Weapon is in hand, and Wanted was last asked for. [State.Arm] sets them.
	Weapons        WeaponSet
	Weapon, Wanted Weapon
	// The first MissileCount of InFlight are the [State.Missiles], and the others are zero.
	MissileCount uint8
	// Reload is the time until the weapon can act again. In Quake III it may be below 0.
	Reload   Span
	InFlight [MostMissiles]Missile
	// Recoil is the degrees by which a shot still tips the body back, in Quake.
	Recoil float32
	// BodyRight is the right-hand direction of a body that leans into a turn, in Quake, or zero for that of the view.
	BodyRight [3]float32

	// The rest is Quake III's.

	Crouched      bool
	Haste         bool // it never runs out, unless an item gave it
	Phase         WeaponPhase
	ArmedMillis   int32 // time played with a weapon, by which the moment of a grenade's bounce is rounded
	Boosted       bool  // the last jump was a CPM double jump
	UncheckedFall bool  // nothing slowed the fall in the last air move
	LandingMillis int   // time left in which walls take no speed
	JumpMillis    int   // time left in the double-jump window
	KnockedBack   bool  // every floor is slick until LandingMillis runs out
	// Resting is 1 + the index of the trigger that last acted and now rests, for RestMillis. A trigger with a part needs neither.
	Resting, RestMillis int

	// Works are the state of the map itself.
	Works Works
}

// HeadHeight returns how far the player's box reaches above the origin.
func (s *State) HeadHeight() float64 {
	if s.Crouched {
		return CrouchedHeadHeight
	}
	return HeadHeight
}

// Box returns the lowest and the highest corner of the player's box in ruleset.
func (s *State) Box(ruleset Ruleset) (low, high Vec) {
	half := ruleset.HalfWidth()
	return s.Origin.Sub(Vec{half, half, FeetDepth}), s.Origin.Add(Vec{half, half, s.HeadHeight()})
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

	// SlopeGain is the horizontal speed that a jump under [ServerRules] gained, before friction, by turning a fall along a
	// slope. Uphill it is negative.
	SlopeGain float64

	Jumped       bool
	DoubleJumped bool
	Landed       bool
	LandingHurts bool // in Quake and QuakeWorld: see [Report.Health]
	HitWall      bool // something too steep to stand on was struck
	Overbounced  bool // a fall was turned along the floor at its full speed

	// Wet says that a liquid changed the horizontal motion from what it would have been on
	// land. Swam says that it took the place of the land's rules, so that Thrust is zero.
	Wet, Swam bool
	LeapsOut  bool // a water jump began

	// Fired is the weapon that shot, if one did.
	Fired Weapon
	// Burst comes after Moved and the triggers, unless it is Early.
	Burst Burst

	// The rest is what a map's triggers did, after Moved.

	Teleported bool
	Yaw        float64 // where a teleport turned the view
	Left       Vec     // the origin from which it took the player
	Launched   bool    // by a pad or a pusher
	Killed     bool
	Forbidden  bool
	// Flags has a bit for each flag that was touched, of those that start the clock.
	Flags uint8
	// Checkpoints has a bit for the number of each that was touched.
	Checkpoints                uint64
	StartedClock, StoppedClock bool

	// The rest is what a map's parts did.

	// Carried is how far movers took the player, which changes no velocity.
	Carried Vec
	// Shoved says that a mover of Quake's which the player blocked has pushed them, for Crushing health.
	Shoved   bool
	Crushing int16
	// Took is an item that was picked up. Found is a weapon of Quake III that the player did not have, which a client asks for.
	Took  PartID
	Found Weapon
}

// Step plays cmd from state, under rules and in world. It returns the next state and a report of the tick.
func Step(rules *Rules, world *World, state State, cmd Command) (State, Report) {
	var report Report
	state.advance(rules, world, &cmd, &report)
	return state, report
}

// Advance is [Step] in place. Loops should use it, since the copies of a state take about as long as a tick. It overwrites report.
func (s *State) Advance(rules *Rules, world *World, cmd *Command, report *Report) {
	*report = Report{}
	s.advance(rules, world, cmd, report)
}

// Health returns what the tick's bursts, movers and landing would cost in Quake or QuakeWorld, without armour.
func (r *Report) Health() int {
	const ofLanding = 5
	if r.LandingHurts {
		return int(r.Burst.Health+r.Crushing) + ofLanding
	}
	return int(r.Burst.Health + r.Crushing)
}

// addPiece adds piece, a later part of the same command.
func (r *Report) addPiece(piece *Report) {
	r.Moved = piece.Moved
	r.Fired = max(r.Fired, piece.Fired)
	r.Jumped = r.Jumped || piece.Jumped
	r.DoubleJumped = r.DoubleJumped || piece.DoubleJumped
	r.Wet, r.LeapsOut = r.Wet || piece.Wet, r.LeapsOut || piece.LeapsOut
	r.HitWall = r.HitWall || piece.HitWall
	r.Overbounced = r.Overbounced || piece.Overbounced
}
