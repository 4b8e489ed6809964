// Package levels parses, checks and writes the places to play: free play, courses and drills. A [File] is what a
// text states, and a [Level] is a File with a world to play in. docs/reference/level-file.md describes the format.
package levels

import (
	"fmt"
	"slices"
	"sync"

	"wishdir/levels/maps"
	"wishdir/movement"
)

// A Level is a file that is ready to play: it has a world, of its own solids or of the map that it names.
// It does not change.
type Level struct {
	*File
	World *movement.World
	// Stage is the map as it stands under the level's ruleset, or nil for a level of solids.
	Stage *maps.Stage
	// FallZ is the height of the feet below which a player has fallen: the file's, or its map's if that is higher.
	FallZ  float64
	Timers Timers

	platform func() *Platform // remembers its answer
	moment   *movement.State  // see [Level.At]; nil for the map's plan
}

func newLevel(f *File, world *movement.World, fallZ float64) *Level {
	l := &Level{File: f, World: world, FallZ: fallZ}
	l.platform = sync.OnceValue(l.findPlatform)
	return l
}

// Spawn returns the state of a player who is put at spot under ruleset.
func (l *Level) Spawn(ruleset movement.Ruleset, spot Spot) movement.State {
	state, _ := l.spawn(ruleset, spot)
	return state
}

func (l *Level) spawn(ruleset movement.Ruleset, spot Spot) (movement.State, error) {
	state := movement.State{
		Origin:   spot.Feet.Add(movement.Vec{Z: ruleset.RestHeight()}),
		Velocity: movement.Direction(spot.Yaw).Scale(spot.Speed),
	}
	spot.Gear.Give(&state, ruleset)
	if l.Stage != nil && l.World.Moves() {
		l.admit(ruleset, spot, &state)
	}
	if l.Race != nil { // the server frees a racer on their first tick
		state.Origin, _ = l.World.Free(new(l.Standard(ruleset)), state.Origin)
		if state.Weapons != 0 {
			state.Reload = movement.SpanOf(l.Race.HoldFire)
		}
	}
	body := l.World.Around(&state)
	// A step's worth of lift lets a spot on a ramp be written at a round height.
	lifted := state.Origin.Add(movement.Vec{Z: movement.StepHeight})
	if !spot.Airborne && body.Blocked(ruleset, state.Origin) {
		state.Origin = lifted
	}
	if body.Blocked(ruleset, state.Origin) {
		return state, fmt.Errorf("a player at [%g, %g] with feet at z = %g is inside a solid: move it, or raise z", spot.Feet.X, spot.Feet.Y, spot.Feet.Z)
	}
	if spot.Airborne {
		return state, nil
	}
	state.Origin.Z += 1.0 / 16 // so that even a player already at rest finds the floor
	state.Origin, state.OnGround = body.Drop(ruleset, state.Origin)
	if !state.OnGround || state.Origin.Z-movement.FeetDepth < l.FallZ {
		return state, fmt.Errorf("there is no floor under [%g, %g] at or below z = %g: move it, or raise z", spot.Feet.X, spot.Feet.Y, spot.Feet.Z)
	}
	return state, nil
}

// Notes returns a sentence for each thing about l that does not work as in the real game. It has none without a map.
func (l *Level) Notes() []string {
	if l.Stage == nil {
		return nil
	}
	notes := l.Stage.Notes()
	if l.Freezes(l.Stage) && !l.IsRetired() && (l.Kind == Jump || l.IsCourse()) {
		notes = slices.Insert(notes, 0, "Nothing moves in this level, which was made before lifts, doors and items worked. Edit it in the overview to make one in which they do.")
	}
	return notes
}

// CheckSpot returns why a player cannot start from spot under ruleset, or nil. [Parse] has no map, so it cannot
// check the spots on one.
func (l *Level) CheckSpot(ruleset movement.Ruleset, spot Spot) error {
	state, err := l.spawn(ruleset, spot)
	if err != nil {
		return err
	}
	rules := l.Standard(ruleset)
	state, report := movement.Step(&rules, l.World, state, rules.Command(0, 0, spot.Yaw, false))
	if report.Killed || state.Liquid == movement.Lava && state.Immersion > movement.Dry || state.Origin.Z-movement.FeetDepth < l.FallZ {
		return fmt.Errorf("a player at [%g, %g] with feet at z = %g dies at once: move it", spot.Feet.X, spot.Feet.Y, spot.Feet.Z)
	}
	return nil
}
