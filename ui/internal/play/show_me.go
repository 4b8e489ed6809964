package play

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/control"
	"wishdir/game/practice"
	"wishdir/game/showme"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/runview"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

const showMeTitle = "Show me"

// A showMePage follows the search for a line through the level, and then says how that is played and leads into its steps.
type showMePage struct {
	env      *shell.Env
	play     *Screen
	menu     *shell.Menu
	question showme.Question
	finder   *showme.Finder
	job      *shell.Job
	picture  runview.LinePicture

	// These are as they were last drawn.
	answer  *showme.Answer
	percent int
	medals  *medalScores
}

// showMe opens the page for the present start and physics.
func (p *Screen) showMe() {
	page := &showMePage{env: p.env, play: p, question: p.question(), picture: runview.LinePicture{Level: p.level}}
	page.find(false)
	page.menu = shell.NewMenu(p.env, page)
	p.env.Screens.Push(page.menu)
}

// find begins the work. For afresh, see [showme.Finder.Run].
func (s *showMePage) find(afresh bool) {
	env, sitting, question := s.env, s.play.sitting, s.question
	finder := showme.NewFinder(question, env.Career.Lines, sitting.ghosts.rivals.Best, sitting.session.Latest())
	before := sitting.standing().Medal
	finder.Effort, s.finder, s.answer = env.SearchEffort, finder, finder.Answer()
	s.job = env.Jobs.Start(func(monitor slow.Monitor) func() {
		if finder.Run(afresh, monitor) != nil {
			return nil
		}
		return func() { // the page may have been left by now
			env.Save(env.Career.Lines)
			if medal := sitting.standing().Medal; medal > before {
				env.Toasts.Inform(fmt.Sprintf("Your best here earns %s.", medal))
			}
			sitting.showLine(question, finder.Answer())
		}
	})
}

// BeginFrame takes in what has been found. The page draws only when that has changed, which in a browser leaves the search more time.
func (s *showMePage) BeginFrame() {
	answer, percent := s.finder.Answer(), int(100*s.job.Done())
	if answer != s.answer {
		_, had := s.answer.Line(s.play.shown.style)
		if _, has := answer.Line(s.play.shown.style); has != had {
			s.menu.Form.Focus(0)
			s.env.Save(s.env.Career.Lines) // a page may be closed while the medals are worked out
		}
		s.medals = s.play.medalScores()
		s.play.showLine(s.question, answer)
	}
	if answer != s.answer || percent != s.percent {
		s.answer, s.percent = answer, percent
		s.env.Display.Redraw()
	}
}

// Leave stops the search, which would slow play. What it has found is kept.
func (s *showMePage) Leave() { s.finder.Stop() }

func (s *showMePage) Layout(f *widget.Form) {
	picture, words, buttons := runview.LayOutSearch(f, showMeTitle+" · "+s.play.level.Title)
	line, found := s.answer.Line(s.play.shown.style)
	if !found {
		s.layOutSearch(f, words, buttons)
		s.picture.Draw(s.env, f.Canvas, picture, s.answer.SoFar, false)
		return
	}
	s.layOutSteps(f, buttons, line)
	s.layOutChoices(f, &words, picture.CutBottom(widget.RowHeight, 8), line)
	s.picture.Draw(s.env, f.Canvas, picture, line.Run, true)
	s.drawMedals(f, &words)
	f.Flow(&words, paint.Strong, f.Theme.Text, line.How, 12)
	if len(line.Facts) > 0 {
		f.Label(words.CutTop(18, 4), paint.Left, paint.Small, f.Theme.Quiet, "WHAT IT ASKS, AS FOUND BY PLAYING IT")
	}
	for _, fact := range line.Facts {
		row := words.CutTop(22, 0)
		row.CutRight(f.Label(row, paint.Right, paint.Strong, f.Theme.Cap, fact.Figure), 8)
		f.Label(row, paint.Left, paint.Body, f.Theme.Text, fact.Name)
		if 2*f.Height(paint.Small, words.W, fact.Basis) <= words.H {
			f.Flow(&words, paint.Small, f.Theme.Quiet, fact.Basis, 8)
		}
	}
}

