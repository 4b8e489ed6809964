package instrument

import (
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/ui/internal/paint"
)

const keysHeight = 76

// keysHeld shows the keys of the latest tick.
type keysHeld struct {
	noParts
	// inferred says that the keys are worked out from a demo's positions. They are then drawn hollow.
	inferred bool
	// crouches reports whether the Jump flag of a tick means crouch. If it is nil, none does.
	crouches func(tick int) bool
	// These say that the key has been of use in this attempt. It then stays, so that the panel keeps its shape.
	hasFire, hasCrouch bool
}

func (k *keysHeld) update(f *Frame) {
	reach, cmd := f.Attempt.Reach(), &f.Attempt.Last().Command
	if f.Attempt.Tick() == 0 {
		k.hasFire, k.hasCrouch = false, false
	}
	k.hasFire, k.hasCrouch = k.hasFire || reach.Weapons != 0 || cmd.Fire, k.hasCrouch || reach.Crouches || cmd.Crouch
}

func newDemoKeysHeld(track *demo.Track) instrument {
	return &keysHeld{inferred: track.Keys == demo.InferredKeys, crouches: track.Crouches}
}

func (k *keysHeld) drawPanel(f *Frame, r paint.Rect) {
	const size, pitch = 26, 29
	c, held := f.Canvas, control.KeysOf(f.Attempt.Last().Command)
	const plainWidth, extraWidth = 140, 52
	width := float64(plainWidth)
	if k.hasFire || k.hasCrouch {
		width += extraWidth + pitch - size
	}
	r = r.Centred(width+20, r.H)
	c.Panel(r)
	r = r.Centred(width, 56)
	r.W = plainWidth
	key := func(column, row, width float64, down bool, label string) {
		box, face, ink := paint.Box(r.X+column*pitch, r.Y+row*pitch, width, size), c.Theme.Grid, c.Theme.Quiet
		if down {
			face, ink = c.Theme.Gain, c.Theme.Void
		}
		if down && k.inferred {
			ink = face
			c.Border(box, 5, 1.5, face)
		} else {
			c.Round(box, 5, face)
		}
		c.Label(box.Inset(1, 0), paint.Centre, paint.Small, ink, label)
	}
	key(1, 0, size, held.Forward, f.Words.Key(control.Forward))
	key(0, 1, size, held.Left, f.Words.Key(control.Left))
	key(1, 1, size, held.Back, f.Words.Key(control.Back))
	key(2, 1, size, held.Right, f.Words.Key(control.Right))
	if k.crouches != nil && k.crouches(f.Attempt.Tick()-1) {
		key(3, 1, r.W-3*pitch, true, "crouch")
	} else {
		const litSeconds = 0.08 // a press of a single tick must last long enough to see
		seconds, jumped := f.sinceTakeOff()
		key(3, 1, r.W-3*pitch, held.Jump || jumped && seconds < litSeconds, "jump")
	}
	const extraColumn = (plainWidth + pitch - size) / float64(pitch)
	if k.hasFire {
		key(extraColumn, 0, extraWidth, held.Fire, "fire")
	}
	if k.hasCrouch && f.Attempt.Rules().Ruleset().IsQuake3() {
		key(extraColumn, 1, extraWidth, held.Crouch, "crouch")
	} else if k.hasCrouch {
		key(extraColumn, 1, extraWidth, held.Crouch, "dive")
	}
	if f.ShowMouse {
		drawMouse(f, paint.Box(r.X+2*pitch+4, r.Y, r.W-2*pitch-4, size))
	}
}

// drawMouse shows the turn rate as a mouse that leans the way it is moving.
func drawMouse(f *Frame, r paint.Rect) {
	const fullRate = 360 // degrees a second
	lean := -min(max(f.Attempt.Ledger().TurnRate()/fullRate, -1), 1) * (r.W/2 - 8)
	f.Canvas.Fill(paint.Box(r.X, r.Centre().Y-1, r.W, 2), f.Canvas.Theme.Grid)
	f.Canvas.Line(r.Centre(), r.Centre().Add(paint.Pt(lean, 0)), 4, f.Canvas.Theme.Gain)
	mouse := paint.Box(r.Centre().X+lean-7, r.Y+2, 14, 21)
	f.Canvas.Round(mouse, 7, f.Canvas.Theme.Text)
	f.Canvas.Fill(paint.Box(mouse.Centre().X-0.75, mouse.Y+3, 1.5, 6), f.Canvas.Theme.Void)
}
