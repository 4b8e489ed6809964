package report

import (
	"math"
	"strings"

	"wishdir/game"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// drawHead cuts the title and the score from the top of area.
func (r *View) drawHead(f *widget.Form, area *paint.Rect) {
	level, result, medal := r.run.Level, r.run.Result(), r.env.Career.Earned(r.run)
	color := f.Theme.Quiet
	if max(result.Medal, medal) > levels.NoMedal {
		color = f.Theme.Gain
	}
	head := *area
	if result.Scored {
		score := game.FormatScoreAt(level.File, result.Score)
		f.Label(CutScore(f, &head, score), paint.Right, paint.Huge, f.Theme.Text, score)
	}
	if medal > levels.NoMedal {
		f.Medal(head.CutLeft(56, 14).At(0.5, 0).Add(paint.Pt(0, 36)), 27, int(medal))
	}
	head.CutTop(6, 0)
	f.Flow(&head, paint.Heading, f.Theme.Text, level.Title+" · "+r.env.Keys.Fill(practice.Outcome(r.run)), 4)
	r.drawNotes(f, &head, color)
	area.CutTop(max(72, head.Y-area.Y), 8)
}

// CutScore cuts room for score from the right of head, and returns the top of it.
func CutScore(f *widget.Form, head *paint.Rect, score string) paint.Rect {
	place := head.CutRight(f.Width(paint.Huge, score), 16)
	return place.CutTop(68, 0)
}

func (r *View) drawNotes(f *widget.Form, head *paint.Rect, color paint.Color) {
	f.Flow(head, paint.Body, color, r.Subtitle, 0)
	f.Flow(head, paint.Strong, f.Theme.Cap, r.chain, 0)
	f.Flow(head, paint.Strong, f.Theme.Loss, r.falls, 0)
}

func (r *View) celebrates() bool { return r.triumph.NewMedal || r.triumph.NewBest }

// drawTriumph is drawHead for a new medal or a new best. It returns where sparks fly from.
func (r *View) drawTriumph(f *widget.Form, area *paint.Rect, a celebration) (burst paint.Point) {
	const height, radius = 104, 40
	level, kind, head := r.run.Level, game.ScoreOf(r.run.Level.File), *area
	from, to := 0.0, r.run.Score()
	if r.triumph.OldBest != nil {
		from = *r.triumph.OldBest
	}
	counted := a.counted(from, to)
	if kind != levels.Time {
		counted = math.Round(counted)
	}
	// The count takes the room of its widest figure, so that nothing else moves.
	score := CutScore(f, &head, game.FormatScoreAt(level.File, max(from, to)))
	f.Text(score.At(1, 0.5), paint.Right, paint.Huge, f.Theme.Text, game.FormatScoreAt(level.File, counted))
	burst = score.Centre()
	if badge := r.triumph.Badge(r.run); badge != "" {
		a.drawBadge(f.Canvas, paint.Box(score.X, score.Bottom(), score.W, 28), badge)
		head.W -= max(0, f.Width(paint.Strong, badge)+28-score.W)
	}
	title, font, color := level.Title+" · "+r.env.Keys.Fill(practice.Outcome(r.run)), paint.Heading, f.Theme.Text
	if a.medal > levels.NoMedal {
		burst = head.CutLeft(2*radius+28, 20).At(0.5, 0).Add(paint.Pt(0, height/2))
		a.drawMedal(f.Canvas, burst, radius)
	}
	if r.triumph.NewMedal {
		head.CutTop(6, 0)
		f.Flow(&head, paint.Large, a.color(&f.Theme), strings.ToUpper(a.medal.String())+"!", 0)
		font = paint.Strong
	} else {
		head.CutTop(22, 0)
	}
	f.Flow(&head, font, color, title, 2)
	r.drawNotes(f, &head, f.Theme.Gain)
	area.CutTop(max(height, head.Y-area.Y), 12)
	return burst
}
