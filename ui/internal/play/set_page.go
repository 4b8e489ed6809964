package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/report"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A setPage sums up a set that has been played.
type setPage struct {
	env       *shell.Env
	play      *Screen
	menu      *shell.Menu
	set       *activeSet
	technique report.NamedTechnique
	advice    coach.Advice
}

func (p *Screen) showSet(set *activeSet) {
	page := &setPage{env: p.env, play: p, set: set}
	page.technique = report.NamedTechnique{Technique: coach.Technique{Technique: coach.TypicalTechnique(set.Results)}, Rules: new(*p.Attempt().Rules())}
	page.advice = set.Advice(set.ofFailure)
	if miss := set.miss; miss.main != "" && !page.advice.Blames {
		page.advice = coach.Advice{Headline: "Your last miss: " + strings.ToLower(miss.main[:1]) + miss.main[1:] + ".", Detail: miss.detail}
	}
	page.technique.Technique.KeysUneven = page.advice.Blames && page.advice.Cause == levels.Switch
	page.menu = p.showOver(page)
}

func (s *setPage) Layout(f *widget.Form) {
	ignoreLeftoverInput(f, s.menu)
	leave := func() { s.env.Screens.Close(s.play) }
	actions := []widget.Action{{Label: "Carry on", Do: leave}}
	if !s.set.isPlanned() {
		actions = []widget.Action{{Label: s.env.Keys.WithKey("Another set", control.Restart), Do: s.play.beginFullSet}, {Label: "Single attempts", Do: s.play.endSet}, {Label: "Leave", Do: leave}}
	}
	if s.env.Keys.Shortcut(f.In, control.Restart) && !s.set.isPlanned() {
		s.play.beginFullSet()
	}
	if s.set.isPlanned() && f.In.Take(control.Escape) {
		leave()
	}
	area := f.Bounds().Inset(24, 16).Centred(1152, 760)
	f.Buttons(area.CutBottom(44, 16), true, actions...)
	f.Label(area.CutTop(40, 10), paint.Left, paint.Heading, f.Theme.Text, fmt.Sprintf("%s · %s", s.set.Level.Title, s.set.Name))
	s.drawFigures(f, area.CutTop(84, 12))
	report.DrawAdvice(f, &area, &s.env.Keys, &s.advice)
	if area.H < 120 {
		return
	}
	if report.TechniqueHeight(s.technique) > 0 {
		report.DrawTechnique(f, report.TitledPanel(f.Canvas, area.CutRight(min(380, area.W*0.42), 12), "YOUR HANDS, TYPICALLY"), s.technique)
	}
	if _, scored := progress.SpreadOf(s.set.Results, s.set.Measure); scored {
		s.chart(&f.Theme).Draw(f.Canvas, report.TitledPanel(f.Canvas, area, strings.ToUpper(strings.TrimSuffix("Each attempt · "+s.set.Subject(), " · "))))
	}
}

// drawFigures leaves out those that the set has too few results for.
func (s *setPage) drawFigures(f *widget.Form, row paint.Rect) {
	set := s.set
	figures := [][2]string{{"PASSED", fmt.Sprintf("%d of %d", set.Passes(), len(set.Results))}}
	if value, has := set.Median(); has {
		figures = append(figures, [2]string{strings.ToUpper(strings.TrimSpace("Median " + set.Subject())), set.Format(value)})
	}
	if scored, has := progress.SpreadOf(set.Results, set.Measure); has && scored.Low != scored.High {
		low, _, _ := strings.Cut(set.Format(scored.Low), " ")
		figures = append(figures, [2]string{"SPREAD", low + " to " + set.Format(scored.High)})
	}
	for i, figure := range figures {
		inside, font := report.TitledPanel(f.Canvas, row.Column(i, len(figures), 12), figure[0]), paint.Large
		if f.Width(font, figure[1]) > inside.W {
			font = paint.Heading
		}
		f.Label(inside, paint.Left, font, f.Theme.Text, figure[1])
	}
}

func (s *setPage) chart(theme *paint.Theme) *widget.RangeChart {
	set := s.set
	chart := &widget.RangeChart{Inverted: set.LowerIsBetter(), Format: set.Format}
	for i, e := range set.Results {
		value, has := set.Measure(e)
		chart.Ranges = append(chart.Ranges, widget.Range{Label: strconv.Itoa(i + 1), Low: value, Middle: value, High: value, Missing: !has, Lit: set.Passed(e)})
	}
	if name, share, has := set.OtherSide(); has {
		chart.Levels = []widget.Level{{Name: name, Value: share, Color: theme.Quiet}}
	} else if marks, has := s.env.Career.Marks(set.Level, s.play.ruleset()); has && set.Side == 0 {
		best := slices.MaxFunc(set.Results, func(a, b *progress.Entry) int { return int(a.Medal) - int(b.Medal) }).Medal
		for i, mark := range marks[:min(best+1, levels.Gold)] {
			chart.Levels = append(chart.Levels, widget.Level{Name: levels.Medal(i + 1).String(), Value: mark, Color: theme.Medals[i+1]})
		}
	}
	return chart
}
