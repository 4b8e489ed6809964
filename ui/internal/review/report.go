package review

import (
	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/compare"
	"wishdir/game/practice"
	"wishdir/movement/slow"
	"wishdir/ui/internal/report"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// Report shows the coach's report on opened, whoever played it.
func Report(env *shell.Env, opened game.Opened) {
	if coached := env.Demos.Of(opened.Attempt); coached != nil {
		ReportDemo(env, coached)
		return
	}
	run := opened.Attempt.Clone()
	run.Seek(run.Len())
	study := coach.StudyOf(run)
	advice := coach.FitAdvice(run, study.Advice(env.Career.Catalog, 0))
	r := report.New(env, run, advice, study.Technique())
	r.ExplainFailure()
	r.Subtitle, r.PanelPrefix, r.Opened = opened.Who, "THE ", func() game.Opened { return opened }
	if aids := practice.DescribeAids(run.Aids); aids != "" {
		r.Subtitle += " · " + aids
	}
	if drill := advice.Drill; drill != nil {
		r.Actions = []widget.Action{{Label: "Practise: " + drill.Title, Do: func() { env.Play(drill) }}}
	}
	r.Actions, r.OffersBack = append(r.Actions, r.WatchBetter()...), true
	show := func(best *game.Attempt) {
		who := "it"
		if isOwn(env, opened) {
			who = "you"
		}
		r.LeadWithCompare(who, report.BestAsRival(best))
		env.Prepare(run.Level, func() { env.Show(r) })
	}
	level, ruleset := run.Level.File, run.Rules().Ruleset()
	if _, timed := compare.TimeOf(run); !timed || !isBeaten(env, run) {
		show(nil)
		return
	}
	env.Load("Finding your best", func(monitor slow.Monitor) func() {
		best := env.Career.Best(level, ruleset, monitor)
		return func() { show(best) }
	})
}

// isBeaten reports whether the player's best at the level of run, which is timed, is quicker.
func isBeaten(env *shell.Env, run *game.Attempt) bool {
	best := env.Career.Standing(run.Level.File, run.Rules().Ruleset()).Best
	return best != nil && *best.Score < run.Score()
}
