package circle_test

import (
	"fmt"
	"strings"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/coach/circle"
	"wishdir/game/gametest"
	"wishdir/movement"
)

func TestARunUpIsMeasured(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		for _, side := range []int{1, -1} {
			a := hand{straight: 0.2, sweep: 0.8, rate: 250 * float64(side), key: 1}.play(gametest.Runway(t), ruleset, 1)
			r := opening(t, a)
			takeOff, _ := a.LatestTakeOff()
			gametest.Equal(t, "the positions and the side", []int{r.From, r.To, r.Side}, []int{10, takeOff + 1, side})
			gametest.Equal(t, "the speed", r.Speed, a.Samples()[r.To].Speed())
			gametest.Near(t, "the seconds", r.Seconds, 1, 0.03)
			gametest.Near(t, "the rate", r.Rate, 250, 20)
			gametest.Near(t, "the turn", r.Turn, 205, 20)
			gametest.Equal(t, "whether it is a circle jump", r.IsCircle(), true)
		}
	})
}

func TestAStraightRunUpIsNoCircleJump(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		r := opening(t, hand{straight: 3}.play(gametest.Runway(t), ruleset, 1))
		gametest.Near(t, "the speed", r.Speed, 320, 1)
		gametest.AtMost(t, "the seconds that are looked at", r.Seconds, 1.2)
		gametest.Equal(t, "whether it is a circle jump", r.IsCircle(), false)
	})
}

func TestOnlyTheFirstOfSomeHopsHasARunUp(t *testing.T) {
	a := gametest.BotRun(gametest.Runway(t), bot.Expert())
	found := circle.Find(a, 0, a.Tick())
	gametest.Equal(t, "the number of run-ups", len(found), 1)
	launched, _ := circle.Opening(a, a.Tick())
	gametest.Equal(t, "the take-off that launched the last hop", launched.To, found[0].To)
}

func TestEachJumpOfTheDrillHasARunUp(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "q3-circle-jump")
	a := gametest.BotRun(level, bot.Expert())
	var sides []int
	for _, r := range circle.Find(a, 0, a.Tick()) {
		sides = append(sides, r.Side)
	}
	gametest.Equal(t, "the sides", sides, []int{1, -1})
}

func TestAnyPhysicsIsStudied(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		for _, setting := range []movement.Setting{movement.Gravity, movement.MaxSpeed, movement.Friction, movement.Accelerate, movement.TickRate} {
			low, high := setting.Range()
			for _, value := range []float64{low, high} {
				level := gametest.ParseLevel(t, fmt.Sprintf("ruleset = %q\nphysics = {%s = %g}\nsolid = [{box = [-9e4, -9e4, 9e4, 9e4]}]", ruleset, setting, value))
				for _, h := range []hand{curve, {}} {
					a := h.play(level, ruleset, 1)
					for _, r := range circle.Find(a, 0, a.Tick()) {
						s := circle.StudyOf(a, r)
						if said := s.Summary() + s.Headline + s.Detail; s.Headline == "" || strings.Contains(said, "NaN") || strings.Contains(said, "Inf") {
							t.Errorf("with %s at %g it says %q", setting, value, said)
						}
					}
				}
			}
		}
	})
}

func TestRealPlayersAreThoseOfTheSameFloor(t *testing.T) {
	for ruleset, want := range map[movement.Ruleset]movement.Ruleset{
		movement.Quake: movement.QuakeWorld, movement.QuakeWorld: movement.QuakeWorld,
		movement.VQ3: movement.VQ3, movement.ProMode: movement.VQ3, movement.CPM: movement.CPM,
	} {
		rules := ruleset.Rules()
		players, _ := circle.PlayersUnder(&rules)
		gametest.Equal(t, "the players for "+ruleset.String(), players.Ruleset, want)
		gametest.Must(t, rules.Set(movement.MaxSpeed, 416))
		_, found := circle.PlayersUnder(&rules)
		gametest.Equal(t, "whether there are any with haste", found, false)
	}
}
