package compare

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// compared compares run with other, and checks what holds for every comparison.
func compared(t *testing.T, run, other *game.Attempt) *Comparison {
	t.Helper()
	c, err := Runs(run, other, nil)
	gametest.Must(t, err)
	var sum float64
	var clocks [2]float64
	for _, s := range c.Sections {
		gametest.Near(t, "where a section begins", s.Legs[0].From.Seconds, clocks[0], 1e-9)
		sum, clocks[0] = sum+s.Line+s.Speed, s.Legs[0].To.Seconds
	}
	gametest.Near(t, "the sum of the sections", sum, c.Gap(), 1e-9)
	gametest.AtMost(t, "the number of sections", len(c.Sections), mostSections)
	clocks = [2]float64{}
	for _, m := range c.Meetings {
		if !(m.Seconds[0] >= clocks[0] && m.Seconds[1] >= clocks[1]) {
			t.Fatalf("the clocks go back from %v to %v", clocks, m.Seconds)
		}
		clocks = m.Seconds
	}
	return c
}

func refusal(run, other *game.Attempt) error {
	_, err := Runs(run, other, nil)
	return err
}

func builtIn(t testing.TB, id string, who bot.Character, seed uint64) *game.Attempt {
	level, _ := gametest.BuiltIn(t, id)
	return game.Demonstrate(level, gametest.Standard(level, movement.Quake), who, seed, nil)
}

// strip is a floor that leads north, with a gate across it at each distance.
func strip(t testing.TB, gates ...int) *levels.Level {
	t.Helper()
	text := "[[solid]]\nbox = [-4000, -4000, 4000, 30000]\n"
	for _, y := range gates {
		text += fmt.Sprintf("[[gate]]\nbox = [-4000, %d, 4000, %d]\n", y, y+20)
	}
	return gametest.ParseLevel(t, text)
}

// A runner says how hard to go forward, and which way, at a time and a distance north.
type runner func(seconds, y float64) (forward, yaw float64)

func straight(_, _ float64) (forward, yaw float64) { return 400, 90 }

// detour leaves the straight way by degrees between two distances north, and is back on it after as far again.
func detour(from, to, degrees float64) runner {
	return func(_, y float64) (float64, float64) {
		if y > from && y < to {
			return 400, 90 - degrees
		} else if y >= to && y < 2*to-from {
			return 400, 90 + degrees
		}
		return 400, 90
	}
}

func run(level *levels.Level, ruleset movement.Ruleset, seconds float64, drive runner) *game.Attempt {
	rules := ruleset.Rules()
	a := game.NewAttempt(level, rules, level.Spawn(ruleset, level.Spots[0]), 90)
	for a.Outcome() == judge.Playing && a.Seconds() < seconds {
		forward, yaw := drive(a.Seconds(), a.State().Origin.Y)
		a.Step(rules.Command(forward, 0, yaw, false))
	}
	return a
}

// asDemo records the ticks of played from the index first on, as a demo on the map called name.
func asDemo(t *testing.T, played *game.Attempt, name string, first int, timed bool) *game.Attempt {
	d := demotest.Demo{Rules: *played.Rules(), Map: name, Name: "model", Ticks: gametest.TicksOf(played)[first:], Timed: timed}
	if played.Rules().Ruleset().IsQuake3() {
		return play(t, "run.dm_68", d.DeFRaG())
	}
	return play(t, "run.qwd", d.QWD())
}

