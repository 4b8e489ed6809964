package demofile_test

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/demo/demotest"
	"wishdir/game/demo/internal/demofile"
	"wishdir/game/gametest"
	"wishdir/movement"
)

func says(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("the error is %v, which does not say %q", err, part)
		}
	}
}

// refused wants no file, and an error with all the parts.
func refused(t *testing.T, name string, data []byte, parts ...string) {
	t.Helper()
	f, err := demofile.Read(name, data, nil)
	same(t, "the file", f, nil)
	says(t, err, parts...)
}

// readInPart wants a file, with a fault that says why.
func readInPart(t *testing.T, name string, data []byte, why string) *demofile.File {
	t.Helper()
	f, err := demofile.Read(name, data, nil)
	if err != nil {
		t.Fatal(err)
	}
	says(t, f.Fault, why)
	return f
}

func TestCutAtEveryLength(t *testing.T) {
	const ticks = 12
	eachKind(t, func(t *testing.T, k kind) {
		data := k.demo(ticks)
		whole := read(t, k.name, data).Players[0].Samples
		kept, wasWhole := 0, false
		for length := 1; length < len(data) && !t.Failed(); length++ {
			f, err := demofile.Read(k.name, data[:length:length], nil)
			if err != nil {
				same(t, "the number of samples in a shorter cut", kept, 0)
				continue
			}
			got := f.Players[0].Samples
			if len(got) < kept || !slices.Equal(got, whole[:len(got)]) {
				t.Errorf("%d bytes do not give the start of the demo", length)
			}
			// Only Quake III has an end mark. In the others, a cut between records cannot be told.
			if f.Fault != nil || k.format == demofile.Quake3 || wasWhole {
				says(t, f.Fault, "cut short")
			}
			kept, wasWhole = len(got), f.Fault == nil
		}
		if kept < ticks {
			t.Errorf("without its last byte it has only %d samples", kept)
		}
	})
}

func TestBrokenGzip(t *testing.T) {
	packed := gzipped(dem.demo(1000))
	if n := len(readInPart(t, dem.name, packed[:len(packed)*3/4], "cut short").Players[0].Samples); n < 300 || n > 900 {
		t.Errorf("three quarters give %d samples of 1001", n)
	}
	refused(t, dem.name, packed[:5], "cut short")
	packed[len(packed)-5]++ // in the checksum
	same(t, "the number of samples", len(readInPart(t, dem.name, packed, "gzip").Players[0].Samples), 1001)
}

func TestDamageKeepsWhatCameBefore(t *testing.T) {
	message := func(write func(*demotest.Bits)) []byte {
		var b demotest.Bits
		b.Put(32, 0)
		write(&b)
		return b.Block(500)
	}
	snapshot := func(b *demotest.Bits) { b.Put(8, 7, 0, 0, 0, 0, 0, 0, 0) }
	for _, c := range []struct {
		kind
		tail []byte
		why  string
	}{
		{defrag, pack(int32(500), int32(16385)), "length"},
		{defrag, pack(int32(500), int32(-2)), "length"},
		{defrag, pack(int32(500), int32(2), uint16(0b00100000000)), "unknown"}, // the pattern that is no symbol
		{defrag, message(func(b *demotest.Bits) { b.Put(8, 6) }), "unknown"},
		{defrag, message(snapshot), "past its end"},
		{defrag, message(func(b *demotest.Bits) { snapshot(b); b.Put(8, 49) }), "length"},
		{defrag, message(func(b *demotest.Bits) { b.Put(8, 5, 0, 0, 0, 0); b.Text(strings.Repeat("a", 8193)) }), "length"},
		{defrag, message(func(b *demotest.Bits) { b.Put(8, 2, 0, 0, 0, 0, 3); b.Put(16, 1024); b.Text("") }), "number"},
		{qwd, pack(float32(0), 9), "unknown"},
		{qwd, pack(float32(0), 1, int32(-1)), "length"},
		{mvd, pack(0, 7), "unknown"},
		{mvd, pack(0, 6, int32(-1)), "length"},
		{dem, pack(int32(65537)), "length"},
		{dem, demBlock(99), "unknown"},
		{dem, demBlock(23, 14), "unknown"},
		{dem, demBlock(7, 0), "past its end"},
		{dem, demBlock(7, notANumber), "number"},
		{dem, demBlock(0x81, 0x80, 0, 1), "dialect"},
	} {
		t.Run(c.name+" "+c.why, func(t *testing.T) {
			f := readInPart(t, c.name, append(unended(c.demo(5)), c.tail...), c.why)
			same(t, "the number of samples", len(f.Players[0].Samples), 6)
		})
	}
}

func TestImpossibleNumbersGiveNoSample(t *testing.T) {
	for _, k := range []kind{defrag, qwd, mvd, dem} {
		for _, x := range []float64{float64(notANumber), 1e30} {
			d := play(k.ruleset, 5)
			d.FTEX, d.Protocol, d.Flags = demotest.Wide, 999, demotest.FloatCoords
			d.Ticks[4].After.Origin.X = x
			same(t, "the number of samples in "+k.name, len(readInPart(t, k.name, k.write(d), "damaged").Players[0].Samples), 5)
		}
	}
}

