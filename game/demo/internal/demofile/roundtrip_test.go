package demofile_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/demo/demotest"
	"wishdir/game/demo/internal/demofile"
	"wishdir/game/gametest"
	"wishdir/movement"
)

// roundTrip writes a demo, reads it, and compares each sample with its tick.
func roundTrip(t *testing.T, k kind, d demotest.Demo, grain float64) *demofile.File {
	t.Helper()
	f := read(t, k.name, k.write(d))
	same(t, "the format", f.Format, k.format)
	same(t, "the map", f.Levels[0].Map, d.Map)
	same(t, "the rules", f.Levels[0].Rules, d.Rules)
	p, every := &f.Players[0], max(1, d.Every)
	if len(p.Samples) != 1+len(d.Ticks)/every {
		t.Fatalf("%d samples of %d ticks", len(p.Samples), len(d.Ticks))
	}
	gametest.Near(t, "the duration", f.Duration(p), float64(len(d.Ticks))*d.Rules.TickSeconds(), 1e-4)
	velocityGrain := map[demofile.Format]float64{demofile.Quake3: 1e-3, demofile.QWD: 1, demofile.DEM: 16}[k.format]
	for i := 1; i < len(p.Samples) && !t.Failed(); i++ {
		s, tick := &p.Samples[i], &d.Ticks[i*every-1]
		jumped := false
		for _, played := range d.Ticks[(i-1)*every : i*every] {
			jumped = jumped || played.Report.Jumped
		}
		if k.format == demofile.DEM { // which shows a jump only after a sample on the ground
			jumped = jumped && p.Samples[i-1].Marks.Has(demofile.OnGround)
		}
		nearVec(t, "a position", s.Position(), tick.After.Origin, grain)
		gametest.Near(t, "a yaw's error", movement.WrapAngle(float64(s.Yaw)-tick.Command.Yaw), 0, 1.01*movement.YawStep)
		same(t, "a jump", s.Marks.Has(demofile.Jumped), jumped)
		same(t, "a break", s.Marks.Has(demofile.Cut|demofile.Teleported|demofile.NotPlaying|demofile.KnockedBack), false)
		if k.format != demofile.MVD {
			nearVec(t, "a velocity", s.Motion(), tick.After.Velocity, velocityGrain)
		}
		switch c := tick.Command; k.format {
		case demofile.QWD:
			same(t, "a command", f.Commands[s.Command], demofile.Command{Yaw: s.Yaw, Forward: int16(c.Forward), Side: int16(c.Side), Millis: 13, Jump: c.Jump})
		case demofile.Quake3, demofile.DEM:
			same(t, "being on the ground", s.Marks.Has(demofile.OnGround), tick.After.OnGround)
			var keys demofile.Keys
			for key, down := range map[demofile.Keys]bool{demofile.ForwardKey: c.Forward > 0, demofile.LeftKey: c.Side < 0, demofile.JumpKey: c.Jump} {
				if down && f.HasKeys {
					keys |= key
				}
			}
			same(t, "the keys", s.Keys, keys)
		}
	}
	return f
}

const exact, eighth = 1e-3, 0.125

func TestRoundTrip(t *testing.T) {
	eachKind(t, func(t *testing.T, k kind) {
		for _, every := range []int{1, 2, 4} {
			d := play(k.ruleset, 200)
			d.Every, d.Ping = every, every-1
			f := roundTrip(t, k, d, eighth)
			same(t, "having keys", f.HasKeys, k.name == defrag.name || k.name == qwd.name)
			if k.format != demofile.DEM {
				same(t, "the name", f.Players[0].Name, d.Name)
			}
			if k.format != demofile.Quake3 {
				same(t, "the number of jump sounds", f.Players[0].JumpSounds, 4)
			}
		}
	})
}

func TestQuake3Protocols(t *testing.T) {
	for _, k := range []kind{defrag, quake3} {
		for _, k.name = range []string{"a.dm_66", "a.dm_67", "A.DM_68"} {
			for _, ruleset := range []movement.Ruleset{movement.VQ3, movement.CPM} {
				roundTrip(t, k, play(ruleset, 30), exact)
			}
		}
	}
}

