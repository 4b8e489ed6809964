package line_test

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"runtime"
	"slices"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/line"
	"wishdir/game/line/along"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

var small = line.Budget{Fastest: 150_000}

// gap returns a jump in ruleset across width units, from a floor with room for a circle jump.
func gap(t testing.TB, ruleset movement.Ruleset, width int) line.Problem {
	level := gametest.ParseLevel(t, fmt.Sprintf(`title = "Gap"
ruleset = %q
[start]
at = [0, -150]
yaw = 90
[[solid]]
box = [-200, -300, 200, 0]
[[solid]]
box = [-100, %d, 100, %d]
[[gate]]
when = "ground"
box = [-120, %d, 120, %d]
`, ruleset, width, width+200, width-20, width+200))
	return line.FromStart(level, level.Standard(ruleset), control.StandardMoves())
}

func onHall(t testing.TB, ruleset movement.Ruleset, timed bool) line.Problem {
	level, _ := gametest.OnHall(t, ruleset, timed, "")
	return line.FromStart(level, level.Standard(ruleset), control.StandardMoves())
}

func TestJumpsAGapThatARunCannot(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		p := gap(t, ruleset, 290) // a plain run clears about 250
		a := p.Play(fastest(t, &p, small))
		gametest.Equal(t, "the outcome", a.Outcome(), judge.Finished)
		gametest.AtMost(t, "the seconds", a.Seconds(), 1.5)
	})
}

func TestFinishesAMapsOwnClock(t *testing.T) {
	gametest.Slow(t)
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		const running = (1856 - 192) / 320.0
		p := onHall(t, ruleset, true)
		found := fastest(t, &p, line.Budget{Fastest: 300_000})
		a := p.Play(found)
		gametest.Near(t, "the line's seconds", found.Seconds, a.ClockSeconds(), 1e-9)
		gametest.AtMost(t, "the seconds", found.Seconds, 0.75*running)
		if start, _ := a.ClockStart(); ruleset.IsQuake3() {
			gametest.AtLeast(t, "the speed at the start line", a.Samples()[start].Speed(), 450)
		}
	})
}

func TestGoesThroughTeleportersAndPads(t *testing.T) {
	gametest.Slow(t)
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		for name, c := range map[string]struct {
			from levels.Spot
			done func(*game.Attempt) bool
		}{
			"teleporter": {gametest.BeforeTeleport, gametest.HasTeleported},
			"pad":        {gametest.BeforePad, func(a *game.Attempt) bool { return a.Last().Report.Launched }},
		} {
			p := onHall(t, ruleset, false)
			s := gametest.SessionFrom(p.Level, c.from)
			yaw := gametest.HoldUntil(t, s, gametest.Forward, c.from.Yaw, c.done)
			gametest.HoldUntil(t, s, control.Keys{}, yaw, func(a *game.Attempt) bool { return !c.done(a) && a.State().OnGround })
			run := s.Attempt()
			p, err := along.ToLanding(run, p.Level, p.Moves, 0, run.Tick())
			gametest.Must(t, err)
			gametest.AtMost(t, "the seconds by the "+name, fastest(t, &p, line.Budget{Fastest: 300_000}).Seconds, run.Seconds())
		}
	})
}

func TestSwimsAndClimbsOut(t *testing.T) {
	gametest.Slow(t)
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level := gametest.ParseLevel(t, `title = "Moat"
[start]
at = [0, 0]
z = -200
yaw = 90
[[solid]]
box = [-300, -300, 300, 300]
bottom = -264
top = -200
[[solid]]
box = [-300, 300, 300, 600]
bottom = -264
[[liquid]]
kind = "water"
box = [-300, -300, 300, 300]
bottom = -200
top = -8
[[gate]]
when = "ground"
box = [-100, 400, 100, 500]
`)
		p := line.FromStart(level, level.Standard(ruleset), control.StandardMoves())
		gametest.AtMost(t, "the seconds", fastest(t, &p, line.Budget{Fastest: 500_000}).Seconds, 4)
	})
}

func TestKeepsToThePlayersOwnMovesAndRules(t *testing.T) {
	for _, moves := range []control.Moves{
		{Forward: 200, Back: 200, Side: 350, RunFactor: 2},
		{Forward: 320, Back: 150, Side: 508, RunFactor: 1},
		{Forward: 200, Back: 200, Side: 350, RunFactor: 2, AlwaysRun: true, RunKind: control.EveryMove},
	} {
		for _, ruleset := range []movement.Ruleset{movement.Quake, movement.QuakeWorld, movement.VQ3} {
			p := gap(t, ruleset, 260)
			p.Moves = moves
			fastest(t, &p, small)
		}
	}
	p := gap(t, movement.Quake, 260)
	gametest.Must(t, p.Rules.Set(movement.CoarseYaw, 1))
	gametest.Must(t, p.Rules.Set(movement.TickRate, 250))
	fastest(t, &p, line.Budget{Fastest: 400_000})
}

