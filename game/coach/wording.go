package coach

import (
	"fmt"
	"math"
	"strings"

	"wishdir/game/coach/internal/whatif"
	"wishdir/game/ledger"
	"wishdir/levels"
)

// Actions in braces stand for the player's own keys: see [levels.FillKeys].
const (
	noHopsAdvice   = "There is no hop to explain: jump, hold {left} or {right} in the air, and turn that way."
	fewHopsAdvice  = "That was too little hopping to judge: try three or four hops in a row."
	withheldAdvice = "Apart from its shots or crouches, that had too little hopping to judge."
	heldUpAdvice   = "Apart from the time that doors, lifts or moving floors decided, that had too little hopping to judge."
	noJumpAdvice   = "You did not jump. Run, press {jump}, and press it again after every jump."
)

// A wording says what to do, what the run showed, and how the cured run differs.
type wording struct{ headline, detail, cured string }

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// words returns what to say of cure.
func (s *analysis) words(cure whatif.Cure) wording {
	h, p := &s.habits, phrasesFor(cure.Cause, s.rules.Ruleset())
	w := wording{p.headline, p.detail, p.cured}
	fill := func(share float64) { w.detail = fmt.Sprintf(w.detail, percent(share)) }
	switch cure.Cause {
	case levels.LateJump:
		w.detail = fmt.Sprintf(w.detail, h.Late, max(h.Landings, h.Late))
		if s.neverReleases() {
			w.headline, w.detail = "Let go of {jump}, and press it again in the air.", "A held key never jumps twice. A fresh press waits for the ground, so it needs no timing."
		}
	case levels.OnFoot:
		fill((h.RunUp + h.OnFoot) / h.Seconds)
	case levels.JumpHeldDown:
		fill(h.JumpDown)
	case levels.ForwardHeld:
		fill(h.ForwardHeld)
	case levels.NoKey:
		fill(h.NoSideKey)
	case levels.Switch:
		if !s.isQuake3() {
			w.headline, w.detail = s.switchWords()
		}
	case levels.UnderTurn, levels.OverTurn:
		if s.isQuake3() {
			w.headline = fmt.Sprintf(w.headline, cure.Degrees)
		}
		if side, _ := s.sideWith(cure.Cause); side != 0 {
			w.headline = fmt.Sprintf("%s, but only to the %s.", strings.TrimSuffix(w.headline, "."), SideName(side))
		}
	}
	return w
}

// sideWith returns the side, 1 or −1, whose figure alone shows cause, which is a fault of the turn. It is 0 if both do or neither does, or
// if the other's is missing or little better. opposed says that a side's figure shows the opposite fault.
func (s *analysis) sideWith(cause levels.Cause) (side int, opposed bool) {
	verdict := ledger.TooLittle
	if cause == levels.OverTurn {
		verdict = ledger.TooMuch
	}
	for _, each := range [...]int{1, -1} {
		switch turning := s.meter.turning(float64(each)); {
		case turning.lean() == verdict:
			side += each
		case turning.lean() != ledger.Idle:
			opposed = true
		}
	}
	own, other := s.meter.turning(float64(side)), s.meter.turning(float64(-side))
	if side == 0 || other.share() == nil || !opposed && *other.share()-*own.share() < lopsidedGap {
		return 0, opposed
	}
	return side, opposed
}

// spareOtherSide says that a change of the turn is for side alone.
func (s *analysis) spareOtherSide(side int) string {
	text := "That is for the " + SideName(side) + " alone"
	if other := s.meter.turning(float64(-side)); other.lean() != ledger.Idle {
		return fmt.Sprintf("%s: your %s turns are %s.", text, SideName(-side), leanWords(other.lean(), s.rules.Ruleset()))
	}
	return text + "."
}

// cleanAdvice is for a run to which no cure would add much speed. It says what is left, by the weaker side's figure.
func (s *analysis) cleanAdvice() Advice {
	advice, least, weaker := Advice{Headline: "A clean run.", isClean: true}, math.Inf(1), 0
	for _, side := range [...]int{1, -1} {
		if turning := s.meter.turning(float64(side)); turning.share() != nil && *turning.share() < least {
			least, weaker = *turning.share(), side
		}
	}
	switch {
	case weaker == 0 || s.turnIsSet:
		advice.Detail = "What is left is the line that you take."
	case least >= 100*ledger.OnTargetShare:
		advice.Detail = fmt.Sprintf("What is left is the finest aim: you won %.0f%% of the gain on your weaker side.", least)
	default:
		advice.Headline = "No bad habit: what is left is a steadier turn."
		advice.Detail = fmt.Sprintf("Turning %s you won %.0f%% of the gain, and %.0f%% is on target.", SideName(weaker), least, 100*ledger.OnTargetShare)
	}
	return advice
}

func (s *analysis) keyErrorMillis() float64 { return 10 * math.Round(100*s.habits.KeyError) }

// switchWords agree with the figure of the keys' timing.
func (s *analysis) switchWords() (headline, detail string) {
	millis, early, lag := s.keyErrorMillis(), s.habits.EarlyKeys > s.habits.LateKeys, s.meter.keyLag()
	if lag != nil && math.Abs(*lag) > crispLag && !s.hasKeyGaps() {
		millis, early = math.Abs(*lag), *lag < 0
	}
	switch {
	case s.hasKeyGaps():
		return "Press the new side key as the old one comes up.", fmt.Sprintf("When you changed sides, no key was down for about %.0f ms.", millis)
	case lag != nil && math.Abs(*lag) <= crispLag:
		return keysTogether, fmt.Sprintf("Your key and your turn were often about %.0f ms apart when you changed sides. Make them one movement.", millis)
	case early:
		return keysLater, fmt.Sprintf("Your key came about %.0f ms before you turned back. Wait for the turn.", millis)
	}
	return keysSooner, fmt.Sprintf("Your key came about %.0f ms after you turned back. Change both together.", millis)
}

func (s *analysis) hasKeyGaps() bool {
	return s.habits.KeyGaps > max(s.habits.EarlyKeys, s.habits.LateKeys)
}

// SideName returns "left" for the side 1, and "right" for −1.
func SideName(side int) string {
	if side > 0 {
		return "left"
	}
	return "right"
}

func lowerFirst(sentence string) string { return strings.ToLower(sentence[:1]) + sentence[1:] }

// CountOf writes n of thing for a sentence, as "one demo" or "3 demos".
func CountOf(n int, thing string) string {
	if n == 1 {
		return "one " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
