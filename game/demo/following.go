package demo

import (
	"slices"
	"strings"
	"sync"

	"wishdir/game/demo/internal/rebuild"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// keptEvery is the number of ticks between the states that a following keeps.
const keptEvery = 256

// A following is what a map that moves did during a track. The player sets its parts off as they pass. What that leaves
// unexplained is put right by cues: see cues.go. Its states hold the works and what has been picked up, and nothing else of use.
type following struct {
	track *Track
	level *levels.Level
	rules *movement.Rules
	// onMap says, for each of the demo's levels, whether it is on this map.
	onMap []bool
	cues  []cue            // in the order of their ticks
	finds []find           // the same
	kept  []movement.State // at every keptEvery'th position

	mutex sync.Mutex // guards the latest state that was asked for, and its position
	state movement.State
	tick  int
}

// A find is gear that the player has picked up by the position tick, and lacked just before.
type find struct {
	tick int
	gear levels.Gear
}

// followings are those of a track on the last few stages that it was put on.
type followings struct {
	mutex  sync.Mutex
	latest []*following
}

// Follow works out what the map of level does during the track, which anything that needs it would otherwise do with no
// monitor. It fails only if monitor stops it.
func (t *Track) Follow(level *levels.Level, monitor slow.Monitor) error {
	_, err := t.followingOn(level, monitor)
	return err
}

// followingOn returns nil if nothing moves on level.
func (t *Track) followingOn(level *levels.Level, monitor slow.Monitor) (*following, error) {
	const mostKept = 4
	if level.Stage == nil || !level.World.Moves() {
		return nil, nil
	}
	all := &t.followings
	all.mutex.Lock()
	known := all.latest
	all.mutex.Unlock()
	if i := slices.IndexFunc(known, func(f *following) bool { return f.level.World == level.World }); i >= 0 {
		return known[i], nil
	}
	f := &following{track: t, level: level, rules: &t.ticks.Rules}
	for _, l := range t.File.file.Levels {
		f.onMap = append(f.onMap, strings.EqualFold(l.Map, level.Stage.Map.Name))
	}
	if !slices.Contains(f.onMap, true) { // the player has it under another name
		f.onMap = slices.Repeat([]bool{true}, len(f.onMap))
	}
	err := f.play(monitor.Part(0, 0.5))
	if err == nil && len(f.cues) > 0 {
		f.backdateCues()
		err = f.play(monitor.Part(0.5, 1))
	}
	if err != nil {
		return nil, err
	}
	all.mutex.Lock()
	defer all.mutex.Unlock()
	all.latest = append([]*following{f}, all.latest[:min(len(all.latest), mostKept-1)]...)
	return f, nil
}

// momentOn returns level with its movers as they were at the position tick, and the state that has them so.
func (t *Track) momentOn(level *levels.Level, tick int) (*levels.Level, *movement.State) {
	state := &movement.State{}
	if f, _ := t.followingOn(level, nil); f != nil {
		f.read(tick, state)
		return level.At(state), state
	}
	return level, state
}

// levelAt is [Track.momentOn] without the state.
func (t *Track) levelAt(level *levels.Level, tick int) *levels.Level {
	level, _ = t.momentOn(level, tick)
	return level
}

// read sets state to that at the position tick. It is quickest for the one after the last.
func (f *following) read(tick int, state *movement.State) {
	tick = min(max(tick, 0), f.track.ticks.Len())
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if from := tick / keptEvery * keptEvery; f.tick > tick || f.tick < from {
		f.state, f.tick = f.kept[tick/keptEvery], from
	}
	for ; f.tick < tick; f.tick++ {
		f.advance(&f.state, f.tick)
		f.obeyCues(&f.state, f.tick+1)
	}
	*state = f.state
}

// play follows the whole track with the cues that f has, and adds any more that it takes.
func (f *following) play(monitor slow.Monitor) error {
	ticks, checker, state := f.track.ticks, newChecker(f), movement.State{}
	f.kept, f.finds = nil, nil
	f.appear(&state, 0)
	for tick := 0; ; tick++ {
		f.obeyCues(&state, tick)
		if checker.check(&state, tick) || tick%keptEvery == 0 {
			if err := monitor.Report(float64(tick) / float64(ticks.Len()+1)); err != nil {
				return err
			}
		}
		if tick%keptEvery == 0 {
			f.kept = append(f.kept, state)
		}
		if tick == ticks.Len() {
			f.state, f.tick = f.kept[0], 0
			return nil
		}
		weapons, haste := state.Weapons, state.Haste
		f.advance(&state, tick)
		if found := (levels.Gear{Weapons: state.Weapons &^ weapons, Haste: state.Haste && !haste}); found != (levels.Gear{}) {
			f.finds = append(f.finds, find{tick + 1, found})
		}
	}
}

// advance takes state through the tick with that index.
func (f *following) advance(state *movement.State, tick int) {
	t, world := f.track, f.level.World
	seen, event := t.ticks.Sighting(tick+1), t.ticks.Event(tick)
	switch {
	case event == rebuild.Cut && t.levelIndexAt(tick+1) != t.levelIndexAt(tick):
		*state = movement.State{}
		f.appear(state, tick+1)
		return
	case event == rebuild.NotPlaying:
		state.Disarm()
		seen.Origin = nowhere
	case t.teleportsAt(tick) && !f.enterTeleporter(state, tick) && t.breakAt(f.level, tick) != "":
		f.appear(state, tick+1)
		return
	}
	state.Follow(f.rules, world, &seen)
	if !f.rules.Ruleset().IsQuake3() { // it is seldom there on a server, and the demo does not say
		state.LosePower(movement.Quad)
	}
}

// nowhere is outside every map.
var nowhere = movement.Vec{Z: 2 * movement.MaxCoordinate}

// enterTeleporter has the player touch what lies ahead as the tick with that index takes them elsewhere, since no sample shows
// them in it. It reports whether that is a teleporter.
func (f *following) enterTeleporter(state *movement.State, tick int) bool {
	const stride = 8
	ticks := f.track.ticks
	seen, velocity := ticks.Sighting(tick), ticks.Velocity(tick)
	from, reach := seen.Origin, velocity.Len()*(ticks.Seconds(ticks.TicksTo(ticks.SampleAt(tick+1)))-ticks.Seconds(tick))
	seen.Seconds = 0
	for ahead := 0.0; ahead <= min(reach, 256)+stride; ahead += stride {
		seen.Origin = from.Add(velocity.Scale(ahead / max(velocity.Len(), 1)))
		trial := *state
		if trial.Follow(f.rules, f.level.World, &seen) {
			*state = trial
			return true
		}
	}
	return false
}

// appear has the player begin anew at the position tick, with what the nearest of the map's starts hands out.
func (f *following) appear(state *movement.State, tick int) {
	origin := f.track.ticks.Origin(tick)
	start := slices.MinFunc(f.level.Stage.Starts, func(a, b maps.Start) int { return int(a.Origin.Sub(origin).Len() - b.Origin.Sub(origin).Len()) })
	state.Disarm()
	state.Origin = origin
	f.level.World.Admit(f.rules, state, f.level.Stage.PartOfStartAt(start.Origin))
}

// levelIndexAt returns the index of the demo's level that the player is on at the position tick.
func (t *Track) levelIndexAt(tick int) int {
	return int(t.File.file.Players[t.Player].Samples[t.ticks.SampleAt(tick)].Level)
}
