package overview

import (
	"fmt"
	"math"
	"slices"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

const panelRow, panelGap = 34, 6

// layOutPanel keeps its widgets in the same order whatever is marked, so that the focus stays put.
func (e *explorer) layOutPanel(f *widget.Form, panel paint.Rect) {
	opacity := f.Opacity
	f.Opacity = 1
	f.Fill(panel, f.Theme.Void)
	f.Opacity = opacity
	panel = panel.Inset(12, 8)
	row := func() paint.Rect { return panel.CutTop(panelRow, panelGap) }

	tools := row()
	for i, label := range [...]string{startTool: "Start · " + e.env.Keys.Label(startKeys[0]), landingTool: "Landing · " + e.env.Keys.Label(landingKeys[0])} {
		r, face, ink := tools.Column(i, 2, panelGap), f.Theme.Panel, f.Theme.Quiet
		if e.marks.tool == tool(i) {
			face, ink = f.Theme.Control, [...]paint.Color{f.Theme.Cap, f.Theme.Gain}[i]
		}
		if f.ColoredButton(r, label, face, ink) {
			e.marks.choose(tool(i))
			f.Focus(0)
		}
		if e.marks.tool == tool(i) {
			f.Round(paint.Box(r.X+12, r.Bottom()-5, r.W-24, 2.5), 1, ink)
		}
	}
	note, ink := e.prompt(&f.Theme)
	f.Paragraph(panel.CutTop(4*paint.Small.Line(), panelGap).Inset(4, 0), paint.Left, paint.Small, ink, note)

	e.layOutRuleset(f, row())
	e.layOutNumbers(f, func() paint.Rect {
		if f.NextIsFocused() && !f.Typing() && len(f.In.Typed) == 0 && f.In.Take(control.Enter) {
			e.confirm() // the pointer may only have strayed over the row
		}
		return row()
	})
	label := "Play from here · Enter"
	if e.marks.hasLanding || e.marks.tool == landingTool {
		label = "Practise this jump · Enter"
	}
	face, ink := f.Theme.Gain, f.Theme.Void
	if !e.marks.playable && (e.marks.hasLanding || e.marks.tool == landingTool) {
		face, ink = f.Theme.Panel, f.Theme.Quiet
	}
	if f.ColoredButton(panel.CutTop(widget.RowHeight, panelGap), label, face, ink) {
		e.confirm()
	}
	second := widget.Action{Label: "Mark a landing", Do: func() { e.marks.choose(landingTool); f.Focus(0) }}
	if e.marks.hasLanding || e.marks.tool == landingTool {
		second = widget.Action{Label: "No landing", Do: func() { e.marks.hasLanding, e.marks.tool = false, startTool; e.marks.changed() }}
	}
	f.SmallButtons(panel.CutTop(30, 10), widget.Action{Label: "Save the spot", Do: e.saveSpot}, second)

	back := panel.CutBottom(panelRow, panelGap)
	e.layOutSaved(f, panel)
	if f.Button(back, "Back · Esc") {
		f.Requests.Close = true
	}
}

// prompt says what a click does now, or what is wrong.
func (e *explorer) prompt(theme *paint.Theme) (string, paint.Color) {
	switch {
	case e.marks.refusal != "":
		return e.marks.refusal, theme.Loss
	case e.marks.hasLanding && !e.marks.playable:
		return e.marks.note, theme.Loss
	case e.marks.hasLanding:
		return e.marks.note, theme.Text
	case e.marks.tool == landingTool:
		return "Click on the floor that the jump should reach. A start and a landing make a drill.", theme.Text
	}
	return "Click on any floor to stand there, and drag the arrow to turn. To drill a jump, leave room for a run-up, and mark its landing.", theme.Text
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
			e.marks.changed()
		})
	}
}

func (e *explorer) layOutNumbers(f *widget.Form, row func() paint.Rect) {
	start := &e.marks.jump.Start
	facing := math.Mod(math.Round(start.Yaw)+720, 360)
	if yaw, changed := f.Number(row(), "Facing", facing, facing, widget.Scale{Low: -360, High: 720, Step: 5, Unit: "°"}); changed {
		e.marks.face(yaw)
	}
	if speed, changed := f.Number(row(), "Speed", math.Round(start.Speed), 0, widget.Scale{High: levels.MaxSpeed, Step: 20}); changed {
		start.Speed = speed
		e.marks.changed()
	}
	sizes := widget.Scale{Low: edit.SmallestLanding, High: edit.LargestLanding, Step: 16}
	if size, changed := f.Number(row(), "Landing size", e.marks.jump.Size, edit.UsualLanding, sizes); changed {
		e.marks.resize(size)
	}
}

// layOutSaved lists as many of the map's jumps and spots as there is room for.
func (e *explorer) layOutSaved(f *widget.Form, r paint.Rect) {
	const height, gap = 28, 4
	items := e.saved()
	if len(items) == 0 || r.H < height {
		return
	}
	all := r.CutBottom(height, gap)
	if r.H >= 20+height {
		f.Label(r.CutTop(18, 2).Inset(4, 0), paint.Left, paint.Small, f.Theme.Quiet, "YOURS ON THIS MAP")
	}
	for _, item := range items[:min(len(items), max(0, int((r.H+gap)/(height+gap))))] {
		place := r.CutTop(height, gap)
		t := f.Interact(place)
		f.Face(place, f.Theme.Panel, t)
		place = place.Inset(10, 0)
		place.CutRight(f.Label(place, paint.Right, paint.Small, f.Theme.Quiet, item.kind), 8)
		f.Label(place, paint.Left, paint.Small, f.Theme.Text, item.name)
		if t.Activated {
			item.show()
			f.Focus(0)
		}
	}
	f.SmallButtons(all, widget.Action{Label: fmt.Sprintf("Jumps and spots · %d", len(items)), Do: func() { e.env.Show(&savedPage{e}) }})
}
