package coach_test

import (
	"fmt"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// floor is 400 wide, and the runs go along +y.
func floor(near, far, top float64) string {
	return fmt.Sprintf("[[solid]]\nbox = [-200, %g, 200, %g]\ntop = %g\nbottom = -600\n", near, far, top)
}

func stairs(near, top, rise float64, steps int) (text string) {
	for i := range steps {
		text += floor(near+32*float64(i), near+32*float64(i+1), top+rise*float64(i+1))
	}
	return text
}

// jumpLevel has a start and a landing of 96 units, each given by its y and z.
func jumpLevel(t *testing.T, ruleset movement.Ruleset, start, landing [2]float64, solids string) *levels.Level {
	t.Helper()
	text := fmt.Sprintf("ruleset = %q\nfall_z = -900\n[start]\nat = [0, %g]\nz = %g\n[[gate]]\nwhen = \"landing\"\nbox = [-48, %g, 48, %g]\nabove = %g\nbelow = %g\n",
		ruleset, start[0], start[1], landing[0]-48, landing[0]+48, landing[1]-18, landing[1]+18)
	return gametest.ParseLevel(t, text+solids)
}

// runAndJump holds forward along +y, and jumps from the first ground at or past each y in jumps.
func runAndJump(level *levels.Level, jumps ...float64) *game.Attempt {
	s := game.NewSession(level, game.TermsOf(level, level.Standard(level.Ruleset)))
	a := s.Attempt()
	for a.Outcome() == judge.Playing {
		jump := len(jumps) > 0 && a.State().Origin.Y >= jumps[0] && a.State().OnGround && !a.State().JumpLatched
		if jump {
			jumps = jumps[1:]
		}
		s.Tick(control.StandardMoves(), control.Keys{Forward: true, Jump: jump}, 90)
	}
	return a
}

func TestAJumpIsToldFromItsRunUp(t *testing.T) {
	runUp, pit := floor(-2000, 0, 0), floor(0, 1000, -96)
	for name, c := range map[string]struct {
		start, landing [2]float64
		solids         string
		jumps          []float64
		want           coach.FallKind
	}{
		"a gap":                      {[2]float64{-400}, [2]float64{200}, runUp + pit + floor(160, 900, 0), []float64{-10}, coach.NoFall},
		"a gap after hops":           {[2]float64{-900}, [2]float64{200}, runUp + pit + floor(130, 900, 0), []float64{-780, -530, -280, -10}, coach.NoFall},
		"the lip, and a run in":      {[2]float64{-400}, [2]float64{420}, runUp + pit + floor(160, 900, 0), []float64{-10}, coach.NoFall},
		"stairs down, and a gap":     {[2]float64{-900, 160}, [2]float64{180, 16}, floor(-2000, -700, 160) + stairs(-700, 160, -16, 9) + runUp + pit + floor(140, 900, 16), []float64{-720, -10}, coach.NoFall},
		"off a crate, and on to one": {[2]float64{-800, 64}, [2]float64{180, 24}, floor(-900, -700, 64) + runUp + pit + floor(130, 900, 24), []float64{-10}, coach.NoFall},
		"a gap, and stairs up":       {[2]float64{-400}, [2]float64{460, 16}, runUp + pit + floor(160, 300, -32) + stairs(300, -32, 16, 3) + floor(396, 900, 16), []float64{-10}, coach.NoFall},
		"two gaps":                   {[2]float64{-900}, [2]float64{200}, floor(-2000, -500, 0) + floor(-380, 0, 0) + floor(-500, 900, -96) + floor(160, 900, 0), []float64{-510, -10}, coach.NoFall},
		"down to a lower landing":    {[2]float64{-400}, [2]float64{300, -128}, runUp + floor(0, 900, -300) + floor(240, 900, -128), []float64{-10}, coach.NoFall},
		"up on to a ledge":           {[2]float64{-400}, [2]float64{80, 40}, runUp + floor(0, 900, 40), []float64{-120}, coach.NoFall},
		"a hop on the flat":          {[2]float64{-400}, [2]float64{200}, floor(-2000, 900, 0), []float64{-10}, coach.NoFall},
		"out of a shallow pit":       {[2]float64{-400}, [2]float64{340}, runUp + floor(0, 300, -24) + floor(300, 900, 0), []float64{-10, 230}, coach.NoFall},
		"short of a lower mark":      {[2]float64{-400}, [2]float64{440, -128}, runUp + floor(0, 900, -128), []float64{-10}, coach.NoFall},
		"past the mark":              {[2]float64{-400}, [2]float64{100}, runUp + pit + floor(70, 900, 0), []float64{-10}, coach.NoFall},

		"into the pit":           {[2]float64{-400}, [2]float64{340}, runUp + pit + floor(300, 900, 0), []float64{-10}, coach.Short},
		"into a pit with stairs": {[2]float64{-400}, [2]float64{440}, runUp + floor(0, 300, -48) + stairs(300, -48, 16, 3) + floor(396, 900, 0), []float64{-10}, coach.Short},
		"into the void":          {[2]float64{-400}, [2]float64{340}, runUp + floor(300, 900, 0), []float64{-10}, coach.Short},
		"short of a lower floor": {[2]float64{-400}, [2]float64{440, -128}, runUp + floor(0, 900, -300) + floor(400, 900, -128), []float64{-10}, coach.Short},
		"off the edge":           {[2]float64{-400}, [2]float64{200}, runUp + pit + floor(160, 900, 0), nil, coach.NoJump},
		"past a pillar":          {[2]float64{-400}, [2]float64{90}, runUp + pit + floor(70, 110, 0), []float64{-10}, coach.Overshot},
		"into a ledge's face":    {[2]float64{-400}, [2]float64{60, 80}, runUp + floor(0, 900, 80), []float64{-150}, coach.TooLow},
		"on foot":                {[2]float64{-400}, [2]float64{200}, floor(-2000, 900, 0), nil, coach.WentRound},
	} {
		for _, ruleset := range movement.Rulesets() {
			level := jumpLevel(t, ruleset, c.start, c.landing, c.solids)
			a := runAndJump(level, c.jumps...)
			if fall := coach.LatestFall(a); fall.Kind != c.want || (a.Outcome() == judge.Finished) != (c.want == coach.NoFall) {
				t.Errorf("%s in %s: %s at %v: %q", name, ruleset, a.Verdict(), a.State().Origin, fall)
			} else if feet := a.State().Origin.Z - movement.FeetDepth; feet < min(c.landing[1], 0)-44-8 { // a hop's height, and a tick's fall
				t.Errorf("%s in %s: the attempt went on down to %.0f", name, ruleset, feet)
			}
		}
	}
}

func TestOneJumpGetsNoAdviceOnHopping(t *testing.T) {
	level := jumpLevel(t, movement.VQ3, [2]float64{-200}, [2]float64{300}, floor(-2000, 900, 0))
	s := game.NewSession(level, game.TermsOf(level, level.Standard(level.Ruleset)))
	a := s.Attempt()
	for a.Outcome() == judge.Playing {
		s.Tick(control.StandardMoves(), control.Keys{Forward: true, Jump: a.State().Origin.Y > -10}, 90)
	}
	plain := coach.Advise(a, &levels.Catalog{})
	gametest.Equal(t, "the outcome", a.Outcome(), judge.Finished)
	gametest.Equal(t, "the cause that the study names", blamed(plain), "late_jump")
	gametest.Equal(t, "the cause once it is fitted to the jump", blamed(coach.FitAdvice(a, plain)), "")
}

func TestGoingRoundIsNotTheJump(t *testing.T) {
	// A path at the right joins the two sides of the gap.
	solids := floor(-2000, 0, 0) + floor(160, 900, 0) + "[[solid]]\nbox = [200, -2000, 400, 900]\n"
	for _, ruleset := range movement.Rulesets() {
		for name, way := range map[string]struct {
			corners []movement.Vec
			jumpsAt int // the corner after which the player jumps once
		}{
			"on foot":               {[]movement.Vec{{X: 300, Y: -60}, {X: 300, Y: 260}, {Y: 260}}, -1},
			"with a hop at the end": {[]movement.Vec{{X: 300, Y: -60}, {X: 300, Y: 260}, {X: 260, Y: 260}, {Y: 260}}, 3},
		} {
			level := jumpLevel(t, ruleset, [2]float64{-400}, [2]float64{260}, solids)
			s := game.NewSession(level, game.TermsOf(level, level.Standard(ruleset)))
			a := s.Attempt()
			for next := 0; a.Outcome() == judge.Playing; {
				to := way.corners[next].Sub(a.State().Origin)
				if to.Len2D() < 24 && next+1 < len(way.corners) {
					next++
				}
				s.Tick(control.StandardMoves(), control.Keys{Forward: true, Jump: next == way.jumpsAt}, to.Yaw())
			}
			what := fmt.Sprintf("%s in %s", name, ruleset)
			gametest.Equal(t, what+": the fall", coach.LatestFall(a).Kind, coach.WentRound)
			gametest.Equal(t, what+": having a score", a.Result().Scored, false)
			gametest.Equal(t, what+": the verdict", a.Verdict(), "That was not the jump")
		}
	}
}

// flyFrom jumps at once from y, at speed, with no key held.
func flyFrom(level *levels.Level, y, speed float64) *game.Attempt {
	rules := level.Ruleset.Rules()
	a := game.NewAttempt(level, rules, level.Spawn(level.Ruleset, levels.Spot{Feet: movement.Vec{Y: y}, Yaw: 90, Speed: speed}), 90)
	for a.Outcome() == judge.Playing {
		onward := 0.0
		if a.Tick() > 0 && a.State().OnGround {
			onward = movement.FullMove
		}
		a.Step(rules.Command(onward, 0, 90, a.Tick() == 0))
	}
	return a
}

func TestWhatAMissLackedIsJustEnough(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		for _, top := range []float64{-40, 0, 24} {
			level := jumpLevel(t, ruleset, [2]float64{-400}, [2]float64{290, top}, floor(-2000, 0, 0)+floor(0, 900, -200)+floor(250, 900, top))
			fall := coach.LatestFall(flyFrom(level, -90, 320))
			what := fmt.Sprintf("%s, to a height of %g", ruleset, top)
			gametest.Equal(t, what+": the kind of fall", fall.Kind, coach.Short)
			gametest.Equal(t, what+": how early the take-off was", fall.Early, 90)
			gametest.AtLeast(t, what+": the speed that it lacked", fall.Cure.Faster, 1)
			made := func(y, speed float64) bool { return flyFrom(level, y, speed).Outcome() == judge.Finished }
			// Quake's friction takes its share of any extra speed before the take-off.
			more := fall.Cure.Faster * 320 / fall.Speed
			gametest.Equal(t, what+": making it with just under and just over that speed", [2]bool{made(-90, 320+more-2), made(-90, 320+more+1)}, [2]bool{false, true})
			if later := fall.Other.Later; later > 0 {
				gametest.Equal(t, what+": making it from just before and from the later take-off", [2]bool{made(-96+later, 320), made(-89+later, 320)}, [2]bool{false, true})
				gametest.Says(t, what+": the remedy", fall.Remedy(), fmt.Sprintf("jump %.0f later", later))
			}
		}
	}
}

