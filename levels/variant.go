package levels

import (
	"slices"

	"wishdir/levels/textfile"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A variant is a [[variant]] table: the same level in further rulesets, with words, medals,
// gates and a route to suit them. The levels that the file has without it keep their IDs.
type variant struct {
	table    *textfile.Table
	rulesets []movement.Ruleset
}

// variantDrillKeys are the keys of [drill] that a variant may give again, besides medals_RULESET.
var variantDrillKeys = []string{"course", "order", "idea", "goal", "tip", "fall_tip", "quote", "medals"}

// readRulesets returns the rulesets that t names, sorted and each once. It reports false if the key has a fault.
func readRulesets(t *textfile.Table) (rulesets []movement.Ruleset, sound bool) {
	sound = textfile.Choices(t, "ruleset", &rulesets, RulesetNames()) || !t.Has("ruleset")
	return slices.Compact(slices.Sorted(slices.Values(rulesets))), sound
}

// readVariants returns the variants of file, and every ruleset that it names, sorted. named holds those at its
// top.
func readVariants(file *textfile.Table, named []movement.Ruleset) (variants []variant, all []movement.Ruleset) {
	all = slices.Clone(named)
	for _, t := range file.Tables("variant", len(movement.Rulesets())-1) {
		rulesets, sound := readRulesets(t)
		if sound && len(rulesets) == 0 {
			t.Fail("", `a variant needs a ruleset: ruleset = "cpm"`)
		}
		for _, ruleset := range rulesets {
			if slices.Contains(all, ruleset) {
				t.Fail("ruleset", "the file has a level for %s already: name each ruleset once, at the top or in one [[variant]]", ruleset)
			}
		}
		variants, all = append(variants, variant{t, rulesets}), append(all, rulesets...)
	}
	return variants, slices.Compact(slices.Sorted(slices.Values(all)))
}

// drafts returns base as the variant changes it, once for each of its rulesets. drill is the file's own, or nil.
func (v variant) drafts(base draft, drill *Drill, monitor slow.Monitor) []*draft {
	t := v.table
	t.Text("about", &base.About, longestAbout)
	if t.Has("gate") {
		checkpoints := base.readGates(t)
		if drill != nil && len(base.Gates) == 0 && !t.Failed() {
			t.Fail("gate", "a drill needs at least one: the last is its finish")
		}
		if base.findKind() == Timed {
			t.Fail("gate", timersOrGates)
		}
		if !t.Failed() && base.Map == nil {
			base.checkSpawns(t, checkpoints, v.rulesets, monitor)
		}
	}
	if t.Has("route") {
		base.Route = readRoute(t.Tables("route", mostLegs), base.Spots[0].Gear)
	}
	if drill == nil {
		keys := slices.Clone(variantDrillKeys)
		for _, ruleset := range v.rulesets {
			keys = append(keys, marksKey(ruleset))
		}
		for _, key := range keys {
			t.Refuse(key, "it is part of a drill: add a [drill] table")
		}
		return base.inEach(v.rulesets, nil, true)
	}
	own := *drill
	t.Require("medals")
	own.readCourse(t)
	own.readTexts(t)
	return base.inEach(v.rulesets, own.readMedals(t, v.rulesets, base.Gates), true)
}
