package demofile_test

import (
	"fmt"
	"slices"
	"testing"

	"wishdir/game/demo/demotest"
	"wishdir/game/demo/internal/demofile"
	"wishdir/game/gametest"
	"wishdir/movement"
)

// ownState is the recorder's, in a .qwd with no extensions.
func ownState(flags uint16) []byte { return pack(42, demotest.QWDSlot, flags, [3]int16{}, 0) }

func TestQuakeWorldMessagesAreSteppedOver(t *testing.T) {
	const all = demotest.Wide | demotest.Alpha | demotest.Tint | demotest.Chunks
	for _, extensions := range [][2]uint32{{0, 0}, {0, 3}, {0x1000, 0}, {all, 0}} {
		d := play(movement.QuakeWorld, 1)
		d.FTEX, d.MVD1 = extensions[0], extensions[1]
		c, a, position := 2, 1, 2
		if d.FTEX == all {
			c, a = 4, 2
		}
		if d.FTEX == all || d.MVD1 != 0 {
			position = 4
		}
		entity := pack(uint16(0xbe01), 0x7f, filler(5+3*position+3*a))
		messages := [][]byte{
			pack(6, uint16(0xc000), filler(3+3*c)), pack(8, 3, "a"), pack(12, 0, "a"), pack(9, "a"), pack(26, "a"), pack(31, "a"),
			pack(21, entity), pack(66, entity), pack(47, entity, uint16(0x4e01), uint16(0)), pack(48, 0x7f, entity, uint16(0)),
			pack(40, 9, filler(4), ""), pack(43, 2, filler(12)), pack(54, 2, filler(14)), pack(51, 0, "a", "b"), pack(52, "a", "b"),
			pack(45, 2, "a", "", 0x7f), pack(60, uint16(0), "a", "b", "", 0x7f), pack(84, filler(3), uint16(5), filler(5)),
			pack(42, 9, uint16(0x1ff), filler(3*position+2), 0xff, filler(15+6+4)),
		}
		for size, types := range map[int][]int{0: {1, 27, 28, 33, 34, 35}, 1: {32, 44}, 2: {3, 16, 39, 53}, 3: {14, 36}, 4: {7}, 5: {37, 38}, 34: {83}} {
			for _, kind := range types {
				messages = append(messages, pack(kind, filler(size)))
			}
		}
		for kind, size := range map[int]int{19: 2 + 3*c, 20: 4 + 3*c + 3*a, 22: 6 + 3*c + 3*a, 29: 3 + 3*c, 30: 3*c + 3*a} {
			messages = append(messages, pack(kind, filler(size)))
		}
		for kind := range 14 {
			more := map[int]int{2: 1, 12: 1, 5: 2 + 3*c, 6: 2 + 3*c, 9: 2 + 3*c}[kind]
			messages = append(messages, pack(23, kind, filler(3*c+more)))
		}
		switch d.FTEX {
		case all:
			messages = append(messages, pack(41, int32(-1), filler(4), "a"), pack(41, int32(0), filler(1024)),
				pack(21, uint16(0x8001), 0x80, uint16(0x4ea), filler(2+1+3)), pack(21, uint16(0x8001), 0x84, 0x08, filler(1)))
		case 0:
			messages = append(messages, pack(41, int16(-1), 0x7f), pack(41, int16(3), filler(4)), pack(21, uint16(0x8001), 0x80))
		default:
			messages = append(messages, pack(21, uint16(0x8001), 0x80, uint16(0x482)))
		}
		start := slices.Clip(d.QWD())
		for _, message := range messages {
			data := append(start, qwdPacket(0, message, 42, demotest.QWDSlot, make([]byte, 2+3*position+1))...)
			hasSamples(t, fmt.Sprintf("with extensions %#x, after % x", extensions, message), qwd.name, data, 3)
		}
	}
}

func TestDamageCostsOnlyItsRecord(t *testing.T) {
	d := play(movement.QuakeWorld, 1)
	d.FTEX = 0x1000
	f := readInPart(t, qwd.name, pack(d.QWD(),
		qwdPacket(0, 99, ownState(0)),
		qwdPacket(1, 42, 32, filler(9), ownState(0)),
		qwdPacket(2, 21, uint16(0x8001), 0x80, 1, ownState(0)),
		qwdPacket(3, ownState(0)[:6]),
		qwdPacket(4, 2, ownState(0)), // a disconnection, which is no damage
		qwdPacket(5, ownState(0)),
	), "4 of its records")
	same(t, "the number of samples", len(f.Players[0].Samples), 3)
}

