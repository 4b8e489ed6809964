//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"wishdir/game"
	"wishdir/game/progress"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
)

var buildProgram = sync.OnceValues(func() (string, error) {
	program := filepath.Join(scratch, "wishdir")
	return program, goCommand("build", "-o", program, ".")
})

// A desktop is the game in a window on a display of its own.
type desktop struct {
	t       *testing.T
	display string
	data    store.Folder
	window  string
}

func start(t *testing.T, command *exec.Cmd) {
	must(t, command.Start())
	t.Cleanup(func() {
		command.Process.Kill()
		command.Wait()
	})
}

func openDesktop(t *testing.T, dotsPerInch int, args ...string) *desktop {
	need(t, "Xvfb", "xdotool", "import", "xprop")
	program, err := buildProgram()
	must(t, err)
	numberIn, numberOut, err := os.Pipe()
	must(t, err)
	defer numberIn.Close()
	server := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", "960x600x24", "-nolisten", "tcp", "-noreset")
	server.ExtraFiles = []*os.File{numberOut}
	start(t, server)
	numberOut.Close()
	number, err := bufio.NewReader(numberIn).ReadString('\n')
	must(t, err)

	d := &desktop{t: t, display: ":" + strings.TrimSpace(number), data: store.Folder(t.TempDir())}
	must(t, d.command("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", fmt.Sprint("Xft.dpi: ", dotsPerInch)).Run())
	start(t, d.command(program, append(args, "--data", string(d.data))...))
	eventually(t, "the window", func() bool {
		out, _ := d.command("xdotool", "search", "--onlyvisible", "--name", "^wishdir$").Output()
		d.window = strings.TrimSpace(string(out))
		return d.window != ""
	})
	d.xdotool("windowfocus", d.window)
	eventually(t, "the first frame", func() bool { return pixelsOf(look(t, d, "desktop-start"), 0xE8ECF1, 0, 0, 1, 1) > 100 })
	pause(0.7)
	return d
}

func (d *desktop) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "DISPLAY="+d.display, "WAYLAND_DISPLAY=")
	return command
}

func (d *desktop) xdotool(args ...string) { must(d.t, d.command("xdotool", args...).Run()) }

func (d *desktop) key(name string, down bool) {
	if name == "Enter" {
		name = "Return"
	} else if len(name) == 1 || name == "Space" {
		name = strings.ToLower(name)
	}
	d.xdotool(map[bool]string{true: "keydown", false: "keyup"}[down], "--delay", "0", strings.TrimPrefix(name, "Arrow"))
}

func (d *desktop) move(counts int) { d.xdotool("mousemove_relative", "--", fmt.Sprint(counts), "0") }

// sweep moves a long way in steps: X stops the pointer at the window's edge
// until the next frame has put it back in the middle.
func (d *desktop) sweep(counts int) {
	for ; counts != 0; pause(0.08) {
		step := min(max(counts, -200), 200)
		d.move(step)
		counts -= step
	}
}

func (d *desktop) screenshot() []byte {
	out, err := d.command("import", "-window", "root", "-quality", "10", "png24:-").Output()
	must(d.t, err)
	return out
}

func (d *desktop) latest() []byte {
	names, err := replay.Shelf{Store: d.data}.Recent()
	if must(d.t, err); len(names) == 0 {
		return nil
	}
	data, err := d.data.Read(names[0])
	must(d.t, err)
	return data
}

func TestDesktopFreePlay(t *testing.T) {
	d := openDesktop(t, 96, "--drill", levels.FieldID)
	turnsExactly(t, d)
	strafes(t, d, "desktop-strafe")

	d.xdotool("windowsize", d.window, "700", "500")
	pause(1)
	turnsExactly(t, d)

	// The right button and the wheel jump, and a pause neither turns nor moves.
	a := recorded(t, d, func() {
		for _, button := range []string{"3", "4", "5"} {
			d.xdotool("click", button)
			pause(1.3)
		}
		tap(d, "Escape")
		pause(0.5)
		d.xdotool("mousemove", "5", "5")
		tap(d, "Escape")
		pause(0.7)
		tap(d, "R")
	})
	if jumps, yaw := len(a.Landings()), a.Last().Command.Yaw; jumps != 3 || yaw != 90 {
		t.Errorf("%d jumps, and a view of %g°: want 3 and 90°", jumps, yaw)
	}
}

func TestDesktopAtDoubleDensity(t *testing.T) {
	d := openDesktop(t, 192, "--drill", levels.FieldID)
	turnsExactly(t, d)
}

func TestWithoutADisplay(t *testing.T) {
	program, err := buildProgram()
	must(t, err)
	command := (&desktop{}).command(program, "--data", t.TempDir())
	out, _ := command.CombinedOutput()
	if command.ProcessState.ExitCode() != 1 || strings.Count(string(out), "\n") != 1 || !strings.Contains(string(out), "no display") {
		t.Errorf("exit status %d, with:\n%s", command.ProcessState.ExitCode(), out)
	}
}

// A newcomer's way in: two choices, one swipe, and then drills with real keys and mouse.
func TestDesktopFirstSteps(t *testing.T) {
	d := openDesktop(t, 96)
	for range 2 {
		tap(d, "Enter")
		pause(0.7)
	}
	d.sweep(2500)
	eventually(t, "the sensitivity", func() bool {
		text, _ := d.data.Read("config.toml")
		return strings.Contains(string(text), "sensitivity = 3.27\n") // 180° in 2500 counts
	})
	pause(0.7)
	look(t, d, "desktop-first-drill")

	const countsPerDegree = 1 / (3.27 * 0.022)
	walk := func(turn, units float64) {
		d.sweep(int(-turn * countsPerDegree))
		d.key("W", true)
		pause(units / 200)
		d.key("W", false)
		pause(0.6)
	}
	first := recorded(t, d, func() {
		walk(0, 460)
		walk(90, 620)
		walk(-90, 440)
		walk(-52, 712)
	})
	if first.Level.ID != "run-and-stop" || first.Result().Medal == levels.NoMedal {
		t.Fatalf("%s: %s at gate %d, %+v", first.Level.ID, first.Verdict(), first.NextGate(), first.Result())
	}
	pause(0.7)
	look(t, d, "desktop-results")

	tap(d, "Enter") // the next drill, at its slowed step
	pause(1)
	second := recorded(t, d, func() {
		d.key("W", true)
		pause(0.15)
		for before := d.latest(); string(d.latest()) == string(before); pause(0.25) {
			d.key("Space", false)
			d.key("Space", true)
		}
	})
	book, err := progress.Open(d.data)
	must(t, err)
	if second.Outcome() != game.Finished || book.Standing("jump-again", second.Level.Fingerprint()).StepsPassed != 1 {
		t.Errorf("%s: %s, %+v", second.Level.ID, second.Verdict(), second.Result())
	}
}
