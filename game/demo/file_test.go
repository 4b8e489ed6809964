package demo

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/movement"
)

var writeDemos = flag.Bool("write-demos", false, "write testdata again")

// The tests of the screens cannot import the writers, so they read these files.
func TestTheDemoFilesAreWhatTheWritersGive(t *testing.T) {
	_, holding := handDemo(t, movement.VQ3, holdingHand, 8)
	_, sound := handDemo(t, movement.VQ3, playermodel.Veteran(), 8)
	_, late := handDemo(t, movement.QuakeWorld, lateHand, 8)
	_, rival := handDemo(t, movement.QuakeWorld, playermodel.Veteran(), 8)
	_, quake := handDemo(t, movement.Quake, slowHand, 8)
	lane := pitDemo(t, movement.VQ3, 440)
	lane.Timed = true
	holding.Timed, holding.Every, late.Every, rival.Every = true, 2, 1, 1
	sound.Name, sound.Every, rival.Name = "../{jump}%s", 4, "rival"
	for i := len(sound.Ticks) / 2; i < len(sound.Ticks); i++ { // a teleport makes two chains
		sound.Ticks[i].After.Origin.X += 1000
	}
	for name, data := range map[string][]byte{
		"timed.dm_68": holding.DeFRaG(), "match.dm_68": sound.Quake3(), "late.qwd": late.QWD(), "server.mvd": late.MVD(rival), "slow.dem": quake.DEM(),
		"miss.qwd": pitDemo(t, movement.QuakeWorld, 290).QWD(), "lane.dm_68": lane.DeFRaG(),
	} {
		path := filepath.Join("testdata", name)
		if *writeDemos {
			gametest.Must(t, os.WriteFile(path, data, 0o644))
		}
		if kept, err := os.ReadFile(path); err != nil || !bytes.Equal(kept, data) {
			t.Errorf("%s is not what is written now: run this test with -write-demos", path)
		}
	}
}

func FuzzCoachDemo(f *testing.F) {
	catalog := gametest.Catalog(f)
	for i, format := range demoFormats {
		_, d := handDemo(f, format.ruleset, playermodel.Veteran(), 4)
		f.Add(uint8(i), format.write(d))
	}
	f.Fuzz(func(t *testing.T, format uint8, data []byte) {
		d, err := Read("a"+demoFormats[int(format)%len(demoFormats)].extension, data, nil)
		if err != nil {
			return
		}
		a, err := Play(d, len(d.Players)-1, nil)
		gametest.Must(t, err)
		track := TrackOf(a)
		said := fmt.Sprint(coach.Advise(a, catalog).Text(), coach.Advise(a, catalog).Worth, coach.StudyOf(a).Technique().CircleJump, track.AirExplained, track.Seconds, track.Hops, track.Chains(), len(Results(a)))
		if strings.Contains(said, "NaN") || strings.Contains(said, "Inf") {
			t.Errorf("a figure is not finite: %s", said)
		}
		gametest.Equal(t, "the number of the track's hops", len(track.Hops), len(a.Hops()))
	})
}

// BenchmarkDemos reads and coaches a run and a match. The match is the run over and over, from teleport to teleport.
func BenchmarkDemos(b *testing.B) {
	const seconds = 20
	for i, format := range demoFormats {
		_, run := handDemo(b, format.ruleset, playermodel.Veteran(), seconds)
		run.Every = [...]int{1, 4, 1, 2, 1}[i]
		for _, times := range []int{1, 30, 90} {
			b.Run(fmt.Sprintf("%s/every%d/%ds", format.extension[1:], run.Every, seconds*times), func(b *testing.B) {
				d := run
				d.Ticks = slices.Repeat(run.Ticks, times)
				benchmarkCoaching(b, "a"+format.extension, format.write(d))
			})
		}
	}
}

func benchmarkCoaching(b *testing.B, name string, data []byte) {
	catalog := gametest.Catalog(b)
	b.ReportAllocs()
	for b.Loop() {
		study := coach.StudyOf(coachDemo(b, name, data))
		study.Technique()
		study.Advice(catalog, 0)
	}
}
