package cli

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/game/intake"
	"wishdir/game/judge"
	"wishdir/game/library"
	"wishdir/game/line"
	"wishdir/game/line/along"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
)

// A span is what --from and --to say, in seconds.
type span struct{ from, to float64 }

// span returns nil if neither flag is given.
func (f *flags) span() (*span, error) {
	if !slices.Contains(f.given, "from") && !slices.Contains(f.given, "to") {
		return nil, nil
	}
	from, fromErr := strconv.ParseFloat(f.from, 64)
	to, toErr := strconv.ParseFloat(f.to, 64)
	if fromErr != nil || toErr != nil || !(0 <= from && from < to) || math.IsInf(to, 0) {
		return nil, misuse("--from and --to go together, and take seconds from 0 up, the earlier first")
	}
	return &span{from, to}, nil
}

// in returns the positions of s in run.
func (s *span) in(run *game.Attempt) (demo.Stretch, error) {
	const rounding = 0.05
	if length := run.SecondsAt(run.Len()); s.to > length+rounding {
		return demo.Stretch{}, fmt.Errorf("it ends at %.2f s, before --to", length)
	}
	return demo.Stretch{From: along.PositionAt(run, s.from), To: along.PositionAt(run, s.to)}, nil
}

// openProblem returns what word and the flags ask to be searched, and the file that word names.
func (v *invocation) openProblem(word string) (p line.Problem, file intake.File, err error) {
	part, err := v.flags.span()
	if err != nil {
		return p, file, err
	}
	settings, err := v.flags.settings(v.Defaults).Load()
	if err != nil {
		return p, file, err
	}
	if v.flags.ruleset != "" {
		if settings.Ruleset, err = movement.ParseRuleset(v.flags.ruleset); err != nil {
			return p, file, usageError{err}
		}
	}
	if file, err = v.files.read(word, intake.Level); err == nil && file.Kind == intake.Archive {
		file, err = demoIn(file, "")
	}
	isRun := file.Kind == intake.Demo || file.Kind == intake.Replay
	switch {
	case err != nil:
	case isRun && v.flags.ruleset != "":
		err = misuse("--ruleset is for a level: a demo or a replay has its own")
	case isRun:
		p, err = v.problemAlong(file, part, settings.Controls.Moves)
	case file.Kind != intake.Level && file.Kind != intake.Routes:
		err = fmt.Errorf("%s: this is not a level, a replay or a demo, but %s", file.Name, file.Kind)
	case part != nil:
		err = misuse("--from and --to are for a demo or a replay")
	default:
		p, err = v.problemOfLevel(file, &settings)
	}
	return p, file, err
}

// problemOfLevel returns the problem of the level in file, or of its first race if it holds routes.
func (v *invocation) problemOfLevel(file intake.File, settings *config.Config) (line.Problem, error) {
	open := v.files.openLevels
	if file.Kind == intake.Routes {
		open = v.files.openRace
	}
	all, err := open(file)
	if err != nil {
		return line.Problem{}, err
	}
	chosen := slices.IndexFunc(all, func(l *levels.Level) bool { return !l.FixedRuleset || l.Ruleset == settings.Ruleset })
	if chosen < 0 && v.flags.ruleset != "" {
		return line.Problem{}, fmt.Errorf("%s: it cannot be played under %s", file.Name, settings.Ruleset)
	}
	level := all[max(chosen, 0)]
	return line.FromStart(level, level.Standard(settings.Ruleset), settings.Controls.Moves), nil
}

// problemAlong returns the problem of part of the demo or the replay in file, or of its timed run if part is nil.
func (v *invocation) problemAlong(file intake.File, part *span, moves control.Moves) (p line.Problem, err error) {
	var run *game.Attempt
	if file.Kind == intake.Demo {
		run, err = openDemo(file, v.flags.player)
	} else {
		run, _, err = v.files.openReplay(file)
	}
	if err != nil {
		return p, err
	}
	defer func() {
		if err != nil {
			err = fmt.Errorf("%s: %w", file.Name, err)
		}
	}()
	stretch, err := stretchOf(run, part)
	level := run.Level
	if err == nil && file.Kind == intake.Demo {
		level, err = v.files.levelUnder(run, stretch, part == nil, file)
	}
	switch {
	case err != nil:
		return p, err
	case part != nil:
		return along.ToLanding(run, level, moves, stretch.From, stretch.To)
	}
	if p, err = along.ToFinish(run, level, moves, stretch.From, stretch.To); file.Kind == intake.Replay && run.Outcome() != judge.Finished {
		p.Guide = nil // it does not lead there
	}
	return p, err
}

// stretchOf returns the positions of part in run, or those of its timed run if part is nil.
func stretchOf(run *game.Attempt, part *span) (demo.Stretch, error) {
	if part != nil {
		return part.in(run)
	}
	if track := demo.TrackOf(run); track != nil {
		if timed, found := track.BestRun(); found {
			return demo.Stretch{From: timed.From, To: timed.To}, nil
		}
	} else if run.Level.Kind != levels.FreePlay {
		from, _ := run.ClockStart()
		return demo.Stretch{From: from, To: run.Tick()}, nil
	}
	return demo.Stretch{}, errors.New("it has no timed run: choose a part of it with --from and --to")
}

// levelUnder returns the level on which to play stretch of run, the demo in file. timed says that stretch is a timed run.
func (l *loader) levelUnder(run *game.Attempt, stretch demo.Stretch, timed bool, file intake.File) (*levels.Level, error) {
	track, ruleset := demo.TrackOf(run), run.Rules().Ruleset()
	name := track.MapAt(stretch.To)
	all, err := l.levelsOnMap(name, ruleset, nil, file)
	if err != nil {
		return nil, err
	}
	if !track.Fits(name, all[0]) {
		return nil, fmt.Errorf("the demo goes through the walls of this %q, so it was played on another version of it", name)
	}
	return track.LevelFor(stretch, timed, all), nil
}

// openRace returns the first race in file, which holds routes for the map of its name.
func (l *loader) openRace(file intake.File) ([]*levels.Level, error) {
	routes, err := maps.ParseRoutes(file.Name, file.Data)
	if err != nil {
		return nil, err
	}
	name := filepath.Base(file.Name)
	all, err := l.levelsOnMap(strings.TrimSuffix(name, filepath.Ext(name)), movement.QuakeWorld, routes[:min(1, len(routes))], file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name, err)
	} else if all[len(all)-1].Race == nil {
		return nil, fmt.Errorf("%s: it has no route that can be played on its map", file.Name)
	}
	return all[len(all)-1:], nil
}

// levelsOnMap loads those of [library.LevelsOn] that are in ruleset, for routes and the map called name, which file
// needs. There is at least one.
func (l *loader) levelsOnMap(name string, ruleset movement.Ruleset, routes []maps.Route, file intake.File) (loaded []*levels.Level, err error) {
	stage, err := l.foldersFor(file).Named(name, maps.Usual(ruleset))
	if err != nil {
		return nil, err
	}
	all, err := library.LevelsOn(stage.Map, routes)
	for _, each := range all {
		if each.Ruleset != ruleset {
			continue
		}
		if level, err := each.On(stage.Map); err == nil {
			loaded = append(loaded, level)
		}
	}
	if err == nil && (len(loaded) == 0 || loaded[0].IsMapMode()) {
		err = fmt.Errorf("%q has no start under %s", name, ruleset)
	}
	return loaded, err
}