func TestQWDMarks(t *testing.T) {
	data := qwd.demo(1)
	for i, messages := range [][]byte{
		2: ownState(0x200), 3: ownState(0), 4: ownState(2 << 11), 5: pack(ownState(0), 24, 1), 6: pack(24, 0, ownState(1<<11)),
		7: pack(ownState(0), 19, filler(8)), 8: ownState(0), 9: pack(49, float32(250), 50, float32(0.5), 30, filler(9), ownState(0)),
	} {
		data = append(data, qwdPacket(i, messages)...)
	}
	f := read(t, qwd.name, append(data, qwdPacket(9, ownState(0))...))
	sameIndices(t, "dead", marked(f, demofile.Dead), 2)
	sameIndices(t, "revived", marked(f, demofile.Teleported), 3)
	sameIndices(t, "not playing", marked(f, demofile.NotPlaying), 2, 4, 5, 9)
	sameIndices(t, "hurt", marked(f, demofile.KnockedBack), 6, 7, 8)
	samples := f.Players[0].Samples
	same(t, "the number of samples", len(samples), 10)
	same(t, "the speed and gravity", [2]float32{samples[9].MaxSpeed, samples[9].Gravity}, [2]float32{250, 400})
	same(t, "a command that was not recorded", samples[9].Command, -1)
}

func TestQuakeWorldSettings(t *testing.T) {
	d := play(movement.QuakeWorld, 2)
	for setting, value := range map[movement.Setting]float64{
		movement.Gravity: 100, movement.StopSpeed: 90, movement.MaxSpeed: 400, movement.Accelerate: 12, movement.Friction: 6,
	} {
		if err := d.Rules.Set(setting, value); err != nil {
			t.Fatal(err)
		}
	}
	roundTrip(t, qwd, d, eighth)
	roundTrip(t, mvd, d, eighth)
}

func TestEachLevelHasItsOwnCommands(t *testing.T) {
	first, second := play(movement.QuakeWorld, 60), play(movement.QuakeWorld, 100)
	first.FTEX, second.CommandOffset, second.Ticks = demotest.Wide, 1, second.Ticks[20:]
	f := read(t, qwd.name, joined(first.QWD(), second.QWD()))
	same(t, "the offsets", [2]int{f.Levels[0].CommandOffset, f.Levels[1].CommandOffset}, [2]int{0, 1})
	for i, s := range f.Players[0].Samples {
		same(t, "a sample's command", int(s.Command), i)
	}
}

func TestMVDPlayers(t *testing.T) {
	runner, hopper := play(movement.QuakeWorld, 5), play(movement.QuakeWorld, 80)
	hopper.Name, hopper.Every = "Hopper", 2
	f := read(t, mvd.name, append(runner.MVD(runner, hopper), mvdRecord(0, 42, 9, uint16(0), 0)...))
	var got []string
	for _, p := range f.Players {
		got = append(got, fmt.Sprint(p.Slot, p.Name, len(p.Samples)))
		gametest.Near(t, "the duration", f.Duration(&p), 1.04, 1e-9)
	}
	if want := []string{"2Hopper41", "0Ranger6", "1Ranger6"}; !slices.Equal(got, want) {
		t.Errorf("the players are %q, want %q", got, want)
	}
}

func TestMVDStatesAreChanges(t *testing.T) {
	d := play(movement.QuakeWorld, 1)
	still := pack(42, 0, uint16(0), 0)
	f := read(t, mvd.name, pack(d.MVD(),
		mvdRecord(10, 42, 0, uint16(0xcea), 0, int16(80), filler(8)),
		mvdRecord(0, 42, 0, uint16(1), 0, int16(-8)), // at the same time
		5, 2, filler(8),
		0, 1<<3|4, sized(19, filler(8)), // another player is hurt
		mvdRecord(5, still), mvdRecord(10, still),
		0, 3, uint32(1), sized(19, filler(8)),
		mvdRecord(10, 42, 0, uint16(0x100), 0),
	))
	s := f.Players[0].Samples
	same(t, "a position with a new y", s[2].Origin, [3]float32{s[1].Origin[0], 10, s[1].Origin[2]})
	same(t, "the position after", s[3].Origin, [3]float32{-1, 10, s[1].Origin[2]})
	same(t, "the yaw", s[3].Yaw, s[1].Yaw)
	same(t, "the time", s[3].Time, 0.033)
	sameIndices(t, "hurt", marked(f, demofile.KnockedBack), 3, 4, 5)
	sameIndices(t, "dead", marked(f, demofile.Dead), 5)
}
