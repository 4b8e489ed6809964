package overview

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

const panelRow, smallRow, panelGap = 34, 30, 6

// layOutPanel keeps the widgets of a kind in the same order whatever is marked, so that the focus stays put.
func (e *explorer) layOutPanel(f *widget.Form, panel paint.Rect) {
	m, opacity := e.marks, f.Opacity
	f.Opacity = 1
	f.Fill(panel, f.Theme.Void)
	f.Opacity = opacity
	panel = panel.Inset(12, 8)
	row := func() paint.Rect { return panel.CutTop(panelRow, panelGap) }

	e.layOutKinds(f, row())
	if m.kind != aSpot {
		e.layOutTools(f, panel.CutTop(smallRow, panelGap))
	}
	lines := [...]float64{aSpot: 4, aJump: 4, aCourse: 6}[m.kind]
	e.layOutWords(f, panel.CutTop(lines*paint.Small.Line(), panelGap).Inset(4, 0))

	e.layOutRuleset(f, row())
	if m.kind == aCourse {
		e.layOutOrder(f, row())
	}
	e.layOutNumbers(f, func() paint.Rect {
		if f.NextIsFocused() && !f.Typing() && len(f.In.Typed) == 0 && f.In.Take(control.Enter) {
			e.confirm() // the pointer may only have strayed over the row
		}
		return row()
	})
	face, ink := f.Theme.Gain, f.Theme.Void
	if !m.playable() {
		face, ink = f.Theme.Panel, f.Theme.Quiet
	}
	label := [...]string{aSpot: "Play from here · Enter", aJump: "Practise this jump · Enter", aCourse: "Run this course · Enter"}[m.kind]
	if f.ColoredButton(panel.CutTop(widget.RowHeight, panelGap), label, face, ink) {
		e.confirm()
	}
	actions := []widget.Action{{Label: "Save the spot", Do: e.saveSpot}}
	if m.kind == aCourse {
		actions = []widget.Action{{Label: "Delete · Del", Do: m.deleteChosen}, {Label: "Clear", Do: m.clearCourse}}
	}
	undo := widget.Action{Label: "Undo · " + e.env.Keys.Label(undoKeys[0]), Do: func() { m.travel(-1) }}
	f.SmallButtons(panel.CutTop(smallRow, 10), append(actions, undo)...)

	back := panel.CutBottom(panelRow, panelGap)
	e.layOutSaved(f, panel)
	if f.Button(back, "Back · Esc") {
		e.leaveBy(e.env.Screens.Pop)
	}
}

// layOutKinds shows a tab for each kind of thing to mark.
func (e *explorer) layOutKinds(f *widget.Form, r paint.Rect) {
	for i, label := range [...]string{aSpot: "Spot", aJump: "Jump", aCourse: "Course"} {
		if layOutTab(f, r.Column(i, 3, 4), paint.Strong, label, e.marks.kind == kind(i), f.Theme.Text) {
			e.marks.begin(kind(i))
		}
	}
}

func (e *explorer) layOutTools(f *widget.Form, r paint.Rect) {
	const gap = 4
	tools := toolsOf[e.marks.kind]
	labelOf := func(t tool) string {
		return [...]string{"Start", "Landing", "Checkpoint", "Finish"}[t] + " · " + e.env.Keys.Label(toolKeys[t][0])
	}
	spare := r.W + gap
	for _, t := range tools {
		spare -= f.Width(paint.Small, labelOf(t)) + gap
	}
	for _, t := range tools {
		place, ink := r.CutLeft(f.Width(paint.Small, labelOf(t))+spare/float64(len(tools)), gap), f.Theme.Gain
		if t == startTool {
			ink = f.Theme.Cap
		}
		if layOutTab(f, place, paint.Small, labelOf(t), e.marks.tool == t, ink) {
			e.marks.choose(t)
		}
	}
}

// layOutTab shows one of several choices, in ink if it is the chosen one. If it was just activated it reports that, and
// gives the focus back to the map.
func layOutTab(f *widget.Form, r paint.Rect, font paint.Font, label string, chosen bool, ink paint.Color) bool {
	t, face := f.Interact(r), f.Theme.Control
	if !chosen {
		face, ink = f.Theme.Panel, f.Theme.Quiet
	}
	f.Face(r, face, t)
	f.Label(r, paint.Centre, font, ink, label)
	if chosen {
		f.Round(paint.Box(r.X+12, r.Bottom()-4.5, r.W-24, 2.5), 1, ink)
	}
	if t.Activated {
		f.Focus(0)
	}
	return t.Activated
}

