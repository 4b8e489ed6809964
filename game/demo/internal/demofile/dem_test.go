package demofile_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"wishdir/game/demo/demotest"
	"wishdir/game/demo/internal/demofile"
	"wishdir/movement"
)

// demFrame is a block with a time, the messages, and the player at their baseline.
func demFrame(seconds float32, messages ...any) []byte {
	return demBlock(7, seconds, pack(messages...), 0x80, 1)
}

func TestQuakeMessagesAreSteppedOver(t *testing.T) {
	for flags, sizes := range map[uint32][2]int{
		0: {2, 1}, demotest.ThreeByteCoords | demotest.FloatAngles: {3, 4}, demotest.LongCoords | demotest.ShortAngles: {4, 2},
	} {
		c, a := sizes[0], sizes[1]
		baseline := 4 + 3*c + 3*a
		messages := [][]byte{
			pack(6, 0, filler(3+3*c)), pack(6, 27, filler(7+3*c)), pack(12, 0, "a"), pack(13, 0, "a"),
			pack(42, uint16(9), 15, filler(baseline+4)), pack(43, 5, filler(baseline+2)), pack(43, 0, filler(baseline)),
			pack(56, 0, filler(1)), pack(56, 16, filler(2)),
			pack(15, uint32(0x3ffffff), filler(8+4+3+8+9)),
			pack(uint32(0xffffff), filler(2+5+3*c+3*a+5)),
		}
		for _, kind := range []int{8, 9, 26, 31, 34, 37, 52} {
			messages = append(messages, pack(kind, "a"))
		}
		for kind, size := range map[int]int{
			1: 0, 2: 0, 3: 5, 4: 4, 10: 3 * a, 14: 3, 16: 2, 17: 2, 18: 5 + 3*c, 19: 2 + 3*c, 20: baseline, 22: 2 + baseline,
			24: 1, 25: 1, 27: 0, 28: 0, 29: 3 + 3*c, 30: 0, 32: 2, 33: 0, 40: 0, 41: 6, 44: 4 + 3*c,
		} {
			messages = append(messages, pack(kind, filler(size)))
		}
		for kind := range 14 {
			more := map[int]int{12: 2, 5: 2 + 3*c, 6: 2 + 3*c, 9: 2 + 3*c, 13: 2 + 3*c}[kind]
			messages = append(messages, pack(23, kind, filler(3*c+more)))
		}
		d := play(movement.Quake, 1)
		d.Protocol, d.Flags = 999, flags
		start := slices.Clip(d.DEM())
		for _, message := range messages {
			hasSamples(t, fmt.Sprintf("with flags %#x, after % x", flags, message), dem.name, append(start, demFrame(2, message)...), 3)
		}
	}
}

func TestDEMSamples(t *testing.T) {
	status := func(flags uint16, health int16) []byte { return pack(15, flags, filler(4), health, filler(6)) }
	f := read(t, dem.name, pack(dem.demo(1),
		demFrame(2, status(0, 0)), demFrame(2), demBlock(7, float32(2.5)), demBlock(0x80, 1),
		demFrame(3, status(1<<11, 50)), demFrame(4, 24, 1), demFrame(5, 24, 0, status(0, 50), 19, filler(8)), demFrame(6), demFrame(7, 30),
	))
	samples := f.Players[0].Samples
	same(t, "the number of samples", len(samples), 8)
	same(t, "a position left to the baseline", samples[2].Origin, samples[0].Origin)
	same(t, "a velocity left out", samples[2].Velocity, [3]float32{})
	sameIndices(t, "not playing", marked(f, demofile.NotPlaying), 2, 4, 7)
	sameIndices(t, "in water", marked(f, demofile.InWater), 3, 4)
	sameIndices(t, "hurt", marked(f, demofile.KnockedBack), 4, 5, 6)
}

func TestJoeQuakeKeysAreBelievedOnlyAlone(t *testing.T) {
	d := play(movement.Quake, 5)
	d.JoeQuake = true
	f := read(t, dem.name, bytes.Replace(d.DEM(), pack(int32(15), 1), pack(int32(15), 4), 1))
	same(t, "having keys", f.HasKeys, false)
	same(t, "the keys", f.Players[0].Samples[3].Keys, 0)
}