func TestBotsGapsAgreeWithTheGatesThatTheyPass(t *testing.T) {
	var checks, met float64
	for _, id := range []string{levels.GapsID, "bunny-hop", "quake-final"} {
		faster := builtIn(t, id, bot.Expert(), 0)
		for seed := range uint64(4) {
			slower := builtIn(t, id, bot.Learner(), seed)
			c := compared(t, slower, faster)
			if slower.Outcome() == judge.Finished {
				gametest.Near(t, id+": the gap", c.Gap(), slower.Seconds()-faster.Seconds(), 1e-9)
				gametest.Near(t, id+": the gap the other way round", compared(t, faster, slower).Gap(), -c.Gap(), 1e-9)
			}
			for gate := range slower.Level.Gates {
				mine, passed := slower.GateSeconds(gate)
				theirs, also := faster.GateSeconds(gate)
				// After a fall a gate is passed twice, and where the paths do not meet its line need not be abreast.
				if !passed || !also || slower.Judge().Falls() > 0 || c.Tracks[0].AtTime(mine).At.Sub(c.Tracks[1].AtTime(theirs).At).Len2D() > 32 {
					continue
				}
				if checks++; max(c.GapAt(mine)-(mine-theirs), mine-theirs-c.GapAt(mine)) <= 0.03 {
					met++
				}
			}
		}
		if same := compared(t, faster, faster); same.Findings() != nil || same.Headline() != "The two are level at the finish." {
			t.Errorf("%s against itself: %s %v", id, same.Headline(), same.Findings())
		}
	}
	gametest.AtLeast(t, "the gates checked", checks, 8)
	gametest.AtLeast(t, "the share within 0.03 s", met/checks, 0.98)
}

func TestAPlantedLossIsFoundAndExplained(t *testing.T) {
	level, stoppedAt := strip(t, 4000), 0.0
	for want, drive := range map[string]runner{
		`Run A lost most in section ?, 0.* s. Run A took a line ??? units longer.`:     detour(1100, 1300, 60),
		`Run A lost most in section ?, * s. Run A took another route, * units longer.`: detour(1100, 1700, 60),
		`Run A lost most in section 2, 1.9? s. Run A stood still for 1.* s longer.`: func(seconds, y float64) (float64, float64) {
			if y < 2400 {
				stoppedAt = seconds
			} else if seconds < stoppedAt+2.1 {
				return 0, 90 // sliding to a halt wins a little of it back
			}
			return 400, 90
		},
	} {
		slower, faster := run(level, movement.Quake, 60, drive), run(level, movement.Quake, 60, straight)
		c := compared(t, slower, faster)
		if matches, _ := filepath.Match(want, c.Findings()[0]); !matches {
			t.Errorf("got %q, want %q", c.Findings(), want)
		}
		_, won := c.Extremes()
		gametest.Equal(t, want+": the section in which it won time", won, -1)
		gametest.Equal(t, want+": whether the routes are said to part", len(c.Notes()) > 0, strings.Contains(want, "route"))
		back := compared(t, faster, slower)
		gametest.Equal(t, want+": the cause the other way round", back.Sections[back.Decisive()].Reason.Cause, c.Sections[c.Decisive()].Reason.Cause)
	}
}

func TestALongerLineAtTheSameSpeedIsAllLine(t *testing.T) {
	level := strip(t, 4000)
	c := compared(t, run(level, movement.Quake, 60, detour(1000, 1600, 25)), run(level, movement.Quake, 60, straight))
	line := 0.0
	for _, s := range c.Sections {
		line += s.Line
	}
	gametest.AtLeast(t, "the gap", c.Gap(), 0.2)
	gametest.Near(t, "the time lost by the line", line, c.Gap(), 0.05)
	gametest.Near(t, "the gap before the detour", c.GapAt(3), 0, 0.005)
}

func TestAFallIsNamedAndIsNoOtherRoute(t *testing.T) {
	slower := builtIn(t, levels.GapsID, bot.Learner(), 3)
	c := compared(t, slower, builtIn(t, levels.GapsID, bot.Expert(), 0))
	gametest.AtLeast(t, "the falls", slower.Judge().Falls(), 1)
	gametest.Says(t, "the first finding", c.Findings()[0], "Run A had to go back")
	gametest.Equal(t, "the partings", len(c.Partings), 0)
}

func TestTheLedgersNameAHabit(t *testing.T) {
	c := compared(t, builtIn(t, "bunny-hop", bot.Learner(), 2), builtIn(t, "bunny-hop", bot.Expert(), 0))
	var all []string
	for _, s := range c.Sections {
		all = append(all, s.Why())
	}
	gametest.Says(t, "the reasons", strings.Join(all, " "), "in the air, mostly by “under-turn”")
}

