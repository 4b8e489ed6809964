package game_test

import (
	"os"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func readCase(t *testing.T, name string) []byte {
	data, err := os.ReadFile("testdata/cases/" + name)
	gametest.Must(t, err)
	return data
}

// playCase plays the commands of the trace called name on a level of its map, under e.
func playCase(t *testing.T, name string, e edition.Edition) *game.Attempt {
	trace, err := replay.ParseTrace(name, readCase(t, name+".json"))
	gametest.Must(t, err)
	level := &levels.Level{File: &levels.File{Edition: e, Spots: []levels.Spot{{}}}, World: trace.World, FallZ: -movement.MaxCoordinate}
	if trace.Map != "" {
		m, err := maps.Parse(name, readCase(t, trace.Map), nil)
		gametest.Must(t, err)
		level, err = gametest.OnMap(t, m, movement.QuakeWorld).Under(e, movement.QuakeWorld).On(m)
		gametest.Must(t, err)
	}
	a := game.NewAttempt(level, level.Standard(movement.QuakeWorld), trace.Start, 0)
	for _, cmd := range trace.Commands {
		a.Step(cmd)
	}
	return a
}

func TestNoHopIsEatenOnTheWayDown(t *testing.T) {
	for name, row := range map[string]int{"step-down": 55, "slope-dud": 105} {
		gametest.AtMost(t, name+": the rise under the first edition", gametest.TicksOf(playCase(t, name, edition.First))[row].After.Velocity.Z, 86)
		a := playCase(t, name, edition.Newest)
		for i, tick := range gametest.TicksOf(a) {
			if tick.Report.Jumped && tick.After.Velocity.Z < 259.59 {
				t.Errorf("%s: the jump on tick %d rises at %g", name, i, tick.After.Velocity.Z)
			}
		}
		gametest.Equal(t, name+": a jump", gametest.TicksOf(a)[row].Report.Jumped, true)
		if a.Seek(row + 1); name == "step-down" {
			gametest.Near(t, "the speed", a.State().Velocity.Speed(), 400, 1e-9)
		}
		if advice := coach.Advise(a, gametest.Catalog(t)); advice.Blames && advice.Cause == levels.LateJump {
			t.Errorf("%s: the jumps are blamed: %s", name, advice.Text())
		}
	}
}

func TestAJumpUphillIsNoLateJump(t *testing.T) {
	level := gametest.ParseLevel(t, "solid = [{box = [-500, -500, 3000, 500], bottom = -999, top = 0, slope = [0.2, 0]}]\nstart = {z = 900}")
	rules := level.Standard(movement.QuakeWorld)
	state := level.Spawn(movement.QuakeWorld, level.Spots[0])
	state.Origin.Z, state.Velocity = state.Origin.Z+0.5, movement.Vec{X: 400, Z: -250}
	tick := ledger.Play(&rules, level.World, state, rules.Command(0, 0, 0, true))
	gametest.Near(t, "what the slope cost", tick.Report.SlopeGain, -63.46, 0.01)
	gametest.Equal(t, "its being spent on the ground", tick.Grounded(), false)
}

func TestBothHalvesOfAFloorAreThere(t *testing.T) {
	gametest.Equal(t, "the hazard under the first edition", playCase(t, "linked-doors", edition.First).Judge().Hazard(), judge.Lava)
	a := playCase(t, "linked-doors", edition.Newest)
	gametest.Equal(t, "being on a floor", a.State().OnGround && a.Outcome() == judge.Playing, true)
	gametest.Near(t, "x", a.State().Origin.X, 441, 0.5)
}

// secondLeaf is the other half of the hall's door, which has no name of its own. It stands across the lane.
var secondLeaf = adding(maptest.Entity{
	Keys: map[string]string{"classname": "func_door"}, Model: &maptest.Box{Low: movement.Vec{X: -128, Y: 1600}, High: movement.Vec{X: 192, Y: 1616, Z: 128}},
})

func TestARunKeepsTheEditionThatItWasPlayedUnder(t *testing.T) {
	for _, ruleset := range []movement.Ruleset{movement.Quake, movement.QuakeWorld} {
		level, catalog := gametest.OnHall(t, ruleset, true, "", secondLeaf)
		old, err := catalog.Load(level.Under(edition.First, ruleset), nil)
		gametest.Must(t, err)
		for played, want := range map[*levels.Level]judge.Outcome{old: judge.Finished, level: judge.Playing} {
			s := gametest.SessionAt(played)
			gametest.Hold(s, gametest.Forward, 600)
			run, err := replay.Unmarshal(s.Attempt().Recording(gametest.Noon).Marshal())
			gametest.Must(t, err)
			a, note, err := game.Open(run, catalog, nil)
			gametest.Must(t, err)
			gametest.Equal(t, "how it opens", []any{a.Outcome(), a.Level.Outdated(), a.IsStandard(), note}, []any{want, played.Outdated(), true, ""})
		}
	}
}

func TestALevelThatStartsInHalfADoorStillOpens(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.Quake, false, "", secondLeaf)
	text := strings.NewReplacer("edition = 3\n", "", "64.0]", "1608.0]").Replace(level.Source)
	parsed, err := levels.Parse("old.toml", []byte(text), nil)
	gametest.Must(t, err)
	old, err := parsed[0].On(level.Stage.Map)
	gametest.Must(t, err)
	gametest.Equal(t, "its edition and its being retired", []any{old.Edition, old.IsRetired()}, []any{edition.First, false})
}

func TestAnEditionSetsAsideOnlyTheResultsThatItAffects(t *testing.T) {
	gaps, _ := gametest.BuiltIn(t, levels.GapsID)
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		onMap, _ := gametest.OnHall(t, ruleset, true, "")
		got := [2]bool{gaps.IdentityIn(ruleset) != gaps.Identity(), onMap.IdentityIn(ruleset) != onMap.Identity()}
		gametest.Equal(t, "being set aside among solids and on a map", got, [2]bool{ruleset == movement.QuakeWorld, true})
	})
}
