package coach

import (
	"fmt"
	"math"
	"strings"

	"wishdir/game/coach/timesheet"
	"wishdir/levels"
	"wishdir/movement"
)

// A timeWording says what cost the time, as a clause, and what to do about it.
type timeWording struct{ fault, remedy string }

// timePhrases has a row for each line that a sheet can have, but for corners.
var timePhrases = [levels.CauseCount]timeWording{
	levels.LateJump:     {"you jump late", "Press {jump} again before you land: the press waits for the ground."},
	levels.JumpHeldDown: {"you hold {jump} in the air", "That weakens your push. Let go as you leave the ground, and press it again just before you land."},
	levels.NoKey:        {"you fly with no side key down", "Hold {left} as you turn left, and {right} as you turn right."},
	levels.WeakerKeys:   {"you walk in the air", "Run: a walking key asks for less speed, and pushes less."},
	levels.ForwardHeld:  {"you hold {forward} in the air", "Let go of it as you jump, and hold only the side key that you are turning towards."},
	levels.Switch:       {"you lose the push as you change sides", keysTogether},
	levels.WrongKey:     {"you turn away from the key that you hold", "Match them: {left} goes with a left turn, and {right} with a right."},
	levels.UnderTurn:    {"you turn too slowly in the air", "Keep turning all through the flight, a little faster, and change sides sooner to hold your line."},
	levels.OverTurn:     {"you turn too fast in the air", "That brakes. Turn a little slower, and evenly."},
	levels.Contact:      {"walls take your speed", "Begin your turns sooner, and leave the wall some room."},
	levels.OnFoot:       {"you run where you could hop", "The ground takes you back to running speed. Press {jump} again in the air, every time."},
	levels.Slick:        {"you gain too little on slick", "Stay down on it with {forward} and a side key, and keep turning towards that key."},
	levels.SlowStart:    {"your start is slow", "Set off at once with {forward} and a side key, turn towards that key all through the run-up, and jump out of the turn."},
	levels.Fall:         {"you fell, and had to go again", "Make sure of that jump before you try for more speed."},
}

// quake3TimePhrases take the place of those rows where an angle is held, and not a rate of turn.
var quake3TimePhrases = map[levels.Cause]timeWording{
	levels.NoKey:      {"you fly with no side key down", "Keep {forward} and one side key down in the air, and look out to that side."},
	levels.Switch:     {"you lose the push as you change sides", "Swing across faster: until the view is out on the new side, the keys add nothing."},
	levels.WeakerKeys: {"your keys push too weakly", "Hold {forward} and a side key together, at a run. A side key alone turns you, and gains next to nothing."},
	levels.UnderTurn:  {"you look too near your path as you strafe", "The keys add nothing there. Look a few degrees further to the side of your key, and keep turning as you gain."},
	levels.OverTurn:   {"you look too far out as you strafe", "The gain falls away there. Look a few degrees less far to the side of your key."},
}

// sideKeyCorners are for the rulesets in which the side key alone turns hard, by how the speed was lost.
var sideKeyCorners = [...]timeWording{
	timesheet.LooseAim: {"you gain too little in corners", "Take them on the side key alone, in one even turn. It gains for as long as the mouse keeps moving."},
	timesheet.Braking:  {"you brake with the side key in corners", "The mouse gets ahead of your path. Begin the turn sooner, and turn more slowly and evenly."},
	timesheet.Steering: {"you steer through corners with {forward} alone", "That keeps your speed, and adds none. Turn on the side key alone, which gains as it turns."},
	timesheet.Coasting: {"you coast through corners with no key down", "Hold the side key alone all through the turn, which gains as it turns."},
}

