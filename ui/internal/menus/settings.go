package menus

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/sound"
	"wishdir/ui/internal/widget"
)

// settings is the page of all the player's choices. Each applies at once, and is saved.
type settings struct {
	env *shell.Env
	tab int
	// binding is the action that waits for an input, while the form listens.
	binding control.Action
	// replacing is the index of the input that it will replace, or −1.
	replacing int
}

// Settings returns the settings page.
func Settings(env *shell.Env) shell.Page { return &settings{env: env} }

func (s *settings) Layout(f *widget.Form) {
	tabs := [...]func(*widget.Form, *paint.Rect){s.layOutMouse, s.layOutKeys, s.layOutMoves, s.layOutView, s.layOutInstruments, s.layOutSound}
	f.TabbedPage("Settings", 760, []string{"Mouse", "Keys", "Movement", "View", "Instruments", "Sound"}, &s.tab, func(body *paint.Rect) {
		if s.env.ConfigFault != nil {
			f.Flow(body, paint.Small, f.Theme.Loss, s.env.ConfigFault.Error()+"\nUntil that is mended, changes last only until you quit.", 12)
		}
		tabs[s.tab](f, body)
	})
}

// layOutTable lays out the settings of table in config.toml, those in a group
// last. extra lays out further rows after the setting with each key.
func (s *settings) layOutTable(f *widget.Form, body *paint.Rect, table string, extra map[string]func(*widget.Form, *paint.Rect)) {
	rows := slices.DeleteFunc(config.Settings(), func(setting config.Setting) bool { return setting.Table != table })
	slices.SortStableFunc(rows, func(a, b config.Setting) int { return strings.Compare(a.Group, b.Group) })
	group := ""
	for _, setting := range rows {
		if setting.Group != group {
			group = setting.Group
			f.Heading(body, group)
		}
		layOutSetting(s.env, f, widget.NextRow(body), setting)
		if setting.Note != "" {
			f.Note(body, s.env.Keys.Fill(setting.Note))
		}
		if layOut := extra[setting.Key]; layOut != nil {
			layOut(f, body)
		}
	}
}

// layOutSetting shows setting in r, and applies any change to it.
func layOutSetting(env *shell.Env, f *widget.Form, r paint.Rect, setting config.Setting) {
	label, value := env.Keys.Fill(setting.Label), setting.Get(&env.Config)
	var changed bool
	switch {
	case setting.Key == "fullscreen":
		if f.Toggle(r, label, env.Host.Fullscreen()) {
			env.ToggleFullscreen()
		}
	case setting.IsSwitch():
		value, changed = 1-value, f.Toggle(r, label, value != 0)
	case setting.Options != nil:
		var chosen int
		chosen, changed = widget.Choice(f, r, label, int(value), setting.Options...)
		value = float64(chosen)
	default:
		times, usual := 1.0, setting.Get(&env.ConfigFile.Defaults)
		if setting.Unit == "%" {
			times = 100
			value, usual = math.Round(times*value), math.Round(times*usual)
		}
		value, changed = f.Number(r, label, value, usual, widget.Scale{Low: times * setting.Low, High: times * setting.High, Step: times * setting.Step, Unit: setting.Unit})
		value /= times
	}
	if changed {
		env.Change(func(c *config.Config) { env.Toasts.Fault(setting.Set(c, value)) })
	}
}

func (s *settings) layOutFullTurn(f *widget.Form, body *paint.Rect) {
	shown := math.Round(s.env.Config.CentimetresPerTurn()*10) / 10
	if wanted, changed := f.Number(widget.NextRow(body), "A full turn takes", shown, shown, widget.Scale{Low: 0.1, High: 1000, Step: 1, Unit: " cm"}); changed {
		sensitivity := math.Round(s.env.Config.Controls.Sensitivity*s.env.Config.CentimetresPerTurn()/wanted*1000) / 1000
		s.env.Change(func(c *config.Config) {
			c.Controls.Sensitivity = min(max(sensitivity, config.LeastSensitivity), config.MostSensitivity)
		})
	}
}