// layOutWords says what is wrong, or else what is marked and, where there is room, what a click does now.
func (e *explorer) layOutWords(f *widget.Form, r paint.Rect) {
	m := e.marks
	if wrong := cmp.Or(m.refusal, m.fault); wrong != "" {
		f.Paragraph(r, paint.Left, paint.Small, f.Theme.Loss, wrong)
		return
	}
	ink := f.Theme.Text
	if m.note != "" {
		f.Flow(&r, paint.Small, ink, m.note, 0)
		ink = f.Theme.Quiet
	}
	if prompt := e.prompt(); m.note == "" || f.Height(paint.Small, r.W, prompt) <= r.H+1 {
		f.Paragraph(r, paint.Left, paint.Small, ink, prompt)
	}
}

// prompt says what a click does now, unless that is plain.
func (e *explorer) prompt() string {
	switch m := e.marks; {
	case m.kind == aSpot:
		return "Click on any floor to stand there, and drag the arrow to turn. Choose Jump to drill one, or Course to race the clock."
	case m.showsLanding():
		return ""
	case m.tool == landingTool:
		return "Click on the floor or the teleporter that the jump should reach. A start and a landing make a drill."
	case m.kind == aJump:
		return "Click where the jump should start, with room for a run-up. Then choose Landing."
	case m.tool == startTool:
		return "Click where the course should start, and drag the arrow to turn."
	case m.tool == finishTool && m.hasFinish:
		return "A click moves the finish."
	case m.tool == finishTool:
		return "Click on the floor where the course should end."
	case len(m.gates) == 0:
		return "Click along the way to add checkpoints, in order. They stop short cuts, and each gives a split. Then choose Finish."
	case m.nextCheckpoint() < len(m.gates):
		return fmt.Sprintf("A click inserts checkpoint %d.", m.nextCheckpoint()+1)
	default:
		return fmt.Sprintf("A click adds checkpoint %d. After the last, choose Finish.", m.nextCheckpoint()+1)
	}
}

// layOutOrder steps through the start and the gates.
func (e *explorer) layOutOrder(f *widget.Form, r paint.Rect) {
	names, course := []string{"Start"}, e.marks.course()
	for i := range course.Gates {
		names = append(names, course.GateName(i))
	}
	if i, changed := widget.Choice(f, r, "Edit", e.marks.chosen-theStart, names...); changed {
		e.view.goTo(i + theStart)
	}
}

func (e *explorer) layOutRuleset(f *widget.Form, r paint.Rect) {
	rulesets := e.marks.level.Stage.Map.Rulesets()
	var titles []string
	for _, ruleset := range rulesets {
		titles = append(titles, ruleset.Title())
	}
	i, changed := widget.Choice(f, r, "Rules", slices.Index(rulesets, e.marks.level.Ruleset), titles...)
	if !changed {
		return
	}
	if level := e.env.Maps.LevelOf(e.marks.level.Map.Hash, rulesets[i]); level != nil {
		e.env.LoadLevel(level, func(level *levels.Level) {
			e.marks.level = level
			e.marks.bringMovers() // the works may not suit this ruleset
			e.marks.changed()
		})
	}
}

func (e *explorer) layOutNumbers(f *widget.Form, row func() paint.Rect) {
	if gate, chosen := e.marks.chosenGate(); chosen {
		if size, changed := f.Number(row(), "Size", gate.Size, edit.UsualGate, widget.Scale{Low: edit.SmallestGate, High: edit.LargestGate, Step: 16}); changed {
			e.marks.resize(size)
		}
		heights := widget.Scale{Low: edit.LowestGate, High: 2 * edit.TallestGate, Step: 16}
		if height, changed := f.Number(row(), "Reaches up", gate.Height(), gate.Height(), heights); changed {
			e.marks.setGate(gate.WithHeight(height))
		}
		return
	}
	start := &e.marks.start
	facing := math.Mod(math.Round(start.Yaw)+720, 360)
	if yaw, changed := f.Number(row(), "Facing", facing, facing, widget.Scale{Low: -360, High: 720, Step: 5, Unit: "°"}); changed {
		e.marks.face(yaw)
	}
	if speed, changed := f.Number(row(), "Speed", math.Round(start.Speed), 0, widget.Scale{High: levels.MaxSpeed, Step: 20}); changed {
		start.Speed = speed
		e.marks.changed()
	}
	if e.marks.kind == aJump {
		sizes := widget.Scale{Low: edit.SmallestLanding, High: edit.LargestLanding, Step: 16}
		if size, changed := f.Number(row(), "Landing size", e.marks.landingSize, edit.UsualLanding, sizes); changed {
			e.marks.resize(size)
		}
	}
	if e.marks.kind != aSpot {
		e.layOutGear(f, row)
	} else if m := e.marks; m.level.Suits(m.left) && f.Toggle(row(), "Map as it was left", m.keepsLeft) {
		m.keepLeft(!m.keepsLeft)
	}
}
