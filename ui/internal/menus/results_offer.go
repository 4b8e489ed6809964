package menus

import (
	"fmt"
	"path/filepath"

	"wishdir/game/career"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// resultsOffer shows what a file of progress holds, before any of it becomes the player's.
type resultsOffer struct {
	env  *shell.Env
	file *career.Export
	add  func()
}

// ResultsOffer returns the page for file. It calls add if the player wants the results as their own.
func ResultsOffer(env *shell.Env, file *career.Export, add func()) shell.Page {
	return &resultsOffer{env, file, add}
}

func counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

func (o *resultsOffer) Layout(f *widget.Form) {
	file, name := o.file, textfile.Plain(filepath.Base(o.file.Name), 60)
	f.Page("A file of progress", 720, func(body *paint.Rect) {
		f.Flow(body, paint.Body, f.Theme.Quiet, name, 12)
		if file.Attempts == 0 {
			f.Flow(body, paint.Body, f.Theme.Text, "It holds no attempts.", 0)
			return
		}
		f.Heading(body, "It holds")
		f.Flow(body, paint.Body, f.Theme.Text, o.describeContents(), 8)
		medals := body.CutTop(24, 16)
		for medal := levels.Gold; medal > levels.NoMedal; medal-- {
			f.Medal(medals.CutLeft(22, 8).Centre(), 11, int(medal))
			medals.CutLeft(f.Label(medals, paint.Left, paint.Body, f.Theme.Text, fmt.Sprint(file.Medals[medal], " ", medal)), 24)
		}
		f.Heading(body, "New to you")
		f.Flow(body, paint.Body, f.Theme.Text, o.describeNew(), 20)

		if f.Tile(body.CutTop(60, widget.RowGap), "Look at it", "As for a student's file. Nothing of yours changes", true) {
			o.env.Show(ProgressOf(o.env, file.Career, name))
		}
		if file.NewAttempts > 0 && f.Tile(body.CutTop(60, widget.RowGap), "Add it to mine", "As for your own, from another machine. It cannot be undone", false) {
			f.Requests.Close = true
			o.add()
		}
	})
}

func (o *resultsOffer) describeContents() string {
	const date = "2 Jan 2006"
	first, last := o.file.First.Local().Format(date), o.file.Last.Local().Format(date)
	when := "from " + first + " to " + last
	if first == last {
		when = "on " + first
	}
	return fmt.Sprintf("%s at %s, %s.", counted(o.file.Attempts, "attempt"), counted(o.file.Levels, "level"), when)
}

func (o *resultsOffer) describeNew() string {
	if o.file.NewAttempts == 0 {
		return "Nothing: you have every one of these attempts."
	}
	text := counted(o.file.NewAttempts, "attempt") + "."
	if n := o.file.BetterMedals; n > 0 {
		text += " A better medal than yours at " + counted(n, "level") + "."
	}
	if n := o.file.BetterBests; n > 0 {
		text += " A better score than yours at " + counted(n, "level") + "."
	}
	return text
}
