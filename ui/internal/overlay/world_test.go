package overlay

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// A shot is the world as it is drawn at one moment, with no instruments.
type shot struct {
	scene   *Scene
	canvas  paint.Canvas
	picture *image.RGBA
	texts   []string
}

// shoot draws the start of a level.
func shoot(t *testing.T, text string, settings config.Config) *shot {
	level := parse(t, []byte(text+"\nroute = [{to = [[0, 100]]}]"))
	run := game.Demonstrate(level, movement.Quake.Rules(), bot.Expert(), 0, nil)
	run.Seek(0)
	settings.Zoom = 1
	s := &shot{scene: &Scene{Settings: &settings, Words: plainWords{}, Terrain: Survey(level, nil), Attempt: run, Pose: run.Pose(0)}}
	s.canvas.Theme = paint.ThemeOf(settings.Palette)
	s.canvas.Observe = func(m paint.Mark) {
		if m.Text != "" && m.Color.A > 0 {
			s.texts = append(s.texts, m.Text)
		}
	}
	s.canvas.Begin(640, 480, 1)
	s.scene.DrawWorld(&s.canvas, s.canvas.Bounds(), 0)
	s.picture = s.canvas.Image()
	return s
}

// at returns the colour that is shown at a place in the world.
func (s *shot) at(x, y float64) paint.Color {
	p := s.scene.view.Show(movement.Vec{X: x, Y: y})
	c := s.picture.RGBAAt(int(p.X), int(p.Y))
	return paint.Color{R: float32(c.R) / 255, G: float32(c.G) / 255, B: float32(c.B) / 255, A: 1}
}

func alike(a, b paint.Color, within float64) bool {
	return math.Abs(float64(a.R-b.R)) < within && math.Abs(float64(a.G-b.G)) < within && math.Abs(float64(a.B-b.B)) < within
}

func TestABridgeIsAFloorFromOnItAndHidesNothingFromUnderIt(t *testing.T) {
	const ground, crate = "solid = [{box = [-400, -400, 400, 400]},", "{box = [120, -60, 200, 20], top = 32},"
	const bridge = "{box = [-400, -100, 400, 100], bottom = 112, top = 128}]"
	under, on := shoot(t, ground+crate+bridge, config.Config{}), shoot(t, "start = {z = 128}\n"+ground+crate+bridge, config.Config{})
	floor := under.canvas.Theme.Floor

	if !alike(under.at(-96, 32), floor, 0.05) || luminance(under.at(135, -45)) < 1.4*luminance(under.at(-96, 32)) {
		t.Errorf("under the bridge the floor is %v and the crate %v", under.at(-96, 32), under.at(135, -45))
	}
	dashes, lit := 0, false
	for x := -300.0; x < 300; x++ {
		was := lit
		if lit = luminance(under.at(x, 100)) > 0.3; lit && !was {
			dashes++
		}
	}
	if dashes < 15 {
		t.Errorf("the bridge's edge has %d dashes", dashes)
	}

	if !alike(on.at(-96, 32), floor, 0.01) || !alike(on.at(160, -32), floor, 0.01) || luminance(on.at(-96, 288)) > 0.7*luminance(floor) {
		t.Errorf("from on it the bridge is %v, %v over the crate, and the ground %v", on.at(-96, 32), on.at(160, -32), on.at(-96, 288))
	}
}

func TestHeightsAreLabelledFromWhereThePlayerStands(t *testing.T) {
	const solids = "solid = [{box = [-200, -150, 200, 100]}, {box = [-200, 100, 200, 300], top = 84}]"
	if got := shoot(t, solids, config.Config{}).texts; !slices.Equal(got, []string{"+84"}) {
		t.Errorf("from below: %q", got)
	}
	if got := shoot(t, "start = {at = [0, 130], z = 84}\n"+solids, config.Config{}).texts; !slices.Equal(got, []string{"−84"}) {
		t.Errorf("from above: %q", got)
	}
}

func TestAWallShowsAWarmTopAFaceAndAShadow(t *testing.T) {
	s := shoot(t, "solid = [{box = [-400, -400, 400, 400]}, {box = [-400, 240, 400, 400], top = 84}]", config.Config{})
	floor, top, face, shadow := s.at(32, 96), s.at(32, 288), s.at(32, 220), s.at(32, 172)
	if !isWarm(top) || !isWarm(face) || luminance(face) > luminance(top)/2 || isWarm(shadow) || luminance(shadow) > 0.85*luminance(floor) {
		t.Errorf("the floor is %v, the top %v, the face %v and the shadow %v", floor, top, face, shadow)
	}
}

// Smoothing must not cost a rim its contrast, at whatever angle it crosses the pixels.
func TestRimsAreDrawnAsBrightAsTheirColour(t *testing.T) {
	for _, top := range []int{0, -2000, 2000} {
		s := shoot(t, fmt.Sprintf("solid = [{box = [-50, -50, 50, 50]}, {outline = [[150, 0], [300, 0], [300, 400], [190, 400]], top = %d}]", top), config.Config{})
		for y := 20.0; y < 380; y += 7 {
			best := 0.0
			for aside := -1.0; aside <= 1; aside += 0.5 {
				best = max(best, contrast(s.at(150+y/10+aside, y), s.canvas.Theme.Void))
			}
			if best < 3 {
				t.Fatalf("the rim of a floor at %d has a contrast of %.2f", top, best)
			}
		}
	}
}

