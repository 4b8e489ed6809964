package ui

import (
	"fmt"

	"wishdir/game/demo"
	"wishdir/game/intake"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/review"
)

// A demoOpener coaches the demos of one drop, in the background.
type demoOpener struct {
	terms   ledger.GaugeTerms
	catalog *levels.Catalog
	opened  []*demo.Report
	ticks   int
}

func (o *demoOpener) open(monitor slow.Monitor, file intake.File) error {
	const reading = 0.3 // of the work
	if o.ticks > demo.MostOpenTicks {
		return fmt.Errorf("%s: the demos before it last over three hours, which is all that can be open at once", file.Name)
	}
	recorded, err := file.Demo(monitor.Part(0, reading))
	if err != nil {
		return err
	}
	coached, err := demo.Coach(file.Name, recorded, 0, o.terms, o.catalog, monitor.Part(reading, 1))
	if err == nil {
		o.opened, o.ticks = append(o.opened, coached), o.ticks+coached.Attempt.Len()
	}
	return err
}

// ShowDemos gives one demo its report, and several a table.
func (r *router) ShowDemos(demos ...*demo.Report) {
	r.env.Demos = r.env.Demos.With(demos...)
	if len(demos) == 1 {
		review.ReportDemo(r.env, demos[0])
	} else if len(demos) > 1 {
		review.TableDemos(r.env, demos)
	}
}
