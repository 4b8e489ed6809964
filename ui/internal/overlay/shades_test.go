package overlay

import (
	"fmt"
	"math"
	"testing"

	"wishdir/game/config"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// luminance and contrast are as WCAG defines them.
func luminance(c paint.Color) float64 {
	linear := func(part float32) float64 {
		if part <= 0.04045 {
			return float64(part) / 12.92
		}
		return math.Pow((float64(part)+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func contrast(a, b paint.Color) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x/y, y/x)
}

// eachFloor calls check with every course's floor, the neutral one and ice, in every palette.
func eachFloor(t *testing.T, check func(t *testing.T, theme *paint.Theme, floor paint.Color)) {
	for palette := range config.SettingOf("palette").Options {
		theme := paint.ThemeOf(config.Palette(palette))
		floors := map[string]paint.Color{"neutral": theme.Floor, "ice": theme.Ice}
		for course, color := range courseFloors {
			floors[course] = color
		}
		for name, floor := range floors {
			t.Run(fmt.Sprintf("%s in palette %d", name, palette), func(t *testing.T) { check(t, &theme, floor) })
		}
	}
}

func TestRimsAndFloorsStandOutFromTheVoid(t *testing.T) {
	eachFloor(t, func(t *testing.T, theme *paint.Theme, floor paint.Color) {
		if got := contrast(floor, theme.Void); got < 2 {
			t.Errorf("the player's floor has a contrast of %.2f", got)
		}
		shades := shadesOf(theme, floor)
		for rise := -1000.0; rise <= 1000; rise += 0.5 {
			top := shades.at(rise)
			if rim := rimColor(top); contrast(rim, theme.Void) < 3 || contrast(rim, top) < 2.5 || contrast(top, theme.Void) < 1.35 {
				t.Fatalf("at %+g the rim has %.2f against the void and %.2f against its top, which has %.2f",
					rise, contrast(rim, theme.Void), contrast(rim, top), contrast(top, theme.Void))
			}
		}
	})
}

func TestHigherIsLighterAndOutOfReachIsWarm(t *testing.T) {
	eachFloor(t, func(t *testing.T, theme *paint.Theme, floor paint.Color) {
		shades, last := shadesOf(theme, floor), 0.0
		for _, rise := range []float64{-384, -182, -48, -16, 0, 16, 32, 46} {
			top := shades.at(rise)
			if luminance(top) <= last || isWarm(top) {
				t.Errorf("%+g is warm, or no lighter than what is below it", rise)
			}
			last = luminance(top)
		}
		if drop := shades.at(-96); drop.B/(drop.R+drop.G) <= floor.B/(floor.R+floor.G) {
			t.Errorf("a drop of %v is no bluer than %v", drop, floor)
		}
		for _, rise := range []float64{48, 84, 5000} {
			if !isWarm(shades.at(rise)) {
				t.Errorf("%+g is not warm", rise)
			}
		}
	})
}

func isWarm(c paint.Color) bool { return c.R > c.G && c.G > 1.3*c.B }

// The colour-blind palettes tell their colours apart by lightness, so some are darker.
func TestInstrumentsStandOutFromThePlayersFloor(t *testing.T) {
	eachFloor(t, func(t *testing.T, theme *paint.Theme, floor paint.Color) {
		least := 2.0
		if *theme == paint.ThemeOf(config.Standard) {
			least = 3
		}
		for _, color := range []paint.Color{theme.Text, theme.Gain, theme.TooLittle, theme.TooMuch, theme.Loss, theme.Cap, theme.Ghost} {
			if got := contrast(color, floor); got < least {
				t.Errorf("%v has a contrast of %.2f", color, got)
			}
		}
	})
}

func TestEachCourseHasAHueOfItsOwn(t *testing.T) {
	catalog, _ := levels.BuiltIn()
	theme := paint.ThemeOf(config.Standard)
	field, _ := catalog.Find(levels.FieldID)
	seen := map[paint.Color]string{floorColor(&theme, field.Ready()): "free play"}
	for _, course := range catalog.Courses {
		color := floorColor(&theme, catalog.Course(course.ID, 0)[0].Ready())
		if other, taken := seen[color]; taken {
			t.Errorf("%s looks like %s", course.ID, other)
		}
		seen[color] = course.ID
	}
}
