package ledger

import (
	"cmp"
	"slices"

	"wishdir/levels"
)

var titles = [levels.CauseCount]string{
	levels.LandingFriction: "landing friction",
	levels.EdgeFriction:    "edge friction",
	levels.LandingAim:      "landing aim",
	levels.LateJump:        "late jump",
	levels.JumpHeldDown:    "jump held",
	levels.NoKey:           "no key",
	levels.WeakerKeys:      "weaker keys",
	levels.ForwardHeld:     "forward held",
	levels.Switch:          "switching sides",
	levels.WrongKey:        "wrong key",
	levels.UnderTurn:       "under-turn",
	levels.OverTurn:        "over-turn",
	levels.Contact:         "contact",
	levels.Rounding:        "rounding",
	levels.Triggers:        "pad or teleport",
	levels.OnFoot:          "on foot",
	levels.Water:           "water",
	levels.Corner:          "corners",
	levels.Slick:           "slick",
	levels.SlowStart:       "the start",
	levels.Fall:            "falls",
	levels.Shot:            "shot",
	levels.Crouch:          "crouch held",
}

// Title returns the name under which players see the line for cause.
func Title(cause levels.Cause) string { return titles[cause] }

var incurable = levels.SetOf(levels.LandingFriction, levels.Rounding, levels.Triggers, levels.Water, levels.Shot, levels.Crouch)

// Curable reports whether better technique would shrink the line for cause.
func Curable(cause levels.Cause) bool { return !incurable.Has(cause) }

// Ranked appends to buffer the causes whose lines gain or lose threshold u/s or more, with the greatest loss
// first.
func (a *Account) Ranked(threshold float64, buffer []levels.Cause) []levels.Cause {
	for cause := range levels.CauseCount {
		if loss := a.Lines[cause]; loss >= threshold || -loss >= threshold {
			buffer = append(buffer, cause)
		}
	}
	slices.SortStableFunc(buffer, func(x, y levels.Cause) int { return cmp.Compare(a.Lines[y], a.Lines[x]) })
	return buffer
}
