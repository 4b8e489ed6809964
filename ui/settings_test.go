package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

func (r *rig) openSettings(tab string) {
	r.press("Settings")
	r.press(tab)
}

func (r *rig) savedSettings() config.Config {
	saved, err := r.env.ConfigFile.Load()
	must(r.t, err)
	return saved
}

func TestEverySettingIsOnItsTabAndLasts(t *testing.T) {
	tabs := map[string]string{"mouse": "Mouse", "move": "Movement", "view": "View", "sound": "Sound"}
	for _, setting := range config.Settings() {
		r := returning(t, "")
		if setting.Table != "" {
			r.openSettings(tabs[setting.Table])
		}
		label := r.env.Keys.Fill(setting.Label)
		before := r.value(label)
		r.focus(label)
		if setting.IsSwitch() {
			r.tap("Enter")
		} else {
			r.tap("ArrowRight")
		}
		if saved := r.savedSettings(); r.value(label) == before || setting.Get(&saved) == setting.Get(&r.env.ConfigFile.Defaults) {
			t.Errorf("%s went from %s to %s, and is saved as %g", setting.Key, before, r.value(label), setting.Get(&saved))
		}
	}
}

func TestANegativeMouseYawSurvivesTheSettings(t *testing.T) {
	const label = "m_yaw: degrees a count at sensitivity 1"
	r := returning(t, "[mouse]\nm_yaw = -0.022")
	r.openSettings("Mouse")
	r.focus(label)
	r.tap("ArrowLeft")
	if got := r.value(label); got != "-0.023" || r.savedSettings().Controls.MouseYaw != -0.023 {
		t.Errorf("a step down gives %s", got)
	}
	r.enterNumber(label, "0")
	r.expect("-0.023", "the mouse would not turn")
}

func TestEveryPhysicsSettingHasARow(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		r := returning(t, fmt.Sprintf("ruleset = %q", ruleset))
		r.open(levels.FieldID)
		r.tap("T")
		r.wait(0.2)
		labelled := 0
		for _, place := range r.menu().Form.Widgets() {
			isLabel := func(m paint.Mark) bool {
				return m.Text != "" && encloses(place.Column(0, 2, 0).Inset(-120, 0), m.Box) && m.Box.X < place.X+20
			}
			if place.X > 600 && slices.ContainsFunc(r.marks(), isLabel) && place.W > 300 {
				labelled++
			}
		}
		if labelled != len(ruleset.Settings()) {
			t.Errorf("%s has %d settings, and %d labelled rows", ruleset, len(ruleset.Settings()), labelled)
		}
	}
}

func TestRebindingLastsAndUsesTheLayout(t *testing.T) {
	data := store.Memory{config.FileName: nil}
	azerty := func(_ *Options, h *fakeHost) { h.labels = map[string]string{"W": "z", "Q": "a"} }
	r := newRig(t, data, azerty)
	r.openSettings("Keys")
	r.focus("+")
	r.tap("Enter", "Q")

	r = newRig(t, data, azerty)
	r.openSettings("Keys")
	r.expect("Forward Z ↑ A + also: Rewind")
}

func TestAnInputIsReplacedOrRemovedInPlace(t *testing.T) {
	r := returning(t, "")
	r.openSettings("Keys")
	r.focus("W")
	for _, c := range []struct{ taps, want string }{{"Enter E", "E ↑"}, {"Enter Escape", "E ↑"}, {"Delete", "↑"}, {"Enter Delete", "Delete"}} {
		r.tap(strings.Fields(c.taps)...)
		r.expect("Forward " + c.want + " +")
	}
}

func TestImportShowsFirstAndThenApplies(t *testing.T) {
	r := returning(t, "")
	r.next.Files = []intake.Source{intake.Bytes("autoexec.cfg", []byte("sensitivity 2"))}
	r.drop("q3config.cfg", []byte("seta sensitivity 5; seta cg_fov 90; bind e +moveup"))
	r.expect("Read as Quake III", "sensitivity = 2")
	if r.env.Config.Controls.Sensitivity != 3 {
		t.Error("the import was applied before it was confirmed")
	}
	r.press("Use these settings")
	if saved := r.savedSettings(); saved.Controls.Sensitivity != 2 || r.env.Keys.Key(control.Jump) != "E" {
		t.Errorf("after confirming: %s", saved.TOML())
	}
}

func TestAFaultyConfigIsShownAndLeftAlone(t *testing.T) {
	const faulty = "[mouse]\nsensitivity = 2,5"
	r := returning(t, faulty)
	r.expect("write 2.5")
	r.open(levels.FieldID)
	r.tap("C")
	r.expect("Camera: view up")
	if data, _ := r.env.Store.Read(config.FileName); string(data) != faulty {
		t.Errorf("the file is now %q", data)
	}
}

func TestATypedNumberIsKeptWhenTheFocusMovesOn(t *testing.T) {
	for way, moveOn := range map[string]func(*rig){
		"a row above": func(r *rig) { r.press("Sensitivity") },
		"a row below": func(r *rig) { r.press("A full turn takes") },
		"another tab": func(r *rig) { r.press("Sound") },
		"Back":        func(r *rig) { r.press("Back") },
		"Tab":         func(r *rig) { r.tap("Tab") },
	} {
		r := returning(t, "")
		r.press("Settings")
		r.focus("Your mouse's DPI")
		r.next.Input.Typed = []rune("1600")
		r.frame()
		moveOn(r)
		if saved := r.savedSettings(); saved.DPI != 1600 || saved.Controls.Sensitivity != 3 {
			t.Errorf("by %s: %s", way, saved.Changes(r.env.ConfigFile.Defaults))
		}
	}
	r := returning(t, "")
	r.open(levels.FieldID)
	r.tap("T")
	r.focus("Tick rate")
	r.next.Input.Typed = []rune("50")
	r.tap("T")
	r.expect("Quake · 50 TPS")
}

func TestClickingBackWhileRebindingCancels(t *testing.T) {
	r := returning(t, "")
	r.openSettings("Keys")
	r.press("W")
	r.expect("press an input")
	r.press("Back")
	r.expect("Forward W ↑ +")
}

func TestPhysicsFromAFileCanBeReset(t *testing.T) {
	for _, reset := range []func(*rig){
		func(r *rig) { r.openSettings("Movement"); r.press("Return to the games' physics") },
		func(r *rig) {
			r.open(levels.FieldID)
			r.tap("T")
			r.press("Forget the physics in config.toml")
			r.expect("Gravity 800")
		},
	} {
		r := returning(t, "")
		r.drop("config.toml", []byte("[physics]\ngravity = 100"))
		r.press("Use these settings")
		reset(r)
		if r.savedSettings().Physics != r.env.ConfigFile.Defaults.Physics {
			t.Error("the physics are still changed")
		}
	}
}

func TestChangedPhysicsSurviveATripThroughTheRulesets(t *testing.T) {
	r := returning(t, "")
	r.open(levels.FieldID)
	r.tap("T")
	r.enterNumber("Gravity", "100")
	r.choose("Ruleset", "CPM")
	r.expect("Gravity 800")
	r.choose("Ruleset", "Quake")
	r.expect("Gravity 100")
}
