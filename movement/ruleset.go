package movement

import (
	"fmt"
	"strings"
)

// A Ruleset is one game's movement.
type Ruleset uint8

// The five rulesets. Quake and QuakeWorld share the 30 u/s air rule; the other
// three are Quake III's.
const (
	Quake      Ruleset = iota // WinQuake 1.09
	QuakeWorld                // id's released QuakeWorld, or with [ServerRules], today's
	VQ3                       // Quake III Arena as shipped
	ProMode                   // Quake III with a simple form of ProMode
	CPM                       // ProMode as DeFRaG plays it
	rulesetCount
)

// airSteering is how the forward key bends a flight.
type airSteering uint8

const (
	noSteering airSteering = iota
	fixedSteering
	alignedSteering
)

// mechanisms are the differences between rulesets that no setting changes.
type mechanisms struct {
	name, title string

	quake3          bool // the Quake III tick, sweep and slide
	jumpFirst       bool // the jump comes before friction
	wholeMillis     bool // a tick lasts a whole number of milliseconds
	sideKeyStrafing bool
	gripOnSlick     bool
	airBraking      bool
	stairJumps      bool
	fastSwimming    bool
	cpmWeapons      bool // changes take no time, and rockets fly faster and push further
	steering        airSteering
}

var rulesetMechanisms = [rulesetCount]mechanisms{
	Quake:      {name: "quake", title: "Quake"},
	QuakeWorld: {name: "quakeworld", title: "QuakeWorld", jumpFirst: true, wholeMillis: true},
	VQ3:        {name: "vq3", title: "Quake III", quake3: true, jumpFirst: true, wholeMillis: true},
	ProMode: {name: "promode", title: "ProMode", quake3: true, jumpFirst: true, wholeMillis: true,
		sideKeyStrafing: true, gripOnSlick: true, steering: fixedSteering},
	CPM: {name: "cpm", title: "CPM", quake3: true, jumpFirst: true, wholeMillis: true,
		sideKeyStrafing: true, gripOnSlick: true, steering: alignedSteering, airBraking: true, stairJumps: true, fastSwimming: true, cpmWeapons: true},
}

// Rulesets lists every ruleset.
func Rulesets() []Ruleset { return []Ruleset{Quake, QuakeWorld, VQ3, ProMode, CPM} }

// ParseRuleset returns the ruleset called name, in any letter case.
func ParseRuleset(name string) (Ruleset, error) {
	var names []string
	for _, r := range Rulesets() {
		if strings.EqualFold(name, r.String()) {
			return r, nil
		}
		names = append(names, r.String())
	}
	return Quake, fmt.Errorf("unknown ruleset %q: use one of %s", name, strings.Join(names, ", "))
}

// String returns the name used in files and flags, such as "vq3".
func (r Ruleset) String() string { return r.mechanisms().name }

// Title returns the name shown to players, such as "Quake III".
func (r Ruleset) Title() string { return r.mechanisms().title }

// IsQuake3 reports whether r is VQ3, ProMode or CPM.
func (r Ruleset) IsQuake3() bool { return r.mechanisms().quake3 }

// HopsCostSpeed reports whether even a jump on the first grounded tick pays
// one tick of friction.
func (r Ruleset) HopsCostSpeed() bool { return !r.mechanisms().jumpFirst }

// HalfWidth returns how far the player's box reaches from the origin in x and y.
func (r Ruleset) HalfWidth() float64 {
	if r.IsQuake3() {
		return quake3HalfWidth
	}
	return quakeHalfWidth
}

// RestHeight returns the height of the origin above a floor that the player
// stands on.
func (r Ruleset) RestHeight() float64 {
	if r.IsQuake3() {
		return FeetDepth + skin
	}
	return FeetDepth + contactGap
}

func (r Ruleset) mechanisms() *mechanisms { return &rulesetMechanisms[r] }
