package menus

import (
	"slices"
	"strings"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

var actionLabels = [...]string{
	control.Forward: "Forward", control.Back: "Back", control.Left: "Left", control.Right: "Right", control.Jump: "Jump", control.Run: "Run",
	control.TurnLeft: "Turn left", control.TurnRight: "Turn right", control.Restart: "Restart", control.Pause: "Pause", control.Help: "Help",
	control.Camera: "Change camera", control.Instruments: "Hide instruments", control.Physics: "Physics and places", control.Rewind: "Rewind",
	control.SaveSpot: "Save a spot", control.LoadSpot: "Load the spot", control.Watch: "Watch", control.Next: "Next, or the report",
	control.Fire: "Fire", control.Crouch: "Crouch, or dive", control.LookUp: "Look up", control.LookDown: "Look down",
	control.Rocket: "Rocket launcher", control.Grenade: "Grenade launcher", control.Plasma: "Plasma gun",
	control.Fullscreen: "Fullscreen", control.FrameStats: "Frame rate",
}

func (s *settings) layOutKeys(f *widget.Form, body *paint.Rect) {
	if f.Listening {
		s.listen(f)
	}
	f.Note(body, "Choose an input to change it, or + to add one, and then press a key, a mouse button or the wheel. "+
		"Delete or a right click removes an input. One that does two things is marked.")
	for _, action := range control.Actions() {
		s.layOutBinding(f, body, action)
	}
	body.CutTop(8, 0)
	if row := widget.NextRow(body); f.Button(row.CutLeft(240, 0), "Return to the default keys") {
		s.env.Change(func(c *config.Config) { c.Controls.Keys = s.env.ConfigFile.Defaults.Controls.Keys })
	}
}

// listen binds the next input that is pressed. Escape binds nothing, and nor does a
// click on Back or on a tab.
func (s *settings) listen(f *widget.Form) {
	for _, input := range control.Inputs() {
		if !f.In.Pressed.Has(input) {
			continue
		}
		// Shift comes before ShiftLeft in the list, so either side will do.
		if input != control.Escape && (input != control.Mouse1 || f.Pointer.Y >= f.Viewport.Y) {
			s.env.Change(func(c *config.Config) { c.Bind(s.binding, s.replacing, input) })
		}
		f.Listening, f.In.Pressed, f.In.Wheel = false, control.InputSet{}, 0
	}
}

func (s *settings) layOutBinding(f *widget.Form, body *paint.Rect, action control.Action) {
	const height, nameWidth = 34, 160
	row := body.CutTop(height, 5)
	f.Label(row.CutLeft(nameWidth, 0), paint.Left, paint.Body, f.Theme.Text, actionLabels[action])
	place := func(label string) paint.Rect {
		width := max(44, f.Width(paint.Strong, label)+24)
		if width > row.W {
			row = body.CutTop(height, 5)
			row.CutLeft(nameWidth, 0)
		}
		return row.CutLeft(width, 6)
	}
	// slot lays out the button for an input, or for a new one, and reports whether to remove it.
	slot := func(index int, label string, face, ink paint.Color) (remove bool) {
		if f.Listening && s.binding == action && s.replacing == index {
			const prompt = "press an input, or Esc"
			f.Primary(place(prompt), prompt)
			return false
		}
		r, focused := place(label), f.NextIsFocused()
		if f.ColoredButton(r, label, face, ink) {
			f.Listening, s.binding, s.replacing = true, action, index
		}
		return focused && !f.Listening && (f.In.Take(control.Delete, control.Backspace) || r.Holds(f.Pointer) && f.In.Take(control.Mouse2))
	}
	var clashes []string
	for i, input := range s.env.Config.Controls.Keys[action] {
		ink := f.Theme.Text
		for _, other := range s.env.Config.BoundTo(input) {
			if other != action {
				ink, clashes = f.Theme.Loss, append(clashes, actionLabels[other])
			}
		}
		if slot(i, s.env.Keys.Label(input), f.Theme.Control, ink) {
			s.env.Change(func(c *config.Config) { c.Unbind(action, input) })
		}
	}
	slot(-1, "+", f.Theme.Panel, f.Theme.Quiet)
	if len(clashes) > 0 {
		f.Label(row.Inset(6, 0), paint.Left, paint.Small, f.Theme.Loss, "also: "+strings.Join(slices.Compact(clashes), ", "))
	} else if len(s.env.Config.Controls.Keys[action]) == 0 {
		f.Label(row.Inset(6, 0), paint.Left, paint.Small, f.Theme.Loss, "no input")
	}
}
