package ui

import (
	"fmt"
	"slices"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/platform"
	"wishdir/ui/internal/scene"
)

// panels returns the cards, panels and pills that stand over the world.
func (r *rig) panels() (boxes []paint.Rect) {
	screen := r.env.Display.Canvas.Bounds()
	for _, m := range r.marks() {
		if isCover(m) && !m.Scrolls && m.Box != screen {
			boxes = append(boxes, m.Box)
		}
	}
	return boxes
}

// viewOfStart returns the camera's view of a player who has not moved.
func (r *rig) viewOfStart() (view paint.View, player paint.Point) {
	var camera scene.Camera
	pose := r.playing().Attempt().Pose(0)
	view = camera.Follow(&r.env.Config, r.env.Display.Canvas.Bounds(), pose, 0)
	return view, view.Show(pose.Origin)
}

// wayFaults lists what stands over the corridor from the player to the top of the
// screen, over the figures beside the player, or at the start, over the first gate.
func (r *rig) wayFaults() (faults []string) {
	const corridor = 400
	a, marks := r.playing().Attempt(), r.marks()
	view, player := r.viewOfStart()
	way := paint.Box(player.X-corridor/2, 0, corridor, player.Y+20)
	for _, panel := range r.panels() {
		if _, meets := overlap(panel, way); meets {
			faults = append(faults, fmt.Sprintf("%v is over the way ahead", panel))
		}
		if a.Tick() == 0 && panel.Holds(view.Show(a.Level.Gates[0].Outline.Centre())) {
			faults = append(faults, fmt.Sprintf("%v is over the first gate", panel))
		}
		for _, m := range marks {
			if _, meets := overlap(panel, m.Box); meets && m.Scrolls && slices.Contains([]string{"u/s", "air", "friction", "ground", "landing"}, m.Text) {
				faults = append(faults, fmt.Sprintf("%v is over %q", panel, m.Text))
			}
		}
	}
	return append(faults, r.layoutFaults()...)
}

func TestNothingCoversTheWayAhead(t *testing.T) {
	skipIfShort(t, "it plays every drill at three sizes")
	for _, size := range [][2]int{{700, 415}, {800, 600}, {1280, 720}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			r := returning(t, "")
			r.env.Display.Resize(size[0], size[1], 1)
			for _, level := range r.env.Career.Catalog.Drills() {
				told, frames := false, 0
				check := func(when string) {
					if faults := r.wayFaults(); len(faults) > 0 && !told {
						t.Errorf("%s, %s: %q", level.ID, when, faults)
						told = true
					}
				}
				r.open(level.ID)
				check("on its card")
				r.openMainStep(level.ID)
				check("on its main step's card")
				p := r.playing()
				expert := r.botRun(level.ID, bot.Expert(), 0)
				r.mimic(expert, min(8, expert.Seconds()-0.1), func() {
					if frames++; frames%40 == 0 {
						check("in play")
					}
				})
				// Backing away ends in a fall or runs out of time.
				r.tap("R")
				r.frame()
				a := p.Attempt()
				r.hold("S", true)
				for r.next.Input.Down = r.held; p.Attempt() == a && a.Outcome() == judge.Playing; {
					r.app.Update(&r.next)
				}
				r.hold("S", false)
				r.next = platform.Update{}
				r.frame()
				if p.Running() {
					r.expect("the coach's report")
					check("after a failure")
				}
			}
		})
	}
}

func TestPanelsWaitForTheirContentsAndNeverMove(t *testing.T) {
	r := returning(t, "")
	r.env.Config.Instruments = levels.AllInstruments
	r.open(levels.GapsID)
	titles := []string{"HOP", "LAST HOP", "SPEED", "JUMP ARC"}
	r.expectNo(append(titles, "CAP")...)
	places := map[string]paint.Rect{}
	r.mimic(r.botRun(levels.GapsID, bot.Expert(), 0), 3, func() {
		shown := 0
		for _, m := range r.marks() {
			if !slices.Contains(titles, m.Text) {
				continue
			}
			if was, seen := places[m.Text]; seen && was != m.Box {
				t.Fatalf("%s moved from %v to %v", m.Text, was, m.Box)
			}
			if m.Text == "LAST HOP" && len(r.playing().Attempt().Hops()) == 0 {
				t.Fatal("the last hop shows before there is one")
			}
			places[m.Text] = m.Box
			shown++
		}
		if shown < len(places) {
			t.Fatalf("a panel has gone: %s", r.text())
		}
	})
	r.expect(append(titles, "CAP")...)
}
