package rebuild

import (
	"testing"

	"wishdir/game/demo/demotest"
	"wishdir/game/demo/internal/demofile"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/ledger"
	"wishdir/game/proof"
	"wishdir/levels"
	"wishdir/movement"
)

// A format is one way to write a demo.
type format struct {
	name    string
	ruleset movement.Ruleset
	write   func(demotest.Demo) []byte
}

var (
	defrag = format{"defrag.dm_68", movement.VQ3, demotest.Demo.DeFRaG}
	cpma   = format{"cpma.dm_68", movement.CPM, demotest.Demo.Quake3}
	qwd    = format{"own.qwd", movement.QuakeWorld, demotest.Demo.QWD}
	mvd    = format{"server.mvd", movement.QuakeWorld, func(d demotest.Demo) []byte { return d.MVD() }}
	dem    = format{"quake.dem", movement.Quake, demotest.Demo.DEM}
)

// modelled returns five seconds of the modelled veteran's hopping, with every ticks to a sample.
func (f format) modelled(t *testing.T, every int) demotest.Demo {
	level := gametest.Runway(t)
	a, _ := proof.PlayModel(level, gametest.Standard(level, f.ruleset), playermodel.Veteran(), proof.Heeding{}, 1, 5)
	ticks := gametest.TicksOf(a)
	return demotest.Demo{Rules: *a.Rules(), Map: "runway", Ticks: ticks[:len(ticks)/every*every], Every: every}
}

// A moment is where a scripted player is: in which hop, from 1, and how many ticks after its take-off.
type moment struct{ hop, tick int }

// scripted returns a demo of a player who starts north at speed with no key down, and jumps at once
// on each landing until four hops are done. Unless they are nil, steer changes each command before it is
// played, and disturb each state after.
func (f format) scripted(t *testing.T, speed float64, steer func(moment, *movement.Command, movement.State), disturb func(moment, *movement.State)) demotest.Demo {
	level := gametest.Runway(t)
	d := demotest.Demo{Rules: gametest.Standard(level, f.ruleset), Map: "runway"}
	state, now := level.Spawn(f.ruleset, levels.Spot{Yaw: 90, Speed: speed}), moment{}
	for now.hop <= 4 {
		cmd := d.Rules.Command(0, 0, 90, state.OnGround && len(d.Ticks) > 0)
		if now.tick++; steer != nil {
			steer(now, &cmd, state)
		}
		tick := ledger.Play(&d.Rules, level.World, state, cmd)
		if tick.Report.Jumped {
			now = moment{now.hop + 1, 0}
		}
		if disturb != nil {
			disturb(now, &tick.After)
		}
		d.Ticks, state = append(d.Ticks, tick), tick.After
	}
	return d
}

func (f format) read(t *testing.T, data []byte) *demofile.File {
	t.Helper()
	file, err := demofile.Read(f.name, data, nil)
	gametest.Must(t, err)
	gametest.Must(t, file.Fault)
	return file
}

func rebuilt(t *testing.T, file *demofile.File) *Ticks {
	t.Helper()
	ticks, err := Make(file, &file.Players[0], nil)
	gametest.Must(t, err)
	return ticks
}

// rebuild writes d, reads it and rebuilds it.
func (f format) rebuild(t *testing.T, d demotest.Demo) *Ticks {
	return rebuilt(t, f.read(t, f.write(d)))
}

// hopsOf plays all of ticks into a ledger, and judges its hops.
func hopsOf(ticks *Ticks) []Hop {
	var sums ledger.Ledger
	var hops []ledger.Hop
	for i := range ticks.Len() {
		ticks.AddTo(&sums, i, new(ticks.Tick(i)))
		hops = sums.Update(hops)
	}
	return ticks.JudgeHops(hops)
}
