package ui

import (
	"fmt"
	"path"
	"strings"

	"wishdir/game"
	"wishdir/game/replay"
	"wishdir/ui/paint"
)

// replays lists the runs that are kept.
type replays struct {
	*app
	tab   int
	lists [2][]shelved
}

// A shelved run is one line of the list. If it cannot be read, run is nil.
type shelved struct {
	run          *replay.Run
	title, about string
}

func (a *app) openReplays() {
	r := &replays{app: a}
	for tab, list := range [...]func() ([]string, error){a.career.Shelf.Recent, a.career.Shelf.Bests} {
		names, err := list()
		a.complain(err)
		for _, name := range names {
			r.lists[tab] = append(r.lists[tab], r.describe(name))
		}
	}
	a.push(a.menu(r))
}

func (r *replays) describe(name string) shelved {
	run, err := r.career.Shelf.Read(name)
	if err != nil {
		return shelved{nil, path.Base(name), sentence(err.Error())}
	}
	title := run.LevelID
	if level, err := r.career.Catalog.Find(run.LevelID); err == nil {
		title = level.Title
	}
	about := fmt.Sprintf("%s · %.2f s · %s · %s", run.Rules.Ruleset().Title(), run.Seconds(), run.When.Local().Format("2 Jan 2006, 15:04"), describeAids(run.Aids))
	return shelved{run, title, strings.TrimSuffix(about, " · ")}
}

func (r *replays) lay(f *form) {
	f.tabbedPage("Replays", 720, []string{"Latest attempts", "Best runs"}, &r.tab, func(body *paint.Rect) {
		for _, item := range r.lists[r.tab] {
			if !f.tile(body.CutTop(56, 6), item.title, item.about, false) {
				continue
			}
			if item.run == nil {
				r.warn(item.about)
			} else {
				r.openRun(item.run, "Your run")
			}
		}
		if len(r.lists[r.tab]) == 0 {
			f.Flow(body, paint.Body, f.Theme.Text, fmt.Sprintf("Nothing yet. Every attempt is recorded: the last %d are kept here, with your best at each level.", replay.KeptAttempts), 8)
		}
		body.CutTop(8, 0)
		if r.host.traits().browser && f.button(next(body), "Open a replay file") {
			r.host.pickFiles()
		}
		f.Flow(body, paint.Small, f.Theme.Quiet, "To watch someone else's run, drop its "+replay.Extension+" file on any menu.", 0)
	})
}

// openRun checks that a run still plays as it was recorded, and shows it.
func (a *app) openRun(run *replay.Run, who string) {
	attempt, note, err := game.Open(run, a.career.Catalog)
	if err != nil {
		a.tell("This replay cannot be played", sentence(err.Error())+".")
		return
	}
	if run.Aids.Bot {
		who = "A bot's run"
	}
	if a.watch(attempt, who); note != "" {
		a.warn(note)
	}
}
