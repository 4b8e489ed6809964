package terrain

import (
	"image"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// A shot is the ground round a player, as it is drawn frame by frame.
type shot struct {
	Viewpoint
	terrain       *Terrain
	canvas        paint.Canvas
	width, height int

	// The latest look took picture, and found texts in it.
	picture *image.RGBA
	texts   []string
}

func newShot(level *levels.Level, ruleset movement.Ruleset, spot levels.Spot, width, height int) *shot {
	s := &shot{terrain: Survey(level, nil), width: width, height: height}
	s.canvas.Theme, s.Canvas = paint.ThemeOf(config.Standard), &s.canvas
	s.Attempt = game.NewAttempt(level, ruleset.Rules(), level.Spawn(ruleset, spot), spot.Yaw)
	return s
}

// shoot looks at the start of the level that has text.
func shoot(t *testing.T, text string) *shot {
	level := parse(t, []byte(text))
	return newShot(level, movement.Quake, level.Spots[0], 640, 480).look()
}

// inHall puts a player in the test hall, with their feet at x, y and z.
func inHall(t *testing.T, ruleset movement.Ruleset, x, y, z, yaw float64) *shot {
	level, _ := gametest.OnHall(t, ruleset, false, "")
	s := newShot(level, ruleset, levels.Spot{Feet: movement.Vec{X: x, Y: y, Z: z}, Yaw: yaw}, 1280, 720)
	s.ShowEdges = true
	return s
}

// step plays a tick and draws its frame.
func (s *shot) step(keys control.Keys, yaw float64) {
	s.Attempt.Step(control.StandardMoves().Command(s.Attempt.Rules(), keys, yaw))
	s.draw(s.Attempt.Rules().TickSeconds())
}

// draw draws the latest tick, seconds after the last frame. The view is the game's at a run.
func (s *shot) draw(seconds float64) {
	const unitsInHeight = 927.27
	s.canvas.Begin(s.width, s.height, 1)
	a, area := s.Attempt, s.canvas.Bounds()
	s.Elapsed, s.Pose = seconds, a.Pose(float64(a.Tick()))
	s.View = paint.View{Clip: area, Scale: area.H / unitsInHeight, Centre: s.Pose.Origin, Anchor: area.At(0.5, 0.67), Up: movement.Direction(s.Pose.Yaw)}
	s.Flight = movement.Predict(a.Rules(), a.Level.World, a.State(), a.Level.FallZ, make([]movement.Vec, 0, LongestFlight))
	s.Update()
	s.terrain.DrawAround(&s.Viewpoint)
	DrawWind(&s.Viewpoint)
	s.Labels.Draw(&s.canvas)
}

// look takes a still picture, and notes the words in it.
func (s *shot) look() *shot {
	s.texts, s.canvas.Observe = nil, func(m paint.Mark) {
		if m.Text != "" && m.Color.A > 0.1 {
			s.texts = append(s.texts, m.Text)
		}
	}
	s.draw(0)
	s.picture, s.canvas.Observe = s.canvas.Image(), nil
	return s
}

// at returns the colour that the picture has at the place x, y in the world.
func (s *shot) at(x, y float64) paint.Color {
	p := s.View.Show(movement.Vec{X: x, Y: y})
	c := s.picture.RGBAAt(int(p.X), int(p.Y))
	return paint.Color{R: float32(c.R) / 255, G: float32(c.G) / 255, B: float32(c.B) / 255, A: 1}
}

// checkAlike fails unless each part of got, the colour of what, is nearer to want's than within.
func checkAlike(t *testing.T, what string, got, want paint.Color, within float64) {
	t.Helper()
	near := cmp.Comparer(func(a, b float32) bool { return math.Abs(float64(a-b)) < within })
	if diff := cmp.Diff(want, got, near); diff != "" {
		t.Errorf("the colour of %s (-want +got):\n%s", what, diff)
	}
}

// checkLuminance fails unless got, the colour of what, has from least to most times the luminance of other.
func checkLuminance(t *testing.T, what string, got, other paint.Color, least, most float64) {
	t.Helper()
	if ratio := luminance(got) / luminance(other); !(ratio >= least && ratio <= most) {
		t.Errorf("%s is %v, which is %.2f times as light as %v; want from %g to %g times", what, got, ratio, other, least, most)
	}
}

// checkWarm fails unless got, the colour of what, is warm just if want is set.
func checkWarm(t *testing.T, what string, got paint.Color, want bool) {
	t.Helper()
	if warm := got.R > got.G && got.G > 1.3*got.B; warm != want {
		t.Errorf("%s is %v: warm is %v, want %v", what, got, warm, want)
	}
}

var unlimited = math.Inf(1)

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

// inBothGames runs test on each format of map.
func inBothGames(t *testing.T, test func(*testing.T, movement.Ruleset)) {
	for _, ruleset := range []movement.Ruleset{movement.Quake, movement.VQ3} {
		t.Run(ruleset.String(), func(t *testing.T) { test(t, ruleset) })
	}
}
