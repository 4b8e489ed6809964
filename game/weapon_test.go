package game_test

import (
	"slices"
	"testing"
	"time"

	. "wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

const firingRange = `
[start]
weapons = ["grenade", "rocket"]
[[solid]]
box = [-3000, -3000, 3000, 400]
[[gate]]
box = [-3000, 100, 3000, 200]
respawn = { at = [0, 150] }
[[gate]]
box = [-9, -2900, 9, -2800]
`

// afterARocketJump returns a session under ruleset, in the air after a rocket jump, with a grenade out.
func afterARocketJump(t *testing.T, ruleset movement.Ruleset) *Session {
	files, err := levels.Parse("range.toml", []byte(firingRange), nil)
	gametest.Must(t, err)
	level := files[0].Ready()
	s := NewSession(level, TermsOf(level, level.Standard(ruleset)))
	gametest.Hold(s, control.Keys{Fire: true, Pitch: -30}, 1)
	gametest.Hold(s, control.Keys{Weapon: movement.RocketLauncher}, 1)
	gametest.Hold(s, control.Keys{Pitch: 40}, s.TicksPerSecond()*3/2)
	gametest.Hold(s, control.Keys{Jump: true, Fire: true, Pitch: 79}, 1)
	gametest.Hold(s, control.Keys{Crouch: true, Pitch: 60}, s.TicksPerSecond()/2)
	if state := s.Attempt().State(); state.Origin.Z < 200 || state.MissileCount != 1 {
		t.Fatalf("%s: the player is at %v, with %d missiles out", ruleset, state.Origin, state.MissileCount)
	}
	return s
}

func TestShotsSurviveAReplayATraceAndARewind(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		s := afterARocketJump(t, ruleset)
		played := s.Attempt().Clone()
		want := played.State()

		run, err := replay.Unmarshal(played.Recording(time.Now()).Marshal())
		gametest.Must(t, err)
		opened, _, err := Open(run, &levels.Catalog{}, nil)
		if gametest.Must(t, err); opened.State() != want || opened.Aids.Practice {
			t.Errorf("%s: the replay ends in %+v with %+v, want %+v", ruleset, opened.State(), opened.Aids, want)
		}
		if !slices.ContainsFunc(opened.Samples(), func(s Sample) bool { return s.Blasted }) || int(opened.Pose(1e9).Pitch+0.5) != 60 {
			t.Errorf("%s: a ghost would lack the blast or the pitch", ruleset)
		}

		text, err := TraceOf(played).Marshal()
		gametest.Must(t, err)
		trace, err := replay.ParseTrace("t.json", text)
		if gametest.Must(t, err); trace.Run()[played.Tick()-1] != replay.MotionOf(want) {
			t.Errorf("%s: the trace ends elsewhere", ruleset)
		}

		for s.TakeOver(played, played.Tick()); s.LeadIn() > 0; {
			gametest.Hold(s, control.Keys{}, 1)
		}
		if s.Attempt().State() != want {
			t.Errorf("%s: the lead-in ends elsewhere", ruleset)
		}
	}
}

func TestAFallClearsTheMissilesAndKeepsTheWeaponInHand(t *testing.T) {
	s := afterARocketJump(t, movement.QuakeWorld)
	for tick := 0; tick < 2000 && s.Attempt().Judge().Falls() == 0; tick++ {
		gametest.Hold(s, control.Keys{Forward: true, Fire: true}, 1)
	}
	var want movement.State
	want.Arm(movement.WeaponsOf(movement.GrenadeLauncher), movement.RocketLauncher)
	if got := s.Attempt().State(); levels.GearOf(&got) != levels.GearOf(&want) || got.MissileCount != 0 {
		t.Errorf("after the fall the player has %+v, and %d missiles out", levels.GearOf(&got), got.MissileCount)
	}
}
