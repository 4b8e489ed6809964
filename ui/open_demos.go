package ui

import (
	"fmt"

	"wishdir/game/demo"
	"wishdir/game/intake"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement/slow"
)

// A demoCoach coaches the demos of one drop, in the background.
type demoCoach struct {
	terms   ledger.GaugeTerms
	catalog *levels.Catalog
	opened  []*demo.Report
	ticks   int
}

func (c *demoCoach) open(monitor slow.Monitor, file intake.File) error {
	const reading = 0.3 // of the work
	if c.ticks > demo.MostOpenTicks {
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