// sheetWords returns what to say of the line of sheet for cause, in ruleset.
func sheetWords(sheet *timesheet.Sheet, cause levels.Cause, ruleset movement.Ruleset) timeWording {
	w := timePhrases[cause]
	if own, differs := quake3TimePhrases[cause]; differs && ruleset.IsQuake3() {
		w = own
	}
	switch worst, _ := sheet.Worst(cause); {
	case cause == levels.Corner && ruleset.Has(movement.StrafeAccelerate):
		return sideKeyCorners[worst.Manner]
	case cause == levels.Corner:
		return timeWording{"you turn too sharply in corners", "That brakes. Begin the turn a hop sooner, and make it one even sweep."}
	case cause == levels.WeakerKeys && ruleset.Has(movement.AirControl):
		return timeWording{"you steer where you could strafe", "Where the way is nearly straight, {forward} and a side key together gain far more than either alone."}
	case cause == levels.LateJump && sheet.Count(cause) == 1:
		w.fault = "one jump came late"
	case cause == levels.Contact && sheet.Count(cause) == 1:
		w.fault = "a wall took your speed"
	case cause == levels.SlowStart && sheet.Start.IsCircle() && sheet.Start.Speed < sheet.Start.Good:
		return timeWording{"your circle jump could be faster", sheet.Start.Cure}
	case cause == levels.SlowStart && sheet.Start.Cure != "":
		w.remedy = sheet.Start.Cure
	case cause == levels.SlowStart && sheet.Start.IsCircle():
		return timeWording{"your run-up takes too long", "The take-off is sound, but the clock is running: set off at once, and begin the turn sooner."}
	}
	return w
}

// timeWords is [sheetWords], with what the run's hops show of the keys.
func (s *analysis) timeWords(sheet *timesheet.Sheet, cause levels.Cause) timeWording {
	w := sheetWords(sheet, cause, s.rules.Ruleset())
	switch {
	case (cause == levels.OnFoot || cause == levels.LateJump) && s.neverReleases():
		return timeWording{"you keep {jump} down, so you stop hopping", "A held key never jumps twice. Let go, and press it again in the air."}
	case cause == levels.UnderTurn || cause == levels.OverTurn:
		return s.sided(w, cause)
	case cause != levels.Switch || s.isQuake3():
	case s.meter.keyLag() != nil && math.Abs(*s.meter.keyLag()) <= crispLag && !s.Technique().KeysUneven:
		w.remedy = "Your keys are on time, but the turn pauses as it reverses. Reverse it more sharply, or change sides less often."
	case s.habits.KeyError > 0:
		headline, detail := s.switchWords()
		w.remedy = headline + " " + detail
	}
	return w
}

// sided returns w, the words for cause, which is a fault of the turn, so that they agree with the figure of each side.
func (s *analysis) sided(w timeWording, cause levels.Cause) timeWording {
	switch side, opposed := s.sideWith(cause); {
	case side != 0:
		w.fault = strings.TrimSuffix(w.fault, " in the air") + " to the " + SideName(side)
		w.remedy += " " + s.spareOtherSide(side)
	case opposed && s.isQuake3():
		return timeWording{"your angle wanders as you strafe", "It is too narrow at some moments, and too wide at others. Hold one angle to your path."}
	case opposed:
		return timeWording{"your turn is uneven", "It is too slow at some moments, and too fast at others. Make each turn one even sweep."}
	}
	return w
}

// timeWords says no more than a demo shows.
func (s observedStudy) timeWords(cause levels.Cause) timeWording {
	switch o := s.observation; {
	case cause == levels.JumpHeldDown && o.Crouched:
		return timeWording{"you hold crouch in the air", "That weakens your push. Let go of it, unless the way is low."}
	case cause == levels.NoKey && o.OnlyPushes:
		return timeWording{"nothing pushes for much of your flights", "Hold only the side key that you are turning towards. This demo cannot tell no key from the wrong key, or from {forward} held."}
	case cause == levels.Switch && o.OnlyPushes:
		return timePhrases[cause]
	}
	return s.analysis.timeWords(s.observation.Sheet, cause)
}

// describeWorst says where cause cost most in sheet, or returns "" if it has no place.
func describeWorst(sheet *timesheet.Sheet, cause levels.Cause) string {
	worst, placed := sheet.Place(cause)
	switch start := &sheet.Start; {
	case !placed:
		return ""
	case cause == levels.SlowStart && start.Speed < start.Good:
		return fmt.Sprintf("Your first take-off was at %.0f u/s, and good players reach %.0f.", start.Speed, start.Good)
	case cause == levels.SlowStart:
		return ""
	}
	when := fmt.Sprintf("The worst was %.1f s into the run", worst.Time)
	if sheet.Count(cause) == 1 {
		when = fmt.Sprintf("It was %.1f s into the run", worst.Time)
	}
	if cause == levels.Fall || worst.Before-worst.After < 1 {
		return when + "."
	}
	return fmt.Sprintf("%s, from %.0f u/s down to %.0f.", when, worst.Before, worst.After)
}
