package ui

import (
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/paint"
)

// tuning is the page that changes the physics of free play as it runs.
type tuning struct{ *play }

var settingLabels = map[movement.Setting]struct {
	label string
	step  float64
}{
	movement.TickRate:         {"Tick rate", 1},
	movement.Gravity:          {"Gravity", 50},
	movement.MaxSpeed:         {"Running speed", 10},
	movement.Friction:         {"Friction", 0.5},
	movement.StopSpeed:        {"Stop speed", 10},
	movement.EdgeFriction:     {"Edge friction", 0.5},
	movement.Accelerate:       {"Acceleration", 1},
	movement.AirAccelerate:    {"Air acceleration", 0.25},
	movement.StrafeAccelerate: {"Side-key acceleration", 5},
	movement.AirWishSpeed:     {"Side-key wish speed", 5},
	movement.AirControl:       {"Air control", 0}, // a tenth of the ruleset's own
	movement.DoubleJump:       {"Double jump", 10},
	movement.RampBoost:        {label: "Ramp boost"},
	movement.KillOverbounce:   {label: "Kill overbounce"},
	movement.SnapVelocity:     {label: "Snap the velocity"},
	movement.CoarseYaw:        {label: "Coarse yaw (1.4° steps)"},
	movement.FixDudJump:       {label: "Fix the dud jump"},
}

func (p *play) openTuning() {
	if p.level.Drill != nil {
		p.notify("A drill keeps its own physics. Free play lets you change them.")
		return
	}
	p.push(p.menu(&tuning{p}))
}

func rulesetTitles() (titles []string) {
	for _, ruleset := range movement.Rulesets() {
		titles = append(titles, ruleset.Title())
	}
	return titles
}

func (p *play) layRuleset(f *form, r paint.Rect) {
	if ruleset, changed := choice(f, r, "Ruleset", p.ruleset(), rulesetTitles()...); changed {
		p.change(func(c *config.Config) { c.Ruleset = ruleset })
		terms := p.session.Terms()
		terms.Rules = p.level.Rules(p.config.Physics[ruleset])
		p.setTerms(terms)
	}
}

func (t *tuning) lay(f *form) {
	if t.pressed(f.in, control.Physics) {
		t.pop()
	}
	f.page("Physics and places", 880, func(body *paint.Rect) {
		left, right := body.Column(0, 2, 24), body.Column(1, 2, 24)
		f.heading(&left, "Game")
		if !t.level.FixedRuleset {
			t.layRuleset(f, next(&left))
		}
		terms := t.session.Terms()
		t.layStart(f, &left, &terms)
		f.heading(&right, terms.Rules.Ruleset().Title()+" settings")
		t.laySettings(f, &right, &terms.Rules)
		if terms != t.session.Terms() {
			t.setTerms(terms)
		}
		body.Y = max(left.Y, right.Y)
	})
}

func (t *tuning) layStart(f *form, column *paint.Rect, terms *game.Terms) {
	spots := t.level.Spots
	if len(spots) > 1 {
		var names []string
		for _, spot := range spots {
			names = append(names, spot.Name)
		}
		here := slices.IndexFunc(spots, func(s levels.Spot) bool { return s.Feet == terms.Spot.Feet && s.Name == terms.Spot.Name })
		if i, changed := choice(f, next(column), "Start at", max(here, 0), names...); changed {
			speed := terms.Spot.Speed
			terms.Spot = spots[i]
			terms.Spot.Speed = max(speed, spots[i].Speed)
		}
	}
	terms.Spot.Speed, _ = f.number(next(column), "Starting speed", terms.Spot.Speed, spots[0].Speed, scale{0, levels.MaxSpeed, 100, ""})
	f.note(column, "With a starting speed, begin by pressing jump: there is no need for a run-up.")
	if f.button(next(column), "Return to the defaults") {
		terms.Rules = t.level.Rules(terms.Rules.Ruleset().Rules())
		terms.Spot.Speed = spots[0].Speed
	}
	f.note(column, fmt.Sprintf("A tick now lasts %.4g ms, so the game runs %d a second.\nStep a number with the arrows, or type one. "+
		"Changed numbers last until you leave; [physics] in config.toml keeps them for good.", 1000*terms.Rules.TickSeconds(), terms.Rules.TicksPerSecond()))
}

func (t *tuning) laySettings(f *form, column *paint.Rect, rules *movement.Rules) {
	usual := t.level.Rules(rules.Ruleset().Rules())
	for _, setting := range rules.Ruleset().Settings() {
		r, look, value := column.CutTop(36, 5), settingLabels[setting], rules.Get(setting)
		if look.step == 0 {
			look.step = usual.Get(setting) / 10
		}
		if low, high := setting.Range(); !setting.IsSwitch() {
			value, _ = f.number(r, look.label, value, usual.Get(setting), scale{low, high, look.step, ""})
		} else if f.toggle(r, look.label, value != 0) {
			value = 1 - value
		}
		t.complain(rules.Set(setting, value))
	}
}
