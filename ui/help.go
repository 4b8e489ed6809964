package ui

import (
	"strings"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/ui/overlay"
	"wishdir/ui/paint"
)

// help explains the instruments beside their switches, how strafing works, and the keys.
type help struct {
	*app
	tab     int
	shown   levels.Instrument
	picture *overlay.Scene
}

var instrumentHelp = [...]struct{ name, text string }{
	levels.WishArrows: {"Wish and velocity", "The white arrow is your velocity: where you are going. The coloured one is the wish: where your keys and view ask to go. " +
		"Only a wish inside a green band on the ring gains speed, and the mark in each band is the best angle. The dots show where you look."},
	levels.AirCap: {"Air cap", "The game pushes you along the wish only until your speed in that direction reaches the cap: 30 u/s in Quake's air, the yellow bar. " +
		"The gauge magnifies that direction: what you have already, the push that still fits, and this tick's gain against the best possible."},
	levels.HopLosses: {"Loss on each hop", "Each landing, newest first: the speed that you gained in the air, and what friction then took, in u/s and per cent. " +
		"In Quake a clean hop costs 5.6%, or 11.1% at an edge; the other games take nothing unless you jump late."},
	levels.HopCard: {"Hop ledger", "The last hop, from take-off to take-off. Possible is what the best keys and aim would have added; each line under it is what one cause cost. " +
		"They add up exactly. The last line says what to work on."},
	levels.AngleStrip: {"Angle strip", "Your aim is the white marker, and the hill shows the gain of aiming further left or right. Turn so that its peak stays under the marker. " +
		"Blue is too slow a turn and orange too fast. In Quake III the hill has steps, the snap zones, because speed is rounded on every tick."},
	levels.Cues: {"Cues and meters", "One short cue at a time, for whatever has just been costing you the most. A drill adds a meter for its own skill, such as the timing of a tap."},
	levels.JumpArc: {"Jump arc and landing", "The jump from the side, over the ground ahead. On the map, your shadow shows your height, and a ring marks where you will land if you let go of the keys. " +
		"It turns into a red cross if you will miss, and gains a yellow ring before an overbounce."},
	levels.Edges:       {"Edges", "In Quake and QuakeWorld, friction doubles while your centre is in the red band at a drop. A red ring flashes when it happens. Take off before the band."},
	levels.Speedometer: {"Speed", "Your speed across the ground, in units a second (u/s). Running is 320; the player is 32 units wide."},
	levels.SpeedGraph:  {"Speed graph", "The last six seconds. Good hopping climbs like a saw. A ghost's speed is drawn in violet."},
	levels.KeysHeld:    {"Keys held", "The movement keys as the game saw them on the latest tick. In a replay it also shows which way the mouse is moving."},
	levels.Trail:       {"Trail", "Your path, coloured by each tick's aim: green on target, blue too little turn, orange too much, red braking, and grey for no key or plain running."},
}

const howItWorks = "Your keys and your view make a wish: a direction in which you ask to go. On every tick the game pushes you that way, " +
	"but only until your speed along the wish reaches a cap. Speed across the wish is never counted.\n\n" +
	"So in the air, wish sideways. Hold {left} alone: you have no speed to the left yet, so you get the push, and it makes your velocity a little longer and bends it left. " +
	"Now turn the view left to keep the wish sideways, and you get the push again, on every tick. {right} with a right turn does the same. Weave from one to the other to go straight.\n\n" +
	"The ground takes speed away, so stay off it: let go of {jump} in the air and press it again before you land. That is a bunny hop.\n\n" +
	"In Quake III the cap is 320 and the push is small: hold {forward} with the side key, and turn far more slowly."

func (h *help) lay(f *form) {
	if h.pressed(f.in, control.Help) {
		h.pop()
	}
	f.tabbedPage("Help", 1000, []string{"Instruments", "How strafing works", "Keys"}, &h.tab, func(body *paint.Rect) {
		switch h.tab {
		case 0:
			h.layInstruments(f, body)
		case 1:
			column := body.Centred(720, body.H)
			f.Flow(&column, paint.Body, f.Theme.Text, h.words.Fill(howItWorks), 0)
			body.Y = column.Y
		default:
			h.layKeys(f, body)
		}
	})
}

func (h *help) layInstruments(f *form, body *paint.Rect) {
	list := body.CutLeft(min(300, body.W*0.38), 16)
	detail := paint.Box(body.X, f.viewport.Y, body.W, f.viewport.H-16)
	h.drawPicture(f, detail)
	for _, instrument := range levels.AllInstruments.Members() {
		if len(f.widgets) == f.focus && h.shown != instrument {
			h.shown, h.stale = instrument, true
		}
		h.layInstrument(f, list.CutTop(38, 6), instrument)
	}
	body.Y = list.Y
}

func (a *app) layInstrument(f *form, r paint.Rect, instrument levels.Instrument) {
	if on := a.config.Instruments.Has(instrument); f.toggle(r, instrumentHelp[instrument].name, on) {
		a.change(func(c *config.Config) { c.Instruments = c.Instruments.With(instrument, !on) })
	}
}

// drawPicture shows the instrument alone, as it is in a real hop, over its explanation.
func (h *help) drawPicture(f *form, r paint.Rect) {
	if h.picture == nil {
		h.picture = h.specimen()
		h.picture.Hint = "turn a little faster"
	}
	text := instrumentHelp[h.shown].text
	words := r.CutBottom(max(110, f.Height(paint.Body, r.W-32, text))+54, 8)
	h.picture.Instruments = levels.SetOf(h.shown)
	h.picture.DrawWorld(f.Canvas, r, 0)
	if height := overlay.PanelHeight(h.shown); height > 0 {
		width := 288.0
		if h.shown == levels.AngleStrip {
			width = 480
		}
		h.picture.DrawPanel(paint.Box(r.X+12, r.Y+12, min(width, r.W-24), height), h.shown)
	}
	f.Border(r, 10, 1, f.Theme.Grid)
	f.Panel(words)
	words = words.Inset(16, 12)
	f.Flow(&words, paint.Strong, f.Theme.Gain, instrumentHelp[h.shown].name, 4)
	f.Flow(&words, paint.Body, f.Theme.Text, text, 0)
}

func (h *help) layKeys(f *form, body *paint.Rect) {
	columns := [...]paint.Rect{body.Column(0, 2, 32), body.Column(1, 2, 32)}
	actions := control.Actions()
	for i, action := range actions {
		row := columns[2*i/len(actions)].CutTop(34, 0)
		var labels []string
		for _, input := range h.config.Controls.Keys[action] {
			labels = append(labels, h.words.label(input))
		}
		f.Fill(paint.Box(row.X, row.Bottom()-1, row.W, 1), f.Theme.Control)
		row.CutLeft(f.Label(row, paint.Left, paint.Body, f.Theme.Quiet, actionLabels[action]), 12)
		f.Label(row, paint.Right, paint.Body, f.Theme.Text, strings.Join(labels, ", "))
	}
	body.Y = columns[0].Y + 16
	f.Flow(body, paint.Small, f.Theme.Quiet, "The mouse turns the view. Settings changes any of these.", 0)
}
