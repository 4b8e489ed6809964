package library

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"

	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/movement/slow"
)

const (
	mostStarts = 8
	// mostSpots counts the start, as a level does.
	mostSpots    = 33
	usualGravity = 800
)

// A stage is what a level needs to know of its map under some rulesets.
type stage struct {
	Rulesets []string     `json:"rulesets"`
	NoDoors  bool         `json:"no_doors,omitempty"`
	Timed    bool         `json:"timed,omitempty"`
	FastCap  maps.FastCap `json:"fast_cap,omitzero"`
	// Armed says that a fast cap gives every weapon.
	Armed  bool   `json:"armed,omitempty"`
	Starts []spot `json:"starts"`
	// Frozen is how its levels were in the editions in which nothing moves, or zero if that is as they are.
	Frozen frozenStage `json:"frozen,omitzero"`
}

// A frozenStage is all that may set a stage's levels apart from those that results were once kept under.
type frozenStage struct {
	Differs bool `json:"differs"`
	Timed   bool `json:"timed,omitempty"`
	Start   spot `json:"start"`
}

// describeStage returns what levels need to know of placed, which is m under setup.
func describeStage(m *maps.Map, setup maps.Setup, placed *maps.Stage) (stage, error) {
	isTimed := func(s *maps.Stage) bool { return setup.FastCap.Take == maps.NoTeam && s.Has(movement.StopClock) }
	s := stage{NoDoors: setup.NoDoors, FastCap: setup.FastCap, Timed: isTimed(placed), Starts: startsOn(placed, setup.Ruleset)}
	if !placed.World.Moves() || len(s.Starts) == 0 {
		return s, nil
	}
	setup.Edition = edition.First
	frozen, err := m.Stage(setup)
	if err != nil {
		return s, err
	}
	if starts := startsOn(frozen, setup.Ruleset); len(starts) > 0 && (starts[0] != s.Starts[0] || isTimed(frozen) != s.Timed) {
		s.Frozen = frozenStage{true, isTimed(frozen), starts[0]}
	}
	return s, nil
}

// way returns the [MapID.Way] of the stage's levels.
func (s *stage) way() string {
	switch {
	case s.NoDoors:
		return noDoorsWay
	case s.Armed:
		return s.FastCap.Take.String() + "arms"
	case s.FastCap.Pads:
		return s.FastCap.Take.String() + "pads"
	case s.FastCap.Take != maps.NoTeam:
		return s.FastCap.Take.String()
	}
	return ""
}

// describe makes m's record, apart from its locations.
func describe(m *maps.Map, monitor slow.Monitor) (*record, error) {
	r := &record{Hash: hexHash(m.Hash), Name: m.Name, Title: m.Title, Quake3: m.Quake3, Edition: edition.Newest, Gravity: min(max(m.Gravity, 1), 10000)}
	if m.Quake3 {
		r.Gravity = math.Trunc(r.Gravity)
	}
	for _, ruleset := range m.Rulesets() {
		for _, doors := range [...]bool{true, false} {
			if err := monitor.Report(1); err != nil {
				return nil, err
			}
			setup := maps.Setup{Ruleset: ruleset, Edition: edition.Newest, NoDoors: !doors}
			placed, err := m.Stage(setup)
			if err != nil {
				return nil, err
			}
			s, err := describeStage(m, setup, placed)
			if err != nil {
				return nil, err
			}
			if r.Stages = withStage(r.Stages, ruleset, s); ruleset == movement.QuakeWorld {
				r.Routes = placed.Routes
			}
			if placed.Doors == 0 {
				break
			}
		}
		if err := r.addFastCaps(m, ruleset, monitor); err != nil {
			return nil, err
		}
	}
	if len(r.Stages) == 0 {
		return nil, errors.New("every start of the map is inside a wall")
	}
	return r, nil
}

// LevelsOn returns the levels that stand for all of m, in each of its rulesets and with and without any doors, and
// then those of its races and fast caps. filed are the routes that came with it.
func LevelsOn(m *maps.Map, filed []maps.Route) ([]*levels.File, error) {
	r, err := describe(m, nil)
	if err != nil {
		return nil, err
	}
	whole, err := r.levels(nil)
	return append(whole, r.races(filed)...), err
}