func TestNothingToRead(t *testing.T) {
	text := []byte("name yard\nruleset vq3\n")
	eachKind(t, func(t *testing.T, k kind) {
		refused(t, k.name, nil, "empty")
		refused(t, k.name, gzipped(nil), "empty")
		refused(t, k.name, text, "no movement could be read")
	})
	refused(t, dem.name, []byte("-1\n"), "no player")
	for _, data := range [][]byte{text, gzipped(text), make([]byte, 1000), []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")} {
		refused(t, "yard.txt", data, "not a demo", "use a .dm_68")
		same(t, "being recognised", demofile.HasSignature(data), false)
	}
}

func TestRelativesAreRefusedByName(t *testing.T) {
	for name, parts := range map[string][]string{
		"a.qwz":      {".qwz", "unpack", "Qizmo"},
		"a.DZ":       {".dz", "unpack", "dzip"},
		"a.dm2":      {"Quake II ", "use a .dm_68"},
		"a.dm_73":    {"Quake Live", "use a .dm_68"},
		"a.dm_90":    {"Quake Live", "use a .dm_68"},
		"a.dm_91.gz": {"Quake Live", "use a .dm_68"},
		"a.dm3":      {"version of Quake III", "record a .dm_68"},
		"a.dm_48":    {"version of Quake III", "record a .dm_68"},
	} {
		refused(t, name, pack("packed", 100), parts...)
	}
	refused(t, "a.dm_91", defrag.demo(1), "Quake Live") // it opens as Quake III's does
	refused(t, "a.dm_48", defrag.demo(1), "version of Quake III")
}

func TestRelativesAreRefusedByContent(t *testing.T) {
	for _, name := range []string{"a.dem", ""} {
		for _, signature := range []string{"HLDEMO", "HL2DEMO", "PBDEMS2"} {
			refused(t, name, pack(signature, 100), "Half-Life or Source", "use a .dm_68")
		}
		for protocol, parts := range map[int]string{10002: "sv_protocol 15", 0x58455446: "cl_nopext 1", 0x32455446: "vkQuake and QSS"} {
			d := play(movement.Quake, 1)
			d.Protocol = protocol
			refused(t, name, d.DEM(), parts, "record it")
		}
	}
	for _, k := range []kind{qwd, mvd} {
		d := play(k.ruleset, 1)
		start := pack(11, int32(28))
		refused(t, k.name, bytes.Replace(k.write(d), start, pack(11, int32(27)), 1), "protocol 27", "record it")
		for _, d.MVD1 = range []uint32{0x80, 0x100} {
			refused(t, k.name, k.write(d), "cl_pext_simpleprojectiles 0", "cl_pext_weaponprediction 0")
		}
		d.MVD1 = 0x8
		refused(t, k.name, bytes.Replace(k.write(d), []byte("MVD1"), []byte("FTE2"), 1), "FTE", "cl_nopext 1")
	}
	d := play(movement.QuakeWorld, 1)
	d.Spectator = true
	refused(t, qwd.name, d.QWD(), "spectator", "use the player's own")
}

func TestSizeLimit(t *testing.T) {
	huge := make([]byte, demofile.MaxBytes+1)
	refused(t, dem.name, huge, "64 MiB")
	refused(t, dem.name, bytes.Repeat(gzipped(huge[:1<<20]), 1000), "64 MiB")
}

func TestLevelLimit(t *testing.T) {
	for _, k := range []kind{defrag, mvd, dem} {
		f := readInPart(t, k.name, joined(slices.Repeat([][]byte{k.demo(1)}, 1001)...), "too long")
		same(t, "the number of levels in "+k.name, len(f.Levels), 1000)
	}
}

func TestTimeLimit(t *testing.T) {
	d := play(movement.Quake, 300)
	for i := range d.Ticks {
		d.Ticks[i].Command.Seconds = 50
	}
	f := readInPart(t, dem.name, d.DEM(), "too long")
	same(t, "the duration", f.Duration(&f.Players[0]), demofile.MaxHours*3600)
}

func TestProgressAndCancelling(t *testing.T) {
	eachKind(t, func(t *testing.T, k kind) {
		plain := joined(slices.Repeat([][]byte{k.demo(500)}, 16)...)
		for _, data := range [][]byte{plain, gzipped(plain)} {
			var shares []float64
			_, err := demofile.Read(k.name, data, func(done float64) error { shares = append(shares, done); return nil })
			gametest.Must(t, err)
			if len(shares) < 2 || !slices.IsSorted(shares) {
				t.Fatalf("the progress is %v, want two or more rising shares", shares)
			}
			if shares[0] <= 0 || shares[len(shares)-1] > 1 {
				t.Errorf("the progress is %v, want shares over 0 and up to 1", shares)
			}
			for _, last := range []int{1, len(shares)} {
				calls := 0
				f, err := demofile.Read(k.name, data, func(float64) error {
					if calls++; calls >= last {
						return context.Canceled
					}
					return nil
				})
				same(t, "the file once it is stopped", f, nil)
				gametest.Equal(t, "the error", err, context.Canceled, cmpopts.EquateErrors())
				same(t, "the number of calls", calls, last)
			}
		}
	})
}

func TestMovementWithoutALevel(t *testing.T) {
	d := play(movement.VQ3, 2)
	refused(t, defrag.name, d.DeFRaG()[len(unended(d.DeFRaGOf(nil))):], "does not start with a level")
	refused(t, dem.name, append([]byte("-1\n"), demBlock(5, uint16(1), 7, float32(1), 0x80, 1)...), "does not start with a level")
	refused(t, qwd.name, qwdPacket(0, ownState(0)), "no player")
}
