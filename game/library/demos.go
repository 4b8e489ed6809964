package library

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/ledger"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/movement/slow"
)

// A Demo is a player of one that has been opened, with the slow part of coaching them done.
type Demo struct {
	Opened
	// File is its name, without a folder.
	File   string
	Advice game.Advice
	Hands  game.Hands
	// Results are what it would add to the book. They have no time yet.
	Results []progress.Entry
}

// Coach rebuilds one of a demo's players. It fails only if the monitor ends it.
func Coach(file string, demo *game.Demo, player int, terms ledger.GaugeTerms, catalog *levels.Catalog, monitor slow.Monitor) (*Demo, error) {
	const rebuilding = 0.8 // of the work
	run, err := game.PlayDemo(demo, player, monitor.Part(0, rebuilding))
	if err != nil {
		return nil, err
	}
	run.GaugeTerms = terms
	d := &Demo{Opened: Opened{Attempt: run, Who: run.Footage().Name()}, File: textfile.Plain(path.Base(strings.ReplaceAll(file, `\`, "/")), 80)}
	for i, step := range [...]func(){
		func() { d.Hands = run.Hands() }, func() { d.Advice = run.Reason(catalog) }, func() { d.Results = run.DemoResults() },
	} {
		if err := monitor.Part(rebuilding, 1).Report(float64(i) / 3); err != nil {
			return nil, err
		}
		step()
	}
	return d, nil
}

// Footage returns what is known of it.
func (d *Demo) Footage() *game.Footage { return d.Attempt.Footage() }

// Title names the map and the player.
func (d *Demo) Title() string { return d.Attempt.Level.Title + " · " + d.Who }

// Length is in words.
func (d *Demo) Length() string {
	whole := int(d.Footage().Seconds + 0.5)
	if whole >= 100 {
		return fmt.Sprintf("%d min %02d s", whole/60, whole%60)
	}
	return fmt.Sprintf("%d s", whole)
}

// About gives the ruleset, the length and how the keys are known.
func (d *Demo) About() string {
	return fmt.Sprintf("%s · %s · %s", d.Attempt.Rules().Ruleset().Title(), d.Length(), DescribeKeys(d.Footage()))
}

// DescribeKeys says how a demo's keys are known.
func DescribeKeys(f *game.Footage) string {
	if f.Keys == game.NoKeys {
		return "no keys"
	}
	return "keys " + string(f.Keys)
}

// RunTime returns DeFRaG's time for the best run in a demo, or "".
func RunTime(f *game.Footage) string {
	if run, timed := f.BestRun(); timed {
		return fmt.Sprintf("%.3f s", float64(run.Millis)/1000)
	}
	return ""
}

// MostDemoTicks is how many may be open at once: over three hours of Quake III.
const MostDemoTicks = 1_500_000

// Demos are those opened since the game began, the latest first. They are never stored.
type Demos []*Demo

// With puts some first, and forgets the oldest for which there is then no room.
func (all Demos) With(opened ...*Demo) Demos {
	all = slices.Concat(opened, slices.DeleteFunc(slices.Clone(all), func(old *Demo) bool {
		return slices.ContainsFunc(opened, func(d *Demo) bool { return d.Footage().Is(old.Footage()) })
	}))
	ticks := 0
	for i, d := range all {
		if ticks += d.Attempt.Len(); ticks > MostDemoTicks && i >= len(opened) {
			return all[:i:i]
		}
	}
	return all
}

// Nearest returns them with those on a run's map first, and then those in its ruleset.
func (all Demos) Nearest(run *game.Attempt) Demos {
	distance := func(d *Demo) (steps int) {
		if !strings.EqualFold(d.Attempt.Level.Title, run.Level.Title) {
			steps += 2
		}
		if d.Attempt.Rules().Ruleset() != run.Rules().Ruleset() {
			steps++
		}
		return steps
	}
	return slices.SortedStableFunc(slices.Values(all), func(a, b *Demo) int { return distance(a) - distance(b) })
}

// Of returns the one that a run came from, or nil.
func (all Demos) Of(run *game.Attempt) *Demo {
	for _, d := range all {
		if d.Footage() == run.Footage() {
			return d
		}
	}
	return nil
}
