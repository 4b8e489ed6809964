package coach_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// fumble plays level as a learner might: a little askew, jumping at about the first edge or too late for it, hopping on or not,
// and turning in the air or not.
func fumble(level *levels.Level, random *rand.Rand) *game.Attempt {
	s := game.NewSession(level, game.TermsOf(level, level.Standard(level.Ruleset)))
	askew := 8 * random.NormFloat64()
	a, yaw, dry := s.Attempt(), level.Spots[0].Yaw+askew, gametest.Dash(level, askew)
	edge := dry.SecondsAt(max(slices.IndexFunc(dry.Samples(), func(s game.Sample) bool { return !s.OnGround }), 0))
	next, apart, turn := edge+0.05-0.5*random.Float64(), 0.75+3*random.Float64(), float64(random.IntN(3)-1)*40*random.Float64()
	for a.Outcome() == judge.Playing && a.Seconds() < 4 {
		keys := control.Keys{Forward: true, Jump: a.Seconds() >= next}
		if keys.Jump {
			next += apart
		}
		if !a.State().OnGround && turn != 0 {
			keys.Left, keys.Right, yaw = turn > 0, turn < 0, yaw+turn*a.Rules().TickSeconds()
		}
		s.Tick(control.StandardMoves(), keys, yaw)
	}
	return a
}

// A pupil does as they are told, in a run of their own from the start.
type pupil struct {
	*game.Attempt // the one that missed
	state         movement.State
	judge         judge.Judge
	tick          int
}

func (p *pupil) play(cmd movement.Command) movement.Report {
	played := ledger.Play(p.Rules(), p.Level.World, p.state, cmd)
	p.state, p.tick = played.After, p.tick+1
	p.judge.Watch(p.Level, &played, p.tick)
	return played.Report
}

// heed plays the inputs of a with cure, where a took off at speed. It reports whether that came down beyond a gap, and
// whether it made the jump, if need be by running on.
func heed(a *game.Attempt, cure coach.Cure, speed float64) (across, made bool) {
	samples, takeOff := a.Samples(), a.Tick()-1
	for takeOff > 0 && !samples[takeOff].OnGround && !samples[takeOff+1].Jumped {
		takeOff--
	}
	input := func(i int, turn float64) movement.Command {
		cmd := a.Inputs()[min(i, a.Tick()-1)].Command(a.Rules().TickSeconds())
		return a.Rules().Command(cmd.Forward, cmd.Side, cmd.Yaw+turn, cmd.Jump)
	}
	start := a.Level.Spawn(a.Level.Ruleset, a.Level.Spots[0])
	p := pupil{Attempt: a, state: start, judge: judge.New(a.Level)}
	origins := []movement.Vec{start.Origin}
	for dry := p; dry.tick < takeOff; origins = append(origins, dry.state.Origin) {
		dry.play(input(dry.tick, 0))
	}
	until, from := takeOff, origins[takeOff]
	for origins[until].Sub(from).Len2D() < -cure.Later {
		until--
	}
	for p.tick < until {
		p.play(input(p.tick, 0))
	}
	cmd := input(takeOff, 0)
	for cmd.Jump = false; p.state.Origin.Sub(from).Len2D() < cure.Later; {
		p.play(cmd)
	}
	goAt := func(speed, turn float64) {
		v := movement.Direction(p.state.Velocity.Yaw() + turn).Scale(speed)
		p.state.Velocity.X, p.state.Velocity.Y = v.X, v.Y
	}
	if from = p.state.Origin; cure.Turn != 0 {
		goAt(p.state.Velocity.Speed(), cure.Turn)
	}
	cmd = input(takeOff, cure.Turn)
	cmd.Jump = true
	if p.play(cmd); cure.Faster != 0 && p.state.Velocity.Speed() > 1 {
		goAt(speed+cure.Faster, 0)
	} else if cure.Faster != 0 {
		goAt(speed+cure.Faster, cmd.Yaw-p.state.Velocity.Yaw())
	}
	p.state.Origin = p.state.Origin.Add(movement.Direction(p.state.Velocity.Yaw()).Scale(cure.Faster * cmd.Seconds)).Add(movement.Vec{Z: cure.Higher})
	for i := takeOff + 1; p.judge.Outcome() == judge.Playing && (i == takeOff+1 || !p.state.OnGround); i++ {
		p.play(input(i, cure.Turn))
	}
	across = p.judge.Outcome() == judge.Playing && a.Level.WayBetween(from, p.state.Origin).Gap > 0
	forward := control.Keys{Forward: true}
	for end := p.tick + a.Rules().TicksPerSecond(); p.tick < end && p.judge.Outcome() == judge.Playing; {
		p.play(control.StandardMoves().CommandAfter(a.Rules(), forward, forward, a.Level.Landing().Middle().Sub(p.state.Origin).Yaw()))
	}
	return across, p.judge.Outcome() == judge.Finished
}

