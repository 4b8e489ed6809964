package ui

import (
	"errors"
	"fmt"

	"wishdir/game/demo"
	"wishdir/game/intake"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/menus"
)

// A demoCoach coaches the demos of one drop, in the background.
type demoCoach struct {
	terms   ledger.GaugeTerms
	catalog *levels.Catalog
	opened  []*demo.Report
	ticks   int
}

func (o *opener) newDemoCoach() *demoCoach {
	return &demoCoach{terms: o.env.GaugeTerms(), catalog: new(*o.env.Career.Catalog)}
}

func (c *demoCoach) isFull() bool { return c.ticks > demo.MostOpenTicks }

func (c *demoCoach) open(monitor slow.Monitor, file intake.File) error {
	const reading = 0.3 // of the work
	if c.isFull() {
		return fmt.Errorf("%s: the demos before it last over three hours, which is all that can be open at once", file.Name)
	}
	recorded, err := file.Demo(monitor.Part(0, reading))
	if err != nil {
		return err
	}
	report, err := demo.Coach(file.Name, recorded, 0, c.terms, c.catalog, monitor.Part(reading, 1))
	if err == nil {
		c.opened, c.ticks = append(c.opened, report), c.ticks+report.Attempt.Len()
	}
	return err
}

// openArchived opens the demos at paths in contents, as far as there is room, and goes on after a bad one.
func (c *demoCoach) openArchived(monitor slow.Monitor, contents intake.Contents, paths []string) error {
	var faults []error
	for file, err := range contents.ReadDemos(paths, func(float64) error { return monitor.Step(len(faults), len(paths)).Report(0) }) {
		isLast := c.isFull()
		if err == nil {
			err = c.open(monitor.Step(len(faults), len(paths)), file)
		}
		if faults = append(faults, err); isLast || monitor.Report(float64(len(faults))/float64(len(paths))) != nil {
			break
		}
	}
	return errors.Join(faults...)
}

// offerDemos asks which of the demos in contents to open.
func (o *opener) offerDemos(contents intake.Contents) {
	o.env.Show(menus.DemoChoice(contents, func(paths []string) {
		demos := o.newDemoCoach()
		o.env.Load("Opening", func(monitor slow.Monitor) func() {
			err := demos.openArchived(monitor, contents, paths)
			return func() {
				o.ShowDemos(demos.opened...)
				o.showFault(err)
			}
		})
	}))
}
