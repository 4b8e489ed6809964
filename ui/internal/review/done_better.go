package review

import (
	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/showme"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/runview"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/terrain"
	"wishdir/ui/internal/widget"
)

// A doneBetterPage follows the search along a run's path. It gives way to Compare if that finds a better run, and otherwise says so.
type doneBetterPage struct {
	env      *shell.Env
	menu     *shell.Menu
	run      game.Opened
	improver *showme.Improver
	job      *shell.Job
	picture  runview.LinePicture

	// These are as they were last drawn.
	now     *showme.Improvement
	percent int
}

// DoBetter searches along the path of run, an attempt or a demo on a map that is at hand, and compares the two.
func DoBetter(env *shell.Env, run game.Opened) {
	moves, track := env.Config.Controls.Moves, demo.TrackOf(run.Attempt)
	open := func(improver *showme.Improver, err error) {
		if err != nil {
			env.ShowDialog("There is nothing to search", shell.Sentence(err.Error())+".")
		} else {
			openDoneBetter(env, run, improver)
		}
	}
	if track == nil {
		open(showme.Improve(run.Attempt, moves))
		return
	}
	part := track.MainRun()
	if coached := env.Demos.Of(run.Attempt); coached != nil {
		part = coached.Run
	}
	findMap(env, run.Attempt, track.MapAt(part.From), func(level *levels.Level) {
		if level != nil {
			open(showme.ImproveDemo(run.Attempt, part.Stretch, level, moves))
		}
	})
}

func openDoneBetter(env *shell.Env, run game.Opened, improver *showme.Improver) {
	p := &doneBetterPage{env: env, run: run, improver: improver, now: improver.Improvement()}
	p.picture = runview.LinePicture{Level: run.Attempt.Level, Beside: terrain.Part{Run: run.Attempt, From: improver.Stretch.From, To: improver.Stretch.To}}
	improver.Effort = env.SearchEffort
	p.job = env.Jobs.Start(func(monitor slow.Monitor) func() {
		err := improver.Run(monitor)
		return func() {
			if err != nil {
				env.Screens.Close(p.menu)
				env.Toasts.Fault(err)
			}
		}
	})
	p.menu = shell.NewMenu(env, p)
	env.Screens.Push(p.menu)
}

// BeginFrame takes in what has been found, and draws only when that has changed.
func (p *doneBetterPage) BeginFrame() {
	now, percent := p.improver.Improvement(), int(100*p.job.Done())
	if now == p.now && percent == p.percent {
		return
	}
	p.now, p.percent = now, percent
	p.env.Display.Redraw()
	if now.IsDone && now.IsBetter {
		p.compare()
	}
}

func (p *doneBetterPage) compare() {
	p.env.Screens.Close(p.menu)
	Compare(p.env, p.run, game.Opened{Attempt: p.now.SoFar, Who: showme.Who, When: p.env.Today()})
}

func (p *doneBetterPage) Leave() { p.job.Cancel() }

func (p *doneBetterPage) Layout(f *widget.Form) {
	picture, words, buttons := runview.LayOutSearch(f, "Done better · "+p.run.Who+" · "+p.run.Attempt.Level.Title)
	p.picture.Draw(p.env, f.Canvas, picture, p.now.SoFar, false)
	f.Flow(&words, paint.Heading, f.Theme.Text, p.now.Headline, 10)
	actions := []widget.Action{{Label: "Back · Esc", Do: p.env.Screens.Pop}}
	if !p.now.IsDone {
		runview.DrawProgress(f, &words, p.job.Done())
		stop := widget.Action{Label: "Stop here", Do: p.improver.Stop}
		if p.now.IsBetter {
			stop.Label = "Stop and compare"
		}
		actions = append([]widget.Action{stop}, actions...)
	}
	f.Flow(&words, paint.Body, f.Theme.Text.Fade(0.85), p.now.Detail, 12)
	f.Flow(&words, paint.Small, f.Theme.Quiet, "The pale line is the run as it was played. The other is the search's, which nobody played: it starts alike, and keeps to what a hand can do.", 0)
	f.Buttons(buttons.CutLeft(min(buttons.W, 200*float64(len(actions))), 0), true, actions...)
}
