package shot

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"wishdir/game"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// A grenadier throws a grenade along +x, follows it, and jumps on it, standing or at a run. They look along +x throughout.
type grenadier struct {
	lie           Offset  // at which they mean to have it as it bursts
	delay         float64 // seconds from the jump to the burst
	runs, noJump  bool
	keepsForwards bool // in the air after a standing jump
}

// commands returns the play of g from start in world. They try it once, to learn where to wait.
func (g grenadier) commands(rules *movement.Rules, world *movement.World, start movement.State) []movement.Command {
	_, burst := grenadier{noJump: true}.play(rules, world, start, start.Origin, sighting{tick: 400})
	meant := burst.grenade.Sub(movement.Vec{X: g.lie.Ahead, Y: g.lie.Left})
	wait := meant
	if g.runs {
		wait.X -= 140
	}
	_, tried := g.play(rules, world, start, wait, burst)
	all, _ := g.play(rules, world, start, wait.Add(meant.Sub(tried.player)), burst)
	return all
}

// A sighting is of a burst.
type sighting struct {
	tick            int
	grenade, player movement.Vec
}

// play has g throw, walk to wait, and jump for burst. It returns the commands, and the burst as it came.
func (g grenadier) play(rules *movement.Rules, world *movement.World, state movement.State, wait movement.Vec, burst sighting) (all []movement.Command, came sighting) {
	const runUp, nearEnough = 0.6, 1 // seconds, and units
	dt := rules.TickSeconds()
	jump := burst.tick - int(math.Round(g.delay/dt))
	for i := range burst.tick + 2*rules.TicksPerSecond() {
		var push movement.Vec
		switch way := wait.Sub(state.Origin).Flat(); {
		case g.runs && i >= burst.tick-int(runUp/dt), g.keepsForwards && i > burst.tick:
			push.X = 1
		case i < min(jump, burst.tick) && way.Len() > nearEnough+state.Velocity.Speed()*state.Velocity.Speed()/1000:
			push = way.Scale(min(0.35+way.Len()/60, 1) / way.Len())
		}
		cmd := rules.Sent(movement.Command{Forward: fullMove(rules) * push.X, Side: -fullMove(rules) * push.Y, Jump: i == jump && !g.noJump})
		if i == 0 {
			cmd.Pitch, cmd.Fire = rules.SentPitch(80), true
		}
		played := ledger.Play(rules, world, state, cmd)
		if state, all = played.After, append(all, cmd); isGrenadeBurst(&played) {
			came = sighting{i, played.Report.Burst.At, struckAt(&played)}
		}
	}
	return all, came
}

func (g grenadier) trace(ruleset movement.Ruleset) *replay.Trace {
	trace := armed(ruleset, movement.GrenadeLauncher)
	trace.Commands = g.commands(&trace.Rules, trace.World, trace.Start)
	return trace
}

func (g grenadier) attempt(level *levels.Level) *game.Attempt {
	rules, start := level.Ruleset.Rules(), level.Spawn(level.Ruleset, level.Spots[0])
	a := game.NewAttempt(level, rules, start, 0)
	for _, cmd := range g.commands(&rules, level.World, start) {
		if a.Outcome() == judge.Playing {
			a.Step(cmd)
		}
	}
	return a
}

// obeying returns g with the figures that the change of s names.
func (g grenadier) obeying(s *Study) grenadier {
	if s.Change.Move != (movement.Vec{}) {
		g.lie = s.BestLie
	}
	if s.Change.Later != 0 || s.Change.Jumps {
		g.delay, g.noJump = s.DelayMillis/1000, false
	}
	return g
}

func (g grenadier) shaken(random *rand.Rand) grenadier {
	g.lie, g.delay = Offset{g.lie.Ahead + 10*random.NormFloat64(), g.lie.Left + 6*random.NormFloat64()}, g.delay+0.035*random.NormFloat64()
	return g
}

func faultyGrenadier(random *rand.Rand, runs bool) grenadier {
	return grenadier{lie: Offset{-70 + 130*random.Float64(), -30 + 60*random.Float64()}, delay: -0.08 + 0.45*random.Float64(), runs: runs, noJump: random.IntN(10) == 0}
}

// The heights were measured on id's code.
func TestAGrenadesFiguresAreTheGames(t *testing.T) {
	for ruleset, height := range map[movement.Ruleset]float64{movement.Quake: 199, movement.QuakeWorld: 211} {
		s := studyFirst(RunOfTrace(grenadier{lie: Offset{Ahead: 10}, delay: 8 * new(ruleset.Rules()).TickSeconds()}.trace(ruleset)))
		gametest.Near(t, "the height on one that lies 10 away", s.Own.Height, height, 2)
		gametest.Near(t, "how far ahead it lay", s.Lie.Ahead, 10, 1)
	}
	const burst = 313 // ticks after one is fired straight down
	for ticks, height := range map[int]float64{3: 230, 18: 188, -1: 64} {
		trace := armed(movement.VQ3, movement.GrenadeLauncher)
		for i := range 2 * burst {
			cmd := trace.Rules.Command(0, 0, 0, i == burst-ticks)
			cmd.Pitch, cmd.Fire = trace.Rules.SentPitch(90), i == 0
			trace.Commands = append(trace.Commands, cmd)
		}
		s := studyFirst(RunOfTrace(trace))
		gametest.Near(t, "the height", s.Own.Height, height, 1)
		gametest.Equal(t, "the delay and the lie", []any{s.Millis(), s.Lie}, []any{8 * float64(ticks), Offset{Ahead: 41}})
	}
}

