package ui

import (
	"fmt"
	"math"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/ui/paint"
	"wishdir/ui/sound"
)

// settings is the page of all the player's choices. Each applies at once, and is saved.
type settings struct {
	*app
	tab int
	// binding is the action that waits for an input, while the form listens.
	binding control.Action
	// replacing is the index of the input that it will replace, or −1.
	replacing int
}

var cameraNames = []string{config.TravelUp: "travel up", config.ViewUp: "view up", config.NorthUp: "north up"}

func (s *settings) lay(f *form) {
	tabs := [...]func(*form, *paint.Rect){s.layMouse, s.layKeys, s.layMoves, s.layView, s.layInstruments, s.laySound}
	f.tabbedPage("Settings", 760, []string{"Mouse", "Keys", "Movement", "View", "Instruments", "Sound"}, &s.tab, func(body *paint.Rect) {
		if s.configFault != nil {
			f.Flow(body, paint.Small, f.Theme.Loss, s.configFault.Error()+"\nUntil that is mended, changes last only until you quit.", 12)
		}
		tabs[s.tab](f, body)
	})
}

// setNumber lays a row for the number that field picks out of a Config.
func (s *settings) setNumber(f *form, body *paint.Rect, label string, sc scale, field func(*config.Config) *float64) {
	if value, changed := f.number(next(body), label, *field(&s.config), *field(&s.options.Settings.Defaults), sc); changed {
		s.change(func(c *config.Config) { *field(c) = value })
	}
}

func (s *settings) setSwitch(f *form, body *paint.Rect, label string, field func(*config.Config) *bool) (changed bool) {
	if changed = f.toggle(next(body), label, *field(&s.config)); changed {
		s.change(func(c *config.Config) { *field(c) = !*field(c) })
	}
	return changed
}

func setChoice[T ~uint8](s *settings, f *form, body *paint.Rect, label string, field func(*config.Config) *T, options ...string) {
	if value, changed := choice(f, next(body), label, *field(&s.config), options...); changed {
		s.change(func(c *config.Config) { *field(c) = value })
	}
}

func (s *settings) layMouse(f *form, body *paint.Rect) {
	s.setNumber(f, body, "Sensitivity", scale{config.LeastSensitivity, config.MostSensitivity, 0.1, ""}, func(c *config.Config) *float64 { return &c.Controls.Sensitivity })
	s.setNumber(f, body, "m_yaw: degrees a count at sensitivity 1", scale{0.001, 1, 0.001, ""}, func(c *config.Config) *float64 { return &c.Controls.MouseYaw })
	s.setNumber(f, body, "Your mouse's DPI", scale{50, 50000, 100, ""}, func(c *config.Config) *float64 { return &c.DPI })
	shown := math.Round(s.config.CentimetresPerTurn()*10) / 10
	if wanted, changed := f.number(next(body), "A full turn takes", shown, shown, scale{0.1, 1000, 1, " cm"}); changed {
		sensitivity := math.Round(s.config.Controls.Sensitivity*s.config.CentimetresPerTurn()/wanted*1000) / 1000
		s.change(func(c *config.Config) {
			c.Controls.Sensitivity = min(max(sensitivity, config.LeastSensitivity), config.MostSensitivity)
		})
	}
	setChoice(s, f, body, "You turn with", func(c *config.Config) *config.Device { return &c.Device }, "a mouse", "a trackpad", "keys")
	offers := []offer{
		{"Check a full turn", func() { s.push(&swipe{app: s.app}) }},
		{"Set it from one swipe", func() { s.push(&swipe{app: s.app, sets: true}) }},
	}
	if s.host.traits().browser {
		offers = append(offers, offer{"Import a config", s.host.pickFiles})
	}
	f.buttons(next(body), false, offers...)
	f.note(body, "Select a number and type to set it exactly. To bring your binds and sensitivity from Quake, QuakeWorld or Quake III, "+
		"drop config.cfg, autoexec.cfg or q3config.cfg on any menu.")
	heading, advice := motionAdvice(s.host.traits())
	f.heading(body, heading)
	f.Flow(body, paint.Small, f.Theme.Text.Fade(0.85), advice, 0)
}

func motionAdvice(t traits) (heading, advice string) {
	const how = "For the same feel as your game, turn the system's acceleration off.\n" +
		"Windows: Mouse settings, Additional mouse settings, Pointer Options: clear “Enhance pointer precision”, and keep the speed in the middle.\n" +
		"macOS: System Settings, Mouse, Advanced: turn off “Pointer acceleration”.\n" +
		"Linux: choose the flat acceleration profile in the desktop's mouse settings."
	switch {
	case t.motion == motionRaw:
		return "Mouse movement is raw", "The browser gives wishdir the mouse's own counts, with no acceleration."
	case !t.browser:
		return "Mouse movement is not raw", "On desktop it includes the system's pointer speed and acceleration. " + how +
			"\nThe browser version may get raw movement, in Chrome or Edge on Windows or macOS."
	case t.motion == motionUnknown:
		return "Is mouse movement raw?", "The browser says so only once the mouse has been captured: press “Check a full turn”."
	}
	return "Mouse movement is not raw", "This browser adds the system's pointer speed and acceleration. " + how
}

