package ui

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wishdir/game/bot"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

func (r *rig) noticed(text string) bool {
	return slices.ContainsFunc(r.notices, func(n notice) bool { return strings.Contains(n.text, text) })
}

func TestKeyNamesAreEbitens(t *testing.T) {
	named := map[ebiten.Key]bool{}
	for _, input := range control.Inputs() {
		key, ok := ebitenKey(input)
		if ok != input.IsKey() || ok && key.String() != input.String() {
			t.Errorf("%s is Ebiten's %q", input, key)
		}
		named[key] = true
	}
	for key := range ebiten.KeyMax + 1 {
		if !named[key] {
			t.Errorf("Ebiten's %s has no name", key)
		}
	}
}

func TestAVeteranIsOneChoiceFromMoving(t *testing.T) {
	data := store.Memory{}
	r := newRig(t, data)
	r.click(r.top().(*menu).form.widgets[1].Centre())
	r.hold("W", true)
	if r.wait(0.5); on[*play](r).attempt().State().Velocity.Speed() < 319 || r.host.rate != 72 {
		t.Error("the player is not running at 72 TPS")
	}
	on[*title](newRig(t, data))
}

func TestTheLoopFollowsTheRuleset(t *testing.T) {
	r := returning(t, `ruleset = "quakeworld"`, func(o *Options, _ *fakeHost) { o.Ruleset = "cpm" })
	if r.open(levels.FieldID); r.host.rate != 125 {
		t.Errorf("--ruleset cpm runs at %d TPS", r.host.rate)
	}
	r.tap("T", "ArrowRight", "ArrowRight", "Tab", "Tab", "Tab", "Tab")
	r.in.typed = []rune("40")
	if r.tap("Enter", "Escape"); r.host.rate != 40 || on[*play](r).ruleset() != movement.QuakeWorld {
		t.Errorf("QuakeWorld at a typed rate of 40 runs at %d TPS", r.host.rate)
	}
	if r.tap("T", "Tab", "Tab", "Tab", "Enter", "Escape"); r.host.rate != 77 {
		t.Errorf("after returning to the defaults it runs at %d TPS", r.host.rate)
	}
}

func TestLosingTheMousePausesWithoutAJerk(t *testing.T) {
	r := returning(t, "")
	for name, lost := range map[string]*bool{"focus": &r.host.unfocused, "capture": &r.host.refuses} {
		p := r.open(levels.FieldID)
		r.hold("W", true)
		r.wait(0.3)
		*lost = true
		r.frame()
		ticks := on[*pause](r).attempt().Tick()
		r.hold("W", false)
		r.in.shift.X = 5000
		r.wait(0.5)
		*lost = false
		r.hold("Space", true) // it presses Resume, and must not jump
		r.wait(0.2)
		r.hold("Space", false)
		if cmd := on[*play](r).attempt().Last().Command; p.attempt().Tick() > ticks+15 || cmd != (movement.Command{Seconds: 1.0 / 72, Yaw: 90}) {
			t.Errorf("after losing the %s: %+v, %d ticks later", name, cmd, p.attempt().Tick()-ticks)
		}
	}
}

func TestTheMouseStaysCapturedThroughAFallAFinishAndARestart(t *testing.T) {
	r := returning(t, "")
	p := r.open(levels.GapsID)
	stays := func() {
		if !r.host.wanted {
			t.Fatalf("the mouse was let go on %T", r.page())
		}
	}
	for r.hold("W", true); p.lesson.failure == nil; stays() {
		r.frame()
	}
	if r.wait(0.5); !p.session.Waiting() || p.lesson.failure.verdict != "You fell" {
		t.Error("a key still held began the next attempt")
	}
	r.hold("W", false)
	r.frame()
	r.mimic(r.demo(levels.GapsID, bot.Expert(), 0), 60, stays)
	if got := on[*results](r).got; !got.NewBest {
		t.Errorf("got %+v", got)
	}
	r.tap("R")
	if stays(); on[*play](r).session.Ghost() == nil {
		t.Error("there is no ghost of the best run")
	}
}

func TestThePauseMenusKeysDoWhatTheySay(t *testing.T) {
	r := returning(t, "")
	for key, check := range map[string]func(){
		"T": func() { on[*tuning](r) }, "H": func() { on[*help](r) }, "V": func() { on[*viewer](r) }, "R": func() { on[*play](r) },
	} {
		r.open(levels.GapsID)
		r.tap("P")
		on[*pause](r)
		r.tap(key)
		check()
	}
}

