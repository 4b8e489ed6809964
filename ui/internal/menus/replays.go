package menus

import (
	"fmt"
	"path"
	"strings"

	"wishdir/game/replay"
	"wishdir/ui/internal/practice"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
	"wishdir/ui/paint"
)

// replays lists the runs that are kept.
type replays struct {
	env   *shell.Env
	tab   int
	lists [2][]shelved
}

// A shelved run is one line of the list. If it cannot be read, run is nil.
type shelved struct {
	run          *replay.Run
	title, about string
}

// Replays returns the list of kept runs.
func Replays(env *shell.Env) shell.Page {
	r := &replays{env: env}
	for tab, list := range [...]func() ([]string, error){env.Career.Shelf.Recent, env.Career.Shelf.Bests} {
		names, err := list()
		env.Toasts.Fault(err)
		for _, name := range names {
			r.lists[tab] = append(r.lists[tab], r.describe(name))
		}
	}
	return r
}

func (r *replays) describe(name string) shelved {
	run, err := r.env.Career.Shelf.Read(name)
	if err != nil {
		return shelved{nil, path.Base(name), shell.Sentence(err.Error())}
	}
	title := run.LevelID
	if level, err := r.env.Career.Catalog.Find(run.LevelID); err == nil {
		title = level.Title
	}
	about := fmt.Sprintf("%s · %.2f s · %s · %s", run.Rules.Ruleset().Title(), run.Seconds(), run.When.Local().Format("2 Jan 2006, 15:04"), practice.DescribeAids(run.Aids))
	return shelved{run, title, strings.TrimSuffix(about, " · ")}
}

func (r *replays) Layout(f *widget.Form) {
	f.TabbedPage("Replays", 720, []string{"Latest attempts", "Best runs"}, &r.tab, func(body *paint.Rect) {
		for _, item := range r.lists[r.tab] {
			if !f.Tile(body.CutTop(56, 6), item.title, item.about, false) {
				continue
			}
			if item.run == nil {
				r.env.Toasts.Warn(item.about)
			} else {
				r.env.Open.Replay(item.run, "Your run")
			}
		}
		if len(r.lists[r.tab]) == 0 {
			f.Flow(body, paint.Body, f.Theme.Text, fmt.Sprintf("Nothing yet. Every attempt is recorded: the last %d are kept here, with your best at each level.", replay.KeptAttempts), 8)
		}
		body.CutTop(8, 0)
		if r.env.Host.Traits().Browser && f.Button(widget.NextRow(body), "Open a replay file") {
			r.env.Host.PickFiles()
		}
		f.Flow(body, paint.Small, f.Theme.Quiet, "To watch someone else's run, drop its "+replay.Extension+" file on any menu.", 0)
	})
}
