package demofile_test

import (
	"slices"
	"testing"

	"wishdir/game/demo/demotest"
	"wishdir/game/demo/internal/demofile"
	"wishdir/movement"
)

// edited reads seven samples of someone running, after an edit has seen each one's record.
func edited(t *testing.T, edit func(i int, s *demotest.Snapshot)) *demofile.File {
	t.Helper()
	d := play(movement.VQ3, 6)
	snapshots := d.Snapshots()
	for i := range snapshots {
		edit(i, &snapshots[i])
	}
	return read(t, defrag.name, d.DeFRaGOf(snapshots))
}

func TestQuake3Marks(t *testing.T) {
	type fields map[int][7]float64
	for name, c := range map[string]struct {
		fields
		marks demofile.Marks
		want  []int
	}{
		"dead":            {fields{34: {2: 3}}, demofile.Dead, []int{2}},
		"crouched":        {fields{19: {2: 1}}, demofile.Crouched, []int{2}},
		"on a grapple":    {fields{19: {2: 2048}}, demofile.Flying, []int{2}},
		"touching a pad":  {fields{46: {2: 70}}, demofile.JumpPad, []int{2}},
		"hurt":            {fields{29: {0, 0, 1, 1, 1, 1, 1}}, demofile.KnockedBack, []int{2}},
		"knocked again":   {fields{19: {0, 64, 64, 64, 64}, 12: {0, 50, 42, 50, 42}}, demofile.KnockedBack, []int{1, 3}},
		"a latch alone":   {fields{19: {0, 2, 2, 0, 2}}, demofile.Jumped, []int{1, 4}},
		"a pad's event":   {fields{13: {0, 0, 1, 1, 1, 1, 1}, 16: {2: 13, 13}}, demofile.JumpPad, []int{2}},
		"a counter wraps": {fields{13: {65535, 65535, 1, 2, 2, 2, 2}, 18: {2: 14, 23}}, demofile.Jumped, []int{2}},
		"an old event":    {fields{13: {0, 0, 1, 1, 1, 1, 1}, 18: {14, 14, 14}}, demofile.Jumped, nil},
		"water":           {fields{13: {0, 1, 1, 2, 2, 2, 2}, 16: {1: 15}, 18: {3: 16}}, demofile.InWater, []int{1, 2, 3}},
		"teleports":       {fields{22: {2: 4, 4}}, demofile.Teleported, []int{2, 4}},
		"the clock":       {fields{0: {8, 16, 0, 8, 90_000, 90_008, 90_016}}, demofile.Cut, []int{2, 4}},
	} {
		f := edited(t, func(i int, s *demotest.Snapshot) {
			for field, values := range c.fields {
				s.Fields[field] = values[i]
			}
		})
		sameIndices(t, name, marked(f, c.marks), c.want...)
	}

	f := edited(t, func(i int, s *demotest.Snapshot) {
		s.Stats[0], s.PowerUps[6], s.Fields[25] = 5-2*i, i/6<<20, 416
	})
	sameIndices(t, "without health", marked(f, demofile.NotPlaying), 3, 4, 5, 6)
	sameIndices(t, "with flight", marked(f, demofile.Flying), 6)
	same(t, "the speed with haste", f.Players[0].Samples[0].MaxSpeed, 416)
}

func TestCrouchKeyAndDirection(t *testing.T) {
	d := play(movement.VQ3, 12)
	d.Crouch = true
	samples := read(t, defrag.name, d.DeFRaG()).Players[0].Samples
	same(t, "the keys in the air", samples[12].Keys, demofile.LeftKey|demofile.CrouchKey)
	same(t, "the directions", [2]uint8{samples[10].Direction, samples[11].Direction}, [2]uint8{0, 2})
}

func TestAStoppedClockGivesNoSample(t *testing.T) {
	f := edited(t, func(i int, s *demotest.Snapshot) { s.Fields[0] = float64(i / 2 * 8) })
	same(t, "the number of samples", len(f.Players[0].Samples), 4)
}

func TestALostBaseCostsOnlyWhatIsBuiltOnIt(t *testing.T) {
	d := play(movement.VQ3, 7)
	d.Ping = 1
	upTo := func(n int) []byte { return unended(d.DeFRaGOf(d.Snapshots()[:n])) }
	f := read(t, defrag.name, append(upTo(3), d.DeFRaG()[len(upTo(4)):]...))
	var ticks []int
	for _, s := range f.Players[0].Samples {
		ticks = append(ticks, int(s.Time*125+0.5))
	}
	sameIndices(t, "kept", ticks, 0, 1, 2, 4, 6)
}

