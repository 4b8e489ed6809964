package report

import (
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/practice"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
)

const keyPictureWidth, keyPictureHeight = 168, 98

// A keyPicture draws the movement keys as a piece of advice wants them: lit to press, and crossed out to let go.
type keyPicture struct {
	uses  map[control.Action]practice.KeyUse
	turns bool
}

func pictureOf(advice string) (k keyPicture) {
	k.uses, k.turns = practice.KeysIn(advice)
	return k
}

func (k keyPicture) shown() bool { return len(k.uses) > 0 || k.turns }

func (k keyPicture) draw(c *paint.Canvas, r paint.Rect, env *shell.Env) {
	const size, pitch = 30, 34
	key := func(box paint.Rect, action control.Action, use practice.KeyUse) {
		face, ink := c.Theme.Grid, c.Theme.Quiet
		switch use {
		case practice.Press:
			face, ink = c.Theme.Gain, c.Theme.Void
		case practice.LetGo:
			ink = c.Theme.Loss
			c.Border(box.Inset(-2, -2), 7, 2, ink)
		}
		c.Round(box, 6, face)
		c.Label(box.Inset(1, 0), paint.Centre, paint.Small, ink, env.Keys.Key(action))
		if use == practice.LetGo {
			c.Line(box.At(0, 1), box.At(1, 0), 2, ink.Fade(0.8))
		}
	}
	for _, at := range [...]struct {
		action              control.Action
		column, row, across float64
	}{{control.Forward, 1, 0, 1}, {control.Left, 0, 1, 1}, {control.Back, 1, 1, 1}, {control.Right, 2, 1, 1}, {control.Jump, 0, 2, 3}} {
		key(paint.Box(r.X+at.column*pitch, r.Y+at.row*pitch, at.across*pitch-(pitch-size), size), at.action, k.uses[at.action])
	}

	hand, ink := paint.Box(r.X+3*pitch+6, r.Y+pitch/2, r.W-3*pitch-6, 2*pitch), c.Theme.Quiet.Fade(0.5)
	if k.turns {
		ink = c.Theme.Gain
		c.Arrow(hand.At(0.5, 0.86), hand.At(0, 0.86), 2, ink)
		c.Arrow(hand.At(0.5, 0.86), hand.At(1, 0.86), 2, ink)
	}
	switch device := hand.CutTop(42, 0); env.Config.Device {
	case config.Mouse:
		device = device.Centred(28, 42)
		c.Border(device, 14, 2, ink)
		c.Line(device.At(0.5, 0.15), device.At(0.5, 0.4), 2, ink)
	case config.Trackpad:
		c.Border(device.Centred(52, 38), 5, 2, ink)
		c.Disc(device.Centre(), 5, ink)
	case config.KeysOnly:
		c.Label(device, paint.Centre, paint.Small, ink, "turn")
	}
}
