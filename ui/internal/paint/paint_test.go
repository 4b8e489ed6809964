package paint

import (
	"image/color"
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/movement"
)

func TestFigures(t *testing.T) {
	got := string(appendFigures(nil, "%+.0f %+.2f %.1f%% %+.0f %.0f!", []float64{12.4, -0.756, 5.5556, -0.4, -25}))
	if want := "+12 −0.76 5.6% 0 −25!"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestShapesCoverWhatTheyShould(t *testing.T) {
	white := Color{1, 1, 1, 1}
	for name, c := range map[string]struct {
		area float64
		draw func(*Canvas)
	}{
		"a disc":               {math.Pi * 100, func(c *Canvas) { c.Disc(Pt(20, 20), 10, white) }},
		"a line":               {60, func(c *Canvas) { c.Line(Pt(5, 5), Pt(23, 29), 2, white) }},
		"a clockwise triangle": {200, func(c *Canvas) { c.Polygon(white, Pt(5, 5), Pt(25, 5), Pt(5, 25)) }},
		"one the other way":    {200, func(c *Canvas) { c.Polygon(white, Pt(5, 25), Pt(25, 5), Pt(5, 5)) }},
		"a huge polygon clipped": {400, func(c *Canvas) {
			c.Shade(Box(5, 5, 20, 20), Corner{Pt(-1e6, -1e6), white}, Corner{Pt(1e6, -1e6), white}, Corner{Pt(0, 1e6), white})
		}},
	} {
		const scale = 2
		var canvas Canvas
		canvas.Begin(80, 80, scale)
		c.draw(&canvas)
		picture, area := canvas.Image(), 0.0
		for i := range 80 * 80 {
			area += float64(color.GrayModel.Convert(picture.At(i%80, i/80)).(color.Gray).Y) / 255 / scale / scale
		}
		if math.Abs(area/c.area-1) > 0.03 {
			t.Errorf("%s covers %.1f, want %.1f", name, area, c.area)
		}
	}
}

func TestWrappingKeepsEveryWord(t *testing.T) {
	var c Canvas
	c.Begin(100, 100, 1)
	const text = "one two\n\nthree averyveryverylongword"
	var lines []string
	for rest := text; rest != ""; {
		var line string
		line, rest = c.breakLine(Body, rest, 90)
		if lines = append(lines, line); c.Width(Body, line) > 91 {
			t.Errorf("%q is too wide", line)
		}
	}
	if len(lines) != 5 || lines[0] != "one two" || lines[1] != "" || lines[3]+lines[4] != "averyveryverylongword" {
		t.Errorf("got %q", lines)
	}
}

// A strafer weaves ±30°, reversing three times a second, while speeding up.
func TestCameraIsCalmAndSeesAhead(t *testing.T) {
	const frame = 1.0 / 60
	for _, mode := range []config.Camera{config.TravelUp, config.ViewUp, config.NorthUp} {
		for _, speed := range []float64{400, 800, 1500} {
			var camera Camera
			var pose game.Pose
			area := Box(0, 0, 1280, 720)
			for seconds := 0.0; seconds < 6; seconds += frame {
				pose.Yaw = 200 + 60/math.Pi*math.Asin(math.Sin(seconds*3*math.Pi))
				pose.Velocity = movement.Direction(pose.Yaw).Scale(speed + 100*seconds)
				pose.Origin = pose.Origin.Add(pose.Velocity.Scale(frame))
				view := camera.Follow(&config.Config{Camera: mode, Zoom: 1}, area, pose, frame)
				ahead := view.Show(pose.Origin.Add(pose.Velocity.Scale(secondsAhead)))
				if !area.Holds(ahead) || view.Place(ahead).Sub(pose.Origin).Len2D() < secondsAhead*speed {
					t.Fatalf("camera %d at %g u/s: 1.5 s ahead is at %v", mode, speed, ahead)
				}
				if swing := movement.WrapAngle(view.up.Yaw() - 200); mode == config.TravelUp && seconds > 2 && math.Abs(swing) > 4 {
					t.Fatalf("at %g u/s the world swings by %.1f°", speed, swing)
				}
			}
		}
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
