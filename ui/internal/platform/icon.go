package platform

import (
	"image"

	"wishdir/game/config"
	"wishdir/ui/internal/paint"
)

// icons draws the window's icon: a velocity, and a wish at a right angle to it.
func icons() (all []image.Image) {
	for _, size := range [...]int{32, 64} {
		c := paint.Canvas{Theme: paint.ThemeOf(config.Standard)}
		c.Begin(size, size, float64(size)/32)
		corner := paint.Pt(22, 23)
		c.Arrow(corner, paint.Pt(22, 3), 3, c.Theme.Text)
		c.Arrow(corner, paint.Pt(3, 23), 3, c.Theme.Gain)
		c.Disc(corner, 4, c.Theme.Text)
		all = append(all, c.Image())
	}
	return all
}
