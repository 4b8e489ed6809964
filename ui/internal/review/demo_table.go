package review

import (
	"cmp"
	"fmt"

	"wishdir/game/coach"
	"wishdir/game/demo"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/report"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A demoTable has a row for each of several demos, and one piece of advice for them all.
type demoTable struct {
	env     *shell.Env
	demos   []*demo.Report
	rows    [][]string
	advice  coach.Advice
	actions []widget.Action
}

// TableDemos shows demos together, a row each.
func TableDemos(env *shell.Env, demos []*demo.Report) {
	t := &demoTable{env: env, demos: demos}
	for _, coached := range demos {
		t.rows = append(t.rows, rowOf(coached))
	}
	t.advice = demo.Advise(demos, env.Career.Catalog)
	env.Show(t)
}

var demoColumns = [...]struct {
	title string
	share float64
}{{"MAP AND PLAYER", 0.28}, {"RULESET", 0.14}, {"TIME", 0.16}, {"LOST", 0.09}, {"GAIN", 0.07}, {"MOST TO", 0.26}}

func rowOf(coached *demo.Report) []string {
	track, advice, lost, gain, cause := coached.Track(), &coached.Advice, "", "", ""
	mean := track.MeanHop(coached.Run, advice.Sheet)
	if mean.Possible > 0 {
		gain = fmt.Sprintf("%.0f%%", 100*max(mean.Share(), 0))
	}
	if advice.Sheet != nil {
		lost = coach.FormatLoss(advice.Sheet.Lost)
	}
	if advice.Blames && advice.IsOnShot() {
		cause = "the shot"
	} else if advice.Blames {
		cause = coach.LineTitle(advice.Cause) + ", " + coach.FormatLoss(advice.Seconds)
	} else if track.Keys == demo.NoKeys {
		cause = "speeds only"
	}
	return []string{
		coached.Title(), coached.Attempt.Rules().Ruleset().Title(), cmp.Or(demo.RunTime(track), demo.FormatClock(float64(track.WholeSeconds()))),
		lost, gain, cause,
	}
}

// Enter implements [shell.Enterer].
func (t *demoTable) Enter() {
	t.actions = nil
	if drill := t.advice.Drill; drill != nil {
		t.actions = []widget.Action{{Label: "Practise: " + drill.Title, Do: func() { t.env.Play(drill) }}}
	}
	t.actions = append(t.actions, claimAction(t.env, "These are mine", t.demos...)...)
}

func (t *demoTable) Layout(f *widget.Form) {
	const rowHeight = 32
	f.Page(fmt.Sprintf("%d demos", len(t.demos)), 1040, func(body *paint.Rect) {
		report.DrawAdvice(f, body, &t.env.Keys, &t.advice)
		if len(t.actions) > 0 {
			f.Buttons(body.CutTop(44, 16), true, t.actions...)
		}
		cells := func(row paint.Rect, font paint.Font, color paint.Color, text func(int) string) {
			row = row.Inset(12, 0)
			width := row.W
			for i, column := range demoColumns {
				f.Label(row.CutLeft(width*column.share-8, 8), paint.Left, font, color, text(i))
			}
		}
		cells(body.CutTop(22, 2), paint.Small, f.Theme.Quiet, func(i int) string { return demoColumns[i].title })
		for i, coached := range t.demos {
			row := body.CutTop(rowHeight, 4)
			touched := f.Interact(row)
			if f.Face(row, f.Theme.Panel, touched); touched.Activated {
				ReportDemo(t.env, coached)
			}
			cells(row, paint.Small, f.Theme.Text, func(column int) string { return t.rows[i][column] })
		}
		f.Note(body, "Choose one for its own report. Lost is the most that a good player would save on the same line, and Gain the share of what was possible in its plain hops.")
	})
}
