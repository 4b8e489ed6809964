//go:build linux

package e2e

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"wishdir/game/career"
	"wishdir/game/store"
)

var buildProgram = sync.OnceValues(func() (string, error) {
	program := filepath.Join(scratch, "wishdir")
	return program, goCommand("build", "-o", program, ".")
})

// A desktop is the game in a window on a display of its own. With no window
// manager, the window fills the display until it is resized.
type desktop struct {
	*driver
	env    []string
	data   store.Folder
	window string
	quit   func() // ends the game and its display before the test does
}

// start runs program until ctx ends, which must be by the end of the test. It
// returns the program's output and errors.
func start(ctx context.Context, t *testing.T, env []string, program string, args ...string) *os.File {
	t.Helper()
	in, out, err := os.Pipe()
	must(t, err)
	defer out.Close()
	command := exec.CommandContext(ctx, program, args...)
	command.Env, command.Stdout, command.Stderr = append(os.Environ(), env...), out, out
	// Xvfb removes its socket only if it is asked to stop.
	command.Cancel, command.WaitDelay = func() error { return command.Process.Signal(syscall.SIGTERM) }, 5*time.Second
	must(t, command.Start())
	t.Cleanup(func() {
		command.Wait()
		in.Close()
	})
	return in
}

// startDisplay returns the environment of a new display.
func startDisplay(ctx context.Context, t *testing.T) []string {
	t.Helper()
	out := start(ctx, t, nil, "Xvfb", "-displayfd", "1", "-screen", "0", "960x600x24", "-nolisten", "tcp", "-noreset")
	must(t, out.SetReadDeadline(time.Now().Add(timeout)))
	var said []string
	lines := bufio.NewScanner(out)
	for lines.Scan() {
		if number, err := strconv.Atoi(lines.Text()); err == nil {
			return []string{fmt.Sprint("DISPLAY=:", number), "WAYLAND_DISPLAY="}
		}
		said = append(said, lines.Text())
	}
	t.Fatalf("Xvfb gave no display (%v):\n%s", lines.Err(), strings.Join(said, "\n"))
	return nil
}

// openDesktop starts the game with no settings or progress, and waits for its first frame.
func openDesktop(t *testing.T, dotsPerInch int, args ...string) *desktop {
	t.Helper()
	need(t, "Xvfb", "xdotool", "import", "xprop")
	program, err := buildProgram()
	must(t, err)
	ctx, quit := context.WithCancel(t.Context())
	d := &desktop{data: store.Folder(t.TempDir()), env: startDisplay(ctx, t), quit: quit}
	_, err = d.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", fmt.Sprint("Xft.dpi: ", dotsPerInch))
	must(t, err)

	out := start(ctx, t, append([]string{"WISHDIR_REPORT=1"}, d.env...), program, append(args, "--data", string(d.data))...)
	d.driver = newDriver(t, d, &feed{})
	go func() {
		defer d.feed.end()
		lines := bufio.NewScanner(out)
		lines.Buffer(nil, 1<<20)
		for lines.Scan() {
			if line := lines.Text(); !strings.HasPrefix(line, "ALSA lib ") { // of a missing sound card
				d.feed.take(line)
			}
		}
	}()
	d.eventually("the window", func() bool {
		id, _ := d.run("xdotool", "search", "--onlyvisible", "--name", "^wishdir$") // it fails until there is one
		d.window = strings.TrimSpace(string(id))
		return d.window != ""
	})
	must(t, d.xdotool("windowfocus", d.window))
	d.waitFor("the first frame", func(r report) bool { return r.Frame > 0 })
	d.waitPicture("desktop-start", func(p image.Image) bool { return pixelsOf(p, textWhite, 0, 0, 1, 1) > 100 })
	return d
}

func (d *desktop) run(program string, args ...string) ([]byte, error) {
	return output(timeout, d.env, program, args...)
}

func (d *desktop) xdotool(args ...string) error {
	_, err := d.run("xdotool", args...)
	return err
}

// movePointerFor moves the free pointer about until seconds have passed.
// A menu ignores some inputs at first, and reports the time only when it gets input.
func (d *desktop) movePointerFor(seconds float64) {
	d.t.Helper()
	since, x := d.report().Now, 5
	d.eventually("the menu to age", func() bool {
		x = 15 - x
		must(d.t, d.xdotool("mousemove", fmt.Sprint(x), "5"))
		return d.report().Now > since+seconds
	})
}

func (d *desktop) sendKey(name string, down bool) error {
	if name == "Enter" {
		name = "Return"
	} else if len(name) == 1 || name == "Space" || name == "Shift" {
		name = strings.ToLower(name)
	}
	verb := "keyup"
	if down {
		verb = "keydown"
	}
	return d.xdotool(verb, "--delay", "0", strings.TrimPrefix(name, "Arrow"))
}

func (d *desktop) sendClick(x, y float64) error {
	return d.xdotool("mousemove", "--window", d.window, fmt.Sprint(int(x)), fmt.Sprint(int(y)), "click", "1")
}

func (d *desktop) sendMove(counts int) error {
	return d.xdotool("mousemove_relative", "--", fmt.Sprint(counts), "0")
}

func (d *desktop) sendLook(counts int) error {
	return d.xdotool("mousemove_relative", "--", "0", fmt.Sprint(counts))
}

func (d *desktop) sendFire() error { return d.xdotool("click", "--delay", "0", "1") }

func (d *desktop) sendDrift(counts int) error { return d.sendMove(counts) }

func (d *desktop) screenshot() ([]byte, error) {
	return d.run("import", "-window", "root", "-quality", "10", "png24:-")
}

func (d *desktop) newestReplay() ([]byte, error) {
	names, err := career.Shelf{Store: d.data}.Recent()
	if err != nil || len(names) == 0 {
		return nil, err
	}
	return d.data.Read(names[0])
}
