package menus

import (
	"maps"
	"path"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/library"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A runList keeps a page's list of stored runs up to date. The runs are listed as soon as
// they are read, and their scores follow as each is played through.
type runList struct {
	env   *shell.Env
	items []*career.StoredRun
	// isRead says that items is what the shelf holds, even if that is nothing.
	isRead bool
	// isClosed says that the page has been left, so nothing is to be scored.
	isClosed bool

	files   career.Listing // that the items were read from
	reading int            // how many reads are under way
	readAt  float64

	summaries map[string]career.Summary // by the item's ID
	scoring   *shell.Job
	ofMaps    []*levels.File // the catalog's, when the runs that lack a map were last tried
}

func newRunList(env *shell.Env) *runList {
	return &runList{env: env, summaries: map[string]career.Summary{}}
}

func (l *runList) shelf() career.Shelf { return l.env.Career.Shelf }

// poll notices the runs of other windows, and the maps that runs were waiting for.
func (l *runList) poll() {
	if now := l.env.Career.Catalog.WholeMaps(); l.scoring == nil && !slices.Equal(now, l.ofMaps) {
		l.ofMaps = now
		maps.DeleteFunc(l.summaries, func(_ string, s career.Summary) bool { return s.LacksMap() })
		l.scoreNext()
	}
	if l.reading == 0 && l.env.Now-l.readAt > 1 {
		l.read(false)
	}
}

// read lists the runs, after every pending change to the store. Unless always is set, it reads them only if the files have changed.
func (l *runList) read(always bool) {
	runs, known := l.shelf(), l.files
	l.reading, l.isClosed = l.reading+1, false
	l.env.Jobs.InOrder(func(monitor slow.Monitor) func() {
		files, err := runs.List()
		changed := always || !files.Equal(known)
		var items []*career.StoredRun
		if changed {
			items, _ = runs.ReadAll(files, monitor) // work in order is never stopped
		}
		return func() {
			l.reading, l.readAt = l.reading-1, l.env.Now
			if changed {
				l.items, l.files, l.isRead = items, files, true
				l.env.Toasts.Fault(err)
				l.env.Display.Redraw()
				l.scoreNext()
			}
		}
	})
}

// change applies edit, which is to item, and reads the shelf again.
func (l *runList) change(item *career.StoredRun, edit func(career.Shelf) error) {
	l.env.Career.Edit(item.ID, edit)
	l.env.Save(l.env.Career)
	l.read(true)
}

// scoreNext plays through the next few runs that have no summary, and then the rest.
func (l *runList) scoreNext() {
	const atOnce = 8 // about a screenful
	var batch []*career.StoredRun
	for _, item := range l.items {
		if _, known := l.summaries[item.ID]; !known && item.Run != nil && len(batch) < atOnce {
			batch = append(batch, item)
		}
	}
	if l.scoring != nil || l.isClosed || len(batch) == 0 {
		return
	}
	catalog := *l.env.Career.Catalog
	l.scoring = l.env.Jobs.Start(func(monitor slow.Monitor) func() {
		summaries := make([]career.Summary, len(batch))
		for i, item := range batch {
			if monitor.Report(0) == nil {
				summaries[i] = career.Summarise(item.Run, &catalog, monitor)
			}
		}
		return func() {
			for i, item := range batch {
				l.summaries[item.ID] = summaries[i]
			}
			l.scoring = nil
			l.env.Display.Redraw()
			l.scoreNext()
		}
	})
}

// close ends the scoring, and any that a read still under way would begin. A new read resumes it.
func (l *runList) close() {
	l.scoring.Cancel()
	l.scoring, l.isClosed = nil, true
}

// isScored reports whether the list is read, and has every summary.
func (l *runList) isScored() bool { return l.isRead && l.scoring == nil }

// in lists the items that have a copy in any of places.
func (l *runList) in(places ...career.Place) []*career.StoredRun {
	return slices.DeleteFunc(slices.Clone(l.items), func(item *career.StoredRun) bool { return !slices.ContainsFunc(places, item.IsIn) })
}

// levelOf returns the level that item is on, as far as that is known yet, or nil.
func (l *runList) levelOf(item *career.StoredRun) *levels.File {
	if summary := l.summaries[item.ID]; summary.Level != nil || item.Run == nil {
		return summary.Level
	}
	catalog := l.env.Career.Catalog
	for _, list := range [...][]*levels.File{catalog.Own(), catalog.Drills(), catalog.WholeMaps()} {
		if i := slices.IndexFunc(list, func(level *levels.File) bool { return level.ID == item.Run.LevelID }); i >= 0 {
			return list[i]
		}
	}
	if id := item.Run.LevelID; id == levels.FieldID || id == levels.GapsID {
		return l.env.BuiltIn(id).File
	}
	return nil
}

func (l *runList) levelTitle(item *career.StoredRun) string {
	switch level := l.levelOf(item); {
	case item.Run == nil:
		return path.Base(item.ID)
	case level == nil && game.IsShared(item.Run.LevelID):
		return "A shared level"
	case level == nil:
		if id, isMap := library.ParseMapID(item.Run.LevelID); isMap {
			return id.Ref.Name
		}
		return item.Run.LevelID
	case practice.HowOutdated(item.Run, level) != levels.Current:
		return level.Title + " · " + string(practice.HowOutdated(item.Run, level))
	default:
		return level.Title
	}
}

// describe returns the two lines that tell item from the others.
func (l *runList) describe(item *career.StoredRun) (title, about string) {
	title, run := l.levelTitle(item), item.Run
	if run == nil {
		return title, shell.Sentence(item.Fault.Error())
	}
	var parts []string
	if item.Name != "" {
		title, parts = item.Name, []string{title}
	}
	length := game.FormatScore(levels.Time, run.Seconds())
	if s := l.summaries[item.ID]; s.Level != nil && (s.Level.Kind == levels.Timed || s.Level.Race != nil) && s.Seconds > 0 {
		length = game.FormatScoreAt(s.Level, s.Seconds) // without the way to the start line
	}
	parts = append(parts, run.Rules.Ruleset().Title(), length, run.When.Local().Format(dateAndTime))
	if aids := practice.DescribeAids(run.Aids); aids != "" {
		parts = append(parts, aids)
	}
	return title, strings.Join(parts, " · ")
}

const (
	dateAndTime  = "2 Jan 2006, 15:04"
	runRowHeight = 56
)

// layOutRow lays out item in r, and reports whether it was just activated.
func (l *runList) layOutRow(f *widget.Form, r paint.Rect, item *career.StoredRun) bool {
	t := f.Interact(r)
	if !f.InSight(r) {
		return t.Activated
	}
	f.Face(r, f.Theme.Control, t)
	l.drawRow(f, r, item)
	return t.Activated
}

func (l *runList) drawRow(f *widget.Form, r paint.Rect, item *career.StoredRun) {
	inside := r.Inset(16, 0).Centred(r.W, 42)
	head := inside.CutTop(22, 2)
	if summary, known := l.summaries[item.ID]; known {
		if medal := l.env.Career.MedalFor(summary); medal > levels.NoMedal {
			f.Medal(head.CutRight(20, 8).Centre(), 10, int(medal))
			head.CutRight(f.Label(head, paint.Right, paint.Small, f.Theme.Quiet, medal.String()), 10)
		}
		font, ink := paint.Strong, f.Theme.Text
		if !summary.Result.Scored {
			font, ink = paint.Small, f.Theme.Quiet
		}
		head.CutRight(f.Label(head, paint.Right, font, ink, summary.Score()), 12)
	}
	if tag := tagOf(item); tag != "" {
		inside.CutRight(f.Label(inside, paint.Right, paint.Small, f.Theme.Ghost, tag), 12)
	}
	title, about := l.describe(item)
	f.Label(head, paint.Left, paint.Strong, f.Theme.Text, title)
	f.Label(inside, paint.Left, paint.Small, f.Theme.Quiet, about)
}

func tagOf(item *career.StoredRun) string {
	switch {
	case item.IsIn(career.Shared):
		return "shared"
	case item.IsIn(career.Pinned):
		return "pinned"
	}
	return ""
}

// open plays item through behind a progress bar, and passes it to then.
func (l *runList) open(item *career.StoredRun, then func(game.Opened)) {
	if item.Run == nil {
		l.env.Toasts.Warn(shell.Sentence(item.Fault.Error()))
		return
	}
	l.env.OpenRun(item.Run, item.Who(), then)
}
