package library

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// freePlay is a record's choice of the map as it is, in place of any race.
const freePlay = "free"

// addFastCaps adds those that m has under ruleset. For each flag they are DeFRaG's mode 1, then mode 3 if the map has pads or
// teleporters for that to allow, and then mode 2, which has weapons too.
func (r *record) addFastCaps(m *maps.Map, ruleset movement.Ruleset, monitor slow.Monitor) error {
	if !m.HasFlags(ruleset) {
		return nil
	}
	for _, take := range [...]maps.Team{maps.Red, maps.Blue} {
		setup := maps.Usual(ruleset)
		setup.FastCap.Take = take
		placed, err := m.Stage(setup)
		if err = cmp.Or(err, monitor.Report(1)); err != nil || !placed.Has(movement.StartClock) || !placed.Has(movement.StopClock) {
			return err
		}
		s, err := describeStage(m, setup, placed)
		if err != nil {
			return err
		}
		if r.FastCaps = withStage(r.FastCaps, ruleset, s); placed.Has(movement.Forbid) {
			s.FastCap.Pads = true
			r.FastCaps = withStage(r.FastCaps, ruleset, s)
		}
		s.FastCap.Pads, s.Armed = true, true
		r.FastCaps = withStage(r.FastCaps, ruleset, s)
	}
	return nil
}

// fastCapName tells s from the other fast caps of its map.
func (s *stage) fastCapName() string {
	name := fmt.Sprintf("%s to %s", s.FastCap.Take, s.FastCap.Take.Other())
	switch {
	case s.Armed:
		return name + ", with weapons"
	case s.FastCap.Pads:
		return name + ", with pads"
	}
	return name
}

func describeFastCap(f maps.FastCap) string {
	return fmt.Sprintf("A fast cap: the clock runs from the %s flag to the %s one.", f.Take, f.Take.Other())
}

// races makes the levels of the map's own routes, of filed, which are those in its files, and of its fast caps.
func (r *record) races(filed []maps.Route) (all []*levels.File) {
	for i, route := range slices.Concat(r.Routes, filed) {
		made, _ := r.parse(r.raceLevel(route, i+1)) // none, if the index is damaged
		if len(made) > 0 && !slices.ContainsFunc(all, func(l *levels.File) bool { return l.ID == made[0].ID }) {
			all = append(all, made[0])
		}
	}
	for _, s := range r.FastCaps {
		made, _ := r.levelsOf(s, nil)
		all = append(all, made...)
	}
	return all
}

// routeWay returns the [MapID.Way] of route, which its words do not affect.
func routeWay(route maps.Route) string {
	rules := fmt.Append(nil, route.Start, route.Nodes, route.Timeout, route.Marked)
	if route.Weapons {
		rules = fmt.Append(rules, "weapons", route.HoldFire)
	}
	return fmt.Sprintf("r%06x", crc32.ChecksumIEEE(rules)>>8)
}

// raceLevel returns route, which is the map's number'th, as a level.
func (r *record) raceLevel(route maps.Route, number int) levels.MapLevel {
	level := r.blankLevel(routeWay(route))
	level.Title, level.About = cmp.Or(route.Name, "route "+strconv.Itoa(number)), route.About
	if !strings.Contains(strings.ToLower(level.Title), strings.ToLower(r.Name)) {
		level.Title = r.Name + ": " + level.Title
	}
	level.Rulesets, level.Race = []movement.Ruleset{movement.QuakeWorld}, &levels.Race{Timeout: route.Timeout, HoldFire: route.HoldFire, Marked: route.Marked}
	level.Spots = []levels.Spot{{Feet: route.Start.Origin.Sub(movement.Vec{Z: movement.QuakeWorld.RestHeight()}), Yaw: route.Start.Yaw, Airborne: true}}
	if route.Weapons {
		level.Spots[0].Gear.Weapons = movement.QuakeWorld.Weapons()
	}
	for i, node := range route.Nodes {
		feet := movement.Vec{Z: -movement.FeetDepth}
		gate := levels.BoxGate{Label: "Checkpoint " + strconv.Itoa(i+1), Low: node.Low.Add(feet), High: node.High.Add(feet)}
		if i == len(route.Nodes)-1 {
			gate.Label = "Finish"
		}
		level.Gates = append(level.Gates, gate)
	}
	return level
}

// updateRaces makes the races of the map in state again, if its record or its files have changed. The mutex is held.
func (lib *Maps) updateRaces(state *mapState) {
	files := lib.routeFilesOf(state.record)
	if state.racesOf == state.record && slices.Equal(files, state.routeFiles) {
		return
	}
	var filed []maps.Route
	for _, file := range files {
		filed = append(filed, file.routes...)
	}
	if made := state.record.races(filed); !areSame(made, state.races) {
		state.races = made
	}
	state.racesOf, state.routeFiles = state.record, files
}

// routeFilesOf returns the files of routes for the map of r. It has none if a .ent has taken its place. The mutex is held.
func (lib *Maps) routeFilesOf(r *record) (files []*companion) {
	if r.Quake3 || lib.replacementOf(r) != nil {
		return nil
	}
	for _, c := range lib.companions.all() {
		if len(c.routes) > 0 && r.isCalled(c.mapName) {
			files = append(files, c)
		}
	}
	return files
}

// Races lists the levels of the KTX races and the fast caps on the map with hash, as of [Maps.Publish].
func (lib *Maps) Races(hash uint64) []*levels.File {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	if state := lib.byHash[hash]; state.isListed() {
		return state.races
	}
	return nil
}

// Choose notes that the player wants the map of level, one of its whole levels or its races, to open in that way, for
// [Maps.Save] to store.
func (lib *Maps) Choose(level *levels.File) {
	way := freePlay
	if level.IsMapMode() {
		way = WayOf(level)
	}
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	if state := lib.byHash[level.Map.Hash]; state.isListed() && state.record.Chosen != way {
		lib.edit(state, func(r *record) { r.Chosen = way })
	}
}

// Chosen returns the level in which the map with hash opens, or nil: the race that the player chose last, or until they
// have chosen, its first KTX race, or else the whole map. It is in ruleset if it can be.
func (lib *Maps) Chosen(hash uint64, ruleset movement.Ruleset) *levels.File {
	whole, races := lib.LevelOf(hash, ruleset), lib.Races(hash)
	if whole == nil {
		return nil
	}
	lib.mutex.Lock()
	way := lib.byHash[hash].record.Chosen
	lib.mutex.Unlock()
	if i := slices.IndexFunc(races, func(l *levels.File) bool { return WayOf(l) == way && (l.Race != nil || l.Ruleset == whole.Ruleset) }); i >= 0 {
		return races[i]
	} else if way != freePlay && len(races) > 0 && races[0].Race != nil {
		return races[0]
	}
	return whole
}