func (s *showMePage) back() widget.Action {
	return widget.Action{Label: "Back · Esc", Do: s.env.Screens.Pop}
}

// layOutSearch is the page while there is no line.
func (s *showMePage) layOutSearch(f *widget.Form, words, buttons paint.Rect) {
	headline, detail := s.answer.Status()
	f.Flow(&words, paint.Heading, f.Theme.Text, headline, 10)
	actions := []widget.Action{s.back()}
	if s.answer.Stage != showme.Done {
		runview.DrawProgress(f, &words, s.job.Done())
		actions = []widget.Action{{Label: "Stop here", Do: s.finder.Stop}, s.back()}
	} else if s.answer.Stopped {
		actions = []widget.Action{{Label: "Search again", Do: func() { s.find(true) }}, s.back()}
	}
	f.Flow(&words, paint.Body, f.Theme.Text.Fade(0.85), detail, 0)
	f.Buttons(buttons.CutLeft(min(buttons.W, 200*float64(len(actions))), 0), true, actions...)
}

func (s *showMePage) layOutSteps(f *widget.Form, row paint.Rect, line showme.Line) {
	watch := func() { s.env.Open.Watch(game.Opened{Attempt: line.Run, Who: showme.Who, When: s.env.Today()}) }
	if s.env.Keys.Shortcut(f.In, control.Watch) {
		watch()
	}
	actions := []widget.Action{{Label: s.env.Keys.WithKey("1. "+practice.WatchLine.String(), control.Watch), Do: watch}}
	for _, step := range [...]practice.LineStep{practice.LineSlowed, practice.LineAtFullSpeed} {
		actions = append(actions, widget.Action{Label: fmt.Sprintf("%d. %s", step+1, step), Do: func() {
			s.play.followLine(step)
			s.env.Screens.PopTo(s.play)
		}})
	}
	if s.answer.Stage == showme.Done {
		actions = append(actions, widget.Action{Label: "Search again", Do: func() { s.find(true) }})
	} else {
		actions = append(actions, widget.Action{Label: "Stop here", Do: s.finder.Stop})
	}
	f.Buttons(row, true, append(actions, s.back())...)
}

// layOutChoices cuts the choice of line from the top of words, and offers in underPicture to leave it off the ground.
func (s *showMePage) layOutChoices(f *widget.Form, words *paint.Rect, underPicture paint.Rect, line showme.Line) {
	shown := &s.play.shown
	named := func(name string, run *game.Attempt) string {
		return name + " · " + game.FormatScoreAt(run.Level.File, run.Score())
	}
	if lines := &s.answer.Lines; !s.answer.HasChoice() {
		f.Label(widget.NextRow(words), paint.Left, paint.Body, f.Theme.Quiet, named("The best line found", line.Run))
	} else if style, changed := widget.Choice(f, widget.NextRow(words), "Line", shown.style, named("easiest", lines[showme.Easiest].Run), named("fastest", lines[showme.Fastest].Run)); changed {
		shown.style = style
		s.play.showLine(s.question, s.answer)
	}
	if f.Toggle(underPicture, "On the ground in play", !shown.hidden) {
		shown.hidden = !shown.hidden
	}
}

// drawMedals cuts the level's medals, or why it has none, from the foot of words.
func (s *showMePage) drawMedals(f *widget.Form, words *paint.Rect) {
	if s.medals != nil {
		s.medals.draw(f.Canvas, words.CutBottom(medalScoresHeight, 8), paint.Left)
	} else if career.TakesPar(s.play.level.File) {
		if s.answer.Stage == showme.SettingMedals {
			runview.DrawProgress(f, new(words.CutBottom(6, 6)), s.job.Done())
		}
		why := s.answer.WhyNoMedals()
		f.Paragraph(words.CutBottom(f.Height(paint.Small, words.W, why), 8), paint.Left, paint.Small, f.Theme.Quiet, why)
	}
}
