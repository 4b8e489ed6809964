package ui

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/intake"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/platform"
	"wishdir/ui/internal/play"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/sound"
)

// A fakeHost grants whatever it is asked for, unless a test has it refuse.
type fakeHost struct {
	wantsMouse, refusesMouse, unfocused bool
	fullscreen, hasQuit                 bool
	rate                                int
	traits                              shell.Traits
	labels                              map[string]string
	given                               map[string][]byte
	history                             []string // the fragment of each step
	step                                int      // the index of the one that is shown
	link, printed                       string
}

func (h *fakeHost) SetCapture(on bool)                { h.wantsMouse = on }
func (h *fakeHost) Captured() bool                    { return h.wantsMouse && !h.refusesMouse }
func (h *fakeHost) Focused() bool                     { return !h.unfocused }
func (h *fakeHost) SetTickRate(rate int)              { h.rate = rate }
func (h *fakeHost) SetFullscreen(on bool)             { h.fullscreen = on }
func (h *fakeHost) SetVsync(bool)                     {}
func (h *fakeHost) Fullscreen() bool                  { return h.fullscreen }
func (h *fakeHost) Rates() (fps, tps float64)         { return float64(h.rate), float64(h.rate) }
func (h *fakeHost) KeyLabel(key control.Input) string { return h.labels[key.String()] }
func (h *fakeHost) Traits() shell.Traits              { return h.traits }
func (h *fakeHost) PickFiles()                        {}
func (h *fakeHost) Print(text string)                 { h.printed += text }
func (h *fakeHost) Quit()                             { h.hasQuit = true }

// SetHistory keeps the steps ahead, as a browser does, unless it has to add one.
func (h *fakeHost) SetHistory(fragments []string) {
	h.step = min(h.step, len(fragments)-1)
	h.history[h.step] = fragments[h.step]
	if added := fragments[h.step+1:]; len(added) > 0 {
		h.history, h.step = append(h.history[:h.step+1], added...), len(fragments)-1
	}
}

func (h *fakeHost) GiveFile(name string, data []byte) (string, error) {
	h.given[name] = data
	return "Saved " + name, nil
}

func (h *fakeHost) GiveLink(fragment string) (string, error) {
	h.link = "https://example.org/wishdir/#" + fragment
	return "Copied", nil
}

func inBrowser(_ *Options, h *fakeHost) { h.traits.Browser = true }

// A fullStore refuses to write the names that begin with prefix.
type fullStore struct {
	store.Memory
	prefix string
}

// fullUnder returns the store of a returning player, with no room under prefix.
func fullUnder(prefix string) fullStore { return fullStore{store.Memory{config.FileName: nil}, prefix} }

func (s fullStore) Write(name string, data []byte) error {
	if strings.HasPrefix(name, s.prefix) {
		return errors.New("the disk is full")
	}
	return s.Memory.Write(name, data)
}

// A rig is the whole game on a fake host, with one tick to each frame.
type rig struct {
	app  *app
	env  *shell.Env
	t    testing.TB
	host *fakeHost
	held control.InputSet
	jobs turns
	next platform.Update // for the next frame
}

// turns says how far the jobs get in each frame.
type turns uint8

const (
	wholeTurns turns = iota
	shortTurns
	noTurns
)

// parseBuiltIn is shared by all the rigs, since parsing takes longer than most tests.
var parseBuiltIn = sync.OnceValues(levels.BuiltIn)

// newRig launches the game on data, after each of prepare has changed its options or its host.
func newRig(t testing.TB, data store.Store, prepare ...func(*Options, *fakeHost)) *rig {
	t.Helper()
	text, err := os.ReadFile("../config.toml")
	must(t, err)
	defaults, err := config.Defaults(text)
	must(t, err)
	builtIn, err := parseBuiltIn()
	must(t, err)
	catalog := *builtIn // the game adds the player's levels and maps to it
	options := Options{Store: data, Catalog: &catalog, Settings: config.File{Store: data, Name: config.FileName, Defaults: defaults}}
	h := &fakeHost{rate: shell.MenuTickRate, given: map[string][]byte{}, history: []string{""}}
	for _, change := range prepare {
		change(&options, h)
	}
	r := &rig{app: newApp(h, options, &sound.Player{}, false), t: t, host: h}
	r.env = r.app.env
	r.env.SearchEffort = 0.03 // the tests' levels are easy, and a monkey may ask on any
	r.env.Today = func() time.Time {
		return time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(r.env.Now * float64(time.Second)))
	}
	r.app.Start()
	r.settle()
	return r
}

