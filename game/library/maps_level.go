package library

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// Results and replays name the level of a whole map by its ID, fingerprint and identity, so a map
// must always give the same ID and the same start.
const (
	idPrefix    = "map-"
	noDoorsMark = "-nodoors"
	// longestInID leaves room for the rest in the 48 letters of an ID.
	longestInID = 19

	mostStarts = 8
	// mostSpots counts the start, as a level does.
	mostSpots    = 33
	usualGravity = 800
)

// A stage is what a level needs to know of its map under some rulesets.
type stage struct {
	Rulesets []string `json:"rulesets"`
	NoDoors  bool     `json:"no_doors,omitempty"`
	Timed    bool     `json:"timed,omitempty"`
	Starts   []spot   `json:"starts"`
}

// describe makes m's record, apart from its locations.
func describe(m *maps.Map, monitor slow.Monitor) (*record, error) {
	r := &record{Hash: hexHash(m.Hash), Name: m.Name, Title: m.Title, Quake3: m.Quake3, Gravity: min(max(m.Gravity, 1), 10000)}
	if m.Quake3 {
		r.Gravity = math.Trunc(r.Gravity)
	}
	for _, ruleset := range m.Rulesets() {
		for _, doors := range [...]bool{true, false} {
			if err := monitor.Report(1); err != nil {
				return nil, err
			}
			placed, err := m.Stage(maps.Setup{Ruleset: ruleset, Edition: edition.Newest, NoDoors: !doors})
			if err != nil {
				return nil, err
			}
			r.addStage(ruleset, stage{NoDoors: !doors, Timed: placed.Has(movement.StopClock), Starts: startsOn(placed, ruleset)})
			if placed.Doors == 0 {
				break
			}
		}
	}
	if len(r.Stages) == 0 {
		return nil, errors.New("every start of the map is inside a wall")
	}
	return r, nil
}

func (r *record) addStage(ruleset movement.Ruleset, s stage) {
	if len(s.Starts) == 0 {
		return
	}
	i := slices.IndexFunc(r.Stages, func(old stage) bool {
		return old.NoDoors == s.NoDoors && old.Timed == s.Timed && slices.Equal(old.Starts, s.Starts)
	})
	if i < 0 {
		i, r.Stages = len(r.Stages), append(r.Stages, s)
	}
	r.Stages[i].Rulesets = append(r.Stages[i].Rulesets, ruleset.String())
}

func startsOn(stage *maps.Stage, ruleset movement.Ruleset) (starts []spot) {
	for _, start := range stage.Starts {
		if at, sound := spotAt(stage, ruleset, start); sound && len(starts) < mostStarts {
			starts = append(starts, storedSpot(at))
		}
	}
	return starts
}

// spotAt puts a player on stage's floor under start. They are left to fall, as in the game, if
// there is no floor or a trigger is on the way to it. It reports false for a start in a wall.
func spotAt(stage *maps.Stage, ruleset movement.Ruleset, start maps.Start) (levels.Spot, bool) {
	at := levels.Spot{Feet: start.Origin.Sub(movement.Vec{Z: movement.FeetDepth}), Yaw: movement.WrapAngle(start.Yaw)}
	if !(max(math.Abs(at.Feet.X), math.Abs(at.Feet.Y), math.Abs(at.Feet.Z)) <= movement.MaxCoordinate) {
		return at, false
	}
	ground := levels.Level{World: stage.World, FallZ: stage.FallZ}
	landed := ground.Spawn(ruleset, at)
	if landed.OnGround && landed.Origin.Z-movement.FeetDepth >= stage.FallZ && !fallsThroughTrigger(stage, ruleset, start.Origin, landed.Origin) {
		return at, true
	}
	at.Airborne = true
	return at, !stage.World.Blocked(ruleset, ground.Spawn(ruleset, at).Origin)
}

// fallsThroughTrigger reports whether a trigger meets a player on the way down, and not at its end.
func fallsThroughTrigger(stage *maps.Stage, ruleset movement.Ruleset, from, to movement.Vec) bool {
	const headHeight = 32 // over the origin
	half := ruleset.HalfWidth()
	return slices.ContainsFunc(stage.Triggers, func(t movement.Trigger) bool {
		over := from.X+half >= t.Low.X && from.X-half <= t.High.X && from.Y+half >= t.Low.Y && from.Y-half <= t.High.Y
		return over && t.Low.Z <= from.Z+headHeight && t.Low.Z > to.Z+headHeight
	})
}

