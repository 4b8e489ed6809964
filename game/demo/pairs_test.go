package demo

import (
	"strings"
	"testing"

	"wishdir/game/gametest"
	"wishdir/levels"
)

// pairedLevels gives a level on the map of a track, among the real pairs. It reads each map once.
type pairedLevels map[string]*levels.Level

// of returns nil if the map of track is not there.
func (known pairedLevels) of(t *testing.T, track *Track) *levels.Level {
	name, ruleset := strings.ToLower(track.Map), track.ticks.Rules.Ruleset()
	key := name + " " + ruleset.String()
	if _, tried := known[key]; !tried {
		known[key] = nil
		if m := gametest.PairedMap(t, name); m != nil {
			known[key] = gametest.OnMap(t, m, ruleset)
		}
	}
	return known[key]
}

func TestPairedDemosAreReadAndSitOnTheirMaps(t *testing.T) {
	onMaps, known := 0, pairedLevels{}
	for name, data := range gametest.PairedDemos(t, "*") {
		track := TrackOf(coachDemo(t, name, data))
		if fault := track.File.file.Fault; fault != nil {
			t.Errorf("%s is not read to its end: %v", name, fault)
		}
		level := known.of(t, track)
		if level == nil {
			continue
		}
		if onMaps++; !track.Fits(track.Map, level) {
			t.Errorf("%s does not fit %s", name, track.Map)
		}
	}
	gametest.AtLeast(t, "the number of demos whose map is there", onMaps, 43)
}

func TestPairedRunsHaveTheTimesInTheirNames(t *testing.T) {
	for name, data := range gametest.PairedDemos(t, "*.dm_68") {
		_, seconds, _ := strings.Cut(strings.TrimSuffix(name, ".dm_68"), "-00.")
		gametest.Equal(t, name, RunTime(TrackOf(coachDemo(t, name, data))), strings.TrimPrefix(seconds, "0")+" s")
	}
}

func TestPairedDemosAgreeWithTheMoversOfTheirMaps(t *testing.T) {
	known, near, at := pairedLevels{}, 0, map[string]int{}
	for name, data := range gametest.PairedDemos(t, "dm[23]_*") {
		track := TrackOf(coachDemo(t, name, data))
		f, err := track.followingOn(known.of(t, track), nil)
		gametest.Must(t, err)
		c := newChecker(f)
		for tick := range track.ticks.Len() {
			if !c.isClue(tick) || len(c.moversNear(track.ticks.Origin(tick))) == 0 {
				continue
			}
			_, state := track.momentOn(f.level, tick)
			if near++; c.misfit(state, new(c.clueAt(tick))) >= wrong {
				at[name]++
			}
		}
	}
	t.Logf("%d samples are near a mover", near)
	gametest.AtLeast(t, "the samples near a mover", near, 800)
	gametest.Equal(t, "the samples that are in a mover, or stand where none is", at, map[string]int{})
}

// The player shoots the button with a weapon that is not here, and then sets off.
func TestACourseFromBehindAShotDoorOpensIt(t *testing.T) {
	for name, data := range gametest.PairedDemos(t, "dm2_ra_secret*") {
		track := TrackOf(coachDemo(t, name, data))
		level := pairedLevels{}.of(t, track)
		c, err := track.CourseOver(level, Stretch{0, track.ticks.Len()}, nil)
		gametest.Must(t, err)
		state, inside := level.Spawn(level.Ruleset, c.Start), 0
		for tick := c.From + 1; tick <= track.ticks.Len(); tick++ {
			state.Follow(&track.ticks.Rules, level.World, new(track.ticks.Sighting(tick)))
			if _, free := freeNear(level.At(&state), state.Origin); !free {
				inside++
			}
		}
		gametest.Equal(t, "the ticks on which the demo's way is barred", inside, 0)
		gametest.AtLeast(t, "those on the map as it is found", track.obstructed(&levels.Level{File: level.File, World: level.World}, Stretch{c.From, track.ticks.Len()}), 1)
	}
}
