package levels

import (
	"fmt"
	"math"
	"strings"

	"wishdir/levels/edition"
	"wishdir/movement"
)

// Describe returns the level as it was understood, a line for each part, with every default
// filled in and every shape as outlines. fallZ is the file's own, or that of its [Level].
func (f *File) Describe(fallZ float64) string {
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	ruleset := "any"
	if f.FixedRuleset {
		ruleset = f.Ruleset.String()
	}
	line("level %s: %q, ruleset %s, fall_z %g", f.ID, f.Title, ruleset, fallZ)
	line("about: %q", f.About)
	if m := f.Map; m != nil {
		line("map: %q, hash %016x%s%s", m.Name, m.Hash, part(m.NoDoors, "no_doors"), part(m.Timed, "timed"))
	}
	if f.Edition != edition.Unnamed {
		line("edition: %d", f.Edition)
	}
	if r := f.Race; r != nil {
		line("race: timeout %g%s, failing %q, finishing %q", r.Timeout, part(r.HoldFire > 0, "hold_fire %g", r.HoldFire), r.Marked.Failing, r.Marked.Finishing)
	} else if f.IsMapMode() {
		line("fast_cap: take %s%s", f.FastCap.Take, part(f.FastCap.Pads, "pads"))
	}
	for _, change := range f.Physics {
		if !f.FixedRuleset || change.ruleset == f.Ruleset {
			line("physics: %s %s = %g", change.ruleset, change.setting, change.value)
		}
	}
	for _, spot := range f.Spots {
		line("spot: %s", spot.describe())
	}
	for _, s := range f.Solids {
		line("solid: outline %v, bottom %g, top %g%s%s", s.Outline, s.Bottom, s.Top, part(s.Slope != [2]float64{}, "slope %v", s.Slope), part(s.Slick, "slick"))
	}
	for _, p := range f.Pools {
		line("liquid: %s, outline %v, bottom %g, top %g", p.Liquid, p.Outline, p.Bottom, p.Top)
	}
	for _, g := range f.Gates {
		line("gate: %s", g.describe())
	}
	if b := f.ToBeat; b != nil {
		line("to_beat: %q, times %v%s", b.Name, b.Times, part(b.With != "", "with %q", b.With))
	}
	for _, sign := range f.Signs {
		line("sign: %q at %s", sign.Text, formatXY(sign.At))
	}
	for _, leg := range f.Route {
		line("route: %s to %s, weave %g%s%s", legStyleNames[leg.How], formatXY(leg.To), leg.Weave, part(leg.TopSpeed > 0, "top_speed %g", leg.TopSpeed),
			part(leg.How.IsShot(), "pitch %g, look %g", leg.Pitch, leg.Look))
	}
	if d := f.Drill; d != nil {
		line("drill: course %q, order %d, score %s, medals %v, time_limit %g, moves %s, meter %s, foil %s, treats %v, assists %v",
			d.Course, d.Order, scoreNames[d.Score], d.Marks, d.TimeLimit, pinnedNames[d.Moves], meterNames[d.Meter], d.Foil, d.Treats, d.Assists.Members())
		if len(d.Allows) > 0 {
			line("allows: %v", d.Allows)
		}
		if d.GateName != plainGateName {
			line("gate_name: %q", d.GateName)
		}
		line("idea: %q\ngoal: %q\ntip: %q\nfall_tip: %q\nquote: %q", d.Idea, d.Goal, d.Tip, d.FallTip, d.Quote)
		for cause, prompt := range d.Prompts {
			if prompt != "" {
				line("prompt: %s %q", Cause(cause), prompt)
			}
		}
		for _, s := range d.Steps {
			line("step: %q %q, pace %g, assists %v, instruments %v", s.Title, s.Text, s.Pace, s.Assists.Members(), s.Instruments.Members())
		}
	}
	return text.String()
}

// part returns a further part of a line, or "" unless applies is set.
func part(applies bool, format string, args ...any) string {
	if !applies {
		return ""
	}
	return ", " + fmt.Sprintf(format, args...)
}

func formatXY(at movement.Vec) string { return fmt.Sprint([2]float64{at.X, at.Y}) }

func (s Spot) describe() string {
	return fmt.Sprintf("%q at %s, z %g, yaw %g, speed %g%s", s.Name, formatXY(s.Feet), s.Feet.Z, s.Yaw, s.Speed, part(s.Airborne, "airborne")) +
		part(s.Gear.Weapons != 0, "weapons %v", s.Gear.weaponNames()) + part(s.Gear.Haste, "haste") + part(s.Works != "", "works")
}

func (g Gate) describe() string {
	return fmt.Sprintf("outline %v, when %s, keys %s", g.Outline, momentNames[g.When], keyRuleNames[g.Keys]) +
		part(!math.IsInf(g.Above, 0), "above %g", g.Above) + part(!math.IsInf(g.Below, 0), "below %g", g.Below) +
		part(g.MinSpeed > 0, "min_speed %g", g.MinSpeed) + part(g.IsStop(), "max_speed %g", g.MaxSpeed) +
		part(g.Hops > 0, "hops %d", g.Hops) + part(g.Waits, "waits") + part(g.Optional, "optional") + part(g.Scored, "scored") + part(g.Label != "", "label %q", g.Label) + part(g.Hint != "", "hint %q", g.Hint) +
		part(g.Respawns, "respawn %s", g.Respawn.describe())
}
