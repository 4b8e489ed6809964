package demo

import (
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/ledger"
	"wishdir/game/proof"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// coachDemo plays a demo's first player, and checks what holds for any demo.
func coachDemo(t testing.TB, name string, data []byte) *game.Attempt {
	t.Helper()
	d, err := Read(name, data, nil)
	gametest.Must(t, err)
	a, err := Play(d, 0, nil)
	gametest.Must(t, err)
	for _, hop := range TrackOf(a).Hops {
		if math.Abs(hop.StartSpeed+hop.Net()-hop.EndSpeed) > 1e-3 {
			t.Errorf("%s: hop %d goes from %.3f to %.3f, but its lines add %.3f", name, hop.Number, hop.StartSpeed, hop.EndSpeed, hop.Net())
		}
	}
	return a
}

// handDemo returns a run of the modelled hand on open ground, and the same to be written as a demo.
func handDemo(t testing.TB, ruleset movement.Ruleset, who playermodel.Character, seconds float64) (*game.Attempt, demotest.Demo) {
	level := gametest.Runway(t)
	a, _ := proof.PlayModel(level, gametest.Standard(level, ruleset), who, proof.Heeding{}, 1, seconds)
	d := demotest.Demo{Rules: *a.Rules(), Map: "runway", Name: "model", Chat: "a secret", Address: "192.0.2.7:27500", Ticks: gametest.TicksOf(a)}
	for i := range d.Ticks { // the older formats end at ±4096
		d.Ticks[i].Before.Origin.Y -= 4000
		d.Ticks[i].After.Origin.Y -= 4000
	}
	return a, d
}

func changed(who playermodel.Character, change func(*playermodel.Character)) playermodel.Character {
	change(&who)
	return who
}

type demoFormat struct {
	extension string
	ruleset   movement.Ruleset
	write     func(demotest.Demo) []byte
}

func (f demoFormat) coach(t testing.TB, d demotest.Demo) *game.Attempt {
	return coachDemo(t, "run"+f.extension, f.write(d))
}

// hallFor returns a level on the hall with changes, which starts in line with its pit.
func hallFor(t *testing.T, ruleset movement.Ruleset, changes ...func(*maptest.Map)) *levels.Level {
	level, _ := gametest.OnHall(t, ruleset, false, "", changes...)
	level.Spots[0] = levels.Spot{Feet: movement.Vec{X: -352, Y: 64}, Yaw: 90}
	return level
}

// pitDemo runs at the hall's pit, which is from y 448 to 608, and jumps at the y jumpAt.
func pitDemo(t *testing.T, ruleset movement.Ruleset, jumpAt float64) demotest.Demo {
	level, rules := hallFor(t, ruleset), ruleset.Rules()
	d, state, jumped := demotest.Demo{Rules: rules, Map: "hall", Name: "model"}, level.Spawn(ruleset, level.Spots[0]), false
	for range 5 * rules.TicksPerSecond() / 2 {
		keys := control.Keys{Forward: true, Jump: !jumped && state.Origin.Y >= jumpAt}
		tick := ledger.Play(&rules, level.World, state, control.StandardMoves().Command(&rules, keys, 90))
		d.Ticks, state, jumped = append(d.Ticks, tick), tick.After, jumped || tick.Report.Jumped
	}
	return d
}

func takeOffIn(t *testing.T, a *game.Attempt) int {
	for tick, sample := range a.Samples() {
		if sample.Jumped {
			return tick
		}
	}
	t.Fatal("there is no jump")
	return 0
}

var (
	lateHand    = changed(playermodel.Veteran(), func(c *playermodel.Character) { c.KeyLag = 0.14 })
	slowHand    = changed(playermodel.Veteran(), func(c *playermodel.Character) { c.Rate *= 0.5 })
	holdingHand = changed(playermodel.Veteran(), func(c *playermodel.Character) { c.Jumps = playermodel.Held })
)

var (
	defragFormat = demoFormat{".dm_68", movement.VQ3, func(d demotest.Demo) []byte { return d.DeFRaG() }}
	quake3Format = demoFormat{".dm_68", movement.VQ3, func(d demotest.Demo) []byte { return d.Quake3() }}
	qwdFormat    = demoFormat{".qwd", movement.QuakeWorld, func(d demotest.Demo) []byte { return d.QWD() }}
	mvdFormat    = demoFormat{".mvd", movement.QuakeWorld, func(d demotest.Demo) []byte { return d.MVD() }}
	demFormat    = demoFormat{".dem", movement.Quake, func(d demotest.Demo) []byte { return d.DEM() }}
	demoFormats  = []demoFormat{defragFormat, quake3Format, qwdFormat, mvdFormat, demFormat}
)
