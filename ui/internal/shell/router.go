package shell

import (
	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/movement"
)

// A Router opens screens, so that the packages which have them need not import each other.
type Router interface {
	PlayRouter
	ReviewRouter
	OverviewRouter
	MenuRouter
}

// A PlayRouter leads into play.
type PlayRouter interface {
	// Play opens level, or its demonstration on a device that cannot play.
	Play(level *levels.Level)
	// PlayFrom opens level with restarts at spot.
	PlayFrom(level *levels.Level, spot levels.Spot)
	// TakeOver carries on from the position tick in run, and Race starts beside it. Both close the screen on top.
	TakeOver(run *game.Attempt, tick int)
	Race(run *game.Attempt)
	// TakeOverDemo opens level at the moment from, and RaceGhost at start. In both, ghost runs too.
	TakeOverDemo(level *levels.Level, from demo.HandOver, ghost *game.Ghost)
	RaceGhost(level *levels.Level, start levels.Spot, ghost *game.Ghost)
	// Rehearse opens the level of run with restarts at the position tick in it, and ghost to race.
	Rehearse(run *game.Attempt, tick int, ghost *game.Ghost)
	// Today opens today's practice.
	Today()
	// Whereabouts returns where the player is on the map with hash, or nil if they are not playing on it.
	Whereabouts(hash uint64) *Whereabouts
}

// Whereabouts are where a player is.
type Whereabouts struct {
	Spot levels.Spot
	// IsFlyingStart says that they are waiting at a start with speed, which Spot is.
	IsFlyingStart bool
}

// A ReviewRouter shows runs.
type ReviewRouter interface {
	Watch(run game.Opened)
	// WatchFrom opens the viewer a moment before the position tick.
	WatchFrom(run game.Opened, tick int)
	// WatchExpert shows the expert's run at level under rules, once that has been worked out.
	WatchExpert(level *levels.Level, rules movement.Rules)
	Report(run game.Opened)
	Compare(run, other game.Opened)
	// DoBetter searches along the path of run, which is on a map, and compares it with what that finds.
	DoBetter(run game.Opened)
	// ShowDemos opens the report if demos holds one, Compare if it holds two of one course, and otherwise a table.
	ShowDemos(demos ...*demo.Report)
}

// An OverviewRouter shows a real map from above.
type OverviewRouter interface {
	// Explore shows the map that level is on.
	Explore(level *levels.Level)
	// PractiseJump shows it with a jump from start to landing marked. landing may be zero.
	PractiseJump(level *levels.Level, start levels.Spot, landing movement.Vec)
	// MakeCourse shows it with course marked. Its player is ghost, to race against.
	MakeCourse(level *levels.Level, course *demo.Course, ghost *game.Ghost)
	// KeepLevel adds made to the player's own levels, in a file of its own.
	KeepLevel(made *levels.MapLevel) (*levels.File, error)
	// RenameLevel gives title to level, which is one of the player's own.
	RenameLevel(level *levels.File, title string) error
	// ReplaceLevel puts made in the place of level, which CanReplaceLevel must allow.
	ReplaceLevel(level *levels.File, made *levels.MapLevel) (*levels.File, error)
	CanReplaceLevel(level *levels.File) bool
	// AskToRemoveLevel removes level, which is one of the player's own, if they confirm it.
	AskToRemoveLevel(level *levels.File)
}

// A MenuRouter opens menus.
type MenuRouter interface {
	// CompareWith asks which run to compare run with.
	CompareWith(run game.Opened)
	Courses()
	Settings()
	Help()
}
