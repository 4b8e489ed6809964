package way

import (
	"math"

	"wishdir/movement"
)

// jumpSpeed is how fast a jump rises, in every ruleset.
const jumpSpeed = 270

// An athlete is what a good player can do under some rules, in round figures.
type athlete struct {
	gravity  float64
	run      float64 // the speed with forward alone
	circle   float64 // the speed that a circle jump reaches
	cruise   float64 // the most that is counted on without a run-up made for it
	gain     float64 // what a second in the air adds to the square of the speed
	swerve   float64 // the acceleration to the side in the air
	airStep  float64 // the lip that a flight gets over
	climb    float64 // the highest ledge that a jump gets on to
	boost    float64 // how much higher a double jump gets
	rampJump bool    // a jump adds to the rise that a ramp gives
	// blasts are the rocket and grenade jumps that it can make, the cheapest first.
	blasts      []blast
	hasPlasma   bool
	blastHeight float64 // of the highest of blasts
}

// A blast is a rocket or a grenade jump: how fast it rises, the speed that it adds, its cost beyond its length, and what it takes.
type blast struct {
	rise, push, cost float64
	weapons          movement.WeaponSet
}

// blastsOf returns the jumps that weapons allow, in Quake III if quake3 is set, each a little short of the best.
func blastsOf(weapons movement.WeaponSet, quake3 bool) (blasts []blast) {
	const fuseCost = shotCost + 800 // as far as a run goes meanwhile
	r, g := movement.WeaponsOf(movement.RocketLauncher), movement.WeaponsOf(movement.GrenadeLauncher)
	high, far, grenade, both := blast{630, 40, shotCost, r}, blast{560, 170, shotCost, r}, blast{600, 0, fuseCost, g}, blast{950, 0, fuseCost, r | g}
	if quake3 {
		high, far, grenade, both = blast{750, 20, shotCost, r}, blast{670, 200, shotCost, r}, blast{560, 0, fuseCost, g}, blast{1000, 0, fuseCost, r | g}
	}
	switch hasGrenades := weapons.Has(movement.GrenadeLauncher); {
	case weapons.Has(movement.RocketLauncher) && hasGrenades:
		return []blast{high, far, both}
	case weapons.Has(movement.RocketLauncher):
		return []blast{high, far}
	case hasGrenades:
		return []blast{grenade}
	}
	return nil
}

// height returns how high b rises under gravity.
func (b blast) height(gravity float64) float64 { return b.rise * b.rise / (2 * gravity) }

// plasmaClimb is the highest wall that is climbed with plasma.
const plasmaClimb = 600

// athleteOf returns the athlete under rules who has weapons, and haste if that is set.
func athleteOf(rules movement.Rules, weapons movement.WeaponSet, haste bool) athlete {
	const skill, circleSeconds, doubleJumpSpeed = 0.85, 0.5, jumpSpeed + 100
	if haste {
		rules = rules.Hasted()
	}
	quake3, tick, move := rules.Ruleset().IsQuake3(), rules.TickSeconds(), 1000.0
	if quake3 {
		move = movement.FullMove
	}
	a := athlete{gravity: max(rules.Get(movement.Gravity), 1), run: max(rules.Get(movement.MaxSpeed), 1), airStep: 2}
	a.rampJump = !quake3 || rules.On(movement.RampBoost)
	both, side := rules.Command(move, move, 0, false), rules.Command(0, move, 0, false)

	ground := rules.Thrust(both, movement.OnFloor)
	a.circle = a.run
	for range int(circleSeconds / tick) {
		a.circle = max(a.circle, bestSpeed(ground, rules.Coast(a.circle, tick)))
	}
	for _, keys := range [...]movement.Command{both, side} {
		air := rules.Thrust(keys, movement.InAir)
		faster := bestSpeed(air, a.circle)
		a.gain = max(a.gain, skill*(faster-a.circle)*(faster+a.circle)/tick, 1)
		a.swerve = max(a.swerve, air.Push(0)/tick, 1)
	}
	a.cruise = 2 * a.run
	if quake3 {
		a.cruise, a.airStep = 2.5*a.run, movement.StepHeight
	}
	if rules.On(movement.SnapVelocity) {
		a.gravity = max(math.Round(a.gravity*tick)/tick, 1)
	}
	a.climb = jumpSpeed*jumpSpeed/(2*a.gravity) + a.airStep - 2
	if rules.On(movement.DoubleJump) {
		a.boost = (doubleJumpSpeed*doubleJumpSpeed - jumpSpeed*jumpSpeed) / (2 * a.gravity)
	}
	a.blasts, a.hasPlasma = blastsOf(weapons, quake3), weapons.Has(movement.PlasmaGun)
	for _, b := range a.blasts {
		a.blastHeight = max(a.blastHeight, b.height(a.gravity))
	}
	return a
}

// bestSpeed is [movement.Thrust.BestSpeed], with the same bits on every processor.
func bestSpeed(t movement.Thrust, speed float64) float64 {
	along := min(max(t.Limit-t.Most, 0), speed)
	push := t.Push(along)
	return math.Sqrt(float64(speed*speed) + float64(2*along*push) + float64(push*push))
}

// circleLength is the distance in which a circle jump gains two thirds of the speed that it still can.
const circleLength = 80

// afterRun returns what speed becomes over distance, with a floor to circle or to hop on.
func (a *athlete) afterRun(speed, distance float64) float64 {
	speed = max(speed, 0.75*a.run)
	circled := speed + float64((a.circle-speed)*min(distance/circleLength, 1))
	return max(circled, min(a.afterFlight(speed, distance), a.cruise))
}

// afterFlight returns what speed becomes over distance in the air.
func (a *athlete) afterFlight(speed, distance float64) float64 {
	return math.Sqrt(float64(speed*speed) + a.gain*distance/max(speed, a.run))
}

// runUp returns the distance in which the speed from grows to the speed to.
func (a *athlete) runUp(from, to float64) float64 {
	const circling = 1 // units for each u/s
	hopping := max(from, 0.95*a.circle)
	if to <= hopping {
		return max(to-from, 0) * circling
	}
	cubes := float64(to*to*to) - float64(hopping*hopping*hopping)
	return float64((hopping-from)*circling) + 2*cubes/(3*a.gain)
}
