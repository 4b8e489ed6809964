package demofile_test

import (
	"bytes"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wishdir/game/demo/demotest"
	"wishdir/game/demo/internal/demofile"
)

// holdsUp reads any bytes, and checks all that users of a File take for granted.
func holdsUp(t *testing.T, name string, data []byte) {
	demofile.HasSignature(data)
	f, err := demofile.Read(name, data, nil)
	if err != nil {
		same(t, "the file beside an error", f, nil)
		return
	}
	if len(f.Levels) == 0 || len(f.Players) == 0 {
		t.Fatalf("%d levels and %d players", len(f.Levels), len(f.Players))
	}
	text := f.Mod
	for _, level := range f.Levels {
		text += level.Map
	}
	for _, p := range f.Players {
		text += p.Name
		if len(p.Samples) == 0 || !isFinite(f.Duration(&p)) {
			t.Fatalf("slot %d has %d samples, or no duration", p.Slot, len(p.Samples))
		}
		for i, s := range p.Samples {
			before := &p.Samples[max(0, i-1)]
			speed, _ := demofile.WindowedSpeed(p.Samples, i)
			switch {
			case !isFinite(s.Time + speed + s.Position().Len() + s.Motion().Len() + float64(s.Yaw+s.Gravity+s.MaxSpeed)):
				t.Fatalf("sample %d has a number that is not finite: %+v", i, s)
			case int(s.Level) >= len(f.Levels):
				t.Fatalf("sample %d is in level %d of %d", i, s.Level, len(f.Levels))
			case s.Command < -1 || int(s.Command) >= len(f.Commands):
				t.Fatalf("sample %d has command %d of %d", i, s.Command, len(f.Commands))
			case s.Direction > 7:
				t.Fatalf("sample %d has the direction %d, want 0 to 7", i, s.Direction)
			case !s.Marks.Has(demofile.Cut) && (s.Time < before.Time || s.Level != before.Level):
				t.Fatalf("sample %d goes back in time or changes level with no cut: %+v, after %+v", i, s, *before)
			}
		}
	}
	for _, run := range f.TimedRuns {
		if run.Millis <= 0 || run.Finish <= run.Start {
			t.Errorf("a run of %+v", run)
		}
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' && r != '…' }) {
		t.Errorf("the names are %q", text)
	}
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// seeds returns a plain demo, one with every option, and one of two levels.
func (k kind) seeds() [][]byte {
	d := play(k.ruleset, 16)
	d.Timed, d.Online, d.Ping, d.Every, d.CommandOffset = true, true, 1, 2, 1
	d.FTEX, d.MVD1 = demotest.Wide|demotest.Alpha|demotest.Tint|demotest.Chunks, demotest.FloatPositions|demotest.TeleportByte
	d.Protocol, d.Flags, d.JoeQuake = 999, demotest.FloatCoords, true
	d.Ticks[5].After.Origin.X += 500
	return [][]byte{k.demo(14), k.write(d), joined(k.demo(2), k.write(d))}
}

func fuzz(f *testing.F, name string, seeds ...[]byte) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) { holdsUp(t, name, data) })
}

func FuzzQuake3(f *testing.F) { fuzz(f, defrag.name, append(defrag.seeds(), quake3.demo(14))...) }
func FuzzQWD(f *testing.F)    { fuzz(f, qwd.name, qwd.seeds()...) }
func FuzzMVD(f *testing.F)    { fuzz(f, mvd.name, mvd.seeds()...) }
func FuzzDEM(f *testing.F)    { fuzz(f, dem.name, dem.seeds()...) }

func FuzzUnnamed(f *testing.F) {
	for _, k := range []kind{defrag, qwd, mvd, dem} {
		f.Add(gzipped(k.demo(3)))
	}
	fuzz(f, "", defrag.demo(3), qwd.demo(3), mvd.demo(3), dem.demo(3))
}

// mutated returns a copy with a few bits flipped, bytes set and stretches repeated.
func mutated(random *rand.Rand, data []byte) []byte {
	data = bytes.Clone(data)
	for range 1 + random.IntN(4) {
		switch at := random.IntN(len(data)); random.IntN(4) {
		case 0:
			data[at] ^= 1 << random.IntN(8)
		case 1:
			data[at] = byte(random.Uint32())
		case 2:
			copy(data[at:], "\xff\xff\xff\x7f")
		default:
			from := data[random.IntN(len(data)):]
			copy(data[at:], from[:min(len(from), 64)])
		}
	}
	return data
}

func TestMutatedDemos(t *testing.T) {
	eachKind(t, func(t *testing.T, k kind) {
		random := rand.New(rand.NewPCG(1, 2))
		for _, seed := range k.seeds() {
			for range 200 {
				holdsUp(t, k.name, mutated(random, seed))
			}
		}
	})
}

func TestMutatedRealDemos(t *testing.T) {
	facts, load := realDemos(t)
	random := rand.New(rand.NewPCG(3, 4))
	for _, name := range slices.Sorted(maps.Keys(facts)) {
		data := load(name)
		t.Run(name, func(t *testing.T) {
			for range 10 {
				holdsUp(t, name, mutated(random, data[:min(len(data), 64<<10)]))
			}
		})
	}
}