func TestQuakeProtocols(t *testing.T) {
	for _, c := range []struct {
		protocol int
		flags    uint32
		grain    float64
	}{
		{15, 0, eighth}, {666, 0, eighth}, {999, 0, eighth},
		{999, demotest.LongCoords | demotest.ShortAngles, 1.0 / 32},
		{999, demotest.ThreeByteCoords, 1.0 / 250},
		{999, demotest.FloatCoords | demotest.FloatAngles, exact},
		{999, demotest.FloatCoords | demotest.LongCoords | demotest.ThreeByteCoords | demotest.FloatAngles | demotest.ShortAngles, exact},
	} {
		t.Run(fmt.Sprintf("%d %#x", c.protocol, c.flags), func(t *testing.T) {
			d := play(movement.Quake, 30)
			d.Protocol, d.Flags, d.JoeQuake = c.protocol, c.flags, true
			f := roundTrip(t, dem, d, c.grain)
			same(t, "the protocol", f.Protocol, c.protocol)
			same(t, "having JoeQuake's keys", f.HasKeys, true)
		})
	}
}

func TestQuakeWorldExtensions(t *testing.T) {
	for _, flags := range [][2]uint32{{0x21407000, 3}, {0, 0x20}, {0x1487008, 0x20}, {demotest.Wide, 0}, {demotest.Wide | demotest.Alpha, 3}} {
		t.Run(fmt.Sprintf("%#x", flags), func(t *testing.T) {
			d := play(movement.QuakeWorld, 30)
			d.FTEX, d.MVD1 = flags[0], flags[1]
			grain := eighth
			if d.FTEX&demotest.Wide != 0 {
				grain = exact
			}
			roundTrip(t, mvd, d, grain)
			if d.MVD1&demotest.FloatPositions != 0 {
				grain = exact
			}
			roundTrip(t, qwd, d, grain)
		})
	}
}

func TestCommandOffsetIsFound(t *testing.T) {
	d := play(movement.QuakeWorld, 100)
	for d.CommandOffset = -2; d.CommandOffset <= 2; d.CommandOffset++ {
		same(t, "the offset", roundTrip(t, qwd, d, eighth).Levels[0].CommandOffset, d.CommandOffset)
	}
}

func TestTeleportsAreMarked(t *testing.T) {
	eachKind(t, func(t *testing.T, k kind) {
		d := play(k.ruleset, 20)
		d.MVD1 = demotest.TeleportByte
		for i := 14; i < len(d.Ticks); i++ {
			d.Ticks[i].After.Origin.X += 500
		}
		f := read(t, k.name, k.write(d))
		sameIndices(t, "teleported", marked(f, demofile.Teleported), 15)
		_, ok := demofile.WindowedSpeed(f.Players[0].Samples, 12)
		same(t, "having a speed across it", ok, false)
	})
}

func TestReadUnderAnyNameOrGzipped(t *testing.T) {
	eachKind(t, func(t *testing.T, k kind) {
		data := k.demo(30)
		want, packed := read(t, k.name, data), gzipped(data)
		for name, data := range map[string][]byte{"": data, "notes.txt": data, k.name: packed, k.name + ".GZ": packed, "-": packed,
			"a.dem": data, "a.qwd": data, "a.mvd": packed, "a.dm_71": data, "a.qwz": data, "a.dm2": data} {
			same(t, "recognised as "+name, demofile.HasSignature(data[:min(len(data), 1024)]), true)
			gametest.Equal(t, "the file called "+name, read(t, name, data), want, cmpopts.EquateComparable(movement.Rules{}))
		}
	})
}

func TestSeveralLevels(t *testing.T) {
	eachKind(t, func(t *testing.T, k kind) {
		first, second := play(k.ruleset, 20), play(k.ruleset, 30)
		first.FTEX, first.Protocol, first.Flags, second.Map = demotest.Wide, 999, demotest.FloatCoords, "hall"
		f := read(t, k.name, joined(k.write(first), k.write(second)))
		same(t, "the maps", f.Levels[0].Map+" "+f.Levels[1].Map, "yard hall")
		sameIndices(t, "cuts", marked(f, demofile.Cut), 21)
		p := &f.Players[0]
		last := &p.Samples[len(p.Samples)-1]
		same(t, "the last level", last.Level, 1)
		nearVec(t, "the last position", last.Position(), second.Ticks[29].After.Origin, eighth)
		if k.format == demofile.DEM {
			gametest.Near(t, "the duration", f.Duration(p), 50*first.Rules.TickSeconds(), 1e-4)
		}
	})
}
