package overlay

import (
	"bytes"
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

type plainWords struct{}

func (plainWords) Fill(text string) string   { return text }
func (plainWords) Key(control.Action) string { return "K" }

func TestEachInstrumentDrawsSomethingOfItsOwn(t *testing.T) {
	catalog, _ := levels.BuiltIn()
	level, _ := catalog.Find(levels.GapsID)
	run := game.Demonstrate(level.Ready(), movement.Quake.Rules(), bot.Novice().Without(levels.LateJumps), 1, nil)
	for run.Seek(150); (new(coach.Cuer).Cue(run).Text == "" || len(run.Hops()) == 0) && run.Advance(); {
	}
	draw := func(instruments levels.Set[levels.Instrument]) []byte {
		c := paint.Canvas{Theme: paint.ThemeOf(config.Standard)}
		c.Begin(384, 216, 0.3)
		scene := Scene{Settings: &config.Config{Zoom: 1}, Words: plainWords{}, Terrain: Survey(level.Ready(), nil), Attempt: run, Pose: run.Pose(1e9), Instruments: instruments}
		scene.Draw(&c, c.Bounds(), 0, 0, 0)
		return c.Image().Pix
	}
	all, none := draw(levels.AllInstruments), draw(0)
	for _, instrument := range levels.AllInstruments.Members() {
		if bytes.Equal(draw(levels.SetOf(instrument)), none) || bytes.Equal(draw(levels.AllInstruments.With(instrument, false)), all) {
			t.Errorf("switching %s changes nothing", instrument)
		}
	}
}

// The band is drawn along rims with a deep drop, so those must be found exactly.
func TestRimsFollowTheNeighbours(t *testing.T) {
	parsed, err := levels.Parse("x.toml", []byte(`solid = [
		{box = [-100, -100, 100, 100]}, {box = [100, -100, 200, -20]}, {box = [100, 20, 200, 100], top = -30}]`), nil)
	if err != nil {
		t.Fatal(err)
	}
	east := map[float64]float64{}
	for _, p := range Survey(parsed[0].Ready(), nil).pieces {
		for _, r := range p.rims {
			if r.from.X == 100 && r.to.X == 100 && r.outward.X > 0.5 {
				east[r.drop] += r.to.Sub(r.from).Len()
			}
		}
	}
	if len(east) != 2 || math.Abs(east[30]-80) > 1e-6 || math.Abs(east[math.Inf(1)]-40) > 1e-6 {
		t.Errorf("the east edge's lengths by drop are %v", east)
	}
}

func TestAHopsPartsAddUpToItsChange(t *testing.T) {
	catalog, _ := levels.BuiltIn()
	level, _ := catalog.Find("bunny-hop")
	for _, ruleset := range movement.Rulesets() {
		hops := game.Demonstrate(level.Ready(), ruleset.Rules(), bot.Novice(), 1, nil).Hops()
		if len(hops) < 5 {
			t.Fatalf("%s: only %d hops", ruleset, len(hops))
		}
		for i := range hops {
			parts, count, net := HopParts(&hops[i], ruleset)
			sum := parts[0].Change + parts[1].Change + parts[2].Change
			if sum != net || net != math.Round(hops[i].EndSpeed)-math.Round(hops[i].StartSpeed) {
				t.Errorf("%s, hop %d: %v make %g", ruleset, i+1, parts[:count], net)
			}
			if ruleset == movement.Quake && (parts[1].Title != "friction" || parts[1].Change >= 0) {
				t.Errorf("hop %d: the landing's friction is %v", i+1, parts[1])
			}
		}
	}
}