func (s *settings) layOutMouse(f *widget.Form, body *paint.Rect) {
	s.layOutTable(f, body, "mouse", map[string]func(*widget.Form, *paint.Rect){"dpi": s.layOutFullTurn})
	actions := []widget.Action{
		{Label: "Check a full turn", Do: func() { s.env.Screens.Push(&calibration{env: s.env}) }},
		{Label: "Set it from one swipe", Do: func() { s.env.Screens.Push(&calibration{env: s.env, setsSensitivity: true}) }},
		{Label: "Import a config", Do: s.env.Host.PickFiles},
	}
	f.Buttons(widget.NextRow(body), false, actions...)
	f.Note(body, "Select a number and type to set it exactly. To bring your binds and sensitivity from Quake, QuakeWorld or Quake III, "+
		"drop config.cfg, autoexec.cfg or q3config.cfg on any menu.")
	heading, advice := motionAdvice(s.env.Host.Traits())
	f.Heading(body, heading)
	f.Flow(body, paint.Small, f.Theme.Text.Fade(0.85), advice, 0)
}

func motionAdvice(t shell.Traits) (heading, advice string) {
	const how = "For the same feel as your game, turn the system's acceleration off.\n" +
		"Windows: Mouse settings, Additional mouse settings, Pointer Options: clear “Enhance pointer precision”, and keep the speed in the middle.\n" +
		"macOS: System Settings, Mouse, Advanced: turn off “Pointer acceleration”.\n" +
		"Linux: choose the flat acceleration profile in the desktop's mouse settings."
	switch {
	case t.Motion == shell.MotionRaw:
		return "Mouse movement is raw", "wishdir gets the mouse's own counts, whatever the system's pointer speed and acceleration."
	case !t.Browser && t.Motion == shell.MotionUnknown:
		return "Is mouse movement raw?", "Move the mouse to find out."
	case !t.Browser:
		return "Mouse movement is not raw", "This system or device gives only the cursor, with its pointer speed and acceleration. " + how +
			"\nThe browser version may get raw movement, in Chrome or Edge on Windows or macOS."
	case t.Motion == shell.MotionUnknown:
		return "Is mouse movement raw?", "The browser says so only once the mouse has been captured: press “Check a full turn”."
	}
	return "Mouse movement is not raw", "This browser adds the system's pointer speed and acceleration. " + how
}

func (s *settings) layOutMoves(f *widget.Form, body *paint.Rect) {
	s.layOutTable(f, body, "move", nil)
	if defaults := s.env.ConfigFile.Defaults.Physics; s.env.Config.Physics != defaults {
		f.Heading(body, "Physics")
		f.Note(body, "Your config.toml changes the physics of free play and the gap course, so runs there set no best.")
		if row := widget.NextRow(body); f.Button(row.CutLeft(280, 0), "Return to the games' physics") {
			s.env.Change(func(c *config.Config) { c.Physics = defaults })
		}
	}
}

func (s *settings) layOutView(f *widget.Form, body *paint.Rect) {
	s.layOutTable(f, body, "view", map[string]func(*widget.Form, *paint.Rect){"palette": drawLegend})
}

func drawLegend(f *widget.Form, body *paint.Rect) {
	legend := body.CutTop(24, 12).Inset(14, 0)
	for i, color := range [...]paint.Color{f.Theme.Gain, f.Theme.TooLittle, f.Theme.TooMuch, f.Theme.Loss} {
		f.Disc(legend.CutLeft(14, 6).Centre(), 7, color)
		legend.CutLeft(f.Label(legend, paint.Left, paint.Small, color, [...]string{"on target", "too little turn", "too much turn", "loss"}[i]), 20)
	}
}

func (s *settings) layOutInstruments(f *widget.Form, body *paint.Rect) {
	columns := [...]paint.Rect{body.Column(0, 2, widget.RowGap), body.Column(1, 2, widget.RowGap)}
	all := instrumentOrder()
	for i, id := range all {
		title, _ := instrument.Describe(id)
		layOutInstrument(s.env, f, widget.NextRow(&columns[2*i/len(all)]), title, id)
	}
	body.Y = columns[0].Y
	f.Note(body, s.env.Keys.Fill("Help explains each of them. In play, {instruments} hides them all, and a drill shows only those that it needs."))
}

func (s *settings) layOutSound(f *widget.Form, body *paint.Rect) {
	volume := s.env.Config.Volume
	s.layOutTable(f, body, "sound", nil)
	if s.env.Config.Volume != volume {
		s.env.Sound.Play(sound.Checkpoint)
	}
	if err := s.env.Sound.Fault(); err != nil {
		f.Flow(body, paint.Small, f.Theme.Loss, fmt.Sprintf("There is no sound device, so the game is muted (%v).", err), 0)
	}
}
