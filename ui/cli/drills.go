package cli

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels"
)

func (v *invocation) drills(args []string) error {
	drills, err := v.chooseDrills(args)
	if err != nil {
		return err
	}
	proofs, faults := make([]drillProof, len(drills)), make([]error, len(drills))
	inParallel(len(drills), func(i int) {
		level := drills[i]
		if v.verify {
			course, _ := v.Catalog.CourseOf(level.File)
			proofs[i] = prove(level, course.Gentle)
			faults[i] = proofs[i].Check()
		}
		if v.export != "" {
			faults[i] = errors.Join(faults[i], exportDemo(level, store.Folder(v.export)))
		}
		if faults[i] != nil {
			faults[i] = fmt.Errorf("%s: %w", level.ID, faults[i])
		}
	})
	if v.json {
		err = v.printJSON(v.drillReports(drills, proofs))
	} else {
		err = v.printDrills(drills, proofs)
	}
	return errors.Join(append(faults, err)...)
}

// chooseDrills returns the drills that the arguments name, or all the built-in ones.
func (v *invocation) chooseDrills(args []string) (drills []*levels.Level, err error) {
	if len(args) == 0 {
		for _, drill := range v.Catalog.Drills() {
			drills = append(drills, drill.Ready())
		}
		return drills, nil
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
		if err != nil {
			return nil, err
		}
		return v.load(intake.File{Source: intake.Source{Name: word}}, level)
	}
	file, err := v.read(word, intake.Level)
	if err != nil {
		return nil, err
	}
	if file.Kind != intake.Level {
		return nil, fmt.Errorf("%s: this is not a level, but %s", file.Name, file.Kind)
	}
	return v.openLevels(file)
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
	data, err := game.TraceOf(game.Demonstrate(level, level.Rules(level.Ruleset.Rules()), bot.Expert(), 0, nil)).Marshal()
	if err != nil {
		return err
	}
	return folder.Write(level.ID+".json", data)
}
