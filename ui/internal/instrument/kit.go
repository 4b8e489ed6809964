package instrument

import (
	"math"

	"wishdir/game"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// What a map has given the player, or taken. It shows only while it applies, so no setting hides it.

var (
	roundsLeft   = [...]string{movement.RocketLauncher: "rockets %.0f", movement.GrenadeLauncher: "grenades %.0f", movement.PlasmaGun: "cells %.0f"}
	roundsGained = [...]string{movement.RocketLauncher: "rockets %+.0f", movement.GrenadeLauncher: "grenades %+.0f", movement.PlasmaGun: "cells %+.0f"}
	powerNames   = [...]string{movement.Haste: "haste", movement.Quad: "quad"}
	powersLeft   = [...]string{movement.Haste: "haste %.0f s", movement.Quad: "quad %.0f s"}
)

// drawKit cuts from the top of column a tag for each of: the rounds of the weapon in hand, each power, the health and the points.
func drawKit(f *Frame, column *paint.Rect) {
	const height, padding, apart, runningOut = 26, 10, 4, 3
	c, state := f.Canvas, &f.Attempt.Last().After
	var row paint.Rect
	tag := func(format string, value float64, warns bool) {
		width, color := c.FiguresWidth(paint.Strong, format, value)+2*padding, c.Theme.Text
		if row.W < width {
			row = column.CutTop(height, apart)
		}
		if warns {
			color = c.Theme.Loss
		}
		r := row.CutLeft(width, apart)
		drawGivingWay(f, r, func() {
			c.Round(r, 8, c.Theme.Panel.Fade(0.94))
			c.Figures(r.Centre(), paint.Centre, paint.Strong, color, format, value)
		})
	}
	if rounds, counted := state.Rounds(state.Weapon); counted {
		tag(roundsLeft[state.Weapon], float64(rounds), rounds == 0)
	}
	for power := movement.Haste; power <= movement.Quad; power++ {
		if seconds, has := state.PowerLeft(power); has {
			tag(powersLeft[power], math.Ceil(seconds), seconds <= runningOut)
		}
	}
	if lost := state.HealthLost(); lost > 0 {
		tag("health %.0f", float64(f.Attempt.Rules().Ruleset().FullHealth()-lost), true)
	}
	if points := state.Points(); points != 0 {
		tag("points %.0f", float64(points), false)
	}
}

// holdings are what a player has that a pickup may add to.
type holdings struct {
	weapons movement.WeaponSet
	rounds  [len(roundsLeft)]int
	powers  [len(powerNames)]float64
	points  int
}

func holdingsOf(state *movement.State) holdings {
	h := holdings{weapons: state.Weapons, points: state.Points()}
	for weapon := range h.rounds {
		h.rounds[weapon], _ = state.Rounds(movement.Weapon(weapon))
	}
	for power := range h.powers {
		h.powers[power], _ = state.PowerLeft(movement.Power(power))
	}
	return h
}

// gainSince names the most that h has over before, or returns "". Unless amount is 0, words are a format for it.
func (h *holdings) gainSince(before *holdings) (words string, amount float64) {
	for weapon := movement.RocketLauncher; weapon <= movement.PlasmaGun; weapon++ {
		if (h.weapons &^ before.weapons).Has(weapon) {
			return weapon.Title(), 0
		}
	}
	for power, seconds := range h.powers {
		if seconds > before.powers[power] {
			return powerNames[power], 0
		}
	}
	for weapon, rounds := range h.rounds {
		if rounds > before.rounds[weapon] {
			return roundsGained[weapon], float64(rounds - before.rounds[weapon])
		}
	}
	if h.points > before.points {
		return "points %+.0f", float64(h.points - before.points)
	}
	return "", 0
}

// A pickupWord names, beside the player, what they have just been given. It compares frames, since one may cover several ticks.
type pickupWord struct {
	// isDemo silences it: a demo knows only the weapon in hand, so a change of that would pass for a pickup.
	isDemo bool

	attempt *game.Attempt
	seconds float64 // of the attempt, at the last frame
	had     holdings

	words   string
	amount  float64
	givenAt float64
}

const pickupSeconds = 1.5

func (p *pickupWord) update(f *Frame) {
	a := f.Attempt
	has, passed := holdingsOf(&a.Last().After), a.Seconds()-p.seconds
	if p.isDemo || a != p.attempt || passed < 0 || passed > pickupSeconds {
		p.words = ""
	} else if words, amount := has.gainSince(&p.had); words != "" {
		p.words, p.amount, p.givenAt = words, amount, a.Seconds()
	}
	p.attempt, p.seconds, p.had = a, a.Seconds(), has
}

func (p *pickupWord) draw(f *Frame) {
	color := f.Canvas.Theme.Gain.Fade(1 - paint.Between(p.seconds-p.givenAt, 0.7*pickupSeconds, pickupSeconds))
	if at := f.Player.Add(newsPlace); p.words != "" && p.amount != 0 {
		f.Labels.Figure(at, paint.Right, paint.Strong, color, p.words, p.amount)
	} else {
		f.Labels.Text(at, paint.Right, paint.Strong, color, p.words)
	}
}

// drawRide tells a player on a mover how far it has still to rise or sink, which cannot be seen from above.
func drawRide(f *Frame) {
	state := &f.Attempt.Last().After
	if state.Riding() == 0 {
		return
	}
	mover := f.Attempt.Level.World.MoverIn(state, state.Riding())
	format, rise := "up %.0f more", mover.Heading.Z-mover.Offset.Z
	if rise < 0 {
		format = "down %.0f more"
	}
	if math.Abs(rise) >= 1 {
		f.Labels.Figure(f.Player.Add(newsPlace), paint.Right, paint.Strong, f.Canvas.Theme.Text, format, math.Abs(rise))
	}
}
