package paint

import (
	"wishdir/game/config"
	"wishdir/game/ledger"
	"wishdir/movement"
)

// A Color has parts from 0 to 1, not multiplied by its alpha.
type Color struct{ R, G, B, A float32 }

func rgb(hex uint32) Color {
	return Color{float32(hex>>16) / 255, float32(hex>>8&0xFF) / 255, float32(hex&0xFF) / 255, 1}
}

// Fade returns c with its alpha multiplied by alpha.
func (c Color) Fade(alpha float64) Color {
	c.A *= float32(alpha)
	return c
}

// Mix returns the colour that is the fraction t of the way from c to d.
func (c Color) Mix(d Color, t float64) Color {
	k := float32(t)
	return Color{c.R + (d.R-c.R)*k, c.G + (d.G-c.G)*k, c.B + (d.B-c.B)*k, c.A + (d.A-c.A)*k}
}

// A Theme gives each colour one meaning.
type Theme struct {
	Void        Color
	Floor       Color // at the player's height, outside the courses
	HighFloor   Color // what floors tend to as they rise
	Wall        Color // walls, and all that is out of reach
	Ice, Shadow Color

	Water, Slime, Lava Color

	Panel, Control, Grid Color
	Text, Quiet          Color

	Gain      Color // on target
	TooLittle Color // too slow a turn
	TooMuch   Color // too fast a turn
	Loss      Color // lost speed, and edges
	Cap       Color
	Ghost     Color
	Shot      Color // missiles, bursts and their push

	Medals [4]Color // indexed by levels.Medal
}

// ThemeOf returns the theme of palette. The colour-blind ones keep the four colours
// of aim and loss apart by lightness as well as by hue.
func ThemeOf(palette config.Palette) Theme {
	t := Theme{
		Void: rgb(0x0B0E13), Floor: rgb(0x434B59), HighFloor: rgb(0xB4C0CE), Wall: rgb(0x8A6B47), Ice: rgb(0x23506A), Shadow: rgb(0),
		Water: rgb(0x2A86D6), Slime: rgb(0x7FA82A), Lava: rgb(0xE0501C),
		Panel: rgb(0x161B22), Control: rgb(0x222B37), Grid: rgb(0x2A3442), Text: rgb(0xE8ECF1), Quiet: rgb(0x8B96A5),
		Gain: rgb(0x4FE0C0), TooLittle: rgb(0x6FA8FF), TooMuch: rgb(0xFFB454), Loss: rgb(0xFF6B7A), Cap: rgb(0xF4F07A), Ghost: rgb(0xB9A3F5),
		Shot:   rgb(0xFF8AE2),
		Medals: [4]Color{rgb(0x2A3442), rgb(0xC98A5A), rgb(0xC4CDD8), rgb(0xF2C94C)},
	}
	switch palette {
	case config.RedGreen:
		t.Gain, t.TooLittle, t.TooMuch, t.Loss = rgb(0xB8ECFF), rgb(0x3D7BFF), rgb(0xFFC233), rgb(0xD9581E)
	case config.BlueYellow:
		t.Gain, t.TooLittle, t.TooMuch, t.Loss = rgb(0x9CF7EC), rgb(0x1B8FA8), rgb(0xFFA8B8), rgb(0xF0323C)
	}
	return t
}

// OfVerdict returns the colour of an aim that got verdict.
func (t *Theme) OfVerdict(verdict ledger.Verdict) Color {
	switch verdict {
	case ledger.OnTarget:
		return t.Gain
	case ledger.TooLittle:
		return t.TooLittle
	case ledger.TooMuch:
		return t.TooMuch
	case ledger.Braking:
		return t.Loss
	}
	return t.Quiet
}

// OfLiquid returns the colour of liquid.
func (t *Theme) OfLiquid(liquid movement.Liquid) Color {
	switch liquid {
	case movement.Slime:
		return t.Slime
	case movement.Lava:
		return t.Lava
	}
	return t.Water
}
