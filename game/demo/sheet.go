package demo

import (
	"wishdir/game"
	"wishdir/game/coach/timesheet"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/game/ledger"
)

// sheetOf accounts for the time of run, which is one of the track's in a.
func (t *Track) sheetOf(a *game.Attempt, run Run) *timesheet.Sheet {
	terms := timesheet.Terms{First: t.ticks.TicksAt(run.Began - timesheet.LeadIn), From: run.From, Timed: run.Timed != nil}
	if run.From <= a.Tick() {
		terms.Start = timesheet.StartOf(a, run.From)
	}
	if !terms.Start.IsCircle() {
		terms.Start.Good = 0 // a plain jump may be meant, as for an overbounce
	}
	recorder, pushes := timesheet.NewRecorder(terms, run.To), t.watchPushes(terms.First)
	var played ledger.Tick // allocated once for them all
	for tick := terms.First; tick < run.To; tick++ {
		played = t.ticks.Tick(tick)
		seen := timesheet.Tick{Tick: t.ticks.Observed(&played), Rules: t.ticks.RulesAt(tick)}
		switch event := t.ticks.Event(tick); {
		case event == rebuild.JumpPad, event == rebuild.Water, event == rebuild.Flight, event > rebuild.Lag:
			seen.Outside, seen.Report.Teleported, seen.Report.Launched = timesheet.Reset, event >= rebuild.Teleport, event == rebuild.JumpPad
		case t.ridesIn(Stretch{tick, tick + 1}):
			seen.Outside = timesheet.Reset
		case pushes.isNear(tick):
			seen.Outside = timesheet.Pushed
		case !t.ticks.IsSeen(tick):
			seen.Outside = timesheet.Unseen
		case event == rebuild.Contact:
			// The rebuilt ticks put a miss down to friction if they can, and on a slope that is a guess.
			if seen.Lift = t.ticks.Lift(tick); seen.Lift > 0 && seen.Grounded() {
				seen.Outside = timesheet.Unseen
			}
		}
		recorder.Add(seen)
	}
	return recorder.Sheet()
}

// Lost returns the seconds that sheet charges to what happened in h. A flight begins with the tick of its jump.
func (h *Hop) Lost(sheet *timesheet.Sheet) float64 { return sheet.Between(h.From-1, h.To-1) }

// Note says in a few words what sets h apart from plain strafing, going by sheet too, which may be nil. It is "" if nothing does.
func (h *Hop) Note(sheet *timesheet.Sheet) string {
	switch {
	case h.IsDisturbed():
		return "not judged: " + h.Doubt
	case !h.IsPlain():
		return h.Doubt
	case sheet != nil && sheet.IsForced(h.From, h.To):
		return "a forced turn"
	}
	return ""
}

// A pushWatch finds the ticks that belong to a weapon's push. The player aims before it, and is held by it after.
type pushWatch struct {
	ticks *rebuild.Ticks
	// next is the first tick not yet looked at, and latest the last push among those that have been, or −1.
	next, latest int
}

// watchPushes begins at the tick with the index first.
func (t *Track) watchPushes(first int) pushWatch {
	return pushWatch{ticks: t.ticks, next: t.ticks.TicksAt(t.ticks.Seconds(first) - ledger.PushSeconds), latest: -1}
}

// isNear reports whether tick is near a push. tick must never go back.
func (w *pushWatch) isNear(tick int) bool {
	now := w.ticks.Seconds(tick)
	for ; w.next < w.ticks.Len() && w.ticks.Seconds(w.next) <= now+ledger.AimingSeconds; w.next++ {
		if event := w.ticks.Event(w.next); event == rebuild.Knockback || event == rebuild.Pushed {
			w.latest = w.next
		}
	}
	return w.latest >= 0 && w.ticks.Seconds(w.latest) >= now-ledger.PushSeconds
}
