package terrain

import (
	"fmt"
	"testing"

	"wishdir/game/config"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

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
			t.Errorf("the player's floor has a contrast of %.2f, want at least 2", got)
		}
		shades := shadesOf(theme, floor)
		for rise := -1000.0; rise <= 1000; rise += 0.5 {
			check := func(what string, a, b paint.Color, least float64) {
				if got := contrast(a, b); got < least {
					t.Fatalf("at %+g %s has a contrast of %.2f, want at least %g", rise, what, got, least)
				}
			}
			top := shades.at(rise)
			check("the rim against the void", RimColor(top), theme.Void, 3)
			check("the rim against its top", RimColor(top), top, 2.5)
			check("the top against the void", top, theme.Void, 1.35)
		}
	})
}

func TestHigherIsLighterAndOutOfReachIsWarm(t *testing.T) {
	eachFloor(t, func(t *testing.T, theme *paint.Theme, floor paint.Color) {
		shades, last := shadesOf(theme, floor), 0.0
		for _, rise := range []float64{-384, -182, -48, -16, 0, 16, 32, 46} {
			top := shades.at(rise)
			checkWarm(t, fmt.Sprint("a rise of ", rise), top, false)
			if luminance(top) <= last {
				t.Errorf("%+g is no lighter than what is below it", rise)
			}
			last = luminance(top)
		}
		if drop := shades.at(-96); drop.B/(drop.R+drop.G) <= floor.B/(floor.R+floor.G) {
			t.Errorf("a drop of %v is no bluer than %v", drop, floor)
		}
		for _, rise := range []float64{48, 84, 5000} {
			checkWarm(t, fmt.Sprint("a rise of ", rise), shades.at(rise), true)
		}
	})
}

// The colour-blind palettes tell their colours apart by lightness, so some are darker.
func TestInstrumentsStandOutFromThePlayersFloor(t *testing.T) {
	eachFloor(t, func(t *testing.T, theme *paint.Theme, floor paint.Color) {
		least := 2.0
		if *theme == paint.ThemeOf(config.Standard) {
			least = 3
		}
		for _, color := range []paint.Color{theme.Text, theme.Gain, theme.TooLittle, theme.TooMuch, theme.Loss, theme.Cap, theme.Ghost} {
			if got := contrast(color, floor); got < least {
				t.Errorf("%v has a contrast of %.2f, want at least %g", color, got, least)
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
