package shell

import (
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// loading stands in for a screen until the work that it needs is done.
type loading struct {
	env   *Env
	menu  *Menu
	title string
	job   *Job
	ready bool
	then  func()
}

// Load does work behind a progress bar with title. Leaving that page cancels it.
func (e *Env) Load(title string, work func(slow.Monitor) (then func())) {
	l := &loading{env: e, title: title}
	l.job = e.Jobs.Start(func(monitor slow.Monitor) func() {
		then := work(monitor)
		return func() { l.ready, l.then = true, then }
	})
	l.menu = NewMenu(e, l)
	e.Screens.Push(l.menu)
}

// IsLoading reports whether the player is looking at a progress bar.
func (e *Env) IsLoading() bool { return onTop[*loading](e) }

// Dismiss closes the progress bars and dialogs that are on top, and cancels their work.
func (e *Env) Dismiss() {
	e.Screens.Later(func() {
		for e.IsLoading() || onTop[*dialog](e) || onTop[*missingMapDialog](e) {
			e.Screens.Pop()
		}
	})
}

func onTop[P Page](e *Env) bool {
	menu, ok := e.Screens.Top().(*Menu)
	if ok {
		_, ok = menu.Page.(P)
	}
	return ok
}

// BeginFrame closes the bar once the work is done. Only the top screen is called, so a dialog
// that has opened over the bar is read first.
func (l *loading) BeginFrame() {
	if !l.ready {
		return
	}
	l.env.Screens.Close(l.menu)
	if l.then != nil {
		l.then()
	}
}

func (l *loading) Leave() { l.job.Cancel() }

func (l *loading) Layout(f *widget.Form) {
	const unnoticed = 0.2 // seconds: most work is done before there is anything to read
	f.Requests.Animate = true
	if f.Age < unnoticed {
		return
	}
	area := f.Bounds().Inset(24, 0).Centred(420, 128)
	f.Label(area.CutTop(36, 12), paint.Centre, paint.Heading, f.Theme.Text, l.title)
	bar := area.CutTop(8, 28)
	f.Round(bar, 4, f.Theme.Grid)
	f.Round(bar.CutLeft(bar.W*min(max(l.job.Done(), 0.02), 1), 0), 4, f.Theme.Gain)
	if f.Button(area.Centred(160, widget.RowHeight), "Cancel · Esc") {
		f.Requests.Close = true
	}
}
