package report

import (
	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/ledger"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// A NamedTechnique is a run's technique, with the name and colour that tell it from another's.
type NamedTechnique struct {
	name      string
	color     paint.Color
	Technique coach.Technique
	Rules     *movement.Rules
}

// TechniqueOf studies run, and labels its technique with name and color.
func TechniqueOf(run *game.Attempt, name string, color paint.Color) NamedTechnique {
	return NamedTechnique{name, color, coach.StudyOf(run).Technique(), run.Rules()}
}

const techniqueRow = 26

// shownFigures lists the figures for which any of all has a value.
func shownFigures(all []NamedTechnique) (figures []coach.Figure) {
	for figure := range coach.FigureCount {
		for i := range all {
			if _, shown := figure.Of(&all[i].Technique.Technique); shown {
				figures = append(figures, figure)
				break
			}
		}
	}
	return figures
}

// TechniqueHeight returns the room that [DrawTechnique] wants, or 0 if there are no figures.
func TechniqueHeight(all ...NamedTechnique) float64 {
	rows := len(shownFigures(all))
	if rows > 0 && len(all) > 1 {
		rows++
	}
	return float64(rows) * techniqueRow
}

// DrawTechnique gives each figure a row in place. A single technique is coloured by how good each
// figure is; several get a column each, under their names and in their own colours.
func DrawTechnique(f *widget.Form, place paint.Rect, all ...NamedTechnique) {
	const titleWidth, textWidth, leastBar = 112, 112, 24
	figures := shownFigures(all)
	if len(figures) == 0 {
		f.Flow(&place, paint.Body, f.Theme.Quiet, "There was too little hopping to measure.", 0)
		return
	}
	height := techniqueRow * min(1, place.H/TechniqueHeight(all...))
	if len(all) > 1 {
		head := place.CutTop(height, 0)
		head.CutLeft(titleWidth, 0)
		for i, one := range all {
			f.Label(head.Column(i, len(all), 16), paint.Right, paint.Small, one.color, one.name)
		}
	}
	for _, figure := range figures {
		row := place.CutTop(height, 0)
		f.Label(row.CutLeft(titleWidth, 0), paint.Left, paint.Body, f.Theme.Text, figure.Title())
		for i, one := range all {
			cell := row.Column(i, len(all), 16)
			reading, shown := figure.Read(&one.Technique, one.Rules)
			if !shown {
				f.Label(cell, paint.Right, paint.Small, f.Theme.Quiet, "not shown")
				continue
			}
			f.Label(cell, paint.Right, paint.Small, f.Theme.Text.Fade(0.75), reading.Text)
			color := one.color
			if len(all) == 1 {
				color = toneColor(&f.Theme, reading.Tone)
			}
			if bar := cell.CutLeft(cell.W-textWidth, 0); bar.W >= leastBar {
				bar = bar.Centred(bar.W, 10)
				f.Round(bar, 5, f.Theme.Grid)
				f.Round(bar.CutLeft(max(10, bar.W*reading.Fill), 0), 5, color)
			}
		}
	}
}

func toneColor(theme *paint.Theme, tone ledger.Verdict) paint.Color {
	return [...]paint.Color{
		ledger.Idle: theme.Quiet, ledger.OnTarget: theme.Gain, ledger.TooLittle: theme.TooLittle, ledger.TooMuch: theme.TooMuch, ledger.Braking: theme.Loss,
	}[tone]
}
