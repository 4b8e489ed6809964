package cli

import (
	"errors"
	"fmt"
	"runtime"
	"sync"

	"wishdir/game"
	"wishdir/game/line"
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
		if v.flags.verify {
			course, _ := v.Catalog.CourseOf(level.File)
			proofs[i] = prove(level, course.Gentle)
			faults[i] = proofs[i].Check()
		}
		if v.flags.export != "" {
			faults[i] = errors.Join(faults[i], exportTrace(level, store.Folder(v.flags.export)))
		}
		if faults[i] != nil {
			faults[i] = fmt.Errorf("%s: %w", level.ID, faults[i])
		}
	})
	if v.flags.json {
		err = printJSON(v.Out, drillReports(drills, proofs, v.flags.verify))
	} else {
		err = printDrills(v.Out, drills, proofs, v.flags.verify)
	}
	return errors.Join(append(faults, err)...)
}

// chooseDrills returns the drills that args name, or all the built-in ones.
func (v *invocation) chooseDrills(args []string) (drills []*levels.Level, err error) {
	if len(args) == 0 {
		for _, drill := range v.Catalog.Drills() {
			drills = append(drills, drill.Ready())
		}
		return drills, nil
	}
	v.files.loadOwnLevels()
	for _, arg := range args {
		named, err := v.files.levelsNamed(arg)
		if err != nil {
			return nil, err
		}
		if named[0].Drill == nil || len(named[0].Route) == 0 && (v.flags.verify || v.flags.export != "") {
			return nil, fmt.Errorf("%s: it needs a [drill], and a [[route]] for the bots to follow", arg)
		}
		drills = append(drills, named...)
	}
	return drills, nil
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

// exportTrace writes the expert's run at level to folder.
func exportTrace(level *levels.Level, folder store.Store) error {
	data, err := game.TraceOf(line.Expert(level, level.Standard(level.Ruleset), nil)).Marshal()
	if err != nil {
		return err
	}
	return folder.Write(level.ID+".json", data)
}