// checkMiss holds what is said of a to be true, and returns how many cures that names.
func checkMiss(t *testing.T, what string, a *game.Attempt) (cures int) {
	t.Helper()
	fall := coach.LatestFall(a)
	words := strings.ToLower(fall.String() + ". " + fall.Remedy())
	what = fmt.Sprintf("%s, from %v to %v: %q", what, a.Level.Spots[0], a.Level.Landing().Middle(), words)
	if _, jumped := a.LatestTakeOff(); !jumped && !fall.Thrown && (strings.Contains(words, "took off") || !strings.Contains(strings.ToLower(fall.Remedy()), "jump")) {
		t.Errorf("%s is said to one who never jumped", what)
	}
	for _, cure := range slices.DeleteFunc([]coach.Cure{fall.Cure, fall.Other}, func(c coach.Cure) bool { return c == coach.Cure{} }) {
		if across, made := heed(a, cure, fall.Speed); !made && !(across && fall.ToFoothold) {
			t.Errorf("%s: %+v does not land", what, cure)
		}
		isOver := func(s game.Sample) bool { return a.Level.Platform().DistanceTo(s.Origin()) <= 32 }
		if cure.Faster < 0 && !fall.ToFoothold && !slices.ContainsFunc(a.Samples(), isOver) {
			t.Errorf("%s is said to one who never got as far as the landing", what)
		}
		if cure.Faster != 0 {
			gametest.Says(t, what, words, fmt.Sprintf("%.0f ", fall.Speed+cure.Faster))
		}
		if cure.Later != 0 && !cure.Jumps {
			gametest.Says(t, what, words, fmt.Sprintf("jump %.0f %s", math.Abs(cure.Later), map[bool]string{true: "later", false: "sooner"}[cure.Later > 0]))
		}
		if cure.Turn != 0 {
			gametest.Says(t, what, words, fmt.Sprintf("%.0f° further %s", math.Abs(cure.Turn), map[bool]string{true: "left", false: "right"}[cure.Turn > 0]))
		}
		cures++
	}
	return cures
}

// checkMissesOn fumbles random jumps on the map of base, and returns how many cures were named.
func checkMissesOn(t *testing.T, base *levels.Level) (cures int) {
	const jumps, attempts = 8, 6
	random := rand.New(rand.NewPCG(26, uint64(base.Ruleset)))
	for range jumps {
		level := gametest.RandomJump(t, base, random)
		for range attempts {
			if a := fumble(level, random); a.Outcome() == judge.Fell {
				cures += checkMiss(t, base.Map.Name+" in "+base.Ruleset.String(), a)
			}
		}
	}
	return cures
}

func TestEveryCureLands(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		hall, _ := gametest.OnHall(t, ruleset, false, "")
		cures := checkMissesOn(t, hall)
		t.Log(cures, "cures were checked")
		gametest.AtLeast(t, "the cures that were checked", cures, 10)
	})
}

func TestEveryCureLandsOnRealMaps(t *testing.T) {
	quake, quake3 := []movement.Ruleset{movement.Quake, movement.QuakeWorld}, []movement.Ruleset{movement.VQ3, movement.CPM}
	cures := 0
	for name, rulesets := range map[string][]movement.Ruleset{
		"dm2": quake, "dm3": quake, "aerowalk": quake, "ztricks": quake, "lq1m1": quake, "lqdm12": quake, "kaos2": quake3, "oa_spirit3": quake3, "mlctf1beta": quake3,
	} {
		m := gametest.PairedMap(t, name)
		for _, ruleset := range rulesets {
			cures += checkMissesOn(t, gametest.OnMap(t, m, ruleset))
		}
	}
	t.Log(cures, "cures were checked")
	gametest.AtLeast(t, "the cures that were checked", cures, 200)
}

func TestTheCasesThatTheFirstReleaseGotWrong(t *testing.T) {
	for name, c := range map[string]struct {
		jumps []int
		says  string // "" if it is made
	}{
		"no-jump-jump-sooner": {nil, "Press {jump} at the edge."},
		"no-jump-took-off":    {nil, "Press {jump} at the edge."},
		"lq1m1-15":            {[]int{11}, ""},
		"dm3-10":              {[]int{53}, ""},
		"kaos2-4":             {[]int{31}, "out of reach"},
	} {
		t.Run(name, func(t *testing.T) {
			a := gametest.Dash(gametest.ReadLevel(t, "testdata/jumps/"+name+".toml"), 0, c.jumps...)
			if gametest.Equal(t, "making it", a.Outcome() == judge.Finished, c.says == ""); c.says != "" {
				gametest.Says(t, "the remedy", coach.LatestFall(a).Remedy(), c.says)
				checkMiss(t, name, a)
			}
		})
	}
}

func BenchmarkExplainingAMiss(b *testing.B) {
	hall, _ := gametest.OnHall(b, movement.CPM, false, "")
	random := rand.New(rand.NewPCG(1, 2))
	var misses []*game.Attempt
	for len(misses) < 20 {
		if a := fumble(gametest.RandomJump(b, hall, random), random); a.Outcome() == judge.Fell {
			misses = append(misses, a)
		}
	}
	for i := 0; b.Loop(); i++ {
		coach.LatestFall(misses[i%len(misses)])
	}
}
