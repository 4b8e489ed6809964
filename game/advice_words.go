package game

import (
	"fmt"
	"math"

	"wishdir/game/internal/whatif"
	"wishdir/levels"
	"wishdir/movement"
)

// Actions in braces stand for the player's own keys: see [levels.FillKeys].
const (
	noHopsAdvice  = "There is no hop to explain: jump, hold {left} or {right} in the air, and turn that way."
	fewHopsAdvice = "That was too little hopping to judge: try three or four hops in a row."
	nothingAdvice = "No one change stands out. Keep the same rhythm, and it will get smoother."
)

// A wording says what to do, what the run showed, and how the cured run differs.
type wording struct{ headline, detail, cured string }

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func (s *study) words(cure whatif.Cure) wording {
	h := &s.habits
	switch cure.Cause {
	case levels.LateJump:
		return s.lateJumpWords()
	case levels.OnFoot:
		return wording{"Keep hopping: press {jump} again in the air, every time.",
			"You were on foot for " + percent((h.RunUp+h.OnFoot)/h.Seconds) + " of the run, and the ground takes you back to running speed.", "hopping on"}
	case levels.JumpHeldDown:
		return wording{"Let go of {jump} in the air.",
			"It was down for " + percent(h.JumpDown) + " of each flight, which weakens your push. Press it again just before you land.", "letting go of jump"}
	case levels.ForwardHeld:
		return wording{"Let go of {forward} once you are in the air.",
			"It was down for " + percent(h.ForwardHeld) + " of your flights. Hold only the side key that you are turning towards.", "without forward"}
	case levels.NoKey:
		if s.isQuake3() {
			return wording{"Keep {forward} and one side key down in the air.", "No side key was down for " + percent(h.NoSideKey) + " of your flights.", "with the keys down"}
		}
		return wording{"Hold {left} as you turn left, and {right} as you turn right.",
			"No side key was down for " + percent(h.NoSideKey) + " of your flights, and only they add speed.", "with a side key down"}
	case levels.WrongKey:
		return wording{"Match the key to the turn.", "You turned away from the key that you held: {left} goes with a left turn, and {right} with a right.", "with matching keys"}
	case levels.WeakerKeys:
		return wording{"Run, don't walk.", "A walking key asks for less speed, and pushes less.", "running"}
	case levels.Switch:
		return s.switchWords()
	case levels.UnderTurn, levels.OverTurn:
		return s.turnWords(cure)
	case levels.EdgeFriction:
		return wording{"Take off before the striped band at an edge.", "The ground takes twice as much there.", "clear of the edges"}
	case levels.LandingAim:
		return wording{"Tap {forward} just before you land.", "The ground pushes far harder than the air. The tap must cover the landing, and needs {run} held with always-run off, or always-run for every move.", "with the tap"}
	}
	return wording{"Keep clear of the walls.", "Each touch takes speed: begin your turns sooner, and bring more speed to a gap.", "clear of the walls"}
}

func (s *study) lateJumpWords() wording {
	h := &s.habits
	w := wording{"Press {jump} again before you land.",
		fmt.Sprintf("%d of your %d jumps came late. The press waits for the ground, so it needs no timing.", h.Late, max(h.Landings, h.Late)), "jumping on time"}
	if s.neverReleases() {
		w.headline, w.detail = "Let go of {jump}, and press it again in the air.", "A held key never jumps twice. A fresh press waits for the ground, so it needs no timing."
	}
	return w
}

func (s *study) switchWords() wording {
	h := &s.habits
	const cured = "switching in step"
	millis := 10 * math.Round(100*h.KeyError)
	switch {
	case s.isQuake3():
		return wording{"Swing across faster when you change sides.", "Until the view is out on the new side, the keys add nothing.", "switching quickly"}
	case h.KeyGaps > max(h.EarlyKeys, h.LateKeys):
		return wording{"Press the new side key as the old one comes up.", fmt.Sprintf("When you changed sides, no key was down for about %.0f ms.", millis), cured}
	case h.EarlyKeys > h.LateKeys:
		return wording{"Change keys a little later.", fmt.Sprintf("Your key came about %.0f ms before the mouse turned back. Wait for the mouse.", millis), cured}
	}
	return wording{"Change keys a little sooner.", fmt.Sprintf("Your key came about %.0f ms after the mouse turned back. Move both together.", millis), cured}
}

func (s *study) turnWords(cure whatif.Cure) wording {
	under := cure.Cause == levels.UnderTurn
	switch {
	case s.isQuake3() && under:
		return wording{fmt.Sprintf("Look about %.0f° further to the side of your key.", cure.Degrees), "Nearer your path than the green, the keys add nothing at all.", "looking further out"}
	case s.isQuake3():
		return wording{fmt.Sprintf("Look about %.0f° less far to the side.", cure.Degrees), "The gain is greatest at the inner edge of the green, and falls away beyond it.", "looking less far out"}
	case under && s.holdsForward():
		return wording{"Turn a little faster.", "While {forward} is down, only a wide, quick swing gains anything.", "turning faster"}
	case s.holdsForward():
		return wording{"Turn a little slower.", "Too fast a turn brakes.", "turning slower"}
	case under:
		return wording{"Turn a little faster.", "Keep the mouse moving, until the needle over your head stands in the green.", "turning faster"}
	}
	return wording{"Turn a little slower.", "Too fast a turn brakes. Ease off until the needle over your head stands in the green.", "turning slower"}
}

// hints are a few words on how to cure each cause that can be cured.
var hints = [levels.CauseCount]string{
	levels.EdgeFriction: "jump before the striped edge",
	levels.LandingAim:   "tap {forward} as you land",
	levels.LateJump:     "press {jump} again before you land",
	levels.JumpHeldDown: "let go of {jump} in the air",
	levels.NoKey:        "hold {left} or {right}, and turn that way",
	levels.WeakerKeys:   "add {forward} for more speed",
	levels.ForwardHeld:  "let go of {forward} in the air",
	levels.Switch:       "change key and turn together",
	levels.WrongKey:     "{left} with a left turn, {right} with a right",
	levels.UnderTurn:    "turn a little faster",
	levels.OverTurn:     "turn a little slower",
	levels.Contact:      "keep clear of the walls",
	levels.OnFoot:       "keep hopping",
}

// Hint returns a few words on how to cure cause under ruleset, or "" if nothing can.
func Hint(cause levels.Cause, ruleset movement.Ruleset) string {
	if cause == levels.NoKey && ruleset.IsQuake3() {
		return "hold {forward} and a side key, and turn that way"
	}
	return hints[cause]
}