func TestFreePlayAtSpeedAsksForAJump(t *testing.T) {
	p := returning(t, "").open(levels.FieldID)
	standing, terms := p.hint(), p.session.Terms()
	terms.Spot.Speed = 600
	if p.setTerms(terms); !strings.HasPrefix(standing, "run with") || !strings.Contains(p.hint(), "{jump} begins") {
		t.Errorf("standing: %q; at speed: %q", standing, p.hint())
	}
}

func TestADrillTakesTheHelpAwayStepByStep(t *testing.T) {
	r := returning(t, "")
	p, level := r.open("jump-again"), r.builtIn("jump-again")
	for step, want := range []struct {
		rate  int
		medal levels.Medal
		bare  bool
	}{{47, levels.NoMedal, false}, {72, levels.Gold, false}, {72, levels.Gold, true}} {
		if r.host.rate != want.rate {
			t.Errorf("step %d runs at %d TPS", step+1, r.host.rate)
		}
		r.mimic(r.demo(level.ID, bot.Expert(), 0), 60)
		if got := r.career.Standing(level, movement.Quake); got.Medal != want.medal || got.Bare != want.bare {
			t.Errorf("after step %d: %+v", step+1, got)
		}
		r.wait(0.4)
		on[*results](r)
		if step == 1 {
			r.tap("ArrowRight", "ArrowRight")
		}
		r.tap("Enter")
	}
	if next := on[*play](r); next == p || next.level.ID != "air-cap" {
		t.Errorf("the next drill is %s", next.level.ID)
	}
}

func TestRepeatedFailuresOfferTheDrillForTheirCause(t *testing.T) {
	r := returning(t, "")
	p := r.open("bunny-hop")
	p.lesson.setStep(p, 1)
	for range patience {
		r.wait(0.1)
		r.mimic(r.demo("bunny-hop", bot.Expert().Without(levels.LateJumps), 0), 60)
		r.wait(0.4)
		r.tap("R")
	}
	if p.lesson.failures < patience {
		t.Fatalf("%d failures", p.lesson.failures)
	}
	if r.tap("Enter"); on[*play](r).level.ID != "jump-again" {
		t.Errorf("the offer was %q", p.lesson.offer.label)
	}
}

func TestATrackpadNeverJumpsByScrolling(t *testing.T) {
	for device, jumps := range map[string]bool{"mouse": true, "trackpad": false} {
		r := returning(t, "[mouse]\ndevice = \""+device+"\"")
		p := r.open(levels.FieldID)
		if r.tap("WheelDown"); p.attempt().State().OnGround == jumps {
			t.Errorf("with a %s, the wheel jumps: %v", device, !jumps)
		}
	}
}

func TestViewerAndSharing(t *testing.T) {
	r := returning(t, "")
	run := r.demo(levels.GapsID, bot.Learner(), 2)
	v := r.watch(run, "test")
	r.tap("ArrowUp", "ArrowUp")
	if r.wait(1); math.Abs(v.run.Seconds()-4) > 0.2 {
		t.Errorf("a second at 4× played %g s", v.run.Seconds())
	}
	if r.tap("Space", "Home", "Period", "Period", "ArrowLeft"); v.run.Tick() != v.jumps[1]-1 {
		t.Errorf("two hops on and a tick back is tick %d, and the jumps are %v", v.run.Tick(), v.jumps)
	}
	v.copyLink()
	v.saveFile()

	other := returning(t, "", func(o *Options, _ *fakeHost) { o.Link = r.host.link })
	for name, data := range r.host.given {
		other.drop(name, data[:len(data)/2])
		if text := on[*message](other).text; !strings.Contains(text, name+": the replay is damaged") {
			t.Errorf("half a file gives %q", text)
		}
		other.tap("Enter")
	}
	if shared := on[*viewer](other); shared.whole.State() != run.State() {
		t.Error("the link plays differently")
	}
	other.tap("End", "Q")
	if p := on[*play](other); p.session.LeadIn() == 0 || !p.attempt().Aids.Practice {
		t.Error("taking over has no lead-in, or counts")
	}
}

func TestRebindingByKeyboardLastsAndUsesTheLayout(t *testing.T) {
	data := store.Memory{config.FileName: nil}
	azerty := func(_ *Options, h *fakeHost) { h.labels = map[string]string{"W": "z", "Q": "a"} }
	r := newRig(t, data, azerty)
	r.push(r.menu(&settings{app: r.app}))
	r.tap("ArrowUp", "ArrowRight", "Enter") // the Keys tab
	r.tap("ArrowRight", "ArrowRight", "Enter", "Q", "Escape")
	on[*title](r)

	r = newRig(t, data, azerty)
	if bound := r.config.BoundTo(r.key("Q")); !slices.Equal(bound, []control.Action{control.Forward, control.Rewind}) || r.words.Fill("{forward} {rewind}") != "Z A" {
		t.Errorf("Q does %v, and reads %q", bound, r.words.Fill("{forward} {rewind}"))
	}
}

