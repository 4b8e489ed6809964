package paint

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/config"
)

func TestFigures(t *testing.T) {
	got := string(appendFigures(nil, "%+.0f %+.2f %.1f%% %+.0f %.0f!", []float64{12.4, -0.756, 5.5556, -0.4, -25}))
	if want := "+12 −0.76 5.6% 0 −25!"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWrappingKeepsEveryWord(t *testing.T) {
	var c Canvas
	c.Begin(100, 100, 1)
	const text = "one two\n\nthree averyveryverylongword"
	var lines []string
	for rest := text; rest != ""; {
		var line string
		line, rest = c.atlas.breakLine(Body, rest, 90)
		if lines = append(lines, line); c.Width(Body, line) > 91 {
			t.Errorf("%q is too wide", line)
		}
	}
	if diff := cmp.Diff([]string{"one two", "", "three", "averyveryver", "ylongword"}, lines); diff != "" {
		t.Errorf("lines (-want +got):\n%s", diff)
	}
}

func TestOutlinedTextHasDarkAllRoundIt(t *testing.T) {
	white := Color{1, 1, 1, 1}
	for _, scale := range []float64{1, 2.5} {
		c := Canvas{Theme: ThemeOf(config.Standard), Outlined: true}
		c.Begin(200, 60, scale)
		c.Fill(c.Bounds(), Color{0, 1, 0, 1})
		c.Text(Pt(10, 12), Left, Strong, white, "+84 jg")
		picture, inked := c.Image(), 0
		for i := range 200 * 60 {
			if x, y := i%200, i/200; picture.RGBAAt(x, y).R > 200 {
				inked++
				for _, step := range [...][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					if next := picture.RGBAAt(x+step[0], y+step[1]); int(next.G)-int(next.R) > 80 {
						t.Fatalf("at a scale of %g the ground touches the letter at %d, %d", scale, x, y)
					}
				}
			}
		}
		if inked < 50 {
			t.Errorf("at a scale of %g the letters have %d pixels", scale, inked)
		}
	}
}

func TestResolutionDoesNotChangeLayout(t *testing.T) {
	const text = "The quick brown fox jumps over the lazy dog, again and again."
	layOut := func(resolution float64) (sizes []float64) {
		c := Canvas{Resolution: resolution}
		c.Begin(1920, 1080, 1.5)
		for width := 40.0; width < 500; width++ {
			sizes = append(sizes, c.Height(Body, width, text))
		}
		return append(sizes, c.Bounds().W, c.Bounds().H, c.Width(Small, text), c.FiguresWidth(Huge, "%.0f", 320), c.Text(Pt(9, 9), Left, Body, Color{}, text))
	}
	if diff := cmp.Diff(layOut(1), layOut(0.53)); diff != "" {
		t.Errorf("sizes (-full +reduced):\n%s", diff)
	}
}