// returning is a rig for someone who has launched the game before, with settings as their config.toml.
func returning(t testing.TB, settings string, prepare ...func(*Options, *fakeHost)) *rig {
	return newRig(t, store.Memory{config.FileName: []byte(settings)}, prepare...)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// skipIfShort leaves a test to the full run, and says why.
func skipIfShort(t *testing.T, why string) {
	t.Helper()
	if testing.Short() {
		t.Skip(why)
	}
}

// frame runs one frame with whatever has been put in r.next.
func (r *rig) frame() {
	now := r.env.Now + 1/float64(r.host.rate)
	r.env.Mouse.Polled(now, control.Counts{Right: r.next.Input.Travel.X, Down: r.next.Input.Travel.Y})
	r.app.BeginFrame(now)
	for i, word := range r.held {
		r.next.Input.Down[i] |= word
	}
	r.app.Update(&r.next)
	r.next = platform.Update{}
	r.app.Draw()
	if r.jobs == shortTurns {
		r.env.Jobs.Run(0)
	}
	for r.jobs == wholeTurns && r.env.Jobs.Busy() {
		r.env.Jobs.Run(time.Hour)
	}
}

// settle waits for any progress bar to go.
func (r *rig) settle() {
	r.frame()
	for r.env.IsLoading() && r.jobs == wholeTurns {
		r.frame()
	}
}

func (r *rig) wait(seconds float64) {
	for until := r.env.Now + seconds; r.env.Now < until; {
		r.frame()
	}
}

func (r *rig) key(name string) control.Input {
	input, err := control.ParseInput(name)
	must(r.t, err)
	return input
}

// tap presses each of names in turn, for a frame.
func (r *rig) tap(names ...string) {
	for _, name := range names {
		r.next.Input.Pressed.Add(r.key(name))
		if !r.key(name).IsWheel() {
			r.next.Input.Down.Add(r.key(name))
		}
		r.frame()
		r.settle()
	}
}

func (r *rig) hold(name string, down bool) {
	input := r.key(name)
	if down && !r.held.Has(input) {
		r.next.Input.Pressed.Add(input)
	}
	r.held.Remove(input)
	if down {
		r.held.Add(input)
	}
}

func (r *rig) click(at paint.Point) {
	if menu, ok := r.env.Screens.Top().(*shell.Menu); ok && menu.KeepsMouse {
		menu.Form.Pointer = at // the menu draws its own pointer
	}
	r.next.Input.Pointer, r.next.Input.Moved = paint.Point{}.Step(at, r.env.Display.Scale()), true
	r.tap("Mouse1")
}

func (r *rig) drop(name string, data []byte) {
	r.next.Files = append(r.next.Files, intake.Bytes(name, data))
	r.settle()
}

// open goes to the level id and waits until it has the mouse.
func (r *rig) open(id string) *play.Screen {
	r.app.opener.openLevel(id)
	r.wait(0.05)
	return r.playing()
}

// openMainStep opens the drill id, and skips to the step that earns its medals.
func (r *rig) openMainStep(id string) {
	drill := r.open(id).Attempt().Level.Drill
	for range drill.MainStep() {
		if !r.sees(fmt.Sprintf("Step %d of", drill.MainStep()+1)) {
			r.tap("Enter")
		}
	}
}

func (r *rig) playing() *play.Screen {
	r.t.Helper()
	p, ok := r.env.Screens.Top().(*play.Screen)
	if !ok {
		r.t.Fatalf("no level is being played; the screen says: %s", r.text())
	}
	return p
}

// botRun returns the run of the bot who at the built-in level id, under the player's rules.
func (r *rig) botRun(id string, who bot.Character, seed uint64) *game.Attempt {
	level := r.env.BuiltIn(id)
	return game.Demonstrate(level, level.Rules(r.env.Config.Physics[r.env.Config.Ruleset]), who, seed, nil)
}

// mimic moves the keys and the mouse as run did, until the attempt has lasted seconds
// or has ended. It calls every one of each after every frame.
func (r *rig) mimic(run *game.Attempt, seconds float64, each ...func()) {
	p := r.playing()
	a, inputs := p.Attempt(), run.Inputs()
	runs := slices.ContainsFunc(inputs, func(in replay.Input) bool { return in.Side == 700 }) || a.Level.Drill != nil && a.Level.Drill.Moves == levels.WalkMoves
	r.env.Config.Controls.Moves.AlwaysRun = !runs
	turn := func(cmd movement.Command) {
		controls := &r.env.Config.Controls
		r.next.Input.Travel.X = -movement.WrapAngle(cmd.Yaw-p.Yaw()) / controls.DegreesPerCount()
		if a.State().Weapons != 0 {
			r.next.Input.Travel.Y = (cmd.Pitch + math.Copysign(movement.YawStep/4, cmd.Pitch) - p.Pitch()) / (controls.Sensitivity * controls.MousePitch)
		}
	}
	if a.Len() == 0 {
		turn(inputs[0].Command(0))
		r.wait(0.05)
	}
	for a.Tick() < len(inputs) && a.Seconds() < seconds && p.Attempt() == a && r.env.Screens.Top() == shell.Screen(p) {
		cmd := inputs[a.Tick()].Command(0)
		keys := control.KeysOf(cmd)
		for name, down := range map[string]bool{
			"W": keys.Forward, "S": keys.Back, "A": keys.Left, "D": keys.Right, "Space": keys.Jump, "Shift": runs, "Slash": keys.Fire, "F": keys.Crouch,
			"Digit1": keys.Weapon == movement.RocketLauncher, "Digit2": keys.Weapon == movement.GrenadeLauncher, "Digit3": keys.Weapon == movement.PlasmaGun,
		} {
			r.hold(name, down)
		}
		turn(cmd)
		r.frame()
		for _, call := range each {
			call()
		}
	}
	r.held = control.InputSet{}
}

func (r *rig) exportedProgress() []byte {
	r.t.Helper()
	data, err := r.env.Career.Book.Export(nil)
	must(r.t, err)
	return data
}

func (r *rig) typeText(text string) {
	r.next.Input.Typed = []rune(text)
	r.frame()
}

func (r *rig) pasteLink(link string) {
	r.next.Pasted = link
	r.settle()
}