func TestJumpsOnTheSampleMap(t *testing.T) {
	type spot = movement.Vec
	for name, c := range map[string]struct {
		start, landing spot
		jumps          []float64
		want           coach.FallKind
	}{
		"over the lava":          {spot{X: -352, Y: 100}, spot{X: -352, Y: 660}, []float64{430}, coach.NoFall},
		"into the lava":          {spot{X: -352, Y: 100}, spot{X: -352, Y: 660}, []float64{320}, coach.Short},
		"into the pool":          {spot{X: 320, Y: 40}, spot{X: 320, Y: 700}, []float64{300}, coach.Short},
		"up and off the walkway": {spot{X: -352, Y: 700}, spot{X: -352, Y: 1470}, []float64{1140}, coach.NoFall},
	} {
		for _, ruleset := range movement.Rulesets() {
			format := maptest.BSP29
			if ruleset.IsQuake3() {
				format = maptest.IBSP
			}
			m, err := maps.Parse("hall", maptest.Sample(format), nil)
			gametest.Must(t, err)
			file := levels.MapLevel{ID: "x", Map: levels.MapRef{Name: m.Name, Hash: m.Hash}, Rulesets: []movement.Ruleset{ruleset}, Spots: []levels.Spot{{Feet: c.start, Yaw: 90}}}
			gate := fmt.Sprintf("[[gate]]\nwhen = \"landing\"\ndisc = [%g, %g, 64]\nabove = -18\nbelow = 18\n", c.landing.X, c.landing.Y)
			parsed, err := levels.Parse("x.toml", []byte(file.Text()+gate), nil)
			gametest.Must(t, err)
			level, err := parsed[0].On(m)
			gametest.Must(t, err)
			a := runAndJump(level, c.jumps...)
			what, fall := fmt.Sprintf("%s in %s", name, ruleset), coach.LatestFall(a)
			gametest.Equal(t, what+": the kind of fall", fall.Kind, c.want)
			gametest.Equal(t, what+": finishing", a.Outcome() == judge.Finished, c.want == coach.NoFall)
			if c.want == coach.Short {
				gametest.AtLeast(t, what+": the speed that it lacked", fall.Cure.Faster, 1)
			}
		}
	}
}
