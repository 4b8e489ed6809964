package review

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

func (v *viewer) layOutButtons(f *widget.Form, bar paint.Rect) {
	toggle := "Pause"
	if v.paused {
		toggle = "Play"
	}
	actions := []widget.Action{
		{Label: toggle, Do: v.toggle},
		{Label: "‹ Hop", Do: func() { v.seekHop(false) }},
		{Label: "Hop ›", Do: func() { v.seekHop(true) }},
		{Label: fmt.Sprintf("%g×", viewerSpeeds[v.speed]), Do: func() { v.speed = (v.speed + 1) % len(viewerSpeeds) }},
	}
	if choice, choosing := v.subject.(*stretchChoice); choosing {
		actions = append(choice.actions(), actions...)
	} else if v.canBePlayed() {
		actions = append(actions, v.subject.actions()...)
	}
	f.Buttons(bar, true, append(actions, widget.Action{Label: "Back", Do: v.env.Screens.Pop})...)
}

// canBePlayed reports whether the player can go into the run's level.
func (v *viewer) canBePlayed() bool { return !v.env.Host.Traits().TouchOnly && v.subject.hasLevel() }

func (v *viewer) takeOver() {
	if v.canBePlayed() {
		v.subject.takeOver(v.handOverTick())
	}
}

func (v *viewer) takeOverAction() widget.Action {
	return widget.Action{Label: v.env.Keys.WithKey("Take over", control.Rewind), Do: v.takeOver}
}

// handOverTick is the moment shown, or just before the take-off of a jump that is
// under way. In a finished run it leaves at least half a second to play.
func (v *viewer) handOverTick() int {
	ticks := func(seconds float64) int { return int(seconds / v.run.Rules().TickSeconds()) }
	tick := v.run.Tick()
	if before := game.BeforeTakeOff(v.run); !v.run.State().OnGround && tick-before <= ticks(1) {
		tick = before
	}
	if v.whole.Outcome() != judge.Playing {
		tick = min(tick, max(0, v.whole.Tick()-ticks(0.5)))
	}
	return tick
}

func (v *viewer) studyActions() []widget.Action {
	if choice, choosing := v.subject.(*stretchChoice); choosing {
		return choice.shortcuts()
	}
	actions := []widget.Action{
		{Label: "Report", Do: func() { v.env.Open.Report(v.opened) }},
		{Label: "Compare", Do: func() { v.env.Open.CompareWith(v.opened) }},
	}
	if shown, isDemo := v.subject.(*demoRun); isDemo && shown.hasLevel() {
		actions = append(actions, widget.Action{Label: "Make a course", Do: shown.chooseStretch})
	}
	if v.opened.Keepable {
		actions = append(actions, widget.Action{Label: "Keep", Do: v.keep})
	}
	return actions
}

func (v *viewer) keep() {
	run := v.opened.Recording()
	v.env.Career.Edit(career.IDOf(run), func(shelf career.Shelf) error { return shelf.Keep(run) })
	v.env.SaveAndSay(v.env.Career, "It is under Replays, Kept, where you can name it.")
	v.opened.Keepable = false
}
