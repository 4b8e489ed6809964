package demo

import (
	"fmt"
	"math"
	"os"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/movement"
)

func TestADemoIsCoachedAsItsRunWas(t *testing.T) {
	catalog := gametest.Catalog(t)
	for _, c := range []struct {
		format demoFormat
		who    playermodel.Character
		every  int
		keys   KeySource
		within float64 // u/s
	}{
		{defragFormat, holdingHand, 1, RecordedKeys, 0.01}, {defragFormat, holdingHand, 2, RecordedKeys, 2}, {quake3Format, holdingHand, 4, InferredKeys, 4},
		{qwdFormat, lateHand, 1, RecordedKeys, 1.5}, {demFormat, slowHand, 1, InferredKeys, 8}, {mvdFormat, slowHand, 2, NoKeys, 12},
	} {
		t.Run(fmt.Sprint(c.format.extension, "/", c.keys, "/", c.every), func(t *testing.T) {
			run, d := handDemo(t, c.format.ruleset, c.who, 12)
			d.Every = c.every
			a := c.format.coach(t, d)
			track, advice, want := TrackOf(a), coach.Advise(a, catalog), coach.Advise(run, catalog)
			gametest.Equal(t, "the keys", track.Keys, c.keys)
			gametest.AtLeast(t, "the number of hops", len(track.Hops), 10)
			if len(track.Hops) != len(run.Hops()) {
				t.Fatalf("there are %d hops, want %d", len(track.Hops), len(run.Hops()))
			}
			for i, hop := range run.Hops() {
				if math.Abs(track.Hops[i].StartSpeed-hop.StartSpeed) > c.within {
					t.Errorf("hop %d starts at %.2f, want %.2f", hop.Number, track.Hops[i].StartSpeed, hop.StartSpeed)
				}
			}
			if c.keys == NoKeys {
				gametest.Equal(t, "blaming a cause", advice.Blames, false)
				gametest.Equal(t, "the number of hops that are judged", len(track.PlainHops()), 0)
				return
			}
			gametest.AtLeast(t, "the share of the air that is explained", track.AirExplained, 0.9)
			gametest.AtLeast(t, "the number of hops that are judged", len(track.PlainHops()), (len(track.Hops)+1)/2)
			gametest.Equal(t, "the run's being blamed", want.Blames, true)
			gametest.Equal(t, "the cause", advice.Cause, want.Cause)
			if advice.Drill == nil {
				t.Errorf("%q names no drill", advice.Text())
			}
		})
	}
}

func TestADemoIsRacedByItsOwnTimes(t *testing.T) {
	data, err := os.ReadFile("testdata/slow.dem")
	gametest.Must(t, err)
	file, err := Read("slow.dem", data, nil)
	gametest.Must(t, err)
	run, err := Play(file, 0, nil)
	gametest.Must(t, err)
	from := run.Len() / 3
	ghost := game.NewGhostFrom("them", run, from)
	level, _ := gametest.OnHall(t, movement.Quake, false, "")
	s := gametest.SessionAt(level)
	s.Race(ghost)
	gametest.Hold(s, gametest.Forward, 10)
	for tick := from; tick <= run.Len(); tick++ {
		if at := ghost.At(run.SecondsAt(tick) - run.SecondsAt(from)).Origin; at.Sub(run.Samples()[tick].Origin()).Len() > 1e-3 {
			t.Fatalf("at tick %d it is at %v, and not %v", tick, at, run.Samples()[tick].Origin())
		}
	}
	if ghost.At(1e6) != run.Pose(float64(run.Len())) || ghost.At(-1) != run.Pose(float64(from)) {
		t.Error("it leaves its run")
	}
}
