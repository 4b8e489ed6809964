package shot

import (
	"math"
	"math/rand/v2"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/movement"
)

// A sprinter runs along +x, flicks round to yaw for a rocket jump, and flicks back. Their keys push along +x as nearly as keys can.
// The flick moves with the shot, so to obey is not to repeat the coach's replay.
type sprinter struct {
	hand
	yaw    float64
	hopsOn bool
}

func (s sprinter) trace(ruleset movement.Ruleset, world *movement.World) *replay.Trace {
	const jumpAt, flick, held = 0.6, 0.15, 0.05 // seconds
	trace := armed(ruleset, movement.RocketLauncher)
	rules, dt := &trace.Rules, trace.Rules.TickSeconds()
	trace.World, trace.Start.Velocity.X = world, 320
	jump := int(jumpAt / dt)
	if s.noJump { // so that the shot stays where it is once they do jump
		s.delay = timingStep
	}
	fire := jump + int(math.Round(s.delay/dt))
	for i := range 3 * rules.TicksPerSecond() {
		turned := 1 - min(max(math.Abs(float64(i-fire))*dt-held, 0)/flick, 1)
		keys := movement.Direction(45 * math.Round(turned*s.yaw/45))
		trace.Commands = append(trace.Commands, rules.Sent(movement.Command{
			Forward: fullMove(rules) * math.Round(keys.X), Side: fullMove(rules) * math.Round(keys.Y),
			Yaw: turned * s.yaw, Pitch: rules.SentPitch(turned * s.pitch), Jump: i == jump && !s.noJump || s.hopsOn && float64(i-max(jump, fire))*dt > 0.25 && i%2 == 0, Fire: i == fire,
		}))
	}
	return trace
}

// walledIn returns open ground with a high wall over the box.
func walledIn(t *testing.T, x0, y0, x1, y1 float64) *movement.World {
	box := func(x0, y0, x1, y1, top float64) movement.Solid {
		return movement.Solid{Outline: [][2]float64{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}, Bottom: -64, Top: top}
	}
	world, err := movement.NewWorld([]movement.Solid{box(0, 0, 6000, 6000, 0), box(x0, y0, x1, y1, 2048)})
	gametest.Must(t, err)
	return world
}

func TestObeyingHelpsAHandOnTheMove(t *testing.T) {
	for name, c := range map[string]struct {
		world            *movement.World
		goal             Goal
		ideal            sprinter
		flattest, latest float64
	}{
		"open ground":  {openGround(), Distance, sprinter{hand{pitch: 65, delay: 0.025}, 180, false}, 35, 0.16},
		"a wall aside": {walledIn(t, 0, 1024, 6000, 1100), Speed, sprinter{hand{pitch: 20, delay: 0.025}, 150, true}, 10, 0.3},
		"a wall ahead": {walledIn(t, 1240, 0, 1400, 6000), Height, sprinter{hand{pitch: 80, delay: 0.025}, 0, false}, 35, 0.3},
	} {
		t.Run(name, func(t *testing.T) {
			gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
				class[sprinter]{
					goal: c.goal, ideal: c.ideal,
					faulty: func(random *rand.Rand) sprinter {
						h := faulty(random)
						h.pitch, h.delay = c.flattest+(80-c.flattest)*random.Float64(), -0.04+(c.latest+0.04)*random.Float64()
						return sprinter{h, c.ideal.yaw, c.ideal.hopsOn}
					},
					shaken: func(s sprinter, random *rand.Rand) sprinter {
						return sprinter{s.hand.shaken(ruleset, random), s.yaw + 5*random.NormFloat64(), s.hopsOn}
					},
					obeying: func(h sprinter, s *Study) sprinter {
						return sprinter{h.hand.obeying(s), h.yaw + s.Change.Left, h.hopsOn}
					},
					trace: func(s sprinter) *replay.Trace { return s.trace(ruleset, c.world) },
				}.teach(t, ruleset)
			})
		})
	}
}
