package movement

// The types in this file are a compiled map, as far as movement needs it. The package
// wishdir/levels/maps reads them from files. A world takes them on trust: every index
// must be in range, no tree may lead back into itself, and none may change afterwards.

// A Plane has its front where Normal·x ≥ Dist.
type Plane struct {
	Normal [3]float32
	Dist   float32
}

// A Node divides space by a plane. A child that is not negative is another node.
type Node struct {
	Plane       int32
	Front, Back int32
}

// The negative children of a [QuakeMap]'s nodes, which say what is there.
const (
	QuakeEmpty = -1 - iota
	QuakeSolid
	QuakeWater
	QuakeSlime
	QuakeLava
	QuakeSky
)

// A QuakeMap is a map of Quake or QuakeWorld.
type QuakeMap struct {
	Planes []Plane
	// PointNodes are the true shapes. BoxNodes are grown by the player's box, and include clip brushes.
	PointNodes, BoxNodes []Node
	// Models are the world, and then the solid entities in the file's order.
	Models   []QuakeModel
	Triggers []Trigger
	// Parts are in the file's order, and need no more than [MostMarks].
	Parts []Part

	prepared *quakeTrees
}

// A QuakeModel is something solid in a [QuakeMap].
type QuakeModel struct {
	PointRoot, BoxRoot int32
	Low, High          Vec // before the offset
	Offset             Vec // at the start
	Mover              PartID
}

// A Quake3Map is a map of Quake III.
type Quake3Map struct {
	Planes []Plane
	// Nodes begin with the root. A negative child c is leaf −1 − c.
	Nodes   []Node
	Leaves  []Leaf
	Brushes []Brush
	// Models are the solid entities in the file's order.
	Models   []Quake3Model
	Triggers []Trigger
	// Parts are in the file's order, and need no more than [MostMarks].
	Parts []Part

	prepared *quake3Brushes
}

// A Leaf is a piece of a [Quake3Map]'s space.
type Leaf struct {
	// Outside is true in solid and in the void.
	Outside bool
	// Brushes are indices: of those that the file lists here, and then of its patches' facets.
	Brushes []int32
}

// A Brush is a convex part of a [Quake3Map].
type Brush struct {
	Sides     []Side
	Low, High Vec // unless it is a facet, it has a side at each of these
	Blocks    bool
	Solid     bool // blocks, and is not only player clip
	Liquid    Liquid
	// HasContents is true of every brush that the map gives any, fog and triggers too.
	HasContents bool
	// Facet marks a flat piece of a patch. Its first side is its face and its last is its
	// back, which stops nothing. It has no inside.
	Facet bool
}

// A Side is a plane with a brush behind it.
type Side struct {
	Plane
	Slick bool
	Sky   bool // a missile that strikes it vanishes
	// Reversed marks a facet's border that faces the other way in its patch's list of planes.
	Reversed bool
}

// A Quake3Model is a solid entity.
type Quake3Model struct {
	Brushes []int32
	Offset  Vec // at the start
	Mover   PartID
}

// A Trigger acts on a player who touches it at the end of a tick.
type Trigger struct {
	// Low and High are a box that the player's must meet.
	Low, High Vec
	// Brushes are, in Quake III, those of which the player must also touch one, at the offset.
	Brushes []int32
	Offset  Vec
	// IsBox says that it needs no brushes, even in Quake III.
	IsBox bool
	// RestMillis is how long it does nothing after it has acted.
	RestMillis int
	Effects    []Effect
	// Part, unless it is 0, decides what a touch does. RestMillis and Effects then only say what that may come to.
	Part PartID
}

// An Effect is one thing that a trigger does.
type Effect struct {
	Kind EffectKind
	// To is where a teleport leads, or the top of a pad's arc.
	To Vec
	// From is where a pad's arc begins.
	From Vec
	// Velocity is that after a teleport or a push.
	Velocity Vec
	Yaw      float64 // after a teleport
	// KeepsSpeed says that a teleport takes only its direction from Velocity.
	KeepsSpeed bool
	// Number tells a checkpoint from the map's others. It counts from 0, and is below 64. A start has 1 + the index of its
	// flag, below [MostFlags], or 0 if it is a line.
	Number int
	// DelayMillis is how long after the touch it acts, unless another trigger has begun to rest
	// meanwhile. It is no more than its trigger's RestMillis.
	DelayMillis int
}

// An EffectKind says what an effect does. Those from Kill on move nothing, and are only reported.
type EffectKind uint8

// The kinds of effect.
const (
	Teleport EffectKind = iota
	Push                // sets the velocity
	Pad                 // sets the velocity that gravity turns into an arc
	Kill
	StartClock
	Checkpoint
	StopClock
	Forbid // a pad or a teleporter that the run may not use
	// Harm and Boost are never carried out. They stand for a part that takes some health, and one that changes the velocity by what it is.
	Harm
	Boost
)

// MostFlags is how many flags can start a clock.
const MostFlags = 8
