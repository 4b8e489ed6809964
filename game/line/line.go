// Package line searches for a way to play a jump or a course that a hand could copy. docs/dev/search.md describes it.
//
// The same problem and budget give the same line on every machine and on any number of cores. So a product that
// feeds a sum is written float64(a*b), no angle comes from package math, and no map is ranged over.
package line

import (
	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// What a hand can do.
const (
	// LeastHold is the seconds for which the move keys stay as they are after a change.
	LeastHold = 0.08
	// FastestTurn is in degrees a second.
	FastestTurn = 900
)

// LandingReach is how near to a [Problem.Landing] a line must stand.
const LandingReach = 48

// A Problem is a start and a goal. The goal is Landing if there is one, and otherwise the level's finish.
type Problem struct {
	Level *levels.Level
	Rules movement.Rules
	// Moves are the player's own. A drill's pinned ones take their place.
	Moves control.Moves
	Start movement.State
	Yaw   float64
	// Held are the keys that were down on the tick before Start.
	Held control.Keys
	// Judge is as it stands at Start, which is the position Tick of its attempt.
	Judge judge.Judge
	Tick  int
	// Landing is the origin of a player, within LandingReach of which the line ends on the ground.
	Landing *movement.Vec
	// Doubt is how far Landing may be out, as it is in a demo. The line ends that much nearer.
	Doubt float64
	// Guide, unless it is empty, has origins along a way from the start to the goal.
	Guide []movement.Vec
	// KeepsToRoute fires only where the level's route does, and in its way.
	KeepsToRoute bool
	// Flaw is a trick to do without: a weapon, a second rocket in one flight, or the crouch. Other flaws are the bots'.
	Flaw levels.Flaw
}

// FromStart returns the problem of finishing level from its start, under rules and with moves.
func FromStart(level *levels.Level, rules movement.Rules, moves control.Moves) Problem {
	spot := level.Spots[0]
	return Problem{Level: level, Rules: rules, Moves: moves, Start: level.Spawn(rules.Ruleset(), spot), Yaw: spot.Yaw, Judge: judge.New(level)}
}

// FromHere returns the problem of finishing a's level from a's position, with moves. Its lines can be stepped on a.
func FromHere(a *game.Attempt, moves control.Moves) Problem {
	return Problem{
		Level: a.Level, Rules: *a.Rules(), Moves: moves,
		Start: a.State(), Yaw: a.Last().Yaw(), Held: control.KeysOf(a.Last().Command), Judge: *a.Judge(), Tick: a.Tick(),
	}
}

// Play returns a new attempt in which l has been played from p's start, with a new judge.
func (p *Problem) Play(l *Line) *game.Attempt {
	a := game.NewAttempt(p.Level, p.Rules, p.Start, p.Yaw)
	a.Aids.Bot = true
	for _, cmd := range l.Commands {
		a.Step(cmd)
	}
	return a
}

// A Line is a way to play from a problem's start. It does not change.
type Line struct {
	Commands []movement.Command
	// Path has the origin at the start and after each command.
	Path []movement.Vec
	// Seconds is how long it takes, less any run-up to a start line.
	Seconds float64
	// Slack is the share of the modelled hand's tries at it that reach the goal. It is measured once there is an
	// easiest line.
	Slack float64
}

// A Result is the best that a search has found.
type Result struct {
	// Fastest is nil if no line has been found, which does not show that there is none.
	Fastest *Line
	// Easiest has the most slack, and may be Fastest. It is nil until the budget for it has been spent.
	Easiest *Line
	// Nearest is nil once there is a line.
	Nearest *Miss
	// Ticks is how many have been played.
	Ticks int
}

// A Miss is the try that came nearest to the goal.
type Miss struct {
	Line
	// Target names what it had to reach next, as in "the landing", and Away is how far from that it ends.
	Target string
	Away   float64
	// AtShutDoor says that a door is in the way which the search has not been able to open.
	AtShutDoor bool
}

// A Budget is about how many ticks a search may play for each of its lines.
type Budget struct {
	// Fastest is spent first. Whatever it takes to find a first line comes out of it.
	Fastest int
	// Enough, unless it is 0, takes the place of Fastest once there is a line.
	Enough int
	// Easiest may be 0, to do without that line.
	Easiest int
}