func TestAGrenadeJumpIsToldItsOneChange(t *testing.T) {
	for name, c := range map[string]struct {
		grenadier
		headline, facts string
	}{
		"sound":        {grenadier{delay: 0.05}, "A sound grenade jump", "right under you"},
		"too soon":     {grenadier{delay: 0.3}, "ms later", "ms after the jump"},
		"too late":     {grenadier{delay: -0.08}, "ms sooner", "the jump was lost"},
		"no jump":      {grenadier{noJump: true}, "ms before the burst", "with no jump"},
		"short":        {grenadier{delay: 0.05, lie: Offset{Ahead: 60}}, "further forward", "in front of you"},
		"wide":         {grenadier{delay: 0.05, lie: Offset{Left: -60}}, "to the right", "to your right"},
		"out of reach": {grenadier{delay: 0.05, lie: Offset{Ahead: -220}}, "further back", "behind you, and it did not push you"},
		"running late": {grenadier{delay: 0.05, lie: Offset{Ahead: 30}, runs: true}, "further forward when the grenade bursts", "in front of you"},
	} {
		t.Run(name, func(t *testing.T) {
			gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
				s := studyFirst(RunOfTrace(c.trace(ruleset)))
				gametest.Says(t, "the headline", s.Headline, c.headline)
				gametest.Says(t, "the facts", s.Facts(), c.facts)
			})
		})
	}
}

func TestObeyingHelpsAShakyGrenadier(t *testing.T) {
	for goal, runs := range map[Goal]bool{Height: false, Distance: true} {
		t.Run(goal.String(), func(t *testing.T) {
			gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
				class[grenadier]{
					goal: goal, ideal: grenadier{runs: runs, delay: 0.06, lie: Offset{Ahead: -20 * float64(goal)}},
					faulty:  func(random *rand.Rand) grenadier { return faultyGrenadier(random, runs) },
					shaken:  grenadier.shaken,
					trace:   func(g grenadier) *replay.Trace { return g.trace(ruleset) },
					obeying: grenadier.obeying,
				}.teach(t, ruleset)
			})
		})
	}
}

func TestAGrenadesChangeThatIsSaidToLandDoes(t *testing.T) {
	const ledge = `ruleset = %q
[[solid]]
box = [-1000, -1000, 2000, 1000]
[[solid]]
box = [%.0[2]f, -300, 1900, 300]
top = 120
[start]
weapons = ["grenade"]
[[gate]]
box = [%.0[2]f, -300, 1900, 300]
above = 110
`
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		open := grenadier{}.trace(ruleset)
		thrown := open.Run()[Find(RunOfTrace(open))[0].key.tick].Origin.X - open.Start.Origin.X
		level := gametest.ParseLevel(t, fmt.Sprintf(ledge, ruleset, thrown+130))
		random, missed, cured := rand.New(rand.NewPCG(27, 1)), 0, 0
		for i := range 20 {
			g := faultyGrenadier(random, i%2 == 0)
			g.keepsForwards = true
			a := g.attempt(level)
			s := studyFirst(RunOf(a, 0))
			if a.Outcome() == judge.Finished {
				gametest.Equal(t, "a jump that made it", []any{s.Goal, s.Made}, []any{Gate, true})
				continue
			}
			if missed++; s.ChangeMakes {
				cured++
				gametest.Equal(t, s.Headline, g.obeying(s).attempt(level).Outcome(), judge.Finished)
			}
		}
		t.Logf("%d of %d misses were given a change that lands", cured, missed)
		gametest.AtLeast(t, "the misses with a change that lands", cured, int(math.Ceil(float64(missed)/3)))
	})
}

func TestNobodyIsToldToStandBeyondAPit(t *testing.T) {
	level := gametest.ParseLevel(t, `ruleset = "quakeworld"
[start]
weapons = ["grenade"]
[[solid]]
box = [-100, -100, 40, 100]
[[solid]]
box = [150, -300, 2000, 300]
`)
	rules := level.Ruleset.Rules()
	a := game.NewAttempt(level, rules, level.Spawn(level.Ruleset, level.Spots[0]), 0)
	for i := range 300 {
		a.Step(rules.Sent(movement.Command{Fire: i == 0, Jump: i == 188}))
	}
	gametest.Equal(t, "the headline", studyFirst(RunOf(a, 0)).Headline, "Put the grenade where you can get to it.")
}

// guessed returns run as a demo shows it: with no missiles, and no place for a burst.
func guessed(run Run) *Run {
	revisit := run.Revisit
	run.Guessed, run.Revisit = true, func(first, end int, each func(*ledger.Tick)) {
		revisit(first, end, func(t *ledger.Tick) {
			shown := *t
			shown.Before.InFlight, shown.Before.MissileCount, shown.Report.Burst.At = [movement.MostMissiles]movement.Missile{}, 0, movement.Vec{}
			each(&shown)
		})
	}
	return &run
}

func TestAGrenadeIsFoundFromItsPush(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		random := rand.New(rand.NewPCG(27, 2))
		for i := range 8 {
			run := RunOfTrace(faultyGrenadier(random, i%2 == 0).trace(ruleset))
			want := studyFirst(run)
			if i >= 4 {
				run.World = nil
			}
			got := studyFirst(guessed(*run))
			gametest.Equal(t, "whether it is replayed", got.Replayed, true)
			gametest.Near(t, "the error in its lie", math.Hypot(got.Lie.Ahead-want.Lie.Ahead, got.Lie.Left-want.Lie.Left), 0, 3)
			gametest.Near(t, "the height", got.Own.Height, want.Own.Height, 0.03*want.Own.Height)
			gametest.Near(t, "what the change gives", got.Goal.Of(&got.Changed), want.Goal.Of(&want.Changed), 0.05*want.Goal.Of(&want.Changed))
		}
	})
}