func TestAnUnfinishedRunIsComparedAsFarAsItCame(t *testing.T) {
	level := strip(t, 1000, 4000)
	wanders := func(seconds, _ float64) (float64, float64) {
		if seconds > 6 {
			return 400, 200
		}
		return 400, 90
	}
	c := compared(t, run(level, movement.Quake, 12, wanders), run(level, movement.Quake, 60, straight))
	gametest.Equal(t, "the span", c.Span, FromStart)
	gametest.Near(t, "how far it is compared", c.Tracks[0].End().Seconds, 6, 0.3)
	gametest.Near(t, "the gap", c.GapAt(5.5), 0, 0.01)
	gametest.Equal(t, "the notes", c.Notes(), []string{"Run A did not finish."})
}

func TestLapsAreNotMistakenForEachOther(t *testing.T) {
	const lap = 8 // seconds
	laps := func(waits float64) runner {
		return func(seconds, _ float64) (float64, float64) {
			if seconds < waits {
				return 0, 90
			}
			return 400, 90 + 360*(seconds-waits)/lap
		}
	}
	level := strip(t)
	c := compared(t, run(level, movement.Quake, 1+1.5*lap, laps(1)), run(level, movement.Quake, 3*lap, laps(0)))
	gametest.Near(t, "how far it is compared", c.Tracks[0].End().Seconds, 1+1.5*lap, 0.2)
	for _, seconds := range []float64{3, 3 + lap, 1 + 1.5*lap} {
		gametest.Near(t, fmt.Sprint("the gap at ", seconds), c.GapAt(seconds), 1, 0.03)
	}
}

func TestUntimedDemosAreTimedFromWhereTheirPathsJoin(t *testing.T) {
	level := strip(t)
	whole := asDemo(t, run(level, movement.QuakeWorld, 12, straight), "strip", 0, false)
	part := asDemo(t, run(level, movement.QuakeWorld, 9, detour(1500, 1700, 45)), "STRIP", 200, false)
	c := compared(t, part, whole)
	gametest.Equal(t, "the span", c.Span, Shared)
	gametest.Near(t, "how much later run B is joined", c.Tracks[1].Began-c.Tracks[0].Began, 200*whole.Rules().TickSeconds(), 0.03)
	finish := strip(t, 2600)
	want := run(finish, movement.QuakeWorld, 20, detour(1500, 1700, 45)).Seconds() - run(finish, movement.QuakeWorld, 20, straight).Seconds()
	gametest.Near(t, "the gap", c.Gap(), want, 0.03)
}

func TestAReplayIsComparedWithADemoOfItsMap(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.QuakeWorld, false, "")
	replayed := run(level, movement.QuakeWorld, 1.5, straight)
	recorded := asDemo(t, replayed, level.Map.Name, 0, false)
	gametest.Near(t, "the gap to a demo of itself", compared(t, replayed, recorded).Gap(), 0, 0.02)
	gametest.Says(t, "against another map", refusal(replayed, asDemo(t, replayed, "dm9", 0, false)), `and B on the map "dm9"`)
}

func TestDifferentCoursesAreRefused(t *testing.T) {
	level := strip(t)
	timed := func(seconds float64, drive runner, first int) *game.Attempt {
		return asDemo(t, run(level, movement.CPM, seconds, drive), "strip", first, true)
	}
	north := timed(6, straight, 0)
	andBack := func(seconds, _ float64) (float64, float64) {
		if seconds > 6 {
			return 400, 270
		}
		return 400, 90
	}
	east := func(_, _ float64) (float64, float64) { return 400, 0 }
	for want, err := range map[string]error{
		`A is on "Bunny hop", and B on "Gap course"`: refusal(builtIn(t, "bunny-hop", bot.Expert(), 0), builtIn(t, levels.GapsID, bot.Expert(), 0)),
		"each starts where the other finishes":       refusal(north, timed(12, andBack, 750)),
		"units apart, and mostly go different ways":  refusal(north, timed(6, east, 0)),
		`"strip" in QuakeWorld`:                      refusal(north, asDemo(t, run(level, movement.QuakeWorld, 6, straight), "strip", 0, false)),
		"never go the same way":                      refusal(run(level, movement.Quake, 6, straight), run(level, movement.Quake, 6, east)),
		"went nowhere":                               refusal(run(level, movement.Quake, 0, straight), run(level, movement.Quake, 6, straight)),
	} {
		gametest.Says(t, "the refusal", err, want)
	}
}

