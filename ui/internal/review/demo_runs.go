package review

import (
	"fmt"

	"wishdir/game/demo"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A runsPage chooses which of a demo's runs to coach.
type runsPage struct {
	env  *shell.Env
	demo *demo.Report
}

func (p *runsPage) Layout(f *widget.Form) {
	track := p.demo.Track()
	f.Page("Runs in this demo", 720, func(body *paint.Rect) {
		about := "These are its timed runs."
		if len(track.TimedRuns) == 0 {
			about = "It has no timed run, so these are its best stretches of hopping."
		}
		f.Flow(body, paint.Body, f.Theme.Quiet, about+" Choose one to coach it.", 12)
		best := track.MainRun().Number
		for _, run := range track.Runs {
			title := fmt.Sprintf("%d. %s", run.Number, run.Title())
			if run.Number == best {
				title += " · the best"
			}
			if f.Tile(body.CutTop(52, 6), title, run.About(), run.Number == p.demo.Run.Number) {
				p.open(run)
			}
		}
	})
}

// open puts the report on run in place of this page and the report under it.
func (p *runsPage) open(run demo.Run) {
	env, catalog, coached := p.env, *p.env.Career.Catalog, *p.demo
	env.Load("Coaching", func(slow.Monitor) func() {
		coached.Turn(run, &catalog)
		return func() {
			*p.demo = coached // so that it opens on this run from the list of demos too
			env.Screens.Pop()
			env.Screens.Pop()
			ReportDemo(env, p.demo)
		}
	})
}
