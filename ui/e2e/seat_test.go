//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"math"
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
	// sendDrift is a small move that need not wait for a frame.
	sendDrift(counts int) error
	screenshot() ([]byte, error)
	// newestReplay returns the file of the newest recorded attempt, or nil.
	newestReplay() ([]byte, error)
}

// A seat is a player at a device, who watches what the game reports.
type seat struct {
	t      *testing.T
	device device
	feed   *feed
	// sensitivity is the game's setting, as far as the test knows.
	sensitivity float64
}

// newSeat has any failure of the test print what the game last reported.
func newSeat(t *testing.T, d device, f *feed) *seat {
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(f)
		}
	})
	return &seat{t: t, device: d, feed: f, sensitivity: 3}
}

func (s *seat) report() report {
	r, _ := s.feed.read()
	return r
}

func (s *seat) player() player { return s.report().Player }

// waitFor returns the first report seen of which done is true. It may miss
// frames, so ask for a state that lasts.
func (s *seat) waitFor(what string, done func(report) bool) report {
	s.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(4 * time.Millisecond) {
		late := time.Now().After(deadline)
		switch r, ended := s.feed.read(); {
		case done(r):
			return r
		case ended:
			s.t.Fatalf("the game ended before %s", what)
		case late:
			s.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// eventually waits for something outside the reports, which costs more to ask.
func (s *seat) eventually(what string, done func() bool) {
	s.t.Helper()
	s.waitFor(what, func(report) bool {
		if done() {
			return true
		}
		time.Sleep(50 * time.Millisecond)
		return false
	})
}

func (s *seat) waitWords(text string) report {
	s.t.Helper()
	return s.waitFor(fmt.Sprintf("the words %q", text), func(r report) bool { return r.shows(text) })
}

// waitTicks waits while the attempt plays so many more. Its clock starts with
// the first key.
func (s *seat) waitTicks(ticks int) {
	s.t.Helper()
	from := s.player()
	if !s.playUntil(from.Attempt, fmt.Sprint(ticks, " ticks"), func(p player) bool { return p.Tick >= from.Tick+ticks }) {
		s.t.Fatalf("the attempt ended within %d ticks", ticks)
	}
}

// ticksIn converts seconds of game time.
func (s *seat) ticksIn(seconds float64) int { return int(math.Ceil(seconds / s.player().TickSeconds)) }

// playUntil waits for a state within an attempt, and reports false if that ends first.
func (s *seat) playUntil(attempt int, what string, done func(player) bool) bool {
	s.t.Helper()
	r := s.waitFor(what, func(r report) bool { return r.Player.Attempt != attempt || done(r.Player) })
	return r.Player.Attempt == attempt
}

// settle waits out the frames in which the game distrusts the mouse after a change
// of capture or size, and those in which the view catches up with it. The screen
// must be one that keeps drawing.
func (s *seat) settle() {
	s.t.Helper()
	// Only frames that run a tick count, and one this much later follows such a frame.
	const frames, apart = 4, 0.05
	for range frames {
		since := s.report().Now
		s.waitFor("another frame", func(r report) bool { return r.Now > since+apart })
	}
}

// waitPlay waits until the keys and the mouse move the player in a level.
func (s *seat) waitPlay(level string) {
	s.t.Helper()
	s.waitFor("play in "+level, func(r report) bool { return r.Captured && r.Player.Running && r.Player.Level == level })
	s.settle()
}

// resized does something that changes the size of the picture, and waits for that.
func (s *seat) resized(change func()) {
	s.t.Helper()
	before := s.report()
	change()
	s.waitFor("a new size", func(r report) bool { return r.Width != before.Width && r.Height != before.Height })
}

func (s *seat) hold(keys ...string) {
	s.t.Helper()
	for _, key := range keys {
		must(s.t, s.device.sendKey(key, true))
	}
}

func (s *seat) release(keys ...string) {
	s.t.Helper()
	for _, key := range keys {
		must(s.t, s.device.sendKey(key, false))
	}
}

// tap needs no pause: the game sees a press that is shorter than a tick.
func (s *seat) tap(key string) {
	s.t.Helper()
	s.hold(key)
	s.release(key)
}

// click waits for a label with the mouse free, and clicks it. The results keep the
// mouse until Escape.
func (s *seat) click(label string) {
	s.t.Helper()
	at := s.waitLabel(label)
	must(s.t, s.device.sendClick(at.X, at.Y))
}

// waitLabel waits for a line with the mouse free, and says where it is.
func (s *seat) waitLabel(label string) words {
	s.t.Helper()
	r := s.waitFor(fmt.Sprintf("the label %q and a free mouse", label), func(r report) bool {
		_, found := r.find(label)
		return found && !r.Captured
	})
	at, _ := r.find(label)
	return at
}

// restart begins a new attempt, from play or from the results.
func (s *seat) restart() {
	s.t.Helper()
	before := s.player()
	s.tap("R")
	s.waitFor("a new attempt", func(r report) bool { return r.Player.Attempt != before.Attempt })
	s.waitPlay(before.Level)
}

// recorded does something that ends an attempt, and plays the recording here.
func (s *seat) recorded(end func()) *game.Attempt {
	s.t.Helper()
	before, err := s.device.newestReplay()
	must(s.t, err)
	end()
	var data []byte
	s.eventually("the attempt to be saved", func() bool {
		data, err = s.device.newestReplay()
		must(s.t, err)
		return !bytes.Equal(data, before)
	})
	run, err := replay.Unmarshal(data)
	must(s.t, err)
	catalog, err := levels.BuiltIn()
	must(s.t, err)
	attempt, _, err := game.Open(run, catalog, nil)
	must(s.t, err)
	return attempt
}