func TestAnInputIsReplacedOrRemovedInPlace(t *testing.T) {
	r := returning(t, "")
	r.push(r.menu(&settings{app: r.app, tab: 1}))
	for _, c := range []struct{ taps, want string }{{"Enter E", "[E ArrowUp]"}, {"Enter Escape", "[E ArrowUp]"}, {"Delete", "[ArrowUp]"}, {"Enter Delete", "[Delete]"}} {
		if r.tap(strings.Fields(c.taps)...); fmt.Sprint(r.config.Controls.Keys[control.Forward]) != c.want {
			t.Errorf("after %s, forward is %v", c.taps, r.config.Controls.Keys[control.Forward])
		}
	}
}

func TestTheTitleLeadsANewcomerBackToTheDrills(t *testing.T) {
	r := returning(t, "")
	r.open("jump-again")
	r.mimic(r.demo("jump-again", bot.Expert(), 0), 60)
	r.popTo(1)
	r.tap("Enter")
	on[*courses](r)
}

func TestImportShowsFirstAndThenApplies(t *testing.T) {
	r := returning(t, "")
	r.in.files = []givenFile{{"autoexec.cfg", func() ([]byte, error) { return []byte("sensitivity 2"), nil }}}
	r.drop("q3config.cfg", []byte("seta sensitivity 5; seta cg_fov 90; bind e +moveup"))
	if p := on[*preview](r); p.family != config.Quake3Family || r.config.Controls.Sensitivity != 3 {
		t.Errorf("before confirming: %+v", p)
	}
	r.tap("Enter")
	if saved, err := r.options.Settings.Load(); err != nil || saved.Controls.Sensitivity != 2 || r.words.Key(control.Jump) != "E" {
		t.Errorf("after confirming: %s", saved.TOML())
	}
}

func TestAFaultyConfigIsShownAndLeftAlone(t *testing.T) {
	const faulty = "[mouse]\nsensitivity = 2,5"
	r := returning(t, faulty)
	if text := on[*message](r).text; !strings.Contains(text, "write 2.5") {
		t.Errorf("it says %q", text)
	}
	r.open(levels.FieldID)
	r.tap("C")
	if data, _ := r.options.Store.Read(config.FileName); string(data) != faulty || r.config.Camera != config.ViewUp {
		t.Errorf("the file is now %q", data)
	}
}

type fullDisk struct{ store.Memory }

func (fullDisk) Write(string, []byte) error { return errors.New("no space left on device") }

func TestAFailedSaveIsShownAndPlayGoesOn(t *testing.T) {
	r := newRig(t, fullDisk{store.Memory{config.FileName: nil}})
	r.open(levels.GapsID)
	r.mimic(r.demo(levels.GapsID, bot.Expert(), 0), 60)
	if on[*results](r); !r.noticed("not saved: no space left") {
		t.Errorf("the notices are %v", r.notices)
	}
}

func TestOwnLevelsLoadAndReload(t *testing.T) {
	const floor = "[[solid]]\nbox = [-99, -99, 99, 99]\n"
	data := store.Memory{config.FileName: nil, "levels/bad.toml": []byte("[[solid"), "levels/Good One.toml": []byte(floor)}
	r := newRig(t, data)
	if r.open("good-one"); len(r.own.faults()) != 1 {
		t.Errorf("the faults are %q", r.own.faults())
	}
	for _, c := range []struct{ text, title, notice string }{{"title = \"Second\"\n" + floor, "Second", "Reloaded"}, {"titel = 1\n" + floor, "Second", "line 1: titel"}} {
		data["levels/Good One.toml"] = []byte(c.text)
		if r.wait(1); on[*play](r).level.Title != c.title || !r.noticed(c.notice) {
			t.Errorf("after saving %q: %q, %v", c.text, on[*play](r).level.Title, r.notices)
		}
	}
}

func TestMenusAtRestAreNotDrawn(t *testing.T) {
	r := returning(t, "")
	r.open(levels.FieldID)
	r.tap("Escape")
	for range 2 {
		if r.wait(0.5); r.draw() {
			t.Errorf("%T is drawn again with nothing changed", r.page())
		}
		r.popTo(1)
	}
}
