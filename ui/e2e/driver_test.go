//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/replay"
	"wishdir/levels"
)

// A device is the keyboard, the mouse and the screen of one version of the game.
// Each call has a deadline, and inputs arrive in order, except for drifts.
type device interface {
	sendKey(name string, down bool) error // by Ebiten's name
	sendClick(x, y float64) error         // in the report's pixels
	sendMove(counts int) error            // of the captured mouse, to the right
	sendLook(counts int) error            // the same, towards the player
	sendFire() error                      // a click of the captured mouse
	// sendDrift is a small move that need not wait for a frame.
	sendDrift(counts int) error
	screenshot() ([]byte, error)
	// newestReplay returns the file of the newest recorded attempt, or nil.
	newestReplay() ([]byte, error)
}

// A driver plays the game through a device, and steers by what the game reports.
type driver struct {
	t      *testing.T
	device device
	feed   *feed
	// sensitivity is the game's setting, as far as the test knows.
	sensitivity float64
}

// newDriver has any failure of the test print what the game last reported.
func newDriver(t *testing.T, input device, f *feed) *driver {
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(f)
		}
	})
	return &driver{t: t, device: input, feed: f, sensitivity: 3}
}

func (d *driver) report() report {
	r, _ := d.feed.read()
	return r
}

func (d *driver) player() player { return d.report().Player }

// waitFor returns the first report seen of which done is true. It may miss
// frames, so ask for a state that lasts.
func (d *driver) waitFor(what string, done func(report) bool) report {
	d.t.Helper()
	for deadline := time.Now().Add(timeout); ; time.Sleep(4 * time.Millisecond) {
		late := time.Now().After(deadline)
		switch r, ended := d.feed.read(); {
		case done(r):
			return r
		case ended:
			d.t.Fatalf("the game ended before %s", what)
		case late:
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// eventually waits until done is true. It asks seldom, since done looks outside the reports.
func (d *driver) eventually(what string, done func() bool) {
	d.t.Helper()
	d.waitFor(what, func(report) bool {
		if done() {
			return true
		}
		time.Sleep(50 * time.Millisecond)
		return false
	})
}

func (d *driver) waitWords(text string) report {
	d.t.Helper()
	return d.waitFor(fmt.Sprintf("the words %q", text), func(r report) bool { return r.shows(text) })
}

// waitTicks waits until the attempt is ticks further on. Its clock starts with
// the first key.
func (d *driver) waitTicks(ticks int) {
	d.t.Helper()
	from := d.player()
	if !d.playUntil(from.Attempt, fmt.Sprint(ticks, " ticks"), func(p player) bool { return p.Tick >= from.Tick+ticks }) {
		d.t.Fatalf("the attempt ended within %d ticks", ticks)
	}
}

// ticksIn returns how many ticks last seconds of game time.
func (d *driver) ticksIn(seconds float64) int {
	return int(math.Ceil(seconds / d.player().TickSeconds))
}

// playUntil waits until done is true, and reports false if attempt ends first.
func (d *driver) playUntil(attempt int, what string, done func(player) bool) bool {
	d.t.Helper()
	r := d.waitFor(what, func(r report) bool { return r.Player.Attempt != attempt || done(r.Player) })
	return r.Player.Attempt == attempt
}

// settle waits out the frames in which the game distrusts the mouse after a change
// of capture or size, and those in which the view catches up with it. The screen
// must be one that keeps drawing.
func (d *driver) settle() {
	d.t.Helper()
	// Only frames that run a tick count, and one this much later follows such a frame.
	const frames, apart = 4, 0.05
	for range frames {
		since := d.report().Now
		d.waitFor("another frame", func(r report) bool { return r.Now > since+apart })
	}
}

// waitPlay waits until the keys and the mouse move the player in level.
func (d *driver) waitPlay(level string) {
	d.t.Helper()
	d.waitFor("play in "+level, func(r report) bool { return r.Captured && r.Player.Running && r.Player.Level == level })
	d.settle()
}

// resized calls change, and waits for the picture's size to change.
func (d *driver) resized(change func()) {
	d.t.Helper()
	before := d.report()
	change()
	d.waitFor("a new size", func(r report) bool { return r.Width != before.Width && r.Height != before.Height })
}

func (d *driver) hold(keys ...string) {
	d.t.Helper()
	for _, key := range keys {
		must(d.t, d.device.sendKey(key, true))
	}
}

func (d *driver) release(keys ...string) {
	d.t.Helper()
	for _, key := range keys {
		must(d.t, d.device.sendKey(key, false))
	}
}

// tap needs no pause: the game sees a press that is shorter than a tick.
func (d *driver) tap(key string) {
	d.t.Helper()
	d.hold(key)
	d.release(key)
}

// click waits for label with the mouse free, and clicks it. The results keep the
// mouse until Escape.
func (d *driver) click(label string) {
	d.t.Helper()
	// The title folds most of its buttons away.
	if slices.Contains([]string{"Replays", "Demos", "Progress", "Settings", "Help", "Quit"}, label) {
		r := d.waitFor(fmt.Sprintf("the label %q or the title", label), func(r report) bool {
			_, found := r.find(label)
			return found || r.shows("on the real physics")
		})
		if _, found := r.find(label); !found {
			d.click("More")
		}
	}
	at := d.waitLabel(label)
	must(d.t, d.device.sendClick(at.X, at.Y))
}

// waitLabel waits for label with the mouse free, and says where it is.
func (d *driver) waitLabel(label string) textLine {
	d.t.Helper()
	r := d.waitFor(fmt.Sprintf("the label %q and a free mouse", label), func(r report) bool {
		_, found := r.find(label)
		return found && !r.Captured
	})
	at, _ := r.find(label)
	return at
}

// restart begins a new attempt, from play or from the results.
func (d *driver) restart() {
	d.t.Helper()
	before := d.player()
	d.tap("R")
	d.waitFor("a new attempt", func(r report) bool { return r.Player.Attempt != before.Attempt })
	d.waitPlay(before.Level)
}

// recorded calls end, which must end an attempt, and returns that attempt as replayed from its file.
func (d *driver) recorded(end func()) *game.Attempt {
	d.t.Helper()
	before, err := d.device.newestReplay()
	must(d.t, err)
	end()
	var data []byte
	d.eventually("the attempt to be saved", func() bool {
		data, err = d.device.newestReplay()
		must(d.t, err)
		return !bytes.Equal(data, before)
	})
	run, err := replay.Unmarshal(data)
	must(d.t, err)
	catalog, err := levels.BuiltIn()
	must(d.t, err)
	attempt, _, err := game.Open(run, catalog, nil)
	must(d.t, err)
	return attempt
}
