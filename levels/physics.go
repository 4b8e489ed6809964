package levels

import (
	"maps"
	"math"
	"slices"
	"strings"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

// Physics is a [physics] table: changes to the settings of some rulesets.
type Physics []physicsChange

type physicsChange struct {
	ruleset movement.Ruleset
	setting movement.Setting
	value   float64
}

// ReadPhysics reads t, a [physics] table. A key in it applies to each of rulesets that has that setting, and one
// in a sub-table such as [physics.cpm] to that ruleset alone.
func ReadPhysics(t *textfile.Table, rulesets []movement.Ruleset) Physics {
	var physics Physics
	refused := map[movement.Setting]bool{} // so that a shared key's fault is told once
	for _, ruleset := range rulesets {
		for _, setting := range ruleset.Settings() {
			refused[setting] = refused[setting] || !physics.read(t, ruleset, setting)
		}
	}
	refuseOthers(t, rulesets...)
	for _, ruleset := range movement.Rulesets() {
		own := t.Table(ruleset.String())
		for _, setting := range ruleset.Settings() {
			physics.read(own, ruleset, setting)
		}
		refuseOthers(own, ruleset)
	}
	return physics
}

// refuseOthers records a fault for each setting in t that none of rulesets has.
func refuseOthers(t *textfile.Table, rulesets ...movement.Ruleset) {
	owners := map[movement.Setting][]string{}
	for _, ruleset := range movement.Rulesets() {
		for _, setting := range ruleset.Settings() {
			owners[setting] = append(owners[setting], ruleset.String())
		}
	}
	for _, setting := range slices.Sorted(maps.Keys(owners)) {
		if !slices.ContainsFunc(rulesets, func(r movement.Ruleset) bool { return r.Has(setting) }) {
			t.Refuse(setting.String(), "%s has no such setting: it is only for %s", rulesets[0], strings.Join(owners[setting], ", "))
		}
	}
}

// read adds the value that t gives to setting in ruleset, if any. It reports false if that value is not allowed.
func (p *Physics) read(t *textfile.Table, ruleset movement.Ruleset, setting movement.Setting) bool {
	key := setting.String()
	if !t.Has(key) {
		return true
	}
	var on bool
	value := math.NaN()
	if low, high := setting.Range(); !setting.IsSwitch() {
		t.Number(key, &value, low, high)
	} else if t.Bool(key, &on) {
		value = 0
		if on {
			value = 1
		}
	}
	if math.IsNaN(value) {
		return false
	}
	rules := ruleset.Rules()
	if err := rules.Set(setting, value); err != nil {
		t.Fail(key, "in %s, %v", ruleset, err)
		return false
	}
	*p = append(*p, physicsChange{ruleset, setting, value})
	return true
}

// Apply returns rules with the changes for their ruleset.
func (p Physics) Apply(rules movement.Rules) movement.Rules {
	for _, change := range p {
		if change.ruleset == rules.Ruleset() {
			_ = rules.Set(change.setting, change.value) // checked when it was read
		}
	}
	return rules
}
