package menus

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/replay"
	"wishdir/levels"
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

	recent  []string // the names that the lists were read from
	reading bool
	readAt  float64
}

// A shelved run is one line of the list. If it cannot be read, run is nil.
type shelved struct {
	run          *replay.Run
	title, about string
}

// Replays returns the list of kept runs.
func Replays(env *shell.Env) shell.Page { return &replays{env: env} }

// Enter reads the shelf again, since a run may have been played from this page.
func (r *replays) Enter() { r.read(true) }

// BeginFrame notices the runs of other windows.
func (r *replays) BeginFrame() {
	if !r.reading && r.env.Now-r.readAt > 1 {
		r.read(false)
	}
}

func (r *replays) read(always bool) {
	shelf, catalog, known := r.env.Career.Shelf, *r.env.Career.Catalog, r.recent
	r.reading = true
	r.env.Jobs.InOrder(func() func() {
		recent, recentErr := shelf.Recent()
		if !always && slices.Equal(recent, known) {
			return func() { r.reading, r.readAt = false, r.env.Now }
		}
		bests, bestsErr := shelf.Bests()
		var lists [2][]shelved
		for tab, names := range [...][]string{recent, bests} {
			for _, name := range names {
				lists[tab] = append(lists[tab], describeShelved(shelf, &catalog, name))
			}
		}
		return func() {
			r.lists, r.recent, r.reading, r.readAt = lists, recent, false, r.env.Now
			r.env.Toasts.Fault(cmp.Or(recentErr, bestsErr))
			r.env.Display.Redraw()
		}
	})
}

func describeShelved(shelf replay.Shelf, catalog *levels.Catalog, name string) shelved {
	run, err := shelf.Read(name)
	if err != nil {
		return shelved{nil, path.Base(name), shell.Sentence(err.Error())}
	}
	title := run.LevelID
	if level, err := catalog.Find(run.LevelID); err == nil {
		title = level.Title
		if practice.IsEarlier(run, level) {
			title += " · earlier version"
		}
	} else if game.IsShared(run.LevelID) {
		title = "A level from a shared run"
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
				r.env.Open.Replay(item.run, "Your run", "")
			}
		}
		if len(r.lists[r.tab]) == 0 && r.readAt > 0 {
			f.Flow(body, paint.Body, f.Theme.Text, fmt.Sprintf("Nothing yet. Every attempt is recorded: the last %d are kept here, with your best at each level.", replay.KeptAttempts), 8)
		}
		body.CutTop(8, 0)
		if f.Button(widget.NextRow(body), "Open a replay file") {
			r.env.Host.PickFiles()
		}
		f.Flow(body, paint.Small, f.Theme.Quiet, "To watch someone else's run, drop its "+replay.Extension+" file on any menu, or paste its link.", 0)
	})
}
