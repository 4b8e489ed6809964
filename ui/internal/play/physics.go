package play

import (
	"fmt"
	"strings"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// physicsPage changes the physics of free play as it runs.
type physicsPage struct {
	env    *shell.Env
	play   *Screen
	places []levels.Spot // on a map
}

// settingLabels gives each setting its label, and each number the step by which an arrow changes it.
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
	movement.FixDudJump:       {label: "Fix the dud jump (id's rules)"},
	movement.ServerRules:      {label: "Today's servers' rules"},
	movement.KTJump:           {"Weak jumps made up (0 to 1)", 0.5},
	movement.RollAngle:        {"Lean (2 in the stock game)", 1},
}

func (p *Screen) openPhysics() {
	if p.level.Drill != nil {
		p.env.Toasts.Inform("A drill keeps its own physics. Free play lets you change them.")
		return
	}
	page := &physicsPage{env: p.env, play: p}
	if p.level.Map != nil {
		page.places = p.mapPlaces()
	}
	p.env.Show(page)
}

// layOutRuleset takes no row where there is no choice.
func (p *Screen) layOutRuleset(f *widget.Form, column *paint.Rect) {
	if p.level.Map != nil {
		p.layOutMapRace(f, column)
		p.layOutMapRuleset(f, column)
	}
	if p.level.FixedRuleset {
		return
	}
	if ruleset, changed := widget.Choice(f, widget.NextRow(column), "Ruleset", p.ruleset(), config.SettingOf("ruleset").Options...); changed {
		p.env.Change(func(c *config.Config) { c.Ruleset = ruleset })
		p.setTerms(p.termsIn(p.level, ruleset))
	}
}

func (p *physicsPage) Layout(f *widget.Form) {
	if p.env.Keys.Shortcut(f.In, control.Physics) {
		p.env.Screens.Pop()
	}
	f.Page("Physics and places", 880, func(body *paint.Rect) {
		left, right := body.Column(0, 2, 24), body.Column(1, 2, 24)
		f.Heading(&left, "Game")
		p.play.layOutRuleset(f, &left)
		usualSpeed := p.play.level.Spots[0].Speed
		if p.places != nil {
			usualSpeed = p.layOutMapPlaces(f, &left).Speed
		}
		terms := p.play.session.Terms()
		p.layOutStart(f, &left, &terms, usualSpeed)
		if p.play.choosesGear() {
			p.layOutGear(f, &left, &terms.Spot.Gear, terms.Rules.Ruleset())
		}
		p.layOutDefaults(f, &left, &terms, usualSpeed)
		f.Heading(&right, terms.Rules.Ruleset().Title()+" settings")
		p.layOutSettings(f, &right, &terms.Rules)
		if terms != p.play.session.Terms() {
			p.play.setTerms(terms)
		}
		body.Y = max(left.Y, right.Y)
	})
}

func (p *physicsPage) layOutStart(f *widget.Form, column *paint.Rect, terms *game.Terms, usualSpeed float64) {
	spots := p.play.level.Spots
	if len(spots) > 1 && p.places == nil {
		var names []string
		for _, spot := range spots {
			names = append(names, spot.Name)
		}
		here := indexOfPlace(spots, terms.Spot)
		if i, changed := widget.Choice(f, widget.NextRow(column), "Start at", max(here, 0), names...); changed {
			speed := terms.Spot.Speed
			terms.Spot = p.play.withChosenGear(spots[i])
			terms.Spot.Speed = max(speed, spots[i].Speed)
		}
	}
	if !p.play.session.HasOpening() {
		terms.Spot.Speed, _ = f.Number(widget.NextRow(column), "Starting speed", terms.Spot.Speed, usualSpeed, widget.Scale{Low: 0, High: levels.MaxSpeed, Step: 100})
		f.Note(column, "With a starting speed, begin by pressing jump: there is no need for a run-up.")
	}
}

func (p *physicsPage) layOutDefaults(f *widget.Form, column *paint.Rect, terms *game.Terms, usualSpeed float64) {
	if f.Button(widget.NextRow(column), "Return to the defaults") {
		terms.Rules = p.play.level.Standard(terms.Rules.Ruleset())
		terms.Spot.Speed = usualSpeed
		if p.play.choosesGear() {
			terms.Spot.Gear = p.play.ownGear()
		}
	}
	if ruleset := terms.Rules.Ruleset(); p.env.Config.Physics[ruleset] != p.env.ConfigFile.Defaults.Physics[ruleset] && f.Button(widget.NextRow(column), "Forget the physics in config.toml") {
		p.env.Change(func(c *config.Config) { c.Physics = p.env.ConfigFile.Defaults.Physics })
		clear(p.play.leftRules)
		terms.Rules = p.play.level.Standard(ruleset)
	}
	f.Note(column, fmt.Sprintf("A tick now lasts %.4g ms, so the game runs %d a second.\nStep a number with the arrows, or type one. "+
		"Changed numbers last until you leave; [physics] in config.toml keeps them for good.", 1000*terms.Rules.TickSeconds(), terms.Rules.TicksPerSecond()))
	if notes := p.play.level.Notes(); len(notes) > 0 {
		f.Heading(column, "This map")
		f.Note(column, strings.Join(notes, " "))
	}
}

func (p *physicsPage) layOutSettings(f *widget.Form, column *paint.Rect, rules *movement.Rules) {
	usual := p.play.level.Standard(rules.Ruleset())
	for _, setting := range rules.Ruleset().Settings() {
		r, look, value := column.CutTop(36, 5), settingLabels[setting], rules.Get(setting)
		if look.step == 0 {
			look.step = usual.Get(setting) / 10
		}
		if low, high := setting.Range(); !setting.IsSwitch() {
			value, _ = f.Number(r, look.label, value, usual.Get(setting), widget.Scale{Low: low, High: high, Step: look.step})
		} else if f.Toggle(r, look.label, value != 0) {
			value = 1 - value
		}
		p.env.Toasts.Fault(rules.Set(setting, value))
	}
}
