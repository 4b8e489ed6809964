package rebuild

import (
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/movement"
)

func TestPositionsTimesAndSamplesAgree(t *testing.T) {
	ticks := defrag.rebuild(t, defrag.modelled(t, 4)) // of 8 ms each
	last := ticks.Len()
	gametest.Equal(t, "TicksAt −1, 0, 0.0799, 0.08 and 99 s", []int{ticks.TicksAt(-1), ticks.TicksAt(0), ticks.TicksAt(0.0799), ticks.TicksAt(0.08), ticks.TicksAt(99)}, []int{0, 0, 9, 10, last})
	gametest.Equal(t, "TicksTo the samples 0, 3 and 9999", []int{ticks.TicksTo(0), ticks.TicksTo(3), ticks.TicksTo(9999)}, []int{0, 12, last})
	gametest.Equal(t, "SampleAt the positions 0, 12, 13 and 9999", []int{ticks.SampleAt(0), ticks.SampleAt(12), ticks.SampleAt(13), ticks.SampleAt(9999)}, []int{0, 3, 4, last / 4})
}

func TestTheRulesFollowHaste(t *testing.T) {
	file := defrag.read(t, defrag.scripted(t, 400, nil, nil).DeFRaG())
	file.Players[0].Samples[11].MaxSpeed = 416
	ticks := rebuilt(t, file)
	var got []float64
	for tick := 9; tick <= 11; tick++ {
		got = append(got, ticks.RulesAt(tick).Get(movement.MaxSpeed))
	}
	gametest.Equal(t, "the top speeds on ticks 9 to 11", got, []float64{320, 416, 320})
}

func TestAnInferredKeyThatGaveNoPushIsNotObserved(t *testing.T) {
	idle := ledger.Tick{Command: movement.Command{Side: 350, Yaw: 90}, Report: movement.Report{Footing: movement.InAir}}
	pushing := idle
	pushing.Report.Push = 5
	inferred, withKeys := dem.modelled(t, 1), dem.modelled(t, 1)
	withKeys.JoeQuake = true
	gametest.Equal(t, "an idle key that is inferred", dem.rebuild(t, inferred).Observed(&idle).Command, movement.Command{Yaw: 90})
	gametest.Equal(t, "a pushing key that is inferred", dem.rebuild(t, inferred).Observed(&pushing).Command, pushing.Command)
	gametest.Equal(t, "an idle key that is recorded", dem.rebuild(t, withKeys).Observed(&idle).Command, idle.Command)
}