// withStage returns stages with s for ruleset, unless it has no start. Rulesets that have the same stage share one.
func withStage(stages []stage, ruleset movement.Ruleset, s stage) []stage {
	if len(s.Starts) == 0 {
		return stages
	}
	i := slices.IndexFunc(stages, func(old stage) bool {
		return old.way() == s.way() && old.Timed == s.Timed && old.Frozen == s.Frozen && slices.Equal(old.Starts, s.Starts)
	})
	if i < 0 {
		i, stages = len(stages), append(stages, s)
	}
	stages[i].Rulesets = append(stages[i].Rulesets, ruleset.String())
	return stages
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
	ground := levels.Level{File: &levels.File{}, World: stage.World, FallZ: stage.FallZ}
	landed := ground.Spawn(ruleset, at)
	if landed.OnGround && landed.Origin.Z-movement.FeetDepth >= stage.FallZ && !fallsThroughTrigger(stage, ruleset, start.Origin, landed.Origin) && !gainsByFalling(stage, ruleset, at) {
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

// gainsByFalling reports whether a player who falls from at picks anything up, or sets anything off, that one on the floor does not.
func gainsByFalling(stage *maps.Stage, ruleset movement.Ruleset, at levels.Spot) bool {
	if !stage.World.Moves() {
		return false
	}
	rules, ground := ruleset.Rules(), levels.Level{File: &levels.File{}, World: stage.World, FallZ: stage.FallZ}
	standing := ground.Spawn(ruleset, at)
	at.Airborne = true
	falling, idle := ground.Spawn(ruleset, at), rules.Command(0, 0, at.Yaw, false)
	for tick := 0; !falling.OnGround && tick < 3*rules.TicksPerSecond(); tick++ {
		var report movement.Report
		standing.Advance(&rules, stage.World, &idle, &report)
		falling.Advance(&rules, stage.World, &idle, &report)
	}
	return stage.World.IsAhead(&falling, &standing)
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
	whole := r.blankLevel(s.way())
	whole.Map.NoDoors, whole.Map.Timed, whole.FastCap = s.NoDoors, s.Timed, s.FastCap
	if s.FastCap.Take != maps.NoTeam {
		whole.Title, whole.About = r.Name+": "+s.fastCapName(), describeFastCap(s.FastCap)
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
		if s.Armed {
			start.Weapons = movement.AllWeapons
		}
		whole.Spots = append(whole.Spots, start.spot())
	}
	if len(whole.Spots) == 0 {
		return nil, errors.New("the map has no start")
	}
	whole.Spots = append(whole.Spots, saved...)
	made, err := r.parse(whole)
	if err != nil || !s.Frozen.Differs {
		return made, err
	}
	s.Timed, s.Starts, s.Frozen = s.Frozen.Timed, []spot{s.Frozen.Start}, frozenStage{}
	frozen, err := r.levelsOf(s, saved)
	for i := range frozen {
		made[i] = made[i].Succeeding(frozen[i])
	}
	return made, err
}

// blankLevel returns what all the levels on the map have in common, for the one that plays it in way.
func (r *record) blankLevel(way string) levels.MapLevel {
	blank := levels.MapLevel{ID: r.id(way), Title: r.title(), Map: levels.MapRef{Name: r.Name, Hash: uint64(r.Hash)}}
	if r.Gravity != usualGravity {
		blank.Gravity = r.Gravity
	}
	return blank
}

// parse returns the files of whole, one for each of its rulesets.
func (r *record) parse(whole levels.MapLevel) ([]*levels.File, error) {
	made, err := levels.Parse(plainName(r.Name), []byte(whole.Text()), nil)
	for i, level := range made {
		made[i] = level.WithID(whole.ID + "-" + level.Ruleset.String())
	}
	return made, err
}

// setLevels replaces the map's levels with made, unless they are the same: screens know a level by
// its address.
func (state *mapState) setLevels(made []*levels.File) {
	if !areSame(made, state.levels) {
		state.levels = made
	}
}

func areSame(some, others []*levels.File) bool {
	return slices.EqualFunc(some, others, func(a, b *levels.File) bool {
		return a.ID == b.ID && a.Source == b.Source && a.Under(edition.First, a.Ruleset).Identity() == b.Under(edition.First, b.Ruleset).Identity()
	})
}