// levels makes the levels of all the record's stages, with the spots saved, in the order of their
// rulesets.
func (r *record) levels(saved []levels.Spot) (all []*levels.File, err error) {
	for _, s := range r.Stages {
		made, err := r.levelsOf(s, saved)
		if err != nil {
			return nil, err
		}
		all = append(all, made...)
	}
	if len(all) == 0 {
		return nil, errors.New("the map has no start")
	}
	slices.SortStableFunc(all, func(a, b *levels.File) int { return cmp.Compare(a.Ruleset, b.Ruleset) })
	return all, nil
}

func (r *record) levelsOf(s stage, saved []levels.Spot) ([]*levels.File, error) {
	whole := levels.MapLevel{ID: r.id(s.NoDoors), Title: r.title(), Map: levels.MapRef{Name: r.Name, Hash: uint64(r.Hash), NoDoors: s.NoDoors, Timed: s.Timed}}
	if r.Gravity != usualGravity {
		whole.Gravity = r.Gravity
	}
	for _, name := range s.Rulesets {
		ruleset, err := movement.ParseRuleset(name)
		if err != nil {
			return nil, err
		}
		whole.Rulesets = append(whole.Rulesets, ruleset)
	}
	// The player's spots matter more than the map's further starts.
	saved = saved[:min(len(saved), mostSpots-1)]
	for i, start := range s.Starts[:min(len(s.Starts), mostSpots-len(saved))] {
		if i > 0 {
			start.Name = "Start " + strconv.Itoa(i+1)
		}
		whole.Spots = append(whole.Spots, start.spot())
	}
	if len(whole.Spots) == 0 {
		return nil, errors.New("the map has no start")
	}
	whole.Spots = append(whole.Spots, saved...)
	made, err := levels.Parse(plainName(r.Name), []byte(whole.Text()), nil)
	for i, level := range made {
		made[i] = level.WithID(whole.ID + "-" + level.Ruleset.String())
	}
	return made, err
}

// setLevels replaces the map's levels with made, unless they are the same: screens know a level by
// its address.
func (state *mapState) setLevels(made []*levels.File) {
	if !slices.EqualFunc(made, state.levels, func(a, b *levels.File) bool { return a.ID == b.ID && a.Source == b.Source }) {
		state.levels = made
	}
}

func (r *record) id(noDoors bool) string {
	name := strings.ToLower(strings.ReplaceAll(plainName(r.Name), "-", "_"))
	id := fmt.Sprintf("%s%s-%016x", idPrefix, name[:min(len(name), longestInID)], uint64(r.Hash))
	if noDoors {
		id += noDoorsMark
	}
	return id
}

// ParseMapID says which map and ruleset id stands for, if it is that of a whole map's level,
// whether or not the player has the map. The name may be cut short. It reports false for any other
// ID.
func ParseMapID(id string) (ref levels.MapRef, ruleset movement.Ruleset, ok bool) {
	rest, ok := strings.CutPrefix(id, idPrefix)
	parts := strings.Split(strings.Replace(rest, noDoorsMark+"-", "-", 1), "-")
	if !ok || len(parts) != 3 || len(parts[1]) != 16 || parts[0] != plainName(parts[0]) {
		return ref, 0, false
	}
	hash, hashErr := strconv.ParseUint(parts[1], 16, 64)
	ruleset, err := movement.ParseRuleset(parts[2])
	return levels.MapRef{Name: parts[0], Hash: hash, NoDoors: strings.Contains(rest, noDoorsMark+"-")}, ruleset, hashErr == nil && err == nil
}

// plainName returns name in letters that are safe in a file's name, on any system.
func plainName(name string) string {
	plain := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' || r == '-' {
			return r
		}
		return '_'
	}, name)
	const longest = maps.LongestName - 17 // so that a file's name is not cut short of its hash
	return cmp.Or(plain[:min(len(plain), longest)], "map")
}