func (s *settings) layMoves(f *form, body *paint.Rect) {
	s.setSwitch(f, body, "Always run", func(c *config.Config) *bool { return &c.Controls.Moves.AlwaysRun })
	f.note(body, s.words.Fill("In Quake it lifts forward and back to 400. For the forward tap, turn it off and hold {run}. In Quake III it makes {run} a walk key."))
	setChoice(s, f, body, "Opposite keys", func(c *config.Config) *control.Opposites { return &c.Controls.Opposites }, "cancel", "last one wins")
	s.setNumber(f, body, "Turning by keys, degrees a second", scale{10, 1000, 10, ""}, func(c *config.Config) *float64 { return &c.Controls.TurnSpeed })
	f.heading(body, "What the keys ask for in Quake and QuakeWorld")
	moves := scale{0, 32767, 25, ""}
	s.setNumber(f, body, "Forward", moves, func(c *config.Config) *float64 { return &c.Controls.Moves.Forward })
	s.setNumber(f, body, "Back", moves, func(c *config.Config) *float64 { return &c.Controls.Moves.Back })
	s.setNumber(f, body, "Sideways", moves, func(c *config.Config) *float64 { return &c.Controls.Moves.Side })
	s.setNumber(f, body, "The run key multiplies them by", scale{0, 10, 0.25, ""}, func(c *config.Config) *float64 { return &c.Controls.Moves.RunFactor })
}

func (s *settings) layView(f *form, body *paint.Rect) {
	setChoice(s, f, body, "Camera", func(c *config.Config) *config.Camera { return &c.Camera }, cameraNames...)
	s.setNumber(f, body, "Zoom", scale{config.LeastZoom, config.MostZoom, 0.1, "×"}, func(c *config.Config) *float64 { return &c.Zoom })
	s.setNumber(f, body, "Interface scale", scale{config.LeastScale, config.MostScale, 0.1, "×"}, func(c *config.Config) *float64 { return &c.InterfaceScale })
	setChoice(s, f, body, "Colours", func(c *config.Config) *config.Palette { return &c.Palette }, "standard", "for red-green blindness", "for blue-yellow blindness")
	legend := body.CutTop(24, 12).Inset(14, 0)
	for i, color := range [...]paint.Color{f.Theme.Gain, f.Theme.TooLittle, f.Theme.TooMuch, f.Theme.Loss} {
		f.Disc(legend.CutLeft(14, 6).Centre(), 7, color)
		legend.CutLeft(f.Label(legend, paint.Left, paint.Small, color, [...]string{"on target", "too little turn", "too much turn", "loss"}[i]), 20)
	}
	s.setSwitch(f, body, "Reduced motion", func(c *config.Config) *bool { return &c.ReducedMotion })
	f.note(body, "Nothing fades or pulses, and the camera does not zoom back in. With north up, the world never turns either.")
	if f.toggle(next(body), s.withKey("Fullscreen", control.Fullscreen), s.host.fullscreen()) {
		s.setFullscreen(!s.host.fullscreen())
	}
	if s.setSwitch(f, body, "Vsync", func(c *config.Config) *bool { return &c.Vsync }) {
		s.host.setDisplay(s.host.fullscreen(), s.config.Vsync)
	}
	f.note(body, "If the mouse feels late, try it off. The picture may tear.")
}

func (s *settings) layInstruments(f *form, body *paint.Rect) {
	columns := [...]paint.Rect{body.Column(0, 2, rowGap), body.Column(1, 2, rowGap)}
	all := levels.AllInstruments.Members()
	for i, instrument := range all {
		s.layInstrument(f, next(&columns[2*i/len(all)]), instrument)
	}
	body.Y = columns[0].Y
	f.note(body, s.words.Fill("Help explains each of them. In play, {instruments} hides them all, and a drill shows only those that it needs."))
}

func (s *settings) laySound(f *form, body *paint.Rect) {
	if percent, changed := f.number(next(body), "Volume", math.Round(100*s.config.Volume), 100*s.options.Settings.Defaults.Volume, scale{0, 100, 10, "%"}); changed {
		s.change(func(c *config.Config) { c.Volume = percent / 100 })
		s.sound.Play(sound.Checkpoint)
	}
	s.setSwitch(f, body, "A tone for the gain", func(c *config.Config) *bool { return &c.GainTone })
	f.note(body, "It rises with your share of the possible gain, so you can find the best angle by ear.")
	s.setSwitch(f, body, "A beat for switching sides", func(c *config.Config) *bool { return &c.SwitchBeat })
	f.note(body, "Twice in each hop: change sides on the click.")
	if err := s.sound.Fault(); err != nil {
		f.Flow(body, paint.Small, f.Theme.Loss, fmt.Sprintf("There is no sound device, so the game is muted (%v).", err), 0)
	}
}
