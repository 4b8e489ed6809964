// Package runview has what play and the viewer both put round a run: the goal's card, the status and the sounds.
package runview

import (
	"math"
	"math/bits"

	"wishdir/game"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/scene"
)

// GoalHeight returns the height of level's goal card, given its width and the text goal.
func GoalHeight(c *paint.Canvas, width float64, goal string, level *levels.Level) float64 {
	height := 70 + c.Height(paint.Small, width-28, goal)
	if level.Kind != levels.FreePlay {
		height += 30
	}
	if hopsWanted(level.Gates) > 0 {
		height += chainHeight
	}
	return height
}

const chainHeight = 30

// hopsWanted finds the first of gates that needs several hops in a row, and returns how many, or 0.
func hopsWanted(gates []levels.Gate) int {
	for i := range gates {
		if gates[i].Hops > 1 {
			return gates[i].Hops
		}
	}
	return 0
}

// drawChain shows the hops in a row against those that a gate ahead wants.
func drawChain(c *paint.Canvas, r paint.Rect, a *game.Attempt) {
	wanted := 0
	for from := min(a.GateAhead(), len(a.Level.Gates)-1); wanted == 0; from-- {
		wanted = hopsWanted(a.Level.Gates[from:])
	}
	hops, color := min(a.Judge().HopsInARow(), wanted), c.Theme.Text
	if hops == wanted {
		color = c.Theme.Gain
	}
	c.Figures(r.CutTop(20, 2).At(0, 0.5), paint.Left, paint.Small, color, "%.0f of %.0f hops in a row", float64(hops), float64(wanted))
	bar := r.CutTop(5, 0)
	c.Round(bar, 2.5, c.Theme.Grid)
	bar.W *= float64(hops) / float64(wanted)
	c.Round(bar, 2.5, c.Theme.Gain)
}

// DrawGoalPanel draws the goal card's panel at r. It fades as the next gate or foothold comes under it.
// s is the scene, which is drawn in area.
func DrawGoalPanel(c *paint.Canvas, r paint.Rect, s *scene.Scene, area paint.Rect) {
	const faintest, clearsOver = 0.25, 40
	opacity := c.Opacity
	if gates, next := s.Attempt.Level.Gates, s.Attempt.GateAhead(); next < len(gates) {
		view := s.Camera.Follow(s.Settings, area, s.Pose, 0)
		at := view.Show(gates[next].Outline.Centre())
		away := max(r.X-at.X, at.X-r.Right(), r.Y-at.Y, at.Y-r.Bottom())
		c.Opacity *= min(max(away/clearsOver, faintest), 1)
	}
	c.Opacity = min(c.Opacity, opacity*s.OpacityOver(r))
	c.Panel(r)
	c.Opacity = opacity
}

// DrawGoal fills the goal card at r: the small heading place, the level's title with the medal
// earned, the text goal, and a's progress towards it.
func DrawGoal(c *paint.Canvas, r paint.Rect, place, goal string, a *game.Attempt, earned levels.Medal) {
	r = r.Inset(14, 11)
	level, head := a.Level, r.CutTop(18, 0)
	c.Label(head, paint.Left, paint.Small, c.Theme.Quiet, place)
	title, titleFont := r.CutTop(30, 0), paint.Heading
	if earned > levels.NoMedal && c.Width(paint.Strong, level.Title) <= title.W-24 {
		c.Medal(title.CutRight(20, 4).Centre(), 10, int(earned))
	}
	if c.Width(titleFont, level.Title) > title.W {
		titleFont = paint.Strong
	}
	c.Label(title, paint.Left, titleFont, c.Theme.Text, level.Title)
	c.Flow(&r, paint.Small, c.Theme.Text.Fade(0.8), goal, 8)
	if level.Kind == levels.FreePlay {
		return
	}
	kind, row := game.ScoreOf(level.File), r.CutTop(22, 0)
	if level.Kind == levels.Timed {
		drawMapClock(c, row, a)
		return
	}
	if level.Drill != nil && level.Drill.TimeLimit-a.Seconds() < 10 {
		c.Figures(head.At(1, 0.5), paint.Right, paint.Small, c.Theme.Loss, "%.0f s left", math.Ceil(level.Drill.TimeLimit-a.Seconds()))
	}
	formats := [...]string{
		levels.Time: timeFormat(level.File), levels.Speed: "score %.0f", levels.AverageSpeed: "score %.0f", levels.GatesPassed: "score %.0f", levels.CleanHops: "%.0f clean",
	}
	c.Figures(row.CutRight(84, 6).At(1, 0.5), paint.Right, paint.Strong, c.Theme.Text, formats[kind], a.Score())
	if hopsWanted(level.Gates) > 0 {
		r.CutTop(3, 0)
		drawChain(c, r, a)
	}
	if level.Kind != levels.Jump { // a jump shows its success rate there
		drawPips(c, row, a)
	}
}

// drawPips marks each gate as passed, missed or to come. Where the score is a count of
// some of the gates, it shows only those. A course with too many for that has a count.
func drawPips(c *paint.Canvas, r paint.Rect, a *game.Attempt) {
	const leastPitch = 8
	gates, count := a.Level.Gates, 0
	for i := range gates {
		if gates[i].Scored {
			count++
		}
	}
	showsAll := count == 0 || game.ScoreOf(a.Level.File) != levels.GatesPassed
	if showsAll {
		count = len(gates)
	}
	ahead, pitch := a.GateAhead(), min(18, r.W/float64(count))
	if pitch < leastPitch && a.Level.IsCourse() {
		c.Figures(r.At(0, 0.5), paint.Left, paint.Small, c.Theme.Text, "%.0f of %.0f", float64(a.NextGate()), float64(count))
		return
	}
	for i := range gates {
		if !showsAll && !gates[i].Scored {
			continue
		}
		at := r.CutLeft(pitch, 0).At(0.35, 0.5)
		if _, passed := a.GateSeconds(i); passed {
			c.Disc(at, pitch*0.34, c.Theme.Gain)
		} else if i < ahead {
			c.Cross(at, pitch*0.22, 1.5, c.Theme.Loss)
		} else {
			c.Ring(at, pitch*0.3, 1.25, c.Theme.Quiet)
		}
	}
}

func timeFormat(level *levels.File) string {
	if game.TimeDecimals(level) == 3 {
		return "%.3f s"
	}
	return "%.2f s"
}

// drawMapClock writes the time, beside a pip for each checkpoint and one for the finish.
func drawMapClock(c *paint.Canvas, r paint.Rect, a *game.Attempt) {
	format, color := timeFormat(a.Level.File), c.Theme.Text
	_, started := a.ClockStart()
	if !started {
		color = c.Theme.Quiet
	}
	c.Figures(r.CutRight(84, 6).At(1, 0.5), paint.Right, paint.Strong, color, format, a.Score())
	if !started {
		c.Label(r, paint.Left, paint.Small, c.Theme.Quiet, "not started")
		return
	}
	// Checkpoints come in any order, so the pips only count them.
	count, passed := bits.OnesCount64(a.Level.Timers.Checkpoints), bits.OnesCount64(a.Judge().Checkpoints())
	pitch := min(18, r.W/float64(count+1))
	for i := range count + 1 {
		at := r.CutLeft(pitch, 0).At(0.35, 0.5)
		if i < passed || i == count && a.Outcome() == judge.Finished {
			c.Disc(at, pitch*0.34, c.Theme.Gain)
		} else {
			c.Ring(at, pitch*0.3, 1.25, c.Theme.Quiet)
		}
	}
}
