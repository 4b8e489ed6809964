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

// A Report is one player of an opened demo, with the slow part of coaching them done.
type Report struct {
	game.Opened
	// File is the demo's name, without a folder.
	File string
	// Run is the part of it that Advice and Technique are about.
	Run       Run
	Advice    coach.Advice
	Technique coach.Technique
	// Results are what it would add to the book. They have no time yet.
	Results []progress.Entry
}

// Coach rebuilds and coaches the player with that index in recording, the demo called name, with
// the gauge on terms. It fails only if monitor stops it.
func Coach(name string, recording *File, player int, terms ledger.GaugeTerms, catalog *levels.Catalog, monitor slow.Monitor) (*Report, error) {
	const rebuilding = 0.8 // of the work
	run, err := Play(recording, player, monitor.Part(0, rebuilding))
	if err != nil {
		return nil, err
	}
	run.GaugeTerms = terms
	r := &Report{Opened: game.Opened{Attempt: run, Who: TrackOf(run).Name()}, File: textfile.Plain(path.Base(strings.ReplaceAll(name, `\`, "/")), 80)}
	for i, step := range [...]func(){
		func() { r.Turn(r.Track().MainRun(), catalog) },
		func() { r.Results = Results(run) },
	} {
		if err := monitor.Part(rebuilding, 1).Report(float64(i) / 2); err != nil {
			return nil, err
		}
		step()
	}
	return r, nil
}

// Turn makes r the report on run, which is one of its track's, with drills from catalog.
func (r *Report) Turn(run Run, catalog *levels.Catalog) {
	study := r.Track().Study(r.Attempt, run)
	r.Run, r.Technique, r.Advice = run, study.Technique(), study.Advice(catalog, 0)
}

// Track returns what is known of the player.
func (r *Report) Track() *Track { return TrackOf(r.Attempt) }

// Title names the map and the player.
func (r *Report) Title() string { return r.Attempt.Level.Title + " · " + r.Who }

// Length says how long the demo lasts, as in "1 min 45 s".
func (r *Report) Length() string {
	whole := r.Track().WholeSeconds()
	if whole >= 100 {
		return fmt.Sprintf("%d min %02d s", whole/60, whole%60)
	}
	return fmt.Sprintf("%d s", whole)
}

// About gives the ruleset, the length and how the keys are known.
func (r *Report) About() string {
	return fmt.Sprintf("%s · %s · %s", r.Attempt.Rules().Ruleset().Title(), r.Length(), DescribeKeys(r.Track()))
}

// DescribeKeys says how t's keys are known.
func DescribeKeys(t *Track) string {
	if t.Keys == NoKeys {
		return "no keys"
	}
	return "keys " + string(t.Keys)
}

// RunTime returns DeFRaG's time for the best run in t, or "".
func RunTime(t *Track) string {
	if run, timed := t.BestRun(); timed {
		return run.Time()
	}
	return ""
}

// MostOpenTicks is how many ticks of demos may be open at once: over three hours of Quake III.
const MostOpenTicks = 1_500_000

// Reports are the reports on the demos opened since the game began, the latest first. They are
// never stored.
type Reports []*Report

// With returns the reports with opened first, less the oldest for which there is then no room.
func (all Reports) With(opened ...*Report) Reports {
	all = slices.Concat(opened, slices.DeleteFunc(slices.Clone(all), func(old *Report) bool {
		return slices.ContainsFunc(opened, func(r *Report) bool { return r.Track().Is(old.Track()) })
	}))
	ticks := 0
	for i, r := range all {
		if ticks += r.Attempt.Len(); ticks > MostOpenTicks && i >= len(opened) {
			return all[:i:i]
		}
	}
	return all
}

// Of returns the report that run came from, or nil.
func (all Reports) Of(run *game.Attempt) *Report {
	for _, r := range all {
		if r.Track() == TrackOf(run) {
			return r
		}
	}
	return nil
}
