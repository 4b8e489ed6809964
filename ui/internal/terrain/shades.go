package terrain

import (
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

const (
	// jumpReach is the highest ledge that a plain jump gets onto. Above it the
	// ground is warm, and wholly so from outOfReach.
	jumpReach  = 46
	outOfReach = 47.5
	// levelWithin is how far from the player's own height a floor still looks level with it.
	levelWithin = 1
)

// courseFloors are equally light, and far darker and greyer than any colour that
// has a meaning. None is warm, which is kept for what is out of reach.
var courseFloors = map[string]paint.Color{
	"first-steps": {R: 0.215, G: 0.305, B: 0.43, A: 1},  // steel blue
	"quake":       {R: 0.235, G: 0.315, B: 0.225, A: 1}, // moss
	"quakeworld":  {R: 0.12, G: 0.325, B: 0.345, A: 1},  // petrol
	"quake3":      {R: 0.375, G: 0.255, B: 0.335, A: 1}, // plum
	"promode":     {R: 0.295, G: 0.275, B: 0.435, A: 1}, // indigo
	"tricks":      {R: 0.275, G: 0.3, B: 0.325, A: 1},   // slate
}

// deepFloor is what every floor tends to as it lies further below.
var deepFloor = paint.Color{R: 0.12, G: 0.17, B: 0.32, A: 1}

// floorColor returns the colour of the floor of level at the player's own height.
func floorColor(theme *paint.Theme, level *levels.Level) paint.Color {
	course := ""
	if level.ID == levels.GapsID { // it is in no course, but First steps leads to it
		course = "first-steps"
	} else if level.Drill != nil {
		course = level.Drill.Course
	}
	if color, ok := courseFloors[course]; ok {
		return color
	}
	return theme.Floor
}

// shadeRises are the heights above the player's between which shades are blended.
// Those below follow a square root, so that the first steps down show most.
var shadeRises = [...]float64{-384, -96, -24, -levelWithin, levelWithin, 16, jumpReach, outOfReach, 96, 256}

// shades has a colour for each of shadeRises.
type shades [len(shadeRises)]paint.Color

func shadesOf(theme *paint.Theme, floor paint.Color) shades {
	high := RimColor(floor).Mix(theme.HighFloor, 0.3)
	return shades{
		deepFloor, floor.Mix(deepFloor, 0.6), floor.Mix(deepFloor, 0.3), floor, floor,
		floor.Mix(high, 0.16), floor.Mix(high, 0.32),
		theme.Wall, theme.Wall.Mix(theme.Shadow, 0.12), theme.Wall.Mix(theme.Shadow, 0.42),
	}
}

// at returns the colour of ground that is rise above the player's own.
func (s *shades) at(rise float64) paint.Color {
	if rise <= shadeRises[0] {
		return s[0]
	}
	for i := 1; i < len(s); i++ {
		if rise < shadeRises[i] {
			return s[i-1].Mix(s[i], (rise-shadeRises[i-1])/(shadeRises[i]-shadeRises[i-1]))
		}
	}
	return s[len(s)-1]
}

// RimColor returns the colour of the line round a surface of the colour top: lighter, in the same hue.
func RimColor(top paint.Color) paint.Color {
	lighten := func(part float32) float32 { return min(0.33+1.4*part, 0.6+0.6*part, 1) }
	return paint.Color{R: lighten(top.R), G: lighten(top.G), B: lighten(top.B), A: 1}
}
