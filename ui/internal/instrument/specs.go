package instrument

import (
	"slices"

	"wishdir/game/demo"
	"wishdir/levels"
)

// A spec is all that is fixed about an instrument: what it is called, what Help says of
// it, where its panel goes, and how to make one.
type spec struct {
	id          levels.Instrument
	title, help string
	height      float64 // of the panel, or 0 if it has none
	column      column

	create func() instrument
	// forDemo makes the instrument for a demo. It is nil where that is no different.
	forDemo func(*demo.Track) instrument
}

// A column is where a panel is stacked. A panel in no column has a place of its own in the middle.
type column uint8

const (
	leftColumn column = iota + 1
	rightColumn
)

// specs are in the order of drawing, and of stacking from the bottom of a column up.
// Where a column is too short for all, the earlier ones are left out.
var specs = [...]spec{
	{
		id: levels.Trail, title: "Trail",
		create: zero[trail],
		help:   "Your path, coloured by each tick's aim: green on target, blue too little turn, orange too much, red braking, and grey for no key or plain running.",
	},
	{
		id: levels.SpeedGraph, title: "Speed graph", height: 112, column: rightColumn,
		create: zero[speedGraph],
		help:   "The last six seconds. Good hopping climbs like a saw. A ghost's speed is drawn in violet.",
	},
	{
		id: levels.HopCard, title: "Hop ledger", height: 196, column: rightColumn,
		create: zero[hopCard], forDemo: newDemoHopCard,
		help: "The last hop, from take-off to take-off. Possible is what the best keys and aim would have added; each line under it is what one cause cost. " +
			"They add up exactly. Faint lines are not what this drill teaches. A replay or a demo always has it.",
	},
	{
		id: levels.HopList, title: "List of hops", height: 168, column: rightColumn,
		create: zero[hopList],
		help:   "The gain and the loss of each of the last few hops, the latest first. A replay or a demo always has it.",
	},
	{
		id: levels.HopLosses, title: "Loss on each hop",
		create: zero[hopLosses],
		help: "Beside you: what the last hop gained in the air, and what the landing took. " +
			"In Quake friction takes 5.6% at every landing, and the keys may win some back on the ground. The other games take nothing unless you jump late.",
	},
	{
		id: levels.JumpArc, title: "Jump arc and landing", height: 128, column: leftColumn,
		create: zero[jumpArc],
		help: "The jump from the side, over the ground ahead. On the map, your shadow shows your height, and a ring marks where you will land if you let go of the keys. " +
			"A fainter ring marks the hop after, if you jump again at once. Each turns into a red cross if you will miss, and the first gains a yellow ring before an overbounce. " +
			"A dashed outline is where a moving floor will be by then. " +
			"Before a gap, jump from the green band to clear it at your present speed. " +
			"With a weapon it shows your aim, the burst and its push, and a pink ring marks where jumping and firing now would land you.",
	},
	{
		id: levels.TurnGauge, title: "Turn gauge",
		create: zero[turnGauge],
		help: "The arch over your head has a half for each way of turning. Keep the white needle in the green: blue is too slow a turn, and orange too fast. " +
			"The needle holds still while you change sides or lift the mouse. In Quake III it shows how far to the side you look.",
	},
	{
		id: levels.WishArrows, title: "Wish and velocity",
		create: zero[wishArrows],
		help: "The white arrow is your velocity: where you are going. The coloured one is the wish: where your keys and view ask to go. " +
			"With the turn gauge off there is a ring too: only a wish inside its green bands gains speed, and the mark in each band is the best angle. The dots show where you look.",
	},
	{
		id: levels.AirCap, title: "Air cap", height: 152, column: leftColumn,
		create: zero[airCap],
		help: "The game pushes you along the wish only until your speed in that direction reaches the cap: 30 u/s in Quake's air, the yellow bar. " +
			"The panel magnifies that direction: what you have already, the push that still fits, and this tick's gain against the best possible.",
	},
	{
		id: levels.Edges, title: "Edges",
		create: zero[edgeWarning],
		help:   "In Quake and QuakeWorld, friction doubles while your centre is in the red band at a drop. A red ring flashes when it happens. Take off before the band.",
	},
	{
		id: levels.AngleStrip, title: "Angle strip", height: stripHeight,
		create: zero[angleStrip],
		help: "Your aim is the white marker, and the hill shows the gain of aiming further left or right. Turn so that its peak stays under the marker. " +
			"In Quake III the hill has steps, the snap zones. In Quake and QuakeWorld it changes too fast to steer by, so in play it shows only with the turn gauge off.",
	},
	{
		id: levels.Cues, title: "Cues and meters", height: cueHeight,
		create: zero[cues], forDemo: newDemoCues,
		help: "At most one short cue a hop, about your keys or your jump. It goes as soon as you do what it says. A drill adds a meter for its own skill, such as the timing of a tap. " +
			"While you swim, it says how to get out, and green arrows mark the ledges that are low enough.",
	},
	{
		id: levels.Speedometer, title: "Speed",
		create: zero[speedometer],
		help:   "Your speed across the ground, in units a second (u/s). Running is 320; the player is 32 units wide.",
	},
	{
		id: levels.KeysHeld, title: "Keys held", height: keysHeight,
		create: zero[keysHeld], forDemo: newDemoKeysHeld,
		help: "The keys as the game saw them on the latest tick. In a replay it also shows which way the view is turning.",
	},
}

// ForStudy are the instruments that a run is watched with, whatever is on in play, where there is no time to read them.
var ForStudy = levels.SetOf(levels.HopList, levels.HopCard)

// zero makes an instrument of type T with no state.
func zero[T any, P interface {
	*T
	instrument
}]() instrument {
	return P(new(T))
}

// indexOf returns the index of id in specs.
func indexOf(id levels.Instrument) int {
	return slices.IndexFunc(specs[:], func(s spec) bool { return s.id == id })
}

// Describe returns the name of the instrument id for players, and how to read it.
func Describe(id levels.Instrument) (title, help string) {
	spec := &specs[indexOf(id)]
	return spec.title, spec.help
}

// PanelHeight returns the height of the panel of the instrument id, or 0 if it is drawn only on the world.
func PanelHeight(id levels.Instrument) float64 { return specs[indexOf(id)].height }

// ForDemo returns the instruments that track has the data for.
func ForDemo(track *demo.Track) levels.Set[levels.Instrument] {
	speeds := levels.SetOf(levels.Trail, levels.SpeedGraph, levels.Speedometer)
	switch {
	case track.Keys != demo.NoKeys:
		return levels.AllInstruments &^ levels.SetOf(levels.JumpArc, levels.Edges)
	case track.ShowsLandings():
		return speeds | levels.SetOf(levels.HopLosses, levels.HopList)
	}
	return speeds
}
