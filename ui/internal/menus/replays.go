package menus

import (
	"cmp"
	"fmt"
	"slices"

	"wishdir/game/career"
	"wishdir/game/replay"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// replays lists the player's stored runs.
type replays struct {
	env  *shell.Env
	runs *runList
	tab  int
	// only is the level that the list is narrowed to, or everyLevel.
	only levelFilter
}

type levelFilter struct{ id, title string }

var everyLevel = levelFilter{title: "All levels"}

var replayTabs = [...]struct {
	title  string
	places []career.Place
	empty  string
}{
	{"Latest attempts", []career.Place{career.Latest},
		fmt.Sprintf("Nothing yet. Every attempt is recorded: the last %d are kept here, with your best at each level.", career.KeptAttempts)},
	{"Best runs", []career.Place{career.Best}, "Nothing yet. Your best run at each level is kept here."},
	{"Kept", []career.Place{career.Pinned, career.Shared},
		"Nothing yet. Pin or name a run of yours under More, or press Keep while you watch a shared one, and it stays here."},
}

// Replays returns the list of runs.
func Replays(env *shell.Env) shell.Page {
	return &replays{env: env, runs: newRunList(env), only: everyLevel}
}

// Enter reads the runs again, since a run may have been played from this page.
func (r *replays) Enter()      { r.runs.read(true) }
func (r *replays) BeginFrame() { r.runs.poll() }
func (r *replays) Leave()      { r.runs.close() }

func (r *replays) Layout(f *widget.Form) {
	var tabs []string
	for _, tab := range replayTabs {
		tabs = append(tabs, tab.title)
	}
	f.TabbedPage("Replays", 800, tabs, &r.tab, func(body *paint.Rect) {
		tab := &replayTabs[r.tab]
		items := r.runs.in(tab.places...)
		if tab.places[0] != career.Latest { // the latest stay in the order of play, even if the clock was changed
			slices.SortStableFunc(items, newestFirst)
		}
		if len(items) == 0 && r.runs.isRead {
			f.Flow(body, paint.Body, f.Theme.Text, tab.empty, 8)
		} else {
			r.layOutRows(f, body, r.layOutFilter(f, body, items))
		}
		body.CutTop(8, 0)
		if f.Button(widget.NextRow(body), "Open a replay file") {
			r.env.Host.PickFiles()
		}
		f.Flow(body, paint.Small, f.Theme.Quiet, "To watch someone else's run, drop its "+replay.Extension+" file on any menu, or paste its link.", 0)
	})
}

func newestFirst(a, b *career.StoredRun) int {
	when := func(item *career.StoredRun) int64 {
		if item.Run == nil {
			return 0
		}
		return item.Run.When.Unix()
	}
	return cmp.Compare(when(b), when(a))
}

// filterOf returns the filter for item's level. All versions of a level share one, but a drill in each ruleset has its own.
func (r *replays) filterOf(item *career.StoredRun) levelFilter {
	switch level := r.runs.levelOf(item); {
	case level == nil:
		return everyLevel
	case level.FixedRuleset:
		return levelFilter{level.ID, level.Title + " · " + level.Ruleset.Title()}
	default:
		return levelFilter{level.ID, level.Title}
	}
}

// layOutFilter offers the levels of items, and returns the items at the chosen one.
func (r *replays) layOutFilter(f *widget.Form, body *paint.Rect, items []*career.StoredRun) []*career.StoredRun {
	filters, ids := []levelFilter{everyLevel}, map[*career.StoredRun]string{}
	offer := func(filter levelFilter) {
		if !slices.ContainsFunc(filters, func(known levelFilter) bool { return known.id == filter.id }) {
			filters = append(filters, filter)
		}
	}
	offer(r.only)
	for _, item := range items {
		filter := r.filterOf(item)
		ids[item] = filter.id
		offer(filter)
	}
	slices.SortFunc(filters[1:], func(a, b levelFilter) int { return cmp.Or(cmp.Compare(a.title, b.title), cmp.Compare(a.id, b.id)) })
	var titles []string
	for _, filter := range filters {
		titles = append(titles, filter.title)
	}
	chosen, _ := widget.Choice(f, widget.NextRow(body), "Level", slices.Index(filters, r.only), titles...)
	r.only = filters[chosen]
	return slices.DeleteFunc(items, func(item *career.StoredRun) bool { return r.only != everyLevel && ids[item] != r.only.id })
}

func (r *replays) layOutRows(f *widget.Form, body *paint.Rect, items []*career.StoredRun) {
	for _, item := range items {
		row := body.CutTop(runRowHeight, 6)
		more := row.CutRight(72, 6)
		if r.runs.layOutRow(f, row, item) {
			r.runs.open(item, r.env.Open.Watch)
		}
		if f.ColoredButton(more, "More", f.Theme.Panel, f.Theme.Text) {
			r.env.Show(&runPage{env: r.env, runs: r.runs, item: item})
		}
	}
	if len(items) == 0 && r.runs.isRead {
		f.Flow(body, paint.Body, f.Theme.Text, "This tab has no run of that level.", 8)
	}
}