func TestCarriesOnFromTheMiddleOfAnAttempt(t *testing.T) {
	p := gap(t, movement.CPM, 260)
	s := gametest.SessionAt(p.Level)
	gametest.Hold(s, gametest.Forward, 20)
	a := s.Attempt()
	p = line.FromHere(a, p.Moves)
	for _, cmd := range fastest(t, &p, small).Commands {
		a.Step(cmd)
	}
	gametest.Equal(t, "the outcome", a.Outcome(), judge.Finished)
	_, err := line.New(line.FromHere(a, p.Moves)).Run(small, nil)
	gametest.Equal(t, "the error after the finish", errors.Is(err, line.ErrOver), true)
}

func TestTheEasiestLineHasMoreSlack(t *testing.T) {
	gametest.Slow(t)
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		p := gap(t, ruleset, 250)
		result, err := line.New(p).Run(line.Budget{Fastest: 150_000, Easiest: 700_000}, nil)
		gametest.Must(t, err)
		checkLine(t, &p, result.Easiest)
		gametest.AtLeast(t, "its slack", result.Easiest.Slack, max(0.8, result.Fastest.Slack))
		gametest.AtLeast(t, "its seconds", result.Easiest.Seconds, result.Fastest.Seconds)
	})
}

func TestSaysHowNearItCame(t *testing.T) {
	p := gap(t, movement.QuakeWorld, 900)
	result, err := line.New(p).Run(line.Budget{Fastest: 600_000}, nil)
	gametest.Must(t, err)
	gametest.Equal(t, "the fastest", result.Fastest, nil)
	gametest.Equal(t, "the target", result.Nearest.Target, "the finish")
	gametest.Near(t, "the distance", result.Nearest.Away, 480, 120)
	gametest.Near(t, "the ticks", float64(result.Ticks), 600_000, 30_000)

	_, err = line.New(onHall(t, movement.Quake, false)).Run(small, nil)
	gametest.Equal(t, "the error with no finish", errors.Is(err, line.ErrNoFinish), true)
}

func TestStopsWithItsBestSoFar(t *testing.T) {
	p, stop := gap(t, movement.VQ3, 290), errors.New("stop")
	s := line.New(p)
	result, err := s.Run(line.Budget{Fastest: 1e9, Easiest: 1e9}, func(float64) error {
		if s.Best().Fastest != nil {
			return stop
		}
		return nil
	})
	gametest.Equal(t, "the error", errors.Is(err, stop), true)
	gametest.AtMost(t, "the ticks", result.Ticks, 200_000)
	checkLine(t, &p, result.Fastest)
}

func TestReportsOftenOnOneCore(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var shares []float64
	result, err := line.New(gap(t, movement.Quake, 290)).Run(line.Budget{Fastest: 100_000, Easiest: 50_000}, func(done float64) error {
		shares = append(shares, done)
		return nil
	})
	gametest.Must(t, err)
	gametest.AtLeast(t, "the reports", len(shares), result.Ticks/300)
	gametest.Equal(t, "the shares only rise", slices.IsSorted(shares), true)
}

// digest hashes every input of both lines of each ruleset's gap, and of a run with a start line.
func digest(t *testing.T) string {
	sum := fnv.New64a()
	problems := []line.Problem{onHall(t, movement.CPM, true)}
	for _, ruleset := range movement.Rulesets() {
		problems = append(problems, gap(t, ruleset, 290))
	}
	for i, p := range problems {
		p.Guide = []movement.Vec{p.Start.Origin} // package way has its own test
		budget := line.Budget{Fastest: 120_000, Easiest: 80_000}
		if i == 0 {
			budget.Fastest = 250_000
		}
		result, err := line.New(p).Run(budget, nil)
		gametest.Must(t, err)
		if result.Fastest == nil {
			t.Fatalf("problem %d has no line", i)
		}
		for _, l := range []*line.Line{result.Fastest, result.Easiest} {
			for _, cmd := range l.Commands {
				in := replay.InputOf(cmd)
				gametest.Equal(t, "an unarmed input", in, replay.Input{Forward: in.Forward, Side: in.Side, Yaw: in.Yaw, Jump: in.Jump})
				fmt.Fprintf(sum, "{%v %v %v %v}", in.Forward, in.Side, in.Yaw, in.Jump)
			}
			fmt.Fprint(sum, math.Float64bits(l.Slack), result.Ticks)
		}
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}

// The wanted value changes with any change to the search. .ci/run checks it on other targets.
func TestSameBitsEverywhereAndOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 5} {
		if cores == 1 || runtime.GOARCH != "wasm" {
			runtime.GOMAXPROCS(cores)
			gametest.Equal(t, fmt.Sprintf("the digest on %d cores", cores), digest(t), "5b2800cb6bcc4fcf")
		}
	}
}
