package proof

import (
	"math"
	"slices"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/internal/route"
	"wishdir/levels"
	"wishdir/movement"
)

// inTricks runs test on each drill of the Tricks course whose ID begins with one of names.
func inTricks(t *testing.T, test func(*testing.T, *levels.Level), names ...string) {
	for _, file := range gametest.Catalog(t).Drills() {
		if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(file.ID, name) }) {
			t.Run(file.ID, func(t *testing.T) {
				t.Parallel()
				test(t, file.Ready())
			})
		}
	}
}

// The foils are the search without a weapon, a second rocket or the crouch. These are the other halves of a trick that a hand can leave out.
func TestHalfATrickEarnsNoMedal(t *testing.T) {
	gametest.Slow(t)
	neverJumps := inHand("fires without jumping", func(c *playermodel.Character) { c.Jumps = playermodel.Never })
	looksAhead := fault{name: "fires ahead", route: func(level *levels.Level) *levels.Level {
		return route.Changed(level, func(_ int, leg *levels.Leg) { leg.Look, leg.Pitch = 0, min(leg.Pitch, 70) })
	}}
	firesSteeply := inHand("fires steeply", func(c *playermodel.Character) { c.PitchBias = 35 })
	for name, faults := range map[string][]fault{
		"rocket-up":    {neverJumps},
		"rocket-far":   {neverJumps, looksAhead},
		"rocket-wall":  {instead("fires at the floor", levels.RocketJump, levels.WallRocket)},
		"rocket-hops":  {instead("goes on on foot", levels.Run, levels.Hop)},
		"rocket-two":   {instead("fires once", levels.RocketJump, levels.TwoRockets)},
		"grenade-jump": {neverJumps},
		"plasma-boost": {looksAhead},
		"rocket-low":   {firesSteeply},
	} {
		inTricks(t, func(t *testing.T, level *levels.Level) {
			for _, planted := range faults {
				for seed := range uint64(5) {
					if a := planted.play(level, playermodel.Veteran(), seed); a.Result().Medal > levels.NoMedal {
						t.Errorf("a hand that %s earns %s", planted.name, a.Result().Medal)
					}
				}
			}
		}, name)
	}
}

// obeyShot returns who after the advice on a. They go by the figures in its words.
func obeyShot(who playermodel.Character, a *game.Attempt, advice coach.Advice) playermodel.Character {
	s := advice.Shot
	if !advice.IsOnShot() || !s.HasChange() {
		return who
	}
	switch {
	case s.Change.Later == 0:
	case s.Weapon == movement.GrenadeLauncher:
		who.TriggerBias = playermodel.GrenadeLead - s.DelayMillis/1000
	case a.Level.Route[0].How == levels.WallRocket:
		who.TriggerBias += s.LaterMillis / 1000
	default:
		who.TriggerBias = s.DelayMillis/1000 - playermodel.TaughtDelay(a.Level.Ruleset)
	}
	if s.Change.Down != 0 {
		_, down := a.Level.Ruleset.PitchRange()
		who.PitchBias = s.BestPitch - math.Min(a.Level.Route[0].Pitch, down)
	}
	return who
}

// Hands that fire late, early or too high get three lessons from the coach, and are measured on tries of their own. With -v this
// prints the figures.
func TestTheCoachMendsAShot(t *testing.T) {
	gametest.Slow(t)
	const lessons, tries, leastMedals = 3, 4, 0.5
	catalog := gametest.Catalog(t)
	inTricks(t, func(t *testing.T, level *levels.Level) {
		faults := faultsOf(levels.Shot, level.File)
		medals := func(who playermodel.Character) (mean float64) {
			for seed := range uint64(tries) {
				mean += float64(fault{}.play(level, who, seed).Result().Medal) / float64(tries*len(faults))
			}
			return mean
		}
		before, after := 0.0, 0.0
		for _, planted := range faults {
			who := playermodel.Veteran()
			planted.hand(&who)
			before += medals(who)
			for lesson := range uint64(lessons) {
				a := fault{}.play(level, who, 100+lesson)
				who = obeyShot(who, a, coach.Advise(a, catalog))
			}
			after += medals(who)
		}
		t.Logf("from %.1f medals to %.1f", before, after)
		gametest.AtLeast(t, "the medals gained", after-before, leastMedals)
	}, "rocket-up", "rocket-far", "rocket-wall", "rocket-hops", "rocket-two", "rocket-low", "plasma-", "grenade-jump")
}

func TestAPlayersOwnDrillWithAShotIsProvedByTheSearch(t *testing.T) {
	gametest.Slow(t)
	builtIn, _ := gametest.BuiltIn(t, "rocket-low")
	level := gametest.ParseLevel(t, strings.Replace(builtIn.Source, "time_limit = 20", "time_limit = 19", 1))
	gametest.Must(t, Verify(level, false).Check())
	narrow := gametest.ParseLevel(t, strings.Replace(builtIn.Source, "[[solid]]", "[[solid]]\nbox = [-50, 0, 50, 900]\n[[solid]]", 1))
	gametest.Says(t, "the check with a bridge", Verify(narrow, false).Check(), "the foil earns a medal")
}
