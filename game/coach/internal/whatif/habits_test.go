package whatif_test

import (
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game"
	"wishdir/game/coach/internal/whatif"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
)

func TestHabits(t *testing.T) {
	// In six seconds QuakeWorld has ten take-offs, and the script changes sides ten times. Its
	// jump key is down for the one tick of each take-off.
	const tick, jumpTap = 0.013, 0.02
	for name, c := range map[string]struct {
		script
		change func(*whatif.Habits)
	}{
		"clean":          {script{}, func(*whatif.Habits) {}},
		"late keys":      {script{keyLag: 0.12}, func(h *whatif.Habits) { h.LateKeys, h.KeyError = 10, 0.12 }},
		"early keys":     {script{keyLag: -0.12}, func(h *whatif.Habits) { h.EarlyKeys, h.KeyError = 10, 0.12 }},
		"gaps in keys":   {script{keyGap: 0.12}, func(h *whatif.Habits) { h.KeyGaps, h.KeyError, h.NoSideKey = 10, 0.12, 0.12/sideSeconds }},
		"no key a while": {script{noKey: true}, func(h *whatif.Habits) { h.NoSideKey = (faultTo - faultFrom) / scriptSeconds }},
		"forward held":   {script{holdsForward: true}, func(h *whatif.Habits) { h.ForwardHeld = 1 }},
		"jump held":      {script{holdsJump: true}, func(h *whatif.Habits) { h.JumpDown = 1 - jumpTap }},
		"late jumps":     {script{late: 4}, func(h *whatif.Habits) { h.TakeOffs, h.Landings, h.Late = 9, 8, 8 }},
	} {
		run, ticks := c.onRunway(t, movement.QuakeWorld)
		seconds := tick * float64(len(ticks))
		want := whatif.Habits{Seconds: seconds, Hopping: seconds - tick, MeanSpeed: meanSpeed(ticks), TakeOffs: 10, Landings: 9, JumpDown: jumpTap}
		c.change(&want)
		gametest.Equal(t, name, run.Habits(), want, cmpopts.EquateApprox(0, 0.005))
	}
}

func TestTimeOnFootIsInNoStretch(t *testing.T) {
	// Each QuakeWorld flight takes 51 ticks.
	const tick, flight, runUp, stay = 0.013, 51, 40, 60
	level := gametest.Runway(t)
	s := game.NewSession(level, game.TermsOf(level, level.Standard(movement.QuakeWorld)))
	gametest.Hold(s, gametest.Forward, runUp)
	gametest.Hold(s, control.Keys{Forward: true, Jump: true}, flight+stay) // a held key never jumps twice
	gametest.Hold(s, gametest.Forward, 1)
	gametest.Hold(s, control.Keys{Forward: true, Jump: true}, flight)
	a := s.Attempt()
	want := whatif.Habits{
		Seconds: a.Seconds(), RunUp: runUp * tick, OnFoot: (stay + 1) * tick, Hopping: 2 * (flight - 1) * tick, MeanSpeed: 320,
		TakeOffs: 2, Landings: 1, Late: 1, Unreleased: 1, ForwardHeld: 1, NoSideKey: 1, JumpDown: 1,
	}
	gametest.Equal(t, "the habits", runOf(*a.Rules(), gametest.TicksOf(a)).Habits(), want, cmpopts.EquateApprox(0, 1e-6))
}

func TestSwimmingIsNoHabit(t *testing.T) {
	s := gametest.InTheLake(t, movement.Quake, 0)
	gametest.Hold(s, gametest.Forward, 4)
	gametest.Hold(s, control.Keys{Forward: true, Jump: true}, 140)
	run := runOf(*s.Attempt().Rules(), gametest.TicksOf(s.Attempt()))
	gametest.Equal(t, "the habits", run.Habits(), whatif.Habits{Seconds: 2}, cmpopts.EquateApprox(0, 0.02))
}

func TestTurnsAt(t *testing.T) {
	run, _ := script{rate: 140}.onRunway(t, movement.Quake)
	gametest.Equal(t, "turning at 135, 140 and 145° a second", []bool{run.TurnsAt(135), run.TurnsAt(140), run.TurnsAt(145)}, []bool{false, true, false})
}

func TestAResetRunKeepsNothingOfTheLast(t *testing.T) {
	used, _ := script{late: 6, swing: 0.2}.onRunway(t, movement.VQ3)
	used.Try(levels.Switch)
	fresh, ticks := script{keyLag: 0.12}.onRunway(t, movement.QuakeWorld)
	used.Reset(new(gametest.Standard(gametest.Runway(t), movement.QuakeWorld)))
	for i := range ticks {
		used.Add(&ticks[i])
	}
	gametest.Equal(t, "the habits", used.Habits(), fresh.Habits())
	gametest.Equal(t, "the cure", used.Try(levels.Switch), fresh.Try(levels.Switch))
}
