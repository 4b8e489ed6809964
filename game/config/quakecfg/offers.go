package quakecfg

import (
	"fmt"
	"math"
	"strings"

	"wishdir/game/config"
	"wishdir/movement"
)

// An Offer is a change to the rules of play, which the player may take or leave.
type Offer struct {
	Label, Note string
	// Taken starts true where the files leave no doubt. [Findings.TOML] and
	// [Findings.Apply] follow it.
	Taken bool

	patch config.Patch
}

// TOML returns the offer with the keys of config.toml.
func (o Offer) TOML() string { return o.patch.TOML() }

func (f *Findings) makeOffers(s *script) {
	if f.Why == noSigns {
		return
	}
	ruleset, settled := f.ruleset(s)
	offer := Offer{
		Label: "Use the " + ruleset.Title() + " ruleset", Note: "For free play and the gap course.",
		Taken: settled,
	}
	offer.patch.Set("ruleset", float64(ruleset))
	if !settled {
		offer.Note += " The files do not say which rules you play, so this is a guess."
	}
	f.Offers = append(f.Offers, offer)
	if variable, rate := f.frameRate(s); rate > 0 {
		f.offerRate(ruleset, settled, variable, rate)
	}
}

// frameRate returns the frame rate in s that is nearest to the game's physics, or 0, and the variable that gives
// it.
func (f *Findings) frameRate(s *script) (variable string, rate float64) {
	variables := []string{"cl_physfps", "host_maxfps", "cl_maxfps"}
	if f.Family == Quake3Family {
		if fixed, _ := f.number(s, "pmove_fixed"); fixed != 0 {
			const shortest, longest = 8, 33 // milliseconds
			millis, _ := f.number(s, "pmove_msec")
			return "pmove_fixed", math.Floor(1000 / min(max(math.Floor(millis), shortest), longest))
		}
		variables = []string{"com_maxfps"}
	}
	for _, variable := range variables {
		if rate, given := f.number(s, variable); rate > 0 {
			return variable, rate
		} else if given && variable != "cl_physfps" { // whose 0 defers to the others
			f.skip("%s sets no limit, so it gives no tick rate", variable)
		}
	}
	return "", 0
}

// offerRate offers the tick rate that variable asks for in ruleset, within the range that is allowed. settled says
// that the ruleset is no guess.
func (f *Findings) offerRate(ruleset movement.Ruleset, settled bool, variable string, asked float64) {
	low, high := movement.TickRate.Range()
	rate := min(max(math.Round(asked), low), high)
	standard, changed := ruleset.Rules(), ruleset.Rules()
	usual := standard.Get(movement.TickRate)
	notes := []string{"From " + variable + "."}
	if changed.Set(movement.TickRate, rate) != nil || changed.TickSeconds() == standard.TickSeconds() {
		rate, settled = usual, true
		notes = append(notes, "This is the standard rate.")
	} else {
		if rate != math.Round(asked) {
			settled = false
			notes = append(notes, fmt.Sprintf("It asks for %g, and wishdir runs from %g to %g.", asked, low, high))
		}
		if rate > usual && !ruleset.IsQuake3() {
			settled = false
			notes = append(notes, fmt.Sprintf("Most clients only draw that fast, and still move at %g.", usual))
		}
		notes = append(notes, fmt.Sprintf("The standard is %g, so results at this rate are kept apart: they set no best. Drills keep their own rate.", usual))
	}
	offer := Offer{
		Label: fmt.Sprintf("Run %s at %g ticks a second", ruleset.Title(), rate), Note: strings.Join(notes, " "), Taken: settled,
	}
	offer.patch.SetPhysics(ruleset, movement.TickRate, rate)
	f.Offers = append(f.Offers, offer)
}
