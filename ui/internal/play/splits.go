package play

import (
	"wishdir/game"
	"wishdir/ui/internal/paint"
)

// passedGate updates the words, and shows the split if gate is a checkpoint, as every gate of a course is.
func (h *hud) passedGate(gate int) {
	h.describe()
	mine, passed := h.Attempt().GateSeconds(gate)
	if !passed || !h.level.Gates[gate].Respawns && !h.level.IsCourse() {
		return
	}
	h.showSplit(mine, func(rival *game.Attempt) (float64, bool) { return rival.GateSeconds(gate) })
	if toBeat := h.level.ToBeat; toBeat != nil && h.splitGap == "" {
		h.showGap(mine, toBeat.Times[gate], toBeat.Name)
	}
}

// showSplit shows the time mine against the ghost's or, failing that on a map, the best run's.
// timeOf returns a rival's time at the same place.
func (h *hud) showSplit(mine float64, timeOf func(*game.Attempt) (float64, bool)) {
	h.split, h.splitGap, h.splitLate, h.splitAt = "Checkpoint "+game.FormatTime(h.level.File, mine), "", false, h.env.Now
	against := func(rival *game.Attempt, name string) {
		if rival == nil || rival.Level.Fingerprint() != h.level.Fingerprint() {
			return
		}
		if theirs, ok := timeOf(rival); ok {
			h.showGap(mine, theirs, name)
		}
	}
	if h.level.Map != nil {
		against(h.ghosts.rivals.Best, "best")
	}
	if ghost := h.session.Ghost(); ghost != nil && ghost.SharesClock() {
		against(ghost.Attempt(), ghost.Name)
	}
}

// showGap adds to the split how the time mine stands against theirs, which is that of rival.
func (h *hud) showGap(mine, theirs float64, rival string) {
	h.splitGap, h.splitLate = game.DescribeGap(h.level.File, mine, theirs, rival), game.SecondsBehind(h.level.File, mine, theirs) > 0
}

// drawSplit takes the place of the status's first two lines for a moment.
func (h *hud) drawSplit(c *paint.Canvas, r paint.Rect) {
	color := c.Theme.Gain
	if h.splitLate {
		color = c.Theme.Loss
	}
	r.Y, r.H = r.Y-4, 22+c.Height(paint.Strong, r.W, h.splitGap)
	r.CutLeft(r.W-max(c.Width(paint.Strong, h.split), c.Width(paint.Strong, h.splitGap)), 0)
	c.Panel(r.Inset(-8, -1))
	c.Label(r.CutTop(22, 0), paint.Right, paint.Strong, color, h.split)
	c.Label(r, paint.Right, paint.Strong, color, h.splitGap)
}
