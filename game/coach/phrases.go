package coach

import (
	"wishdir/levels"
	"wishdir/movement"
)

// phrases are all that is said of one cause. Actions in braces stand for the player's own keys: see
// [levels.FillKeys]. The formatting verbs in headline and detail are filled in from the run.
type phrases struct {
	hint             string // a few words, in play
	habit            string // the instruction for a set, or "" if the hint will do
	headline, detail string // after a run: what to do, and what the run showed
	cured            string // how the cured run differs
}

// What to do about the timing of the side keys.
const (
	keysLater    = "Change keys a little later."
	keysSooner   = "Change keys a little sooner."
	keysTogether = "Change key and turn together."
)

// causePhrases has a row for each cause that can be cured.
var causePhrases = [levels.CauseCount]phrases{
	levels.EdgeFriction: {
		hint: "jump before the striped edge", cured: "clear of the edges",
		headline: "Take off before the striped band at an edge.", detail: "The ground takes twice as much there.",
	},
	levels.LandingAim: {
		hint: "tap {forward} as you land", cured: "with the tap",
		headline: "Tap {forward} just before you land.",
		detail:   "The ground pushes far harder than the air. The tap must cover the landing, and needs {run} held with always-run off, or always-run for every move.",
	},
	levels.LateJump: {
		hint: "press {jump} again before you land", cured: "jumping on time",
		headline: "Press {jump} again before you land.", detail: "%d of your %d jumps came late. The press waits for the ground, so it needs no timing.",
	},
	levels.JumpHeldDown: {
		hint: "let go of {jump} in the air", cured: "letting go of jump",
		headline: "Let go of {jump} in the air.", detail: "It was down for %s of each flight, which weakens your push. Press it again just before you land.",
	},
	levels.NoKey: {
		hint: "hold {left} or {right}, and turn that way", cured: "with a side key down",
		headline: "Hold {left} as you turn left, and {right} as you turn right.", detail: "No side key was down for %s of your flights, and only they add speed.",
	},
	levels.WeakerKeys: {
		hint: "add {forward} for more speed", habit: "Run, don't walk.", cured: "running",
		headline: "Run, don't walk.", detail: "A walking key asks for less speed, and pushes less.",
	},
	levels.ForwardHeld: {
		hint: "let go of {forward} in the air", cured: "without forward",
		headline: "Let go of {forward} once you are in the air.", detail: "It was down for %s of your flights. Hold only the side key that you are turning towards.",
	},
	levels.Switch: {hint: "change key and turn together", cured: "switching in step"}, // the rest depends on which way the keys were out
	levels.WrongKey: {
		hint: "{left} with a left turn, {right} with a right", habit: "Match the key to the turn.", cured: "with matching keys",
		headline: "Match the key to the turn.", detail: "You turned away from the key that you held: {left} goes with a left turn, and {right} with a right.",
	},
	levels.UnderTurn: {
		hint: "turn a little faster", cured: "turning faster",
		headline: "Turn a little faster.", detail: "Keep turning, a little quicker, until the needle over your head stands in the green.",
	},
	levels.OverTurn: {
		hint: "turn a little slower", cured: "turning slower",
		headline: "Turn a little slower.", detail: "Too fast a turn brakes. Ease off until the needle over your head stands in the green.",
	},
	levels.Contact: {
		hint: "keep clear of the walls", cured: "clear of the walls",
		headline: "Keep clear of the walls.", detail: "Each touch takes speed: begin your turns sooner, and bring more speed to a gap.",
	},
	levels.OnFoot: {
		hint: "keep hopping", cured: "hopping on",
		headline: "Keep hopping: press {jump} again in the air, every time.", detail: "You were on foot for %s of the run, and the ground takes you back to running speed.",
	},
}

// quake3Phrases take the place of those rows in the Quake III rulesets, where an angle is held and not a rate of turn.
var quake3Phrases = map[levels.Cause]phrases{
	levels.NoKey: {
		hint: "hold {forward} and a side key, and turn that way", cured: "with the keys down",
		headline: "Keep {forward} and one side key down in the air.", detail: "No side key was down for %s of your flights.",
	},
	levels.Switch: {
		hint: "change key and turn together", habit: "Swing across faster when you change sides.", cured: "switching quickly",
		headline: "Swing across faster when you change sides.", detail: "Until the view is out on the new side, the keys add nothing.",
	},
	levels.UnderTurn: {
		hint: "turn a little faster", habit: "Look further out.", cured: "looking further out",
		headline: "Look about %.0f° further to the side of your key.", detail: "Nearer your path than the green, the keys add nothing at all.",
	},
	levels.OverTurn: {
		hint: "turn a little slower", habit: "Look less far out.", cured: "looking less far out",
		headline: "Look about %.0f° less far to the side.", detail: "The gain is greatest at the inner edge of the green, and falls away beyond it.",
	},
}

func phrasesFor(cause levels.Cause, ruleset movement.Ruleset) phrases {
	if own, differs := quake3Phrases[cause]; differs && ruleset.IsQuake3() {
		return own
	}
	return causePhrases[cause]
}
