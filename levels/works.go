package levels

import (
	"fmt"
	"strings"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/movement"
)

// A spot's works are written as LAYOUT:STATE. The first is the [movement.World.Layout] that they were made in, since a spot is
// shared by a map's rulesets and modes, whose entities may differ. Without it they are taken to suit.

// CheckWorks returns why text cannot be a [Spot.Works], or nil.
func CheckWorks(text string) error {
	_, err := movement.ParseWorks(text[strings.IndexByte(text, ':')+1:])
	return err
}

// WorksText returns the map in state as a [Spot.Works] on l. That is "" if the map is as a run finds it.
func (l *Level) WorksText(state *movement.State) string {
	if l.World.IsAsFound(state) {
		return ""
	}
	return l.textOf(state)
}

func (l *Level) textOf(state *movement.State) string {
	return l.worksPrefix() + new(state.Works.Healed()).Text()
}

func (l *Level) worksPrefix() string { return fmt.Sprintf("%08x:", l.World.Layout()) }

// Suits reports whether spot has works, and they mean something on l. Any others are ignored.
func (l *Level) Suits(spot Spot) bool {
	return spot.Works != "" && l.World.Moves() && (!strings.Contains(spot.Works, ":") || strings.HasPrefix(spot.Works, l.worksPrefix()))
}

// admit gives state, which is of a player at spot, the map as they find it.
func (l *Level) admit(ruleset movement.Ruleset, spot Spot, state *movement.State) {
	var start movement.PartID
	switch {
	case l.Suits(spot):
		state.Works, _ = movement.ParseWorks(spot.Works[strings.IndexByte(spot.Works, ':')+1:]) // checked when it was read
		if !state.Haste {
			state.LosePower(movement.Haste)
		}
	case l.moment != nil:
		state.Works = l.moment.Works
	default:
		start = l.Stage.PartOfStartAt(spot.Feet)
	}
	l.World.Admit(new(ruleset.Rules()), state, start)
}

// Settled returns a player who has been put at spot under ruleset, once they are on the ground and have what the map hands out there.
func (l *Level) Settled(ruleset movement.Ruleset, spot Spot) movement.State {
	const longestFall = 3 // seconds
	state, rules := l.Spawn(ruleset, spot), l.Standard(ruleset)
	for tick := 0; tick == 0 || !state.OnGround && tick < longestFall*rules.TicksPerSecond(); tick++ {
		state, _ = movement.Step(&rules, l.World, state, rules.Command(0, 0, spot.Yaw, false))
	}
	return state
}

// SpotOf returns where the player in state stands, facing along yaw, in an attempt at l that began as start. It has the map and
// their gear if either has changed from how a run finds them.
func (l *Level) SpotOf(state, start *movement.State, yaw float64) Spot {
	spot := Spot{Feet: state.Origin.Sub(movement.Vec{Z: l.Ruleset.RestHeight()}), Yaw: yaw}
	if !l.World.IsAsFound(state) || l.World.Moves() && (state.Weapons != start.Weapons || !start.Works.IsFresh() && state.Weapons != 0) {
		spot.Works, spot.Gear = l.textOf(state), GearOf(state)
	}
	return spot
}

// At returns l with its movers where state has them, for asking where a player can stand and walk. It is valid until state changes.
func (l *Level) At(state *movement.State) *Level {
	at := *l
	at.moment = state
	return &at
}

// Moment returns the state that [Level.At] gave l, or nil.
func (l *Level) Moment() *movement.State { return l.moment }

// AsFrom is [Level.At] for the map as a player finds it at spot, apart from the doors that would open for them.
func (l *Level) AsFrom(spot Spot) *Level {
	if !l.Suits(spot) {
		return l
	}
	return l.withDoorsOpen(l.Spawn(l.Ruleset, spot))
}

func (l *Level) withDoorsOpen(state movement.State) *Level {
	l.World.OpenDoors(&state)
	return l.At(&state)
}

// Body returns the box of a player on l: at the moment that [Level.At] gave it, or else on the map's plan.
func (l *Level) Body() movement.Body {
	if l.moment == nil || !l.World.Moves() {
		return l.World.Body(false)
	}
	return l.World.Around(l.moment)
}

// Freezes reports whether stage, which is any of f's map, has things to move or to pick up, and f is of an edition in which they do not work.
func (f *File) Freezes(stage *maps.Stage) bool {
	return stage != nil && f.Edition < edition.Moving && (len(stage.Movers)+len(stage.Idle)+len(stage.Lacks) > 0 || stage.Weapons != 0)
}
