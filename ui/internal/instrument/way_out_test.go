package instrument

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
)

// The water is 16 deep to the west and 160 to the east, with a high island and a low bank to the north.
// The player starts on the bottom.
const poolWithBank = `
solid = [{box = [-300, -300, 0, 200], top = -16}, {box = [0, -300, 300, 200], top = -160}, {box = [160, 0, 240, 80], top = 90},
	{box = [-300, 200, 300, 300], top = 8}]
liquid = [{box = [-300, -300, 300, 250], top = 0}, {box = [-100, -100, 100, 100], top = 0}]
start = {at = [100, -60], z = -160}`

func onTheBottom(t *testing.T) *Frame {
	level := gametest.ParseLevel(t, poolWithBank)
	a := game.NewAttempt(level, movement.Quake.Rules(), level.Spawn(movement.Quake, level.Spots[0]), 90)
	return stillFrame(a, levels.AllInstruments)
}

func TestASwimmerIsShownOnlyTheLedgesThatWork(t *testing.T) {
	set := NewSet(nil)
	set.DrawOnFloor(onTheBottom(t))
	found := 0
	for at, leads := range set.ledges.tried {
		if leads {
			found++
		}
		if byTheBank := at.X > 16 && at.Y == 166; leads != byTheBank {
			t.Errorf("at %v it is shown: %v, want %v", at, leads, byTheBank)
		}
	}
	if found < 3 {
		t.Errorf("%d are shown, want at least 3", found)
	}
}

func TestASwimmerWhoseViewKeepsThemInIsToldToLookLevel(t *testing.T) {
	level := gametest.ParseLevel(t, poolWithBank)
	start := movement.State{Origin: movement.Vec{X: 100, Y: 100, Z: -10}}
	for pitch, want := range map[float64]string{0: "hold {forward} and {jump} to jump out", 85: "look level"} {
		f := stillFrame(game.NewAttempt(level, movement.VQ3.Rules(), start, 90), levels.AllInstruments)
		f.Pose.Pitch = pitch
		var c cues
		c.update(f)
		gametest.Says(t, "the cue", c.swimmingCue(f), want)
	}
}

func TestASwimmerIsToldToSwimUpExceptInADemo(t *testing.T) {
	f := onTheBottom(t)
	cueOf := func(track *demo.Track) string {
		return NewSet(track).instruments[indexOf(levels.Cues)].(*cues).swimmingCue(f)
	}
	if diff := cmp.Diff([]string{"hold {jump} to swim up", ""}, []string{cueOf(nil), cueOf(&demo.Track{})}); diff != "" {
		t.Errorf("the cue in play, and in a demo (-want +got):\n%s", diff)
	}
}
