package compare

import (
	"fmt"
	"math"
	"path"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

func builtIn(t *testing.T, id string, who bot.Character, seed uint64) *game.Attempt {
	level, _ := gametest.BuiltIn(t, id)
	return game.Demonstrate(level, gametest.Standard(level, movement.Quake), who, seed, nil)
}

// strip is a floor that leads north, with a gate across it at each distance.
func strip(t *testing.T, gates ...int) *levels.Level {
	t.Helper()
	text := "[[solid]]\nbox = [-4000, -200, 4000, 9000]\n"
	for _, y := range gates {
		text += fmt.Sprintf("[[gate]]\nbox = [-4000, %d, 4000, %d]\n", y, y+20)
	}
	return gametest.ParseLevel(t, text)
}

// A runner says how hard to go forward, and which way, at a time and a distance north.
type runner func(seconds, y float64) (forward, yaw float64)

func straight(_, _ float64) (forward, yaw float64) { return 400, 90 }

func run(level *levels.Level, ruleset movement.Ruleset, seconds float64, drive runner) *game.Attempt {
	rules := ruleset.Rules()
	a := game.NewAttempt(level, rules, level.Spawn(ruleset, level.Spots[0]), 90)
	for a.Outcome() == judge.Playing && a.Seconds() < seconds {
		forward, yaw := drive(a.Seconds(), a.State().Origin.Y)
		a.Step(rules.Command(forward, 0, yaw, false))
	}
	return a
}

func names(c *Comparison) (all []string) {
	for _, s := range c.Stretches {
		all = append(all, s.Name)
	}
	return all
}

func TestTheStretchesAddUpToTheDifference(t *testing.T) {
	for _, id := range []string{levels.GapsID, "bunny-hop", "quake-final"} {
		slower, faster := builtIn(t, id, bot.Learner(), 3), builtIn(t, id, bot.Expert(), 0)
		c := Runs(slower, faster)
		want := slower.Seconds() - faster.Seconds()
		gametest.Equal(t, id+": going by gates", c.ByGates, true)
		gametest.Near(t, id+": the time lost", c.Lost(), want, 1e-9)
		gametest.Near(t, id+": the time lost the other way round", Runs(faster, slower).Lost(), -want, 1e-9)
		if same := Runs(faster, faster); same.Findings() != nil || same.Headline() != "The two are level at the finish." {
			t.Errorf("%s against itself: %s %v", id, same.Headline(), same.Findings())
		}
	}
}

func TestAPlantedLossIsFoundAndExplained(t *testing.T) {
	level, stoppedAt := strip(t, 1000, 2000, 3000, 4000), 0.0
	for want, drive := range map[string]runner{
		`Run A lost most from gate 1 to gate 2: * Run A took a path [34]?? units longer.`: func(_, y float64) (float64, float64) {
			if y > 1100 && y < 1500 {
				return 400, 30 // 60° off, so each unit north takes two
			}
			return 400, 90
		},
		`Run A lost most from gate 2 to gate 3: 1.9? s. Run A stood still for 1.* s longer.`: func(seconds, y float64) (float64, float64) {
			if y < 2400 {
				stoppedAt = seconds
			} else if seconds < stoppedAt+2.1 {
				return 0, 90 // sliding to a halt wins a little of it back
			}
			return 400, 90
		},
	} {
		slower, faster := run(level, movement.Quake, 60, drive), run(level, movement.Quake, 60, straight)
		found := Runs(slower, faster).Findings()
		if matches, _ := path.Match(want, found[0]); !matches {
			t.Errorf("got %q, want %q", found, want)
		}
		if back := Runs(faster, slower).Findings()[0]; back != strings.Replace(strings.ReplaceAll(found[0], "Run A", "Run B"), "Run B lost", "Run A won", 1) {
			t.Errorf("%q the other way round is %q", found[0], back)
		}
	}
}

func TestTheLedgersNameTheCause(t *testing.T) {
	slower, faster := builtIn(t, "bunny-hop", bot.Learner(), 2), builtIn(t, "bunny-hop", bot.Expert(), 0)
	c, lost := Runs(slower, faster), 0.0
	for _, s := range c.Stretches {
		lost += s.Legs[0].lost[levels.UnderTurn]
	}
	if want := slower.Ledger().Closed().Total.Lines[levels.UnderTurn]; math.Abs(lost-want) > 1e-6 {
		t.Errorf("the stretches have %g u/s of the ledger's %g", lost, want)
	}
	if found := c.Findings()[0]; !strings.Contains(found, "“under-turn”") {
		t.Errorf("got %q", found)
	}
}

func TestAFallIsNamedAndAddsNoDistance(t *testing.T) {
	slower := builtIn(t, levels.GapsID, bot.Learner(), 3)
	c := Runs(slower, builtIn(t, levels.GapsID, bot.Expert(), 0))
	if found := c.Findings()[0]; slower.Judge().Falls() == 0 || !strings.Contains(found, "Run A fell") {
		t.Errorf("after %d falls: %q", slower.Judge().Falls(), found)
	}
	for i, p := range c.Tracks[0].Points {
		if p.PutBack && p.Distance != c.Tracks[0].Points[i-1].Distance {
			t.Errorf("being put back at %g s counts as travel", p.Seconds)
		}
	}
}

func TestHowTheWayIsDivided(t *testing.T) {
	var many []int
	for y := 100; y <= 4000; y += 100 {
		many = append(many, y)
	}
	for _, c := range []struct {
		gates       []int
		seconds     float64 // of the first run
		count       int
		last, where string
	}{
		{[]int{2000}, 60, 4, "Start to finish, part 4", "at the finish"},
		{many, 60, 8, "Gate 35 to finish", "at the finish"},
		{[]int{300, 600, 900, 1200, 4000}, 5, 4, "Gate 3 to gate 4", "at gate 4"},
		{[]int{4000}, 3.3, 5, "800 to 1", "after 1"},
		{nil, 10, 6, "2500 to 31", "after 31"},
	} {
		level := strip(t, c.gates...)
		found := Runs(run(level, movement.Quake, c.seconds, straight), run(level, movement.Quake, 20, straight))
		all, what := names(found), fmt.Sprintf("with %d gates", len(c.gates))
		gametest.Equal(t, what+", the number of stretches", len(all), c.count)
		if last := all[len(all)-1]; !strings.HasPrefix(last, c.last) {
			t.Errorf("%s, the last stretch is %q, want it to begin with %q", what, last, c.last)
		}
		gametest.Says(t, what+", the headline", found.Headline(), c.where)
	}
}

func TestOtherPlacesAndTickRatesGoByDistance(t *testing.T) {
	quake, quake3 := run(strip(t, 3000), movement.Quake, 60, straight), run(strip(t, 1000, 2000), movement.CPM, 60, straight)
	c := Runs(quake, quake3)
	if quake.Rules().TickSeconds() == quake3.Rules().TickSeconds() {
		t.Fatal("the two have the same tick rate")
	}
	gametest.Equal(t, "being in the same place", c.SamePlace, false)
	gametest.Equal(t, "going by gates", c.ByGates, false)
	// Both games run at 320 u/s.
	for _, leg := range c.Stretches[1].Legs {
		if math.Abs(leg.Seconds()-500.0/320) > 0.01 || math.Abs(leg.Distance()-500) > 1e-9 {
			t.Errorf("%s: %g units in %g s", c.Stretches[1].Name, leg.Distance(), leg.Seconds())
		}
	}
}

func TestARunThatWentNowhere(t *testing.T) {
	level := strip(t, 1000)
	c := Runs(run(level, movement.Quake, 0, straight), run(level, movement.Quake, 60, straight))
	worst, best := c.Extremes()
	gametest.Equal(t, "the stretches", names(c), nil)
	gametest.Equal(t, "the worst and the best", [2]int{worst, best}, [2]int{-1, -1})
	gametest.Says(t, "the headline", c.Headline(), "went nowhere")
}
