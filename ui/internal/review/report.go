package review

import (
	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/practice"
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
	r.Actions, r.OffersBack = append(r.Actions, r.WatchFixed()...), true
	env.Prepare(run.Level, func() { env.Show(r) })
}
