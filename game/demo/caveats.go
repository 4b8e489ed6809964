package demo

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/demo/internal/demofile"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/movement"
)

// Coverage says how much the coach had to go by in judging run.
func (t *Track) Coverage(run Run) string {
	switch {
	case t.Keys == NoKeys && len(t.Hops) > 0:
		return fmt.Sprintf("Speeds only: %s, and none judged.", game.Count(float64(len(t.Hops)), "hop"))
	case run.Number == 0:
		return "No hops."
	}
	what := "the timed run"
	switch {
	case len(t.Runs) > 1 && run.Timed != nil:
		what = fmt.Sprintf("timed run %d of %d", run.Number, len(t.Runs))
	case len(t.Runs) > 1:
		what = fmt.Sprintf("stretch %d of %d", run.Number, len(t.Runs))
	case run.Timed == nil:
		what = "its one stretch"
	}
	return fmt.Sprintf("Judged %s: %s in %.1f s, from %s; %.0f%% of air time explained.",
		what, game.Count(float64(run.Jumps), "jump"), run.Seconds, FormatClock(run.Began), math.Floor(100*t.AirExplained+1e-9))
}

// Caveats returns sentences on what the demo does not tell.
func (t *Track) Caveats() (caveats []string) {
	file, rules := t.File.file, &t.ticks.Rules
	add := func(applies bool, text string) {
		if applies {
			caveats = append(caveats, text)
		}
	}
	if file.Fault != nil {
		add(true, fmt.Sprintf("Not all of the file could be read: %v. This is what there was.", file.Fault))
	}
	if switches := t.OtherPhysics(); len(switches) > 0 {
		add(true, "The demo has other physics: its server had "+strings.Join(switches, " and ")+" on, which wishdir plays without.")
	}
	add(t.Keys != NoKeys && rules.Ruleset() == movement.QuakeWorld && !rules.On(movement.ServerRules), "Its server was older than 2.40, so it has id's own rules and not today's.")
	add(t.ticks.Shortened, "Only the first two hours are shown.")
	add(t.ticks.Detail == rebuild.SpeedsOnly, "A server's demo has no keys or velocities, so no cause can be named.")
	add(t.ticks.Detail == rebuild.Landings, "It has too few samples a second for any cause to be named.")
	add(slices.ContainsFunc(t.TimedRuns, func(r TimedRun) bool { return r.About }), "Its time is worked out from samples that skip ticks, so it may be a little out.")
	add(t.Keys == InferredKeys, "The keys are inferred, not recorded.")
	add(t.seesOnlyPushes(), "A key that gave no push leaves no trace, so no key, the wrong key and forward held all count as no push.")
	add(file.Format == demofile.DEM, "A .dem does not record the physics, so the defaults are assumed.")
	add(!t.replaysShots() && len(t.ticks.Blasts(0, t.ticks.Len())) > 0, fmt.Sprintf(
		"Its shots are known only by their sound and their damage, so a delay may be out by about %.0f ms.", 1000*t.Seconds/float64(t.Samples)))
	add(t.doubtsPhysics(), "Under half of the air time is explained: its physics may not be one that wishdir knows.")
	add(t.explainsLittle() && !t.doubtsPhysics(), "Under half of the air time is explained. Most of the rest is slow or disturbed, as in water or lava, against a wall, or under a push.")
	add(len(file.Levels) > 1, fmt.Sprintf("It has %d levels, shown one after another.", len(file.Levels)))
	return caveats
}

func (t *Track) explainsLittle() bool {
	return t.Keys != NoKeys && t.ticks.Air > 1 && t.AirExplained < 0.5
}

// doubtsPhysics reports whether little is explained, and most of the rest is free flight at speed.
func (t *Track) doubtsPhysics() bool {
	return t.explainsLittle() && t.ticks.Hindered < (t.ticks.Air-t.ticks.Explained)/2
}

// OtherPhysics names the switches that its QuakeWorld server had on, and that wishdir lacks.
func (t *Track) OtherPhysics() []string {
	var all demofile.Switches
	for _, level := range t.File.file.Levels {
		all |= level.Switches
	}
	return all.Keys()
}
