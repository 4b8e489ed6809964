package proof

import (
	"fmt"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// sprintIn returns a timed straight of 5,000 units in ruleset, which begins with a circle jump.
func sprintIn(t *testing.T, ruleset movement.Ruleset) *levels.Level {
	return gametest.ParseLevel(t, fmt.Sprintf(`ruleset = %q
		solid = [{box = [-1e5, -1e5, 1e5, 1e5]}]
		gate = [{box = [-5e3, 5000, 5e3, 5100]}]
		route = [{how = "circle_left", to = [[0, 200]]}, {to = [[0, 9e4]]}]`, ruleset))
}

// asRace returns the ground and the route of drill as a level that is scored by time.
func asRace(drill *levels.File) *levels.Level {
	level, file := *drill.Ready(), *drill
	file.Drill, level.File = nil, &file
	return &level
}

func pathLength(a *game.Attempt) (length float64) {
	for i, sample := range a.Samples()[1:] {
		length += sample.Origin().Sub(a.Samples()[i].Origin()).Len2D()
	}
	return length
}

// The modelled veteran races with one fault and without, on the same seeds. With -v this prints the figures.
func TestAPlantedFaultIsNamedInSeconds(t *testing.T) {
	gametest.Slow(t)
	const seeds, leastNamed, about = 20, 0.7, 1.25
	quakes, quake3s, all := movement.Rulesets()[:2], movement.Rulesets()[2:], movement.Rulesets()
	slowSwing := inHand("swings across slowly", func(c *playermodel.Character) { c.Swing = 50 })
	catalog := gametest.Catalog(t)
	for _, c := range []struct {
		cause    levels.Cause
		rulesets []movement.Ruleset
		// onDrill races on the ground of the cause's drill. spreads marks a fault that throws this hand's other skills out too, so
		// that its cure wins back other lines as well. That is held to the whole sheet, and not to its own line.
		onDrill, spreads bool
		fault            *fault // if not the cause's first
	}{
		{cause: levels.LateJump, rulesets: quake3s},
		{cause: levels.JumpHeldDown, rulesets: quake3s},
		{cause: levels.OverTurn, rulesets: quake3s},
		{cause: levels.Switch, rulesets: quake3s, fault: &slowSwing},
		{cause: levels.UnderTurn, rulesets: all},
		{cause: levels.SlowStart, rulesets: all},
		{cause: levels.ForwardHeld, rulesets: quakes},
		{cause: levels.Slick, rulesets: quake3s, onDrill: true},
		{cause: levels.Corner, rulesets: quake3s[1:], onDrill: true, spreads: true},
		{cause: levels.Contact, rulesets: all, onDrill: true, spreads: true},
		{cause: levels.OnFoot, rulesets: all, spreads: true},
		{cause: levels.LateJump, rulesets: quakes, spreads: true},
		{cause: levels.Switch, rulesets: quakes, spreads: true},
	} {
		for _, ruleset := range c.rulesets {
			t.Run(c.cause.String()+"/"+ruleset.String(), func(t *testing.T) {
				t.Parallel()
				drill, level := catalog.DrillFor(c.cause, ruleset), sprintIn(t, ruleset)
				if c.onDrill {
					level = asRace(drill)
				}
				planted := faultsOf(c.cause, drill)[0]
				if c.fault != nil {
					planted = *c.fault
				}
				var runs, named, line, lost, gained, bySpeed float64
				for seed := range uint64(seeds) {
					cured, faulty := fault{}.play(level, playermodel.Veteran(), seed), planted.play(level, playermodel.Veteran(), seed)
					if cured.Outcome() != judge.Finished || faulty.Outcome() != judge.Finished {
						continue
					}
					advice := coach.Advise(faulty, catalog)
					if runs++; advice.Cause == c.cause && advice.Drill == drill && advice.Seconds == advice.Sheet.Lines[c.cause] {
						named++
					}
					line, lost, gained = line+advice.Sheet.Lines[c.cause], lost+advice.Sheet.Lost, gained+faulty.ClockSeconds()-cured.ClockSeconds()
					bySpeed += faulty.ClockSeconds() - cured.ClockSeconds()*pathLength(faulty)/pathLength(cured)
				}
				t.Logf("named in %g of %g; up to %.2f s, of %.2f in all; the cure gains %.2f, and %.2f on the same line", named, runs, line/runs, lost/runs, gained/runs, bySpeed/runs)
				gametest.AtLeast(t, "the runs that finish", runs, seeds/2)
				gametest.AtLeast(t, "the share in which it is named", named/runs, leastNamed)
				if c.spreads {
					gametest.AtMost(t, "what the cure gains on the same line, against all the lines", bySpeed/lost, about)
				} else {
					gametest.AtMost(t, "what the cure gains, against its line", gained/line, about)
				}
			})
		}
	}
}
