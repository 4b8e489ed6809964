package play

import (
	"slices"

	"wishdir/game/control"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// cutStep is how far one press moves the cut through a real map: less than any passage is high.
const cutStep = 48

// isUnbound reports whether key is bound to no action.
func isUnbound(env *shell.Env, key control.Input) bool {
	return !slices.ContainsFunc(env.Config.Controls.Keys[:], func(keys []control.Input) bool { return slices.Contains(keys, key) })
}

// moveCut raises and lowers the cut through a real map, as far as the map goes.
func (h *hud) moveCut(in *widget.Input) {
	if h.level.Stage == nil {
		return
	}
	m, cut := h.level.Stage.Map, &h.scene.RaiseCut
	height := h.Attempt().State().Origin.Z + *cut
	switch {
	case isUnbound(h.env, control.PageUp) && in.Take(control.PageUp) && (height < m.High.Z || *cut < 0):
		*cut += cutStep
	case isUnbound(h.env, control.PageDown) && in.Take(control.PageDown) && (height > m.Low.Z || *cut > 0):
		*cut -= cutStep
	}
}

// drawCutHint names the keys until the attempt begins, and says so whenever the cut is not at the player.
func (h *hud) drawCutHint(c *paint.Canvas, area paint.Rect) {
	if h.level.Stage == nil || !isUnbound(h.env, control.PageUp) || !isUnbound(h.env, control.PageDown) {
		return
	}
	_, middle, _ := instrument.Columns(area)
	format, color := "PageUp / PageDown: other storeys", c.Theme.Quiet
	switch cut := h.scene.RaiseCut; {
	case cut > 0:
		format, color = "%.0f above you · PageDown goes back", c.Theme.Cap
	case cut < 0:
		format, color = "%.0f below you · PageUp goes back", c.Theme.Cap
	case !h.session.Waiting():
		return
	}
	at, far := middle.At(0.5, 0).Add(paint.Pt(0, 10)), max(h.scene.RaiseCut, -h.scene.RaiseCut)
	width := c.FiguresWidth(paint.Small, format, far) + 20
	c.Round(paint.Box(at.X-width/2, at.Y-12, width, 24), 8, c.Theme.Void.Fade(0.8))
	c.Figures(at, paint.Centre, paint.Small, color, format, far)
}