func TestEachPlayerWatchedIsListed(t *testing.T) {
	f := edited(t, func(i int, s *demotest.Snapshot) { s.Fields[40] = [7]float64{5, 5, 0, 0, 0, 0, 5}[i] })
	sameIndices(t, "cuts", marked(f, demofile.Cut), 2, 6)
	var got [][2]int
	for _, p := range f.Players {
		got = append(got, [2]int{p.Slot, len(p.Samples)})
	}
	if want := [][2]int{{0, 7}, {0, 4}, {5, 3}}; !slices.Equal(got, want) {
		t.Errorf("slots and their samples are %v, want %v", got, want)
	}
}

func TestQuake3Settings(t *testing.T) {
	for settings, want := range map[string]movement.Ruleset{
		`\server_gameplay\CPM`: movement.CPM, `\SERVER_GAMEPLAY\PMC`: movement.CPM, `\server_gameplay\CQ3`: movement.VQ3,
		`\empty\\server_promode\1`: movement.CPM, `\server_promode\0`: movement.VQ3, `\motd\df_promode\1\1`: movement.VQ3,
	} {
		d := play(movement.VQ3, 2)
		d.Settings = settings
		same(t, "the ruleset of "+settings, read(t, quake3.name, d.Quake3()).Levels[0].Rules.Ruleset(), want)
	}
	d := play(movement.VQ3, 2)
	d.Settings, d.Ticks[0].Command.Seconds = `\GameName\OSP`, 0.011
	f := read(t, quake3.name, d.Quake3())
	same(t, "the mod", f.Mod, "osp")
	same(t, "the length of a tick", f.Levels[0].TickMillis, 11)
}

func TestFractionsTurnSnappingOff(t *testing.T) {
	for fractions, want := range map[int]bool{2: true, 5: false} {
		f := edited(t, func(i int, s *demotest.Snapshot) {
			if i < fractions {
				s.Fields[4] += 0.25
			}
		})
		same(t, "snapping", f.Levels[0].Rules.On(movement.SnapVelocity), want)
	}
}

func TestTimedRuns(t *testing.T) {
	for name, c := range map[string]struct {
		timer [7]int
		want  []int
	}{
		"a checkpoint":     {[7]int{0, 4, 20, 20, 28, 28, 28}, []int{24}},
		"a restart":        {[7]int{0, 4, 4, 0, 8, 8, 8}, []int{8}},
		"a respawn after":  {[7]int{0, 4, 12, 12, 0, 0, 0}, []int{8}},
		"a second finish":  {[7]int{0, 4, 12, 4, 4, 4, 4}, []int{8}},
		"a finish alone":   {[7]int{4, 4, 12, 12, 12, 12, 12}, nil},
		"two runs in turn": {[7]int{0, 4, 12, 8, 8, 0, 0}, []int{8, 16}},
	} {
		var got []int
		for _, run := range edited(t, func(i int, s *demotest.Snapshot) { s.Stats[12] = c.timer[i] }).TimedRuns {
			got = append(got, run.Millis)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: runs of %v ms, want %v", name, got, c.want)
		}
	}
}

func TestOnlyAnOnlineTimeIsBelieved(t *testing.T) {
	for _, c := range []struct {
		online   bool
		settings string
		want     int
	}{{true, "", 0x19000}, {false, "", 40}, {true, `\defrag_vers\19008`, 40}} {
		d := play(movement.VQ3, 6)
		d.Timed, d.Online, d.Settings = true, c.online, c.settings
		snapshots := d.Snapshots()
		snapshots[6].Stats[7], snapshots[6].Stats[8] = 1, 0x9000
		f := read(t, defrag.name, d.DeFRaGOf(snapshots))
		same(t, "being online", f.Online, c.online)
		same(t, "the run", f.TimedRuns[0], demofile.TimedRun{Start: 0.008, Finish: 0.048, Millis: c.want})
	}
}

func TestTickLengths(t *testing.T) {
	d := play(movement.VQ3, 2)
	snapshots := d.DeFRaG()[len(unended(d.DeFRaGOf(nil))):]
	for system, want := range map[string]int{
		``: 8, `\pmove_fixed\0\pmove_msec\16`: 8, `\pmove_fixed\1\pmove_msec\0`: 8,
		`\g_synchronousClients\1`: 66, `\g_synchronousClients\1\pmove_fixed\1\pmove_msec\16`: 16,
	} {
		var b demotest.Bits
		b.Put(8, 0, 0, 0, 0, 1, 5, 0, 0, 0, 0) // other items may come before the level start
		b.Text("print")
		b.Put(8, 2, 0, 0, 0, 0, 3, 1, 0)
		b.Text(system)
		b.Put(8, 8, 0, 0, 0, 0, 0, 0, 0, 0, 8)
		same(t, "the tick of "+system, read(t, "", append(b.Block(0), snapshots...)).Levels[0].TickMillis, want)
	}
}

func TestVoiceChatIsSteppedOver(t *testing.T) {
	for _, voice := range []int{9, 10} {
		d := play(movement.VQ3, 30)
		d.Voice = voice
		hasSamples(t, "with voice", "a.dm_71", d.Quake3(), 31)
	}
}