func TestARampIsFloorWhereThePlayerStandsOnIt(t *testing.T) {
	s := shoot(t, "start = {z = 300}\nsolid = [{box = [-200, -400, 200, 400], slope = [0, 0.5]}]", config.Config{})
	if beside := s.at(-128, 16); !alike(beside, s.canvas.Theme.Floor, 0.03) || !isWarm(s.at(-128, 320)) {
		t.Errorf("the ramp is %v beside the player, and %v further up", beside, s.at(-128, 320))
	}
}

func TestTheStandpointHoldsDuringAHopAndFollowsADrop(t *testing.T) {
	level := parse(t, []byte("solid = [{box = [-400, -200, 400, 1500]}, {box = [-400, 1500, 400, 3000], top = -200}]\nroute = [{to = [[0, 2800]]}]"))
	for _, ruleset := range movement.Rulesets() {
		run := game.Demonstrate(level, ruleset.Rules(), bot.Expert(), 0, nil)
		var s standpoint
		highest := 0.0
		for tick := 0; tick < run.Tick() && run.Pose(float64(tick)).Origin.Y < 2800; tick++ {
			pose, before := run.Pose(float64(tick)), s.height
			s.follow(run.Samples()[:tick+1], pose, run.Rules().TickSeconds())
			highest = max(highest, s.feet)
			if pose.Origin.Y < 1500 && math.Abs(s.height) > levelWithin || math.Abs(s.height-before) > 12 {
				t.Fatalf("%s: with the feet at %.1f it goes from %.1f to %.1f", ruleset, s.feet, before, s.height)
			}
		}
		if highest < 40 || math.Abs(s.height+200) > levelWithin {
			t.Errorf("%s: the feet rose to %.1f, and it ends at %.1f", ruleset, highest, s.height)
		}
	}
}

func TestALedgeIsWarmOnlyIfNoJumpGetsOntoIt(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		for _, top := range []float64{40, 48, 60, 72} {
			level := parse(t, fmt.Appendf(nil, "solid = [{box = [-99, -99, 99, 900]}, {box = [-99, 300, 99, 900], top = %g}]", top))
			rules, reached := ruleset.Rules(), false
			for takeOff := 40.0; takeOff < 280; takeOff += 10 {
				state, jumped := movement.State{Origin: movement.Vec{Z: movement.FeetDepth + 1}}, false
				for range 3 * rules.TicksPerSecond() {
					keys := control.Keys{Forward: true, Jump: !jumped && state.Origin.Y > takeOff}
					jumped = jumped || keys.Jump
					state, _ = movement.Step(&rules, level.World, state, control.StandardMoves().Command(&rules, keys, 90))
					reached = reached || state.Origin.Y > 320
				}
			}
			s := standpoint{climbs: ruleset.IsQuake3()}
			if warm := s.rise(top) >= outOfReach; warm == reached {
				t.Errorf("%s: a ledge of %g is reached: %v, and warm: %v", ruleset, top, reached, warm)
			}
		}
	}
}

func TestStreaksGrowWithSpeedUnlessMotionIsReduced(t *testing.T) {
	for ground, solid := range map[string]string{"the void": "[-20, -20, 20, 120]", "a wide floor": "[-9e4, -9e4, 9e4, 9e4]"} {
		last := 0
		for _, speed := range []int{400, 800, 1500} {
			text := fmt.Sprintf("start = {speed = %d}\nsolid = [{box = %s}]", speed, solid)
			moving, calm := shoot(t, text, config.Config{}), shoot(t, text, config.Config{ReducedMotion: true})
			lit := 0
			for i, part := range moving.picture.Pix {
				lit += max(int(part)-int(calm.picture.Pix[i]), 0)
			}
			if lit <= 2*last {
				t.Errorf("over %s at %d u/s the streaks add %d, after %d", ground, speed, lit, last)
			}
			last = lit

			calm.scene.drawDust()
			calm.scene.drawWind()
			if !bytes.Equal(calm.canvas.Image().Pix, calm.picture.Pix) {
				t.Errorf("over %s at %d u/s reduced motion has streaks", ground, speed)
			}
		}
	}
}

func TestDrawingTheWorldDoesNotAllocate(t *testing.T) {
	s := shoot(t, `start = {speed = 900}
		solid = [{disc = [0, 0, 900]}, {box = [100, 100, 200, 200], top = 84}, {box = [-300, 0, -100, 300], slope = [0, 0.5]},
			{box = [-400, 400, 400, 500], bottom = 112, top = 128}]`, config.Config{})
	s.canvas.Observe, s.scene.Instruments = nil, levels.SetOf(levels.Edges, levels.Trail)
	if count := testing.AllocsPerRun(5, func() {
		s.canvas.Begin(640, 480, 1)
		s.scene.DrawWorld(&s.canvas, s.canvas.Bounds(), 0.01)
	}); count > 0 {
		t.Errorf("a frame makes %g allocations", count)
	}
}
