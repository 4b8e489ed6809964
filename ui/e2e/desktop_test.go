//go:build linux

package e2e

import (
	"errors"
	"os/exec"
	"strings"
	"testing"

	"wishdir/game/career"
	"wishdir/levels"
)

func TestDesktopFreePlay(t *testing.T) {
	d := openDesktop(t, 96, "--drill", levels.FieldID)
	d.waitPlay(levels.FieldID)
	checkTurning(d.driver)
	checkStrafing(d.driver, "desktop-strafe")

	d.resized(func() { must(t, d.xdotool("windowsize", d.window, "700", "500")) })
	checkTurning(d.driver)

	// The right button and the wheel jump, and a pause neither turns nor moves.
	a := d.recorded(func() {
		for i, button := range []string{"3", "4", "5"} {
			must(t, d.xdotool("click", button))
			d.waitFor("a jump by button "+button, func(r report) bool { return r.Player.Landings > i })
			d.waitTicks(d.ticksIn(0.2)) // time for a second jump to show
			d.waitFor("the ground", func(r report) bool { return r.Player.OnGround })
		}
		d.tap("Escape")
		d.waitFor("the pause menu", func(r report) bool { return r.shows("Paused") && !r.Captured })
		d.movePointerFor(0.3)
		d.tap("Escape")
		d.waitPlay(levels.FieldID)
		d.waitTicks(d.ticksIn(0.3))
		d.restart()
	})
	if jumps, yaw := len(a.Landings()), a.Last().Command.Yaw; jumps != 3 || yaw != 90 {
		t.Errorf("%d jumps, and a view of %g°: want 3 and 90°", jumps, yaw)
	}
}

func TestDesktopAtDoubleDensity(t *testing.T) {
	d := openDesktop(t, 192, "--drill", levels.FieldID)
	d.waitPlay(levels.FieldID)
	checkTurning(d.driver)
}

func TestWithoutADisplay(t *testing.T) {
	need(t)
	program, err := buildProgram()
	must(t, err)
	out, err := output(timeout, []string{"DISPLAY=", "WAYLAND_DISPLAY="}, program, "--data", t.TempDir())
	exit, exited := errors.AsType[*exec.ExitError](err)
	if !exited {
		t.Fatalf("want exit status 1, got %v", err)
	}
	failure, _ := errors.AsType[*commandError](err)
	if said := string(out) + failure.stderr; exit.ExitCode() != 1 || strings.Count(said, "\n") != 1 || !strings.Contains(said, "no display") {
		t.Errorf("exit status %d, with:\n%s", exit.ExitCode(), said)
	}
}

// passWelcome takes a first launch through its two choices and a swipe of
// counts. A stall of the machine ends a swipe early, as a rest of the hand does,
// and only another first launch offers the same again.
func passWelcome(t *testing.T, counts int) *desktop {
	t.Helper()
	const heading = "One swipe"
	for range mostTries {
		d := openDesktop(t, 96)
		d.waitWords("Teach me")
		d.tap("Enter")
		d.waitLabel("A mouse")
		d.movePointerFor(0.5) // a sooner click is taken for half of a double click
		d.click("A mouse")
		d.waitFor("the swipe's screen", func(r report) bool { return r.shows(heading) && r.Captured })
		d.settle()
		rest := counts
		for rest != 0 && d.report().shows(heading) {
			rest = d.stroke(rest)
		}
		if d.report().shows(heading) {
			return d
		}
		t.Logf("the swipe ended with %d counts to go", rest)
		d.quit()
	}
	t.Fatalf("the swipe ended early %d times", mostTries)
	return nil
}

// A newcomer's way in: two choices, one swipe, and then drills with real keys and mouse.
func TestDesktopFirstSteps(t *testing.T) {
	d := passWelcome(t, 2500)
	first, second := builtIn(t, "run-and-stop"), builtIn(t, "jump-again")
	d.waitPlay(first.ID)
	d.sensitivity = 3.27 // 180° in 2500 counts
	if text, err := d.data.Read("config.toml"); !strings.Contains(string(text), "sensitivity = 3.27\n") {
		t.Fatalf("the swipe did not set a sensitivity of 3.27 (%v):\n%s", err, text)
	}
	d.look("desktop-first-drill")

	run := d.pass(first, d.walkRoute)
	results := d.waitWords("Next: " + second.Title)
	d.look("desktop-results")
	// A run that dropped too many ticks passes the step, but must say that it earns nothing.
	earned := run.Result().Medal.String()
	if run.Aids.Slowed {
		earned = "the computer could not keep up"
	}
	if run.Result().Counts == run.Aids.Slowed || !strings.Contains(strings.ToLower(results.text()), earned) {
		t.Errorf("the results should say %q of %+v with %+v", earned, run.Result(), run.Aids)
	}

	d.tap("Enter") // the next drill, at its slowed step
	d.waitPlay(second.ID)
	d.pass(second, d.hopStraight)
	player, err := career.Open(nil, d.data)
	must(t, err)
	if passed := player.Standing(second.File, second.Ruleset).StepsPassed; passed != 1 {
		t.Errorf("%d steps of %s are passed, want 1", passed, second.ID)
	}
}
