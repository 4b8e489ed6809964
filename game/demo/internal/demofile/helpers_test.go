package demofile_test

import (
	"bytes"
	"compress/gzip"
	"math"
	"slices"
	"testing"

	"wishdir/game/demo/demotest"
	"wishdir/game/demo/internal/demofile"
	"wishdir/game/ledger"
	"wishdir/levels/edition"
	"wishdir/movement"
)

const (
	chat    = "meet me at the quad"
	address = "192.0.2.7:27500"
)

// play returns a demo of someone who runs up and then hops round in circles.
func play(ruleset movement.Ruleset, ticks int) demotest.Demo {
	const far, runUp = 1 << 16, 10
	d := demotest.Demo{Rules: edition.Newest.Rules(ruleset), Map: "yard", Name: "Ranger", Chat: chat, Address: address}
	world, err := movement.NewWorld([]movement.Solid{{Outline: [][2]float64{{-far, -far}, {far, -far}, {far, far}, {-far, far}}, Bottom: -64}})
	if err != nil {
		panic(err)
	}
	move := 400.0
	if ruleset.IsQuake3() {
		move = movement.FullMove
	}
	state := movement.State{Origin: movement.Vec{X: -100, Y: 50, Z: ruleset.RestHeight()}, OnGround: true}
	for i := range ticks {
		command := d.Rules.Command(move, 0, 20, false)
		if i >= runUp {
			jump := state.OnGround || state.Velocity.Z > 200
			command = d.Rules.Command(0, -move, state.Velocity.Yaw()+6+5*math.Sin(float64(i)), jump)
		}
		d.Ticks = append(d.Ticks, ledger.Play(&d.Rules, world, state, command))
		state = d.Ticks[i].After
	}
	return d
}

// A kind is one way to write a demo.
type kind struct {
	name    string
	format  demofile.Format
	ruleset movement.Ruleset
	write   func(demotest.Demo) []byte
}

var (
	defrag = kind{"defrag.dm_68", demofile.Quake3, movement.CPM, demotest.Demo.DeFRaG}
	quake3 = kind{"plain.dm_68", demofile.Quake3, movement.VQ3, demotest.Demo.Quake3}
	qwd    = kind{"own.qwd", demofile.QWD, movement.QuakeWorld, demotest.Demo.QWD}
	mvd    = kind{"server.mvd", demofile.MVD, movement.QuakeWorld, func(d demotest.Demo) []byte { return d.MVD() }}
	dem    = kind{"quake.dem", demofile.DEM, movement.Quake, demotest.Demo.DEM}
)

func eachKind(t *testing.T, test func(*testing.T, kind)) {
	for _, k := range []kind{defrag, quake3, qwd, mvd, dem} {
		t.Run(k.name, func(t *testing.T) { test(t, k) })
	}
}

func (k kind) demo(ticks int) []byte { return k.write(play(k.ruleset, ticks)) }

// read wants all of a demo to be read.
func read(t *testing.T, name string, data []byte) *demofile.File {
	t.Helper()
	f, err := demofile.Read(name, data, nil)
	if err != nil {
		t.Fatal(err)
	}
	if f.Fault != nil {
		t.Fatal(f.Fault)
	}
	return f
}

// marked returns the indices of the first player's samples that have any of the marks.
func marked(f *demofile.File, marks demofile.Marks) (indices []int) {
	for i, s := range f.Players[0].Samples {
		if s.Marks.Has(marks) {
			indices = append(indices, i)
		}
	}
	return indices
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	w.Write(data)
	w.Close()
	return packed.Bytes()
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func nearVec(t *testing.T, what string, got, want movement.Vec, grain float64) {
	t.Helper()
	if miss := got.Sub(want); max(miss.X, -miss.X, miss.Y, -miss.Y, miss.Z, -miss.Z) > grain {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func sameIndices(t *testing.T, what string, got []int, want ...int) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: samples %v, want %v", what, got, want)
	}
}

// hasSamples wants data, the demo called name, to be read in full, with want samples. what names the case.
func hasSamples(t *testing.T, what, name string, data []byte, want int) {
	t.Helper()
	f, err := demofile.Read(name, data, nil)
	if err != nil {
		t.Errorf("%s: %v", what, err)
		return
	}
	same(t, what+", the fault", f.Fault, nil)
	same(t, what+", the number of samples", len(f.Players[0].Samples), want)
}
