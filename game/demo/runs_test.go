package demo

import (
	"slices"
	"testing"

	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/levels"
	"wishdir/movement"
)

func TestHopsBeforeTheStartLineAreNotBlamed(t *testing.T) {
	catalog := gametest.Catalog(t)
	_, d := handDemo(t, movement.VQ3, playermodel.Veteran().WithFault(levels.LateJump, 0), 6)
	_, clean := handDemo(t, movement.VQ3, playermodel.Veteran(), 6)
	gametest.Equal(t, "the cause with no clock", coach.Advise(defragFormat.coach(t, d), catalog).Cause, levels.LateJump)

	d.Timed, d.TimedFrom, d.Ticks = true, len(d.Ticks)+200, slices.Concat(d.Ticks, clean.Ticks)
	a := defragFormat.coach(t, d)
	track, study := TrackOf(a), coach.StudyOf(a)
	checkSheet(t, "the run", study.Sheet())
	gametest.Equal(t, "the time lost to late jumps", study.Sheet().Lines[levels.LateJump], 0)
	gametest.Equal(t, "why the first hop is not judged", track.WhyNotJudged(track.Hop(1), track.MainRun()), "outside the run")
	gametest.Equal(t, "why the last is not", track.WhyNotJudged(track.Hop(len(track.Hops)), track.MainRun()), "")
}

func TestAnUntimedDemoIsJudgedByItsBestStretchUnlessAnotherIsChosen(t *testing.T) {
	catalog := gametest.Catalog(t)
	_, d := handDemo(t, movement.QuakeWorld, playermodel.Veteran().WithFault(levels.ForwardHeld, 0), 4)
	_, better := handDemo(t, movement.QuakeWorld, slowHand, 7)
	d.Ticks = slices.Concat(d.Ticks, better.Ticks) // with a teleport between
	a := qwdFormat.coach(t, d)
	track := TrackOf(a)
	gametest.Equal(t, "the number of runs", len(track.Runs), 2)
	gametest.Equal(t, "the main one", track.MainRun().Number, 2)
	gametest.Equal(t, "its cause", coach.Advise(a, catalog).Cause, levels.UnderTurn)
	first, err := track.Run(1)
	gametest.Must(t, err)
	gametest.Equal(t, "the first one's", track.Study(a, first).Advice(catalog, 0).Cause, levels.ForwardHeld)
	_, err = track.Run(3)
	gametest.Says(t, "asking for a third", err, "it has 2 runs")
}
