package overlay

import (
	"slices"

	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// An instrument is all that the screens know of one: what it is called, what Help
// says of it, and how and where it is drawn. Any of the three parts may be nil.
type instrument struct {
	id          levels.Instrument
	title, help string

	ground func(*Scene) // on the floor, under any ghost
	around func(*Scene) // round the player
	panel  func(*Scene, paint.Rect)
	fills  func(*Scene) bool // reports that a panel which starts empty has something to show
	height float64           // of the panel
	column column
}

// A column is where a panel is stacked. Those in the middle have places of their own.
type column uint8

const (
	middleColumn column = iota
	leftColumn
	rightColumn
)

// instruments are in the order of drawing, and of stacking from the bottom of a
// column up. Where a column is too short for all, the earlier ones are left out.
var instruments = []instrument{
	{
		id: levels.Trail, title: "Trail",
		ground: (*Scene).drawTrail,
		help:   "Your path, coloured by each tick's aim: green on target, blue too little turn, orange too much, red braking, and grey for no key or plain running.",
	},
	{
		id: levels.SpeedGraph, title: "Speed graph",
		panel: (*Scene).drawGraph, fills: (*Scene).hasRun, height: 112, column: rightColumn,
		help: "The last six seconds. Good hopping climbs like a saw. A ghost's speed is drawn in violet.",
	},
	{
		id: levels.HopCard, title: "Hop ledger",
		panel: (*Scene).drawCard, fills: (*Scene).hasHopped, height: 196, column: rightColumn,
		help: "The last hop, from take-off to take-off. Possible is what the best keys and aim would have added; each line under it is what one cause cost. " +
			"They add up exactly. Faint lines are not what this drill teaches.",
	},
	{
		id: levels.HopLosses, title: "Loss on each hop",
		ground: (*Scene).drawLandingMarks, around: (*Scene).drawLastHop, panel: (*Scene).drawHops, fills: (*Scene).hasHopped, height: 168, column: rightColumn,
		help: "Beside you, and in the list: what the last hop gained in the air, and what the landing took. " +
			"In Quake friction takes 5.6% at every landing, and the keys may win some back on the ground. The other games take nothing unless you jump late.",
	},
	{
		id: levels.JumpArc, title: "Jump arc and landing",
		ground: (*Scene).drawJumpMarks, panel: (*Scene).drawArc, fills: (*Scene).hasFlight, height: 128, column: leftColumn,
		help: "The jump from the side, over the ground ahead. On the map, your shadow shows your height, and a ring marks where you will land if you let go of the keys. " +
			"A fainter ring marks the hop after, if you jump again at once. Each turns into a red cross if you will miss, and the first gains a yellow ring before an overbounce. " +
			"Before a gap, jump from the green band to clear it at your present speed.",
	},
	{
		id: levels.TurnGauge, title: "Turn gauge",
		around: (*Scene).drawGauge,
		help: "The arch over your head has a half for each way of turning. Keep the white needle in the green: blue is too slow a turn, and orange too fast. " +
			"It looks away while you change sides or lift the mouse. In Quake III it shows how far out you look.",
	},
	{
		id: levels.WishArrows, title: "Wish and velocity",
		around: (*Scene).drawWish,
		help: "The white arrow is your velocity: where you are going. The coloured one is the wish: where your keys and view ask to go. " +
			"With the turn gauge off there is a ring too: only a wish inside its green bands gains speed, and the mark in each band is the best angle. The dots show where you look.",
	},
	{
		id: levels.AirCap, title: "Air cap",
		around: (*Scene).drawCapVector, panel: (*Scene).drawCapPanel, fills: (*Scene).hasWish, height: 152, column: leftColumn,
		help: "The game pushes you along the wish only until your speed in that direction reaches the cap: 30 u/s in Quake's air, the yellow bar. " +
			"The panel magnifies that direction: what you have already, the push that still fits, and this tick's gain against the best possible.",
	},
	{
		id: levels.Edges, title: "Edges",
		around: (*Scene).drawEdgeCue,
		help:   "In Quake and QuakeWorld, friction doubles while your centre is in the red band at a drop. A red ring flashes when it happens. Take off before the band.",
	},
	{
		id: levels.AngleStrip, title: "Angle strip",
		panel: (*Scene).drawStrip, fills: (*Scene).hasAim, height: stripHeight,
		help: "Your aim is the white marker, and the hill shows the gain of aiming further left or right. Turn so that its peak stays under the marker. " +
			"In Quake III the hill has steps, the snap zones. In Quake and QuakeWorld it changes too fast to steer by, so in play it shows only with the turn gauge off.",
	},
	{
		id: levels.Cues, title: "Cues and meters",
		panel: (*Scene).drawCue, height: cueHeight,
		help: "At most one short cue a hop, about your keys or your jump. It goes as soon as you do what it says. A drill adds a meter for its own skill, such as the timing of a tap. " +
			"While you swim, it says how to get out, and green arrows mark the ledges that are low enough.",
	},
	{
		id: levels.Speedometer, title: "Speed",
		around: (*Scene).drawSpeed,
		help:   "Your speed across the ground, in units a second (u/s). Running is 320; the player is 32 units wide.",
	},
	{
		id: levels.KeysHeld, title: "Keys held",
		panel: (*Scene).drawDash, height: dashHeight,
		help: "The movement keys as the game saw them on the latest tick. In a replay it also shows which way the mouse is moving.",
	},
}

func lookUp(id levels.Instrument) *instrument {
	return &instruments[slices.IndexFunc(instruments, func(i instrument) bool { return i.id == id })]
}

// Describe returns an instrument's name for players, and how to read it.
func Describe(id levels.Instrument) (title, help string) { return lookUp(id).title, lookUp(id).help }

// PanelHeight returns the height of an instrument's panel, or 0 if it has none
// and is drawn on the world.
func PanelHeight(instrument levels.Instrument) float64 { return lookUp(instrument).height }

// DrawPanel draws one instrument's panel. Call [Scene.DrawWorld] first.
func (s *Scene) DrawPanel(r paint.Rect, instrument levels.Instrument) {
	if draw := lookUp(instrument).panel; draw != nil && !s.drawSwimmingPanel(r, instrument) {
		draw(s, r)
	}
}

// stack draws a column's panels. An empty one keeps its place, so that none ever moves.
func (s *Scene) stack(r paint.Rect, which column) {
	var shown levels.Set[levels.Instrument]
	room := r.H + gap
	for _, i := range slices.Backward(instruments) {
		if i.column == which && s.Instruments.Has(i.id) && i.height+gap <= room {
			shown, room = shown.With(i.id, true), room-i.height-gap
		}
	}
	for _, i := range instruments {
		if !shown.Has(i.id) {
			continue
		}
		if place := r.CutBottom(i.height, gap); s.filled.Has(i.id) {
			s.DrawPanel(place, i.id)
		}
	}
}

// drawParts draws one part of each instrument that is on.
func (s *Scene) drawParts(part func(*instrument) func(*Scene)) {
	for i := range instruments {
		if draw := part(&instruments[i]); draw != nil && s.drawsOnWorld(instruments[i].id) {
			draw(s)
		}
	}
}
