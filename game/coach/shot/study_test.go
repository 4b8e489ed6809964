package shot

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"wishdir/game"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// The figures were measured on id's code.
func TestTheFiguresAreTheGames(t *testing.T) {
	for _, c := range []struct {
		ruleset      movement.Ruleset
		speed, pitch float64
		ticks        int
		jump         Jump
		height       float64
		health       int
		goal         Goal
		best         float64
		headline     string
	}{
		{movement.Quake, 0, 80, 0, Jumped, 253, 51, Height, 80, ""},
		{movement.Quake, 0, 80, -2, Jumped, 272, 52, Height, 80, "A sound shot"},
		{movement.Quake, 0, 80, 8, Jumped, 170, 45, Height, 80, "ms sooner"},
		{movement.Quake, 0, 45, 0, Jumped, 143, 45, Height, 80, "Look 35° lower, at 80° down."},
		{movement.QuakeWorld, 0, 80, 0, Jumped, 271, 52, Height, 80, "A sound shot"},
		{movement.QuakeWorld, 0, 80, -1, Lost, 100, 53, Height, 80, "ms later"},
		{movement.QuakeWorld, 0, 80, 16, Jumped, 146, 43, Height, 80, "ms sooner"},
		{movement.QuakeWorld, 320, 80, 0, Jumped, 271, 52, Distance, 64, "higher"},
		{movement.VQ3, 0, 87.89, 0, Jumped, 390, 0, Height, 88, "A sound shot"},
		{movement.VQ3, 0, 87.89, -1, Lost, 166, 0, Height, 88, "ms later"},
		{movement.CPM, 0, 87.89, 10, Jumped, 272, 0, Height, 88, "ms sooner"},
		{movement.VQ3, 320, 80, 0, Jumped, 381, 0, Distance, 66, "higher"},
		{movement.CPM, 320, 50, 0, Jumped, 193, 0, Distance, 66, "lower"},
	} {
		t.Run(fmt.Sprint(c.ruleset, c.speed, c.pitch, c.ticks), func(t *testing.T) {
			delay := float64(c.ticks) * new(c.ruleset.Rules()).TickSeconds()
			s := studyFirst(RunOfTrace(hand{speed: c.speed, pitch: c.pitch, delay: delay}.trace(c.ruleset)))
			gametest.Equal(t, "the jump, health and goal", []any{s.Jump, s.Health, s.Goal}, []any{c.jump, c.health, c.goal})
			gametest.Near(t, "the delay", s.Delay, delay, 1e-9)
			gametest.Near(t, "the height", s.Own.Height, c.height, 1)
			gametest.Says(t, "the headline", s.Headline, c.headline)
			gametest.Near(t, "the best pitch", s.BestPitch, c.best, pitchStep)
		})
	}
}

func TestAShotWithNoJumpIsToldToJump(t *testing.T) {
	s := studyFirst(RunOfTrace(hand{pitch: 87.89, noJump: true}.trace(movement.VQ3)))
	gametest.Equal(t, "the words", s.Headline+" "+s.Detail(),
		"Jump just before you fire. With that, the same inputs rise 362 in place of 166. You fired with no jump, at 88° down: 100% of a full push.")
}

func TestAShotAtNothingIsNoTrick(t *testing.T) {
	gametest.Equal(t, "the shots", len(Find(RunOfTrace(hand{pitch: -10}.trace(movement.CPM)))), 0)
}

func TestAPlasmaClimbIsOneShotAndIsTaughtItsPitch(t *testing.T) {
	trace := armed(movement.CPM, movement.PlasmaGun)
	box := func(x, top float64) movement.Solid {
		return movement.Solid{Outline: [][2]float64{{x, -512}, {512, -512}, {512, 512}, {x, 512}}, Bottom: -64, Top: top}
	}
	world, err := movement.NewWorld([]movement.Solid{box(-512, 0), box(64, 4096)})
	gametest.Must(t, err)
	trace.World, trace.Start.Origin.X, trace.Start.Origin.Y = world, 48.875, 0
	for i := range 600 {
		cmd := trace.Rules.Command(movement.FullMove, 0, 0, i == 0)
		cmd.Pitch, cmd.Fire = 58, i < 250
		trace.Commands = append(trace.Commands, cmd)
	}
	run := RunOfTrace(trace)
	s := studyFirst(run)
	gametest.Equal(t, "the shots, rounds and goal", []any{len(Find(run)), s.Rounds, s.Goal}, []any{1, 20, Height})
	gametest.Near(t, "the pitch to take", 58+s.Change.Down, 71, 3)
}

// shaken returns h with the wobble of one try.
func (h hand) shaken(ruleset movement.Ruleset, random *rand.Rand) hand {
	h.pitch, h.delay = new(ruleset.Rules()).SentPitch(h.pitch+3*random.NormFloat64()), h.delay+0.015*random.NormFloat64()
	return h
}

// faulty returns a hand with any pitch and timing.
func faulty(random *rand.Rand) hand {
	return hand{pitch: 45 + 40*random.Float64(), delay: -0.04 + 0.2*random.Float64(), noJump: random.IntN(10) == 0}
}

func TestObeyingHelpsAShakyHand(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		class[hand]{
			goal: Height, ideal: hand{pitch: 90, delay: 0.025}, faulty: faulty,
			shaken:  func(h hand, random *rand.Rand) hand { return h.shaken(ruleset, random) },
			obeying: hand.obeying,
			trace:   func(h hand) *replay.Trace { return h.sent(ruleset).trace(ruleset) },
		}.teach(t, ruleset)
	})
}

func TestAChangeThatIsSaidToLandDoes(t *testing.T) {
	const ledge = `
[[solid]]
box = [-1000, -1000, 1000, 1000]
[[solid]]
box = [%d, -300, 900, 300]
top = 150
[start]
weapons = ["rocket"]
[[gate]]
box = [%[1]d, -300, 900, 300]
above = 140
`
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level := gametest.ParseLevel(t, fmt.Sprintf("ruleset = %q\n"+ledge, ruleset, 120))
		random, missed, cured := rand.New(rand.NewPCG(27, 1)), 0, 0
		for range 20 {
			h := faulty(random).sent(ruleset)
			a := h.attempt(level)
			s := studyFirst(RunOf(a, 0))
			if a.Outcome() == judge.Finished {
				gametest.Equal(t, "a shot that made it", []any{s.Goal, s.Made}, []any{Gate, true})
				continue
			}
			if missed++; s.ChangeMakes {
				cured++
				gametest.Equal(t, s.Headline, h.obeying(s).sent(ruleset).attempt(level).Outcome(), judge.Finished)
			}
		}
		t.Logf("%d of %d misses were given a change that lands", cured, missed)
		gametest.AtLeast(t, "the misses with a change that lands", cured, int(math.Ceil(float64(missed)/3)))
	})
}

// sent returns h with the pitch that ruleset's client sends.
func (h hand) sent(ruleset movement.Ruleset) hand {
	h.pitch = new(ruleset.Rules()).SentPitch(h.pitch)
	return h
}

func (h hand) attempt(level *levels.Level) *game.Attempt {
	rules := level.Ruleset.Rules()
	a := game.NewAttempt(level, rules, level.Spawn(level.Ruleset, level.Spots[0]), 180)
	for _, cmd := range h.commands(&rules, 30) {
		a.Step(cmd)
	}
	return a
}
