package demo

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/ledger"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/movement/slow"
)

// A Report is a player of one that has been opened, with the slow part of coaching them done.
type Report struct {
	game.Opened
	// File is its name, without a folder.
	File      string
	Advice    coach.Advice
	Technique coach.Technique
	// Results are what it would add to the book. They have no time yet.
	Results []progress.Entry
}

// Coach rebuilds one of a demo's players. It fails only if the monitor ends it.
func Coach(file string, demo *File, player int, terms ledger.GaugeTerms, catalog *levels.Catalog, monitor slow.Monitor) (*Report, error) {
	const rebuilding = 0.8 // of the work
	run, err := Play(demo, player, monitor.Part(0, rebuilding))
	if err != nil {
		return nil, err
	}
	run.GaugeTerms = terms
	d := &Report{Opened: game.Opened{Attempt: run, Who: TrackOf(run).Name()}, File: textfile.Plain(path.Base(strings.ReplaceAll(file, `\`, "/")), 80)}
	var study coach.Study
	for i, step := range [...]func(){
		func() { study = coach.StudyOf(run) },
		func() { d.Technique, d.Advice = study.Technique(), study.Advice(catalog, 0) },
		func() { d.Results = Results(run) },
	} {
		if err := monitor.Part(rebuilding, 1).Report(float64(i) / 3); err != nil {
			return nil, err
		}
		step()
	}
	return d, nil
}

// Track returns what is known of it.
func (d *Report) Track() *Track { return TrackOf(d.Attempt) }

// Title names the map and the player.
func (d *Report) Title() string { return d.Attempt.Level.Title + " · " + d.Who }

// Length is in words.
func (d *Report) Length() string {
	whole := int(d.Track().Seconds + 0.5)
	if whole >= 100 {
		return fmt.Sprintf("%d min %02d s", whole/60, whole%60)
	}
	return fmt.Sprintf("%d s", whole)
}

// About gives the ruleset, the length and how the keys are known.
func (d *Report) About() string {
	return fmt.Sprintf("%s · %s · %s", d.Attempt.Rules().Ruleset().Title(), d.Length(), DescribeKeys(d.Track()))
}

// DescribeKeys says how a demo's keys are known.
func DescribeKeys(f *Track) string {
	if f.Keys == NoKeys {
		return "no keys"
	}
	return "keys " + string(f.Keys)
}

// RunTime returns DeFRaG's time for the best run in a demo, or "".
func RunTime(f *Track) string {
	if run, timed := f.BestRun(); timed {
		return fmt.Sprintf("%.3f s", float64(run.Millis)/1000)
	}
	return ""
}

// MostOpenTicks is how many may be open at once: over three hours of Quake III.
const MostOpenTicks = 1_500_000

// Reports are those opened since the game began, the latest first. They are never stored.
type Reports []*Report

// With puts some first, and forgets the oldest for which there is then no room.
func (all Reports) With(opened ...*Report) Reports {
	all = slices.Concat(opened, slices.DeleteFunc(slices.Clone(all), func(old *Report) bool {
		return slices.ContainsFunc(opened, func(d *Report) bool { return d.Track().Is(old.Track()) })
	}))
	ticks := 0
	for i, d := range all {
		if ticks += d.Attempt.Len(); ticks > MostOpenTicks && i >= len(opened) {
			return all[:i:i]
		}
	}
	return all
}

// Nearest returns them with those on a run's map first, and then those in its ruleset.
func (all Reports) Nearest(run *game.Attempt) Reports {
	distance := func(d *Report) (steps int) {
		if !strings.EqualFold(d.Attempt.Level.Title, run.Level.Title) {
			steps += 2
		}
		if d.Attempt.Rules().Ruleset() != run.Rules().Ruleset() {
			steps++
		}
		return steps
	}
	return slices.SortedStableFunc(slices.Values(all), func(a, b *Report) int { return distance(a) - distance(b) })
}

// Of returns the one that a run came from, or nil.
func (all Reports) Of(run *game.Attempt) *Report {
	for _, d := range all {
		if d.Track() == TrackOf(run) {
			return d
		}
	}
	return nil
}
