package line_test

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/game/gametest"
	"wishdir/game/library"
	"wishdir/game/line"
	"wishdir/game/line/along"
	"wishdir/levels"
	realmaps "wishdir/levels/maps"
	"wishdir/movement"
)

var ticksFlag = flag.Int("ticks", 0, "the budget for each real jump or run, or -1 for the usual one; by default it is as small as passes")

// budgetOf returns the budget for p, which is ticks unless the flag gives another.
func budgetOf(p *line.Problem, ticks int) line.Budget {
	switch {
	case *ticksFlag < 0:
		ticks = p.Budget().Fastest
	case *ticksFlag > 0:
		ticks = *ticksFlag
	}
	return line.Budget{Fastest: ticks}
}

// A realJump is a part of a real demo.
type realJump struct {
	Name, Demo      string
	From, To, Human float64
	problem         line.Problem
}

func playDemo(t testing.TB, name string) *game.Attempt {
	file, err := demo.Read(name, gametest.PairedDemos(t, name)[name], nil)
	gametest.Must(t, err)
	run, err := demo.Play(file, 0, nil)
	gametest.Must(t, err)
	return run
}

// realLevels returns the levels in ruleset on the real map called name, and those of routes.
func realLevels(t testing.TB, name string, ruleset movement.Ruleset, routes []realmaps.Route) (loaded []*levels.Level) {
	m := gametest.PairedMap(t, name)
	all, err := library.LevelsOn(m, routes)
	gametest.Must(t, err)
	for _, file := range all {
		if file.Ruleset == ruleset {
			level, err := file.On(m)
			gametest.Must(t, err)
			loaded = append(loaded, level)
		}
	}
	return loaded
}

func realJumps(t testing.TB) (jumps []realJump) {
	facts, err := os.ReadFile(gametest.Pairs(t, "jumps", "facts.json"))
	gametest.Must(t, err)
	gametest.Must(t, json.Unmarshal(facts, &jumps))
	onMap := map[string][]*levels.Level{}
	for i := range jumps {
		j := &jumps[i]
		run := playDemo(t, j.Demo)
		name := strings.ToLower(demo.TrackOf(run).Map)
		if onMap[name] == nil {
			onMap[name] = realLevels(t, name, movement.QuakeWorld, nil)
		}
		s := demo.Stretch{From: along.PositionAt(run, j.From), To: along.PositionAt(run, j.To)}
		j.problem, err = along.ToLanding(run, demo.TrackOf(run).LevelFor(s, false, onMap[name]), control.StandardMoves(), s.From, s.To)
		gametest.Must(t, err)
	}
	return jumps
}

func TestRealJumpsAreNoSlowerThanThePlayer(t *testing.T) {
	gametest.Slow(t)
	jumps, asFast := realJumps(t), 0
	for _, j := range jumps {
		result, err := line.New(j.problem).Run(budgetOf(&j.problem, 1_000_000), nil)
		if gametest.Must(t, err); result.Fastest == nil {
			t.Logf("%-30s %.3f s; none, %.0f away", j.Name, j.Human, result.Nearest.Away)
			continue
		}
		t.Logf("%-30s %.3f s; %+.3f in %d ticks", j.Name, j.Human, result.Fastest.Seconds-j.Human, result.Ticks)
		if checkLine(t, &j.problem, result.Fastest); result.Fastest.Seconds <= j.Human {
			asFast++
		}
	}
	gametest.AtLeast(t, "the share that is no slower", float64(asFast)/float64(len(jumps)), 0.9)
}

func TestBeatsEverySt1Demo(t *testing.T) {
	gametest.Slow(t)
	for _, name := range slices.Sorted(maps.Keys(gametest.PairedDemos(t, "st1-*"))) {
		run := playDemo(t, name)
		timed, _ := demo.TrackOf(run).BestRun()
		level := realLevels(t, "st1", run.Rules().Ruleset(), nil)[0]
		p, err := along.ToFinish(run, level, control.StandardMoves(), timed.From, timed.To)
		gametest.Must(t, err)
		found, player := fastest(t, &p, budgetOf(&p, 1_000_000)), float64(timed.Millis)/1000
		t.Logf("%s: %+.3f", name, found.Seconds-player)
		gametest.AtMost(t, name, found.Seconds, player-p.Rules.TickSeconds())
	}
}

func TestFinishesRace1(t *testing.T) {
	gametest.Slow(t)
	text, err := os.ReadFile(gametest.Pairs(t, "maps", "race1.route"))
	gametest.Must(t, err)
	routes, err := realmaps.ParseRoutes("race1.route", text)
	gametest.Must(t, err)
	all := realLevels(t, "race1", movement.QuakeWorld, routes[:1])
	level := all[len(all)-1]
	p := line.FromStart(level, level.Standard(movement.QuakeWorld), control.StandardMoves())
	t.Logf("%.3f s", fastest(t, &p, budgetOf(&p, 3_000_000)).Seconds)
}
