package line_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/game/line"
	"wishdir/levels"
	realmaps "wishdir/levels/maps"
	"wishdir/movement"
)

// firstLine returns the first line that a search of level finds with no guide and within ticks, or nil.
func firstLine(t *testing.T, level *levels.Level, ruleset movement.Ruleset, ticks int) *line.Line {
	t.Helper()
	p := line.FromStart(level, level.Standard(ruleset), control.StandardMoves())
	search, enough := line.New(p), errors.New("a line has been found")
	result, err := search.Run(budgetOf(&p, ticks), func(float64) error {
		if search.Best().Fastest != nil {
			return enough
		}
		return nil
	})
	if result.Fastest == nil {
		gametest.Must(t, err)
		return nil
	}
	checkLine(t, &p, result.Fastest)
	return result.Fastest
}

func TestFindsItsOwnWay(t *testing.T) {
	for name, c := range map[string]struct {
		from levels.Spot
		to   movement.Vec
		uses func(ledger.Tick) bool
	}{
		"to the storey overhead": {levels.Spot{Feet: movement.Vec{X: -100, Y: 1088}}, movement.Vec{X: -100, Y: 1088, Z: 128}, func(t ledger.Tick) bool { return t.After.Origin.X < -300 || t.Before.Origin.Y > 1250 }},
		"by the pad":             {gametest.BeforePad, movement.Vec{X: -400, Y: 1088, Z: 128}, func(t ledger.Tick) bool { return t.Report.Launched }},
		"by the teleporter":      {gametest.BeforeTeleport, movement.Vec{Y: 128}, func(t ledger.Tick) bool { return t.Report.Teleported }},
		"round the door":         {levels.Spot{Feet: movement.Vec{X: 400, Y: 1560}}, movement.Vec{X: 400, Y: 1700}, func(t ledger.Tick) bool { return t.After.Origin.X < 192 || t.After.Origin.X > 448 }},
	} {
		t.Run(name, func(t *testing.T) {
			gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
				hall, _ := gametest.OnHall(t, ruleset, false, "")
				p := line.FromStart(hall, hall.Standard(ruleset), control.StandardMoves())
				p.Start, p.Yaw, p.Landing = hall.Spawn(ruleset, c.from), c.from.Yaw, new(c.to.Add(movement.Vec{Z: movement.FeetDepth}))
				played := gametest.TicksOf(p.Play(fastest(t, &p, line.Budget{Fastest: 250_000})))
				gametest.Equal(t, "it goes that way", slices.ContainsFunc(played, c.uses), true)
			})
		})
	}
}

func TestGoesBackForARunUp(t *testing.T) {
	level := gametest.ParseLevel(t, `title = "Too far from a standstill"
[start]
at = [0, 0]
yaw = 90
[[solid]]
box = [-60, -900, 60, 20]
[[solid]]
box = [-60, 420, 60, 700]
[[gate]]
box = [-60, 420, 60, 700]
when = "ground"
`)
	found := firstLine(t, level, movement.QuakeWorld, 4_000_000)
	if found == nil {
		t.Fatal("no line")
	}
	gametest.Equal(t, "it goes back", slices.ContainsFunc(found.Path, func(at movement.Vec) bool { return at.Y < -150 }), true)
}

// shareFound returns the share of trials for which a line is found from the marks alone.
func shareFound(t *testing.T, trials []trial) float64 {
	found := 0
	for _, c := range trials {
		if l := firstLine(t, c.level, c.level.Ruleset, 2_500_000); l != nil {
			found++
			t.Logf("%-48s %.2f s; %.2f s", c.name, c.player, l.Seconds)
		} else {
			t.Logf("%-48s %.2f s; none", c.name, c.player)
		}
	}
	t.Logf("%d of %d", found, len(trials))
	return float64(found) / float64(len(trials))
}

func TestRealJumpsAreFoundFromTheirMarks(t *testing.T) {
	gametest.Slow(t)
	short := slices.DeleteFunc(markedJumps(t), func(c trial) bool { return c.player >= 4.5 })
	gametest.AtLeast(t, "the share that is found", shareFound(t, short), 0.9)
}

func TestJumpsCutFromDemosAreFoundFromTheirMarks(t *testing.T) {
	gametest.Slow(t)
	trials := slices.Concat(jumpsOfDemos(t, 260, 4.5), jumpsOfDemos(t, 430, 1.6))
	gametest.AtLeast(t, "the number of jumps", len(trials), 80)
	gametest.AtLeast(t, "the share that is found", shareFound(t, trials), 0.9)
}

func TestFinishesRealCoursesWithNoGuide(t *testing.T) {
	gametest.Slow(t)
	text, err := os.ReadFile(gametest.Pairs(t, "maps", "ztricks.route"))
	gametest.Must(t, err)
	rooms, err := realmaps.ParseRoutes("ztricks.route", text)
	gametest.Must(t, err)
	last := func(all []*levels.Level) *levels.Level { return all[len(all)-1] }
	shaft := slices.DeleteFunc(rooms, func(r realmaps.Route) bool { return !strings.HasSuffix(r.Name, "7th room") })
	for name, level := range map[string]*levels.Level{
		"race17":       last(realLevels(t, "race17", movement.QuakeWorld, nil)),
		"a long shaft": last(realLevels(t, "ztricks", movement.QuakeWorld, shaft)),
		"a fast cap":   last(realLevels(t, "mlctf1beta", movement.CPM, nil)),
		"st1":          last(realLevels(t, "st1", movement.VQ3, nil)),
	} {
		if found := firstLine(t, level, level.Ruleset, 4_000_000); found == nil {
			t.Errorf("%s: no line", name)
		} else {
			t.Logf("%s: %.2f s", name, found.Seconds)
		}
	}
}
