package line_test

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
)

// A trial is a level on a real map, with the seconds that a real player took if those are known.
type trial struct {
	name   string
	level  *levels.Level
	player float64
}

// levelIn returns the level of text on its map among the pairs.
func levelIn(t *testing.T, text []byte, loaded map[string]*levels.Level) *levels.Level {
	files, err := levels.Parse("trial.toml", text, nil)
	gametest.Must(t, err)
	level, err := files[0].On(wholeMap(t, files[0].Map.Name, files[0].Ruleset, loaded).Stage.Map)
	gametest.Must(t, err)
	return level
}

// wholeMap returns the level of the map called name, or nil if it is not among the pairs. loaded keeps it.
func wholeMap(t *testing.T, name string, ruleset movement.Ruleset, loaded map[string]*levels.Level) *levels.Level {
	key := name + " " + ruleset.String()
	if _, tried := loaded[key]; !tried {
		loaded[key] = nil
		if m := gametest.PairedMap(t, name); m != nil {
			loaded[key] = gametest.OnMap(t, m, ruleset)
		}
	}
	return loaded[key]
}

// markedJumps returns the jumps that come with the pairs.
func markedJumps(t *testing.T) (trials []trial) {
	paths, err := filepath.Glob(gametest.Pairs(t, "jumps", "*.toml"))
	gametest.Must(t, err)
	loaded := map[string]*levels.Level{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		gametest.Must(t, err)
		jump := trial{name: strings.TrimSuffix(filepath.Base(path), ".toml"), level: levelIn(t, text, loaded)}
		_, err = fmt.Sscanf(jump.level.About, "A real player took %f s.", &jump.player)
		gametest.Must(t, err)
		trials = append(trials, jump)
	}
	return trials
}

// jumpsOfDemos marks jumps on the paired demos that have their maps: from wherever the player was no faster than slow on the
// ground to their last landing within longest seconds, if nothing but the map helped or stopped them on the way.
func jumpsOfDemos(t *testing.T, slow, longest float64) (trials []trial) {
	const shortest, mostOfEach = 250, 3
	demos, loaded := gametest.PairedDemos(t, "*"), map[string]*levels.Level{}
	for _, name := range slices.Sorted(maps.Keys(demos)) {
		if !strings.HasSuffix(name, ".qwd") && !strings.HasPrefix(name, "st1") && !strings.HasPrefix(name, "mlctf") {
			continue
		}
		a := playDemo(t, name)
		track, samples := demo.TrackOf(a), a.Samples()
		base := wholeMap(t, strings.ToLower(track.Map), a.Rules().Ruleset(), loaded)
		for from, made := 0, 0; base != nil && from < len(samples) && made < mostOfEach; from++ {
			if !samples[from].OnGround || samples[from].Speed() > slow || samples[from].Speed() < 50 {
				continue
			}
			to := lastLanding(a, base, from, longest)
			start, stands := standing(base, samples[from].Origin())
			landing, _ := standing(base, samples[to].Origin())
			if !stands || landing.Sub(start).Len() < shortest || track.CheckStretch(base, demo.Stretch{From: from, To: to}) != nil {
				continue
			}
			jump := edit.Jump{Start: levels.Spot{Feet: start, Yaw: math.Round(movement.WrapAngle(samples[from].Pose().Yaw))}, Landing: landing, Size: edit.UsualLanding}
			marked, err := jump.Level(base)
			gametest.Must(t, err)
			one := trial{fmt.Sprintf("%s at %.1f", name, a.SecondsAt(from)), levelIn(t, []byte(marked.Text()), loaded), a.SecondsAt(to) - a.SecondsAt(from)}
			trials, from, made = append(trials, one), to, made+1
		}
	}
	return trials
}

// lastLanding returns the position of the last landing in a, a demo on level, within seconds of the position from and before
// any push or swim. It is from if there is none.
func lastLanding(a *game.Attempt, level *levels.Level, from int, seconds float64) (to int) {
	const flight = 10 // ticks
	track, samples := demo.TrackOf(a), a.Samples()
	for at := from + 1; at < len(samples)-1 && a.SecondsAt(at)-a.SecondsAt(from) < seconds; at++ {
		s, mark := &samples[at], track.MarkAt(at)
		if mark == demo.KnockbackMark || mark == demo.WaterMark || s.OnGround && level.World.Blocked(level.Ruleset, s.Origin().Add(movement.Vec{Z: 2})) {
			break
		}
		if (s.OnGround || s.Jumped) && at > flight && !samples[at-1].OnGround && !samples[at-flight].OnGround {
			if _, stands := standing(level, s.Origin()); stands {
				to = at
			}
		}
	}
	return max(to, from)
}

// standing returns the feet of a player who stands at about origin on level, and false if there is no floor there.
func standing(level *levels.Level, origin movement.Vec) (movement.Vec, bool) {
	feet := origin.Sub(movement.Vec{Z: movement.FeetDepth})
	floor, err := edit.Ground(level, feet)
	return floor, err == nil && floor.Sub(feet).Len() < 8
}