func TestTheLeadSaysWhereASlowerRunLost(t *testing.T) {
	level := strip(t, 4000)
	slower, faster := run(level, movement.Quake, 60, detour(1100, 1300, 60)), run(level, movement.Quake, 60, straight)
	lead := Lead(slower, faster, "you", "your best")
	if matches, _ := filepath.Match("0.68 s behind your best: you lost 0.?? s from ?.? to ?.? s, where you took a line * units longer.", lead); !matches {
		t.Errorf("got %q", lead)
	}
	gametest.Equal(t, "the lead of the quicker run", Lead(faster, slower, "you", "your best"), "")
	gametest.Equal(t, "the lead against an unfinished run", Lead(slower, run(level, movement.Quake, 5, straight), "you", "your best"), "")
}

func BenchmarkRunsOfHalfAMinute(b *testing.B) {
	level := strip(b, 9500)
	slower, faster := run(level, movement.CPM, 60, detour(1100, 1300, 60)), run(level, movement.CPM, 60, straight)
	for b.Loop() {
		gametest.Must(b, refusal(slower, faster))
	}
}

func TestAReplayOnAMapsClockIsComparedWithATimedDemoFromLineToLine(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.CPM, true, "")
	quick, slow := run(level, movement.CPM, 60, straight), run(level, movement.CPM, 60, detour(900, 1000, 65))
	from, _ := quick.ClockStart()
	c := compared(t, slow, asDemo(t, quick, level.Map.Name, from-1, true))
	gametest.Equal(t, "the span", c.Span, Whole)
	gametest.AtLeast(t, "the gap", c.Gap(), 0.05)
	gametest.Near(t, "the gap", c.Gap(), slow.ClockSeconds()-quick.ClockSeconds(), 1e-9)
}

func TestATeleportHasNoLengthAndIsNoParting(t *testing.T) {
	teleporting := func(drive runner) *game.Attempt {
		played := run(strip(t, 3000), movement.CPM, 60, drive)
		ticks := gametest.TicksOf(played)
		for i := range ticks {
			for _, state := range [...]*movement.State{&ticks[i].Before, &ticks[i].After} {
				if state.Origin.Y > 2000 {
					state.Origin.X += 3000
				}
			}
		}
		return play(t, "run.dm_68", demotest.Demo{Rules: *played.Rules(), Map: "strip", Ticks: ticks, Timed: true}.DeFRaG())
	}
	c := compared(t, teleporting(detour(500, 700, 40)), teleporting(straight))
	gametest.Near(t, "the length of the straight run", c.Tracks[1].End().Distance, 3000, 20)
	gametest.Equal(t, "the partings", len(c.Partings), 0)
	for seconds := 4.5; seconds < 9; seconds += 0.02 {
		gametest.Near(t, fmt.Sprint("the gap at ", seconds), c.GapAt(seconds), c.Gap(), 0.03)
	}
}

func TestADrillThatEndsAnywhereIsComparedOnlyWhileThePathsAreTogether(t *testing.T) {
	c := compared(t, builtIn(t, "mouse-only", bot.Novice(), 1), builtIn(t, "mouse-only", bot.Expert(), 0))
	gametest.Equal(t, "the span", c.Span, FromStart)
	gametest.AtMost(t, "how far apart they end", c.Tracks[0].End().At.Sub(c.Tracks[1].End().At).Len(), partedBy)
	gametest.Says(t, "the notes", c.Notes(), "not scored by time")
}
