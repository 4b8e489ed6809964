package ledger

import (
	"cmp"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// words are what is said about each cause. Actions in braces stand for the
// player's own keys: see [levels.FillKeys].
var words = [levels.CauseCount]struct{ title, cue, advice string }{
	levels.LandingFriction: {title: "landing friction"},
	levels.EdgeFriction: {"edge friction", "jump before the striped edge",
		"Take off before the striped band at an edge, where friction doubles."},
	levels.LandingAim: {"landing aim", "tap {forward} as you land",
		"Tap {forward} just as you land, with always-run off and {run} held: the ground pushes far harder than the air."},
	levels.LateJump: {"late jump", "press {jump} again before you land",
		"Do not time the jump: release {jump} and press it again in mid-air, and the press waits for the ground."},
	levels.JumpHeldDown: {"jump held", "let go of {jump} in the air",
		"Let go of {jump} in flight and press it just before landing: holding it weakens the wish."},
	levels.NoKey: {"no key", "hold {left} or {right}, and turn that way",
		"Keep one side key down in the air: {left} with a left turn, {right} with a right turn."},
	levels.WeakerKeys: {"weaker keys", "add {forward} for more speed",
		"One key alone steers well but gains little: where the way is straight, hold {forward} and a side key together."},
	levels.ForwardHeld: {"forward held", "let go of {forward} in the air",
		"Let go of {forward} once you are airborne, and hold only the side key that you are turning towards."},
	levels.Switch: {"switching sides", "change key and turn together",
		"Make each switch crisp: reverse the turn and change keys in one movement, with no pause between."},
	levels.WrongKey: {"wrong key", "{left} with a left turn, {right} with a right",
		"Match the key to the turn: {left} while turning left, {right} while turning right."},
	levels.UnderTurn: {"under-turn", "turn a little faster",
		"Turn a little faster, and keep pace with the best angle rather than chasing it."},
	levels.OverTurn: {"over-turn", "turn a little slower",
		"Turn a little slower and more evenly: past the best angle the push is wasted, and then it brakes."},
	levels.Contact: {"contact", "keep clear of the walls",
		"Begin your turns sooner and keep clear of walls and slopes: each touch takes speed."},
	levels.Rounding: {title: "rounding"},
	levels.Triggers: {title: "pad or teleport"},
	levels.OnFoot: {"on foot", "keep hopping",
		"Keep hopping: on foot, friction takes you back to running speed within a moment."},
	levels.Water: {title: "water"},
}

const (
	unreleasedCue    = "release {jump}, then press it again"
	unreleasedAdvice = "A held key never jumps twice: release {jump} after take-off, and press it again before you land."
	noKeysCue        = "hold {forward} and a side key, and turn that way"
	noKeysAdvice     = "Keep {forward} and one side key down in the air: {left} with a left turn, {right} with a right turn."
	fellShortAdvice  = "You came down short and hit the far side: bring more speed, or take off nearer the edge."
	alwaysRunAdvice  = "Always-run defeats your forward tap: turn it off and hold {run}, so that the side key outweighs {forward}."
	walkingAdvice    = "Run, don't walk: a walking key asks for less speed, and pushes less."
	brakingAdvice    = "Your wish pointed back against your motion, which brakes: unless you mean to stop, keep it within 90° of your path."
	lookFurther      = "Look a little further to the side of your key: until the wish is past the cap's edge, there is no push at all."
	lookLess         = "Look a little less far to the side: the gain is greatest just past the cap's edge, and falls away beyond it."
	praise           = "Next to nothing was left to gain: keep doing just that."
	noHops           = "There is no hop to explain: jump, hold {left} or {right} in the air, and turn that way."
)

// Title returns a cause's name for players.
func Title(cause levels.Cause) string { return words[cause].title }

// Hint returns a few words on how to cure a cause, or "" if nothing can.
func Hint(cause levels.Cause, ruleset movement.Ruleset) string {
	if cause == levels.NoKey && ruleset.IsQuake3() {
		return noKeysCue
	}
	return words[cause].cue
}

// Text returns the cue in a few words.
func (c *Cue) Text(ruleset movement.Ruleset) string {
	if c.Cause == levels.LateJump && c.Unreleased {
		return unreleasedCue
	}
	return Hint(c.Cause, ruleset)
}

// isMistake is false for what the player cannot change, and for what is a choice.
func isMistake(cause levels.Cause) bool {
	return Curable(cause) && cause != levels.WeakerKeys && cause != levels.OnFoot
}

// Curable reports whether the player can do anything about a cause.
func Curable(cause levels.Cause) bool { return words[cause].advice != "" }

// Ranked lists the causes whose lines are at least so large, gain or loss, with
// the greatest loss first. It appends to buffer.
func (a *Account) Ranked(least float64, buffer []levels.Cause) []levels.Cause {
	for cause := range levels.CauseCount {
		if loss := a.Lines[cause]; loss >= least || -loss >= least {
			buffer = append(buffer, cause)
		}
	}
	slices.SortStableFunc(buffer, func(x, y levels.Cause) int { return cmp.Compare(a.Lines[y], a.Lines[x]) })
	return buffer
}

// Worst returns the cause to work on first, and false if none cost enough to
// mention. That is the curable one that cost the most, except that the forward
// tap and the choice of keys are refinements: they wait until they cost well
// over twice what any mistake does. Excused causes are passed over.
func (a *Account) Worst(excused levels.Set[levels.Cause]) (levels.Cause, bool) {
	const negligible = 0.02 // of the possible gain
	worst, most := levels.Cause(0), max(2, negligible*a.Possible)
	found := false
	for cause := range levels.CauseCount {
		loss := a.Lines[cause]
		if cause == levels.LandingAim || cause == levels.WeakerKeys {
			loss *= 0.4
		} else if cause == levels.OverTurn {
			loss += min(0, a.Lines[levels.Rounding]) // deep in a snap zone, rounding gives it back
		}
		if Curable(cause) && !excused.Has(cause) && loss > most {
			worst, most, found = cause, loss, true
		}
	}
	return worst, found
}

// Worst is [Account.Worst], with no blame for a deliberate run-up.
func (h *Hop) Worst(excused levels.Set[levels.Cause]) (levels.Cause, bool) {
	blamed := h.Account
	blamed.Lines[levels.OnFoot] -= h.Habits.RanUp
	return blamed.Worst(excused)
}

// Advice is one sentence that a player can act on.
type Advice struct {
	// Cause means nothing unless Blames is set.
	Cause  levels.Cause
	Blames bool
	Text   string
}

// Advise chooses the advice for the run so far, and blames no excused cause.
func (l *Ledger) Advise(ruleset movement.Ruleset, excused levels.Set[levels.Cause]) Advice {
	if l.Open.Number == 0 {
		return Advice{Text: noHops}
	}
	cause, found := l.Total.Worst(excused)
	if !found {
		return Advice{Text: praise}
	}
	text, landings := words[cause].advice, max(1, l.Landing.Number)
	habits := l.Total.Habits
	tapDefeated := 2*habits.DefeatedTaps >= landings
	switch {
	case (cause == levels.LateJump || cause == levels.OnFoot) && 3*habits.UnreleasedJumps >= landings:
		text = unreleasedAdvice
	case cause == levels.LandingAim && tapDefeated:
		text = alwaysRunAdvice
	case cause == levels.NoKey && ruleset.IsQuake3():
		text = noKeysAdvice
	case cause == levels.Contact && 2*habits.FellShort > l.Total.Lines[cause]:
		text = fellShortAdvice
	case cause == levels.OverTurn && 2*habits.Braked > l.Total.Lines[cause]:
		text = brakingAdvice
	case cause == levels.OverTurn && ruleset.IsQuake3():
		text = lookLess
	case cause == levels.UnderTurn && ruleset.IsQuake3():
		text = lookFurther
	case cause == levels.WeakerKeys && !ruleset.Has(movement.StrafeAccelerate):
		text = walkingAdvice
	}
	return Advice{cause, true, text}
}
