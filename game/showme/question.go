package showme

import (
	"fmt"
	"hash/fnv"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/game/line"
	"wishdir/game/line/along"
	"wishdir/levels"
	"wishdir/movement"
)

// A Style is the kind of line that a player wants.
type Style uint8

// The styles.
const (
	Easiest Style = iota
	Fastest
	styleCount
)

// A Question is how to finish a level from one start, under one physics and with one player's move speeds. Two that
// are equal have the same answer.
type Question struct {
	level *levels.Level
	rules movement.Rules
	moves control.Moves
	start movement.State
	yaw   float64
}

// QuestionOf returns the question of a player with moves, who begins as a did.
func QuestionOf(a *game.Attempt, moves control.Moves) Question {
	if drill := a.Level.Drill; drill != nil {
		moves = bot.Pin(moves, drill.Moves)
	}
	if a.Rules().Ruleset().IsQuake3() { // whose keys have no speeds to set
		runs := moves.AlwaysRun
		moves = control.StandardMoves()
		moves.AlwaysRun = runs
	}
	return Question{a.Level, *a.Rules(), moves, a.Start(), a.StartYaw()}
}

// standard returns the question that is the same for everyone at q's level, in its ruleset.
func (q Question) standard() Question {
	ruleset, spot := q.rules.Ruleset(), q.level.Spots[0]
	return QuestionOf(game.NewAttempt(q.level, q.level.Standard(ruleset), q.level.Spawn(ruleset, spot), spot.Yaw), control.StandardMoves())
}

// begin returns an attempt at q's start.
func (q Question) begin() *game.Attempt { return game.NewAttempt(q.level, q.rules, q.start, q.yaw) }

func (q Question) problem() line.Problem { return line.FromHere(q.begin(), q.moves) }

// key is what q's line of style is stored under.
func (q Question) key(style Style) uint64 {
	hash, ruleset := fnv.New64a(), q.rules.Ruleset()
	fmt.Fprint(hash, q.level.IdentityIn(ruleset), ruleset, q.moves, q.start.Origin, q.start.Velocity, levels.GearOf(&q.start), q.yaw, int(style))
	for _, setting := range ruleset.Settings() {
		fmt.Fprint(hash, setting, q.rules.Get(setting))
	}
	fmt.Fprint(hash, q.start.Works.Text())
	return hash.Sum64()
}

// guideAmong returns the way of the first of runs that leads from q's start to the finish, or at a jump to near it. Any run may be nil.
func (q Question) guideAmong(runs []*game.Attempt) []movement.Vec {
	const sameStart, nearMiss = 64, 192 // units
	for _, run := range runs {
		if run == nil || run.Level.Identity() != q.level.Identity() || run.Pose(0).Origin.Sub(q.start.Origin).Len() > sameStart {
			continue
		}
		guide := along.GuideOf(run.Samples())
		if run.Outcome() == judge.Finished {
			return guide
		} else if q.level.Kind != levels.Jump {
			continue
		}
		// A miss shows the way as far as its nearest point.
		landing := q.level.Landing().Middle().Add(movement.Vec{Z: q.rules.Ruleset().RestHeight()})
		nearest := 0
		for i, at := range guide {
			if at.Sub(landing).Len() < guide[nearest].Sub(landing).Len() {
				nearest = i
			}
		}
		if nearest > 0 && guide[nearest].Sub(landing).Len() < nearMiss {
			return append(guide[:nearest], landing)
		}
	}
	return nil
}
