package scene

import (
	"slices"
	"strings"
	"testing"

	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const toTheWalkway = `
	[[gate]]
	label = "Walkway"
	box = [-48, 1040, 48, 1136]
	above = 110
	below = 146
	[[gate]]
	box = [-48, 1500, 48, 1596]
	above = -18
	below = 18`

// marks draws a still, and returns its text and rectangles.
func (w *walk) marks() (marks []paint.Mark) {
	w.canvas.Observe = func(m paint.Mark) { marks = append(marks, m) }
	w.draw(0)
	w.canvas.Observe = nil
	return marks
}

func find(marks []paint.Mark, text string) (paint.Mark, bool) {
	i := slices.IndexFunc(marks, func(m paint.Mark) bool { return m.Text != "" && strings.Contains(m.Text, text) })
	if i < 0 {
		return paint.Mark{}, false
	}
	return marks[i], true
}

func TestATargetOutOfSightHasAPointer(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.Quake, false, toTheWalkway)
	for yaw := 0.0; yaw < 360; yaw += 15 {
		w := walkFrom(level, levels.Spot{Feet: movement.Vec{Y: 40}, Yaw: yaw})
		marks := w.marks()
		toward := w.frame.View.Along(movement.Vec{Y: 1})
		for _, text := range [...]string{"Walkway", "1000 away", "128 up"} {
			mark, found := find(marks, text)
			if way := mark.Box.Centre().Sub(w.frame.Player).Unit(); !found || way.X*toward.X+way.Y*toward.Y < 0 {
				t.Errorf("looking along %g, %q is at %v, want it towards %v", yaw, text, mark.Box, toward)
			}
			for _, other := range marks {
				if other.Text != "" && other != mark && other.Box.Clearance(mark.Box) < 0 {
					t.Errorf("looking along %g, %q meets %q", yaw, text, other.Text)
				}
			}
		}
		if !slices.ContainsFunc(marks, func(m paint.Mark) bool { return m.Text == "0" }) {
			t.Errorf("looking along %g, the pointer hides the speed", yaw)
		}
		if allocations := testing.AllocsPerRun(2, func() { w.draw(0.016) }); allocations > 0 {
			t.Errorf("looking along %g, a frame makes %g allocations", yaw, allocations)
		}
	}
}

func TestAGateOnAnotherStoreyIsHollowAndSaysItsHeight(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.Quake, false, toTheWalkway)
	for feet, elsewhere := range map[float64]bool{0: true, 128: false} {
		w := walkFrom(level, levels.Spot{Feet: movement.Vec{X: -300, Y: 1088, Z: feet}})
		marks := w.marks()
		_, points := find(marks, "away")
		_, saysHeight := find(marks, "128 up")
		at := w.frame.View.Show(movement.Vec{X: 36, Y: 1120})
		pixel := w.canvas.Image().RGBAAt(int(at.X), int(at.Y))
		if tinted := pixel.G > pixel.R+20; points || saysHeight != elsewhere || tinted == elsewhere {
			t.Errorf("from %g: a pointer is %v, its height %v, and its tint %v", feet, points, saysHeight, tinted)
		}
	}
}

func TestADrillOnSolidsHasNoPointer(t *testing.T) {
	level := gametest.ParseLevel(t, "solid = [{box = [-200, -200, 200, 9000]}]\ngate = [{box = [-200, 8000, 200, 8100]}]")
	if mark, found := find(walkFrom(level, level.Spots[0]).marks(), "away"); found {
		t.Errorf("it says %q", mark.Text)
	}
}

func TestAPanelGivesWayToTheTarget(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.Quake, false, toTheWalkway)
	w := walkFrom(level, levels.Spot{Feet: movement.Vec{X: -300, Y: 1088, Z: 128}})
	w.draw(0)
	over := w.frame.Target.Inset(-100, -60)
	for r, faint := range map[paint.Rect]bool{over: true, paint.Box(0, 500, 200, 120): false} {
		var most float32
		w.canvas.Observe = func(m paint.Mark) { most = max(most, m.Color.A) }
		if w.DrawPanel(r, levels.AirCap); (most < 0.2) != faint {
			t.Errorf("a panel in %v has an opacity of %g", r, most)
		}
	}
}

func TestTheGaugeOpensForTheNextFoothold(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.Quake, false, "", func(m *maptest.Map) {
		m.Boxes = []maptest.Box{
			{Low: movement.Vec{X: -128, Y: -400, Z: -32}, High: movement.Vec{X: 128, Y: 128}},
			{Low: movement.Vec{X: 40, Y: 330, Z: -200}, High: movement.Vec{X: 48, Y: 346}},
		}
		m.Entities = m.Entities[:1]
	})
	w, framed := walkFrom(level, level.Spots[0]), 0
	for w.Pose.Origin.Y < 300 {
		w.Instruments = levels.SetOf(levels.TurnGauge)
		if w.step(control.Keys{Forward: true, Jump: w.Pose.Origin.Y > 135}, 90); w.frame.Foothold.W == 0 || w.Attempt.Tick()%2 == 0 || w.Pose.Origin.Y < 170 || w.Pose.Origin.Y > 240 {
			continue
		}
		framed++
		at := w.frame.Foothold.Centre()
		w.draw(0)
		with := w.canvas.Image()
		w.Instruments = 0
		w.draw(0)
		without := w.canvas.Image()
		for y := int(at.Y) - 10; y <= int(at.Y)+10; y++ {
			if with.At(int(at.X), y) != without.At(int(at.X), y) {
				t.Fatalf("at %v the gauge covers the pillar", w.Pose.Origin)
			}
		}
	}
	if framed < 5 {
		t.Errorf("the pillar was framed in %d frames, want at least 5", framed)
	}
}
