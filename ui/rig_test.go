package ui

import (
	"os"
	"slices"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/paint"
	"wishdir/ui/sound"
)

// A fakeHost grants whatever it is asked for, unless a test has it refuse.
type fakeHost struct {
	wanted, refuses, unfocused bool
	full, quitted              bool
	rate                       int
	kind                       traits
	labels                     map[string]string
	given                      map[string][]byte
	link, reported             string
}

func (h *fakeHost) setCapture(on bool)                { h.wanted = on }
func (h *fakeHost) captured() bool                    { return h.wanted && !h.refuses }
func (h *fakeHost) focused() bool                     { return !h.unfocused }
func (h *fakeHost) setTickRate(rate int)              { h.rate = rate }
func (h *fakeHost) setDisplay(fullscreen, _ bool)     { h.full = fullscreen }
func (h *fakeHost) fullscreen() bool                  { return h.full }
func (h *fakeHost) rates() (fps, tps float64)         { return float64(h.rate), float64(h.rate) }
func (h *fakeHost) keyLabel(key control.Input) string { return h.labels[key.String()] }
func (h *fakeHost) traits() traits                    { return h.kind }
func (h *fakeHost) pickFiles()                        {}
func (h *fakeHost) report(text string)                { h.reported += text }
func (h *fakeHost) quit()                             { h.quitted = true }

func (h *fakeHost) giveFile(name string, data []byte) (string, error) {
	h.given[name] = data
	return "Saved " + name, nil
}

func (h *fakeHost) giveLink(fragment string) (string, error) {
	h.link = "https://example.org/wishdir/#" + fragment
	return "Copied", nil
}

// A rig is the whole game on a fake host, with one tick to each frame.
type rig struct {
	*app
	t    testing.TB
	host *fakeHost
	held control.InputSet
	in   input
}

func newRig(t testing.TB, data store.Store, prepare ...func(*Options, *fakeHost)) *rig {
	t.Helper()
	text, err := os.ReadFile("../config.toml")
	must(t, err)
	defaults, err := config.Defaults(text)
	must(t, err)
	catalog, err := levels.BuiltIn()
	must(t, err)
	options := Options{Store: data, Catalog: catalog, Settings: config.File{Store: data, Name: config.FileName, Defaults: defaults}}
	h := &fakeHost{rate: menuTickRate, given: map[string][]byte{}}
	for _, change := range prepare {
		change(&options, h)
	}
	r := &rig{app: newApp(h, options, &sound.Player{}), t: t, host: h}
	r.today = func() time.Time {
		return time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(r.now * float64(time.Second)))
	}
	r.start()
	r.frame()
	return r
}

// returning is a rig for someone who has launched the game before.
func returning(t testing.TB, settings string, prepare ...func(*Options, *fakeHost)) *rig {
	return newRig(t, store.Memory{config.FileName: []byte(settings)}, prepare...)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// frame runs one frame with whatever has been put in r.in.
func (r *rig) frame() {
	now := r.now + 1/float64(r.host.rate)
	r.mouse.Polled(now, r.in.shift.X)
	r.beginFrame(now)
	for i, word := range r.held {
		r.in.Down[i] |= word
	}
	r.update(&r.in)
	r.in = input{}
	r.draw()
}

func (r *rig) wait(seconds float64) {
	for until := r.now + seconds; r.now < until; {
		r.frame()
	}
}

func (r *rig) key(name string) control.Input {
	input, err := control.ParseInput(name)
	must(r.t, err)
	return input
}

// tap presses each input in turn, for a frame.
func (r *rig) tap(names ...string) {
	for _, name := range names {
		r.in.Pressed.Add(r.key(name))
		if !r.key(name).IsWheel() {
			r.in.Down.Add(r.key(name))
		}
		r.frame()
		r.frame()
	}
}

func (r *rig) hold(name string, down bool) {
	input := r.key(name)
	if down && !r.held.Has(input) {
		r.in.Pressed.Add(input)
	}
	if r.held.Remove(input); down {
		r.held.Add(input)
	}
}

func (r *rig) click(at paint.Point) {
	r.in.pointer, r.in.moved = paint.Point{}.Step(at, r.scale()), true
	r.tap("Mouse1")
}

func (r *rig) drop(name string, data []byte) {
	r.in.files = append(r.in.files, givenFile{name, func() ([]byte, error) { return data, nil }})
	r.frame()
}

// open goes to a level and waits until it has the mouse.
func (r *rig) open(id string) *play {
	r.openLevel(id)
	r.wait(0.05)
	return r.top().(*play)
}

// page returns the page on top, or nil if that is no menu.
func (r *rig) page() page {
	if m, ok := r.top().(*menu); ok {
		return m.page
	}
	return nil
}

func on[T any](r *rig) T {
	r.t.Helper()
	var top any = r.top()
	if page := r.page(); page != nil {
		top = page
	}
	wanted, ok := top.(T)
	if !ok {
		r.t.Fatalf("the screen is %T, want %T", top, wanted)
	}
	return wanted
}

// mimic moves the real keys and mouse as a recorded run did, for up to so many
// seconds. It calls each, if it is given, after every frame.
func (r *rig) mimic(run *game.Attempt, seconds float64, each ...func()) {
	p := on[*play](r)
	a, inputs := p.attempt(), run.Inputs()
	runs := slices.ContainsFunc(inputs, func(in replay.Input) bool { return in.Side == 700 }) || p.level.Drill != nil && p.level.Drill.Moves == levels.WalkMoves
	r.config.Controls.Moves.AlwaysRun = !runs
	turn := func(yaw float64) {
		r.in.shift.X = -movement.WrapAngle(yaw-p.hands.Yaw) / r.config.Controls.DegreesPerCount()
	}
	if p.session.Waiting() {
		turn(inputs[0].Command(0).Yaw)
		r.wait(0.05)
	}
	for a.Tick() < len(inputs) && a.Seconds() < seconds && p.attempt() == a && r.top() == screen(p) {
		cmd := inputs[a.Tick()].Command(0)
		keys := control.KeysOf(cmd)
		for name, down := range map[string]bool{"W": keys.Forward, "S": keys.Back, "A": keys.Left, "D": keys.Right, "Space": keys.Jump, "Shift": runs} {
			r.hold(name, down)
		}
		turn(cmd.Yaw)
		r.frame()
		for _, call := range each {
			call()
		}
	}
	r.held = control.InputSet{}
}
