package cli

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"text/tabwriter"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/ui/internal/intake"
)

type (
	drillReport struct {
		ID      string `json:"id"`
		Course  string `json:"course"`
		Ruleset string `json:"ruleset"`
		Title   string `json:"title"`
		*medalsReport
	}
	medalsReport struct {
		Expert  string  `json:"expert"`
		Learner string  `json:"learner"`
		Foil    *string `json:"foil"`
	}
)

func (v *invocation) drills(args []string) error {
	drills, err := v.chooseDrills(args)
	if err != nil {
		return err
	}
	fairness, faults := make([]game.Fairness, len(drills)), make([]error, len(drills))
	inParallel(len(drills), func(i int) {
		level := drills[i]
		if v.verify {
			course, _ := v.Catalog.CourseOf(level)
			fairness[i] = game.Verify(level, course.Gentle)
			faults[i] = fairness[i].Check()
		}
		if v.export != "" {
			faults[i] = errors.Join(faults[i], exportDemo(level, store.Folder(v.export)))
		}
		if faults[i] != nil {
			faults[i] = fmt.Errorf("%s: %w", level.ID, faults[i])
		}
	})
	if v.json {
		err = v.printJSON(v.drillReports(drills, fairness))
	} else {
		err = v.printDrills(drills, fairness)
	}
	return errors.Join(append(faults, err)...)
}

// chooseDrills returns the drills that the arguments name, or all the built-in ones.
func (v *invocation) chooseDrills(args []string) (drills []*levels.Level, err error) {
	if len(args) == 0 {
		return v.Catalog.Drills(), nil
	}
	v.loadOwnLevels()
	for _, arg := range args {
		named, err := v.levelsNamed(arg)
		if err != nil {
			return nil, err
		}
		if named[0].Drill == nil || len(named[0].Route) == 0 && (v.verify || v.export != "") {
			return nil, fmt.Errorf("%s: it needs a [drill], and a [[route]] for the bots to follow", arg)
		}
		drills = append(drills, named...)
	}
	return drills, nil
}

// levelsNamed takes a word for an ID, unless only a file could be called that.
func (v *invocation) levelsNamed(word string) ([]*levels.Level, error) {
	if word != standardInput && !strings.ContainsAny(word, `./\`) {
		level, err := v.Catalog.Find(strings.ToLower(word))
		return []*levels.Level{level}, err
	}
	file, err := v.read(word, intake.Level)
	if err != nil {
		return nil, err
	}
	if file.Kind != intake.Level {
		return nil, fmt.Errorf("%s: this is not a level, but %s", file.Name, file.Kind)
	}
	return levels.Parse(file.Name, file.Data)
}

func inParallel(count int, work func(i int)) {
	var group sync.WaitGroup
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i := range count {
		slots <- struct{}{}
		group.Go(func() {
			work(i)
			<-slots
		})
	}
	group.Wait()
}

func exportDemo(level *levels.Level, folder store.Store) error {
	data, err := game.Demonstrate(level, level.Rules(level.Ruleset.Rules()), bot.Expert(), 0).Trace().Marshal()
	if err != nil {
		return err
	}
	return folder.Write(level.ID+".json", data)
}

func (v *invocation) drillReports(drills []*levels.Level, fairness []game.Fairness) []drillReport {
	reports := make([]drillReport, len(drills))
	for i, level := range drills {
		reports[i] = drillReport{ID: level.ID, Course: level.Drill.Course, Ruleset: level.Ruleset.String(), Title: level.Title}
		if f := fairness[i]; v.verify {
			reports[i].medalsReport = &medalsReport{Expert: f.Expert.Medal.String(), Learner: f.Learner.Medal.String()}
			if level.Drill.Foil != levels.Flawless {
				reports[i].Foil = new(f.Foil.Medal.String())
			}
		}
	}
	return reports
}

func (v *invocation) printDrills(drills []*levels.Level, fairness []game.Fairness) error {
	table := tabwriter.NewWriter(v.Out, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "ID\tCOURSE\tRULESET\tTITLE")
	if v.verify {
		fmt.Fprint(table, "\tEXPERT\tLEARNER\tFOIL")
	}
	for i, level := range drills {
		fmt.Fprintf(table, "\n%s\t%s\t%s\t%s", level.ID, level.Drill.Course, level.Ruleset, level.Title)
		describe := func(r game.Result) string {
			if !r.Scored {
				return "none (no result)"
			}
			return fmt.Sprintf("%s (%s)", r.Medal, game.FormatScore(level.Drill.Score, r.Score))
		}
		if f, foil := fairness[i], "-"; v.verify {
			if level.Drill.Foil != levels.Flawless {
				foil = describe(f.Foil)
			}
			fmt.Fprintf(table, "\t%s\t%s\t%s", describe(f.Expert), describe(f.Learner), foil)
		}
	}
	fmt.Fprintln(table)
	return table.Flush()
}
