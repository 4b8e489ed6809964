package menus

import (
	"strings"

	"wishdir/game/coach"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/scene"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// help explains the instruments beside their switches, how strafing works, the figures of technique, and the keys.
type help struct {
	env     *shell.Env
	tab     int
	shown   levels.Instrument
	picture *scene.Scene
}

// Help returns the help page.
func Help(env *shell.Env) shell.Page { return &help{env: env, shown: instrumentOrder()[0]} }

const howItWorks = "Your keys and your view make a wish: a direction in which you ask to go. On every tick the game pushes you that way, " +
	"but only until your speed along the wish reaches a cap. Speed across the wish is never counted.\n\n" +
	"So in the air, wish sideways. Hold {left} alone: you have no speed to the left yet, so you get the push, and it makes your velocity a little longer and bends it left. " +
	"Now turn the view left to keep the wish sideways, and you get the push again, on every tick. {right} with a right turn does the same. Weave from one to the other to go straight.\n\n" +
	"The ground takes speed away, so stay off it: let go of {jump} in the air and press it again before you land. That is a bunny hop.\n\n" +
	"In Quake III the cap is 320 and the push is small: hold {forward} with the side key, and turn far more slowly."

func (h *help) Layout(f *widget.Form) {
	if h.env.Keys.Shortcut(f.In, control.Help) {
		h.env.Screens.Pop()
	}
	f.TabbedPage("Help", 1000, []string{"Instruments", "How strafing works", "Your hands", "Keys"}, &h.tab, func(body *paint.Rect) {
		switch h.tab {
		case 0:
			h.layOutInstruments(f, body)
		case 1:
			column := body.Centred(720, body.H)
			f.Flow(&column, paint.Body, f.Theme.Text, h.env.Keys.Fill(howItWorks), 0)
			body.Y = column.Y
		case 2:
			h.drawFigures(f, body)
		default:
			h.layOutKeys(f, body)
		}
	})
}

func (h *help) layOutInstruments(f *widget.Form, body *paint.Rect) {
	list := body.CutLeft(min(320, body.W*0.42), 16)
	detail := paint.Box(body.X, f.Viewport.Y, body.W, f.Viewport.H-16)
	h.drawPicture(f, detail)
	for _, id := range instrumentOrder() {
		if f.NextIsFocused() && h.shown != id {
			h.shown, f.Requests.Redraw = id, true
		}
		// Choosing a topic only reads it. Its switch is a widget of its own.
		row := list.CutTop(36, 6)
		onOff := row.CutRight(96, 4)
		topic := f.Interact(row)
		face := f.Theme.Panel
		if h.shown == id {
			face = f.Theme.Control
		}
		title, _ := instrument.Describe(id)
		f.Face(row, face, topic)
		f.Label(row.Inset(12, 0), paint.Left, paint.Body, f.Theme.Text, title)
		if f.NextIsFocused() && h.shown != id {
			h.shown, f.Requests.Redraw = id, true
		}
		layOutInstrument(h.env, f, onOff, "", id)
	}
	body.Y = list.Y
}

// instrumentOrder puts the gauge, which a newcomer needs most, first.
func instrumentOrder() []levels.Instrument {
	return append([]levels.Instrument{levels.TurnGauge}, levels.AllInstruments.With(levels.TurnGauge, false).Members()...)
}

// layOutInstrument lays out the switch of the instrument id, under label.
func layOutInstrument(env *shell.Env, f *widget.Form, r paint.Rect, label string, id levels.Instrument) {
	if on := env.Config.Instruments.Has(id); f.Toggle(r, label, on) {
		env.Change(func(c *config.Config) { c.Instruments = c.Instruments.With(id, !on) })
	}
}

// drawPicture shows the instrument alone, as it is in a real hop, over its explanation.
func (h *help) drawPicture(f *widget.Form, r paint.Rect) {
	if h.picture == nil {
		h.picture = sampleScene(h.env)
		h.picture.Hint = "press {jump} again before you land"
	}
	title, text := instrument.Describe(h.shown)
	words := r.CutBottom(max(110, f.Height(paint.Body, r.W-32, text))+54, 8)
	h.picture.Instruments = levels.SetOf(h.shown)
	h.picture.DrawWorld(f.Canvas, r, 0)
	if height := instrument.PanelHeight(h.shown); height > 0 {
		width := 288.0
		if h.shown == levels.AngleStrip {
			width = 480
		}
		h.picture.DrawPanel(paint.Box(r.X+12, r.Y+12, min(width, r.W-24), height), h.shown)
	}
	f.Border(r, 10, 1, f.Theme.Grid)
	f.Panel(words)
	words = words.Inset(16, 12)
	f.Flow(&words, paint.Strong, f.Theme.Gain, title, 4)
	f.Flow(&words, paint.Body, f.Theme.Text, text, 0)
}

func (h *help) drawFigures(f *widget.Form, body *paint.Rect) {
	column := body.Centred(720, body.H)
	f.Flow(&column, paint.Body, f.Theme.Quiet, "The report on each run gives these figures, and Progress plots them day by day. They mean the same in every drill.", 14)
	for figure := range coach.FigureCount {
		f.Flow(&column, paint.Strong, f.Theme.Gain, figure.Title(), 2)
		f.Flow(&column, paint.Body, f.Theme.Text, h.env.Keys.Fill(figure.Definition()), 14)
	}
	body.Y = column.Y
}

func (h *help) layOutKeys(f *widget.Form, body *paint.Rect) {
	columns := [...]paint.Rect{body.Column(0, 2, 32), body.Column(1, 2, 32)}
	actions := control.Actions()
	for i, action := range actions {
		row := columns[2*i/len(actions)].CutTop(34, 0)
		var labels []string
		for _, input := range h.env.Config.Controls.Keys[action] {
			labels = append(labels, h.env.Keys.Label(input))
		}
		f.Fill(paint.Box(row.X, row.Bottom()-1, row.W, 1), f.Theme.Control)
		row.CutLeft(f.Label(row, paint.Left, paint.Body, f.Theme.Quiet, actionLabels[action]), 12)
		f.Label(row, paint.Right, paint.Body, f.Theme.Text, strings.Join(labels, ", "))
	}
	body.Y = columns[0].Y + 16
	f.Flow(body, paint.Small, f.Theme.Quiet, h.env.Keys.Fill("You turn with {turn}. You look up and down only with a weapon, or while you swim. Settings changes any of these. On a real map, PageUp and PageDown show the other storeys."), 0)
}
