package timesheet

import (
	"math"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A script strafes on open ground at the best angle, changing sides so as to keep its heading, and jumps at every landing.
type script struct {
	ruleset movement.Ruleset
	terms   Terms
	// change alters the command at the time now, and meddle what came of it. Either may be nil.
	change func(now float64, state *movement.State, cmd *movement.Command)
	meddle func(now float64, t *Tick)
}

const scriptSeconds = 8

func (s script) record(t *testing.T) *Recorder {
	level := gametest.Runway(t)
	rules := gametest.Standard(level, s.ruleset)
	state, side := level.Spawn(s.ruleset, level.Spots[0]), 1.0
	state.Velocity = movement.Vec{X: 500}
	recorder := NewRecorder(s.terms, 0)
	for now := 0.0; now < scriptSeconds; now += rules.TickSeconds() {
		if side*state.Velocity.Yaw() > 10 {
			side = -side
		}
		forward, keys := 0.0, 90.0 // the angle from the view to the wish
		if s.ruleset.IsQuake3() {
			forward, keys = 400, 45
		}
		cmd := rules.Command(forward, -400*side, 0, state.OnGround)
		best := rules.Thrust(cmd, movement.InAir).BestAngle(state.Velocity.Speed())
		if cmd.Yaw = state.Velocity.Yaw() + side*(best-keys); s.change != nil {
			s.change(now, &state, &cmd)
		}
		played := ledger.Play(&rules, level.World, state, cmd)
		tick := Played(&rules, &played)
		if s.meddle != nil {
			s.meddle(now, &tick)
		}
		recorder.Add(tick)
		state = played.After
	}
	return recorder
}

func (s script) sheet(t *testing.T) *Sheet { return s.record(t).Sheet() }

// once returns a meddler that calls do with the first tick from the time at.
func once(at float64, do func(*Tick)) func(float64, *Tick) {
	return func(now float64, t *Tick) {
		if now >= at && now < at+t.Command.Seconds {
			do(t)
		}
	}
}

// halve has the world take half of the speed of t.
func halve(t *Tick) {
	t.After.Velocity.X, t.After.Velocity.Y = t.After.Velocity.X/2, t.After.Velocity.Y/2
	t.Report.Moved, t.Report.HitWall = t.After.Velocity, true
}

func coasts(_ float64, _ *movement.State, cmd *movement.Command) { cmd.Forward, cmd.Side = 0, 0 }

func TestPerfectStrafingLosesNothing(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		sheet := script{ruleset: ruleset}.sheet(t)
		gametest.AtMost(t, "the time lost", sheet.Lost, Least)
		gametest.Near(t, "the time judged", sheet.Judged, scriptSeconds, 0.02)
		gametest.Equal(t, "the late jumps", sheet.LateJumps, 0)
		gametest.AtLeast(t, "the jumps", sheet.Jumps, 10)
	})
}

// With no key the speed stays v, and the ghost's cube grows evenly with the distance, so its time has a closed form.
func TestCoastingLosesWhatTheFormulaSays(t *testing.T) {
	const v, gain = 500.0, quakeShare * 900 / 0.013 // in speed² a second
	end := math.Cbrt(v*v*v + 1.5*gain*v*scriptSeconds)
	sheet := script{ruleset: movement.QuakeWorld, change: coasts}.sheet(t)
	gametest.Near(t, "the time lost", sheet.Lost, scriptSeconds-(end*end-v*v)/gain, 0.02)
	gametest.Equal(t, "the causes", sheet.Ranked(), []levels.Cause{levels.NoKey})
	_, placed := sheet.Place(levels.NoKey)
	gametest.Equal(t, "having a place", placed, false)
}

func TestTheLinesAddUpToWhatTheGhostSaves(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		recorder := script{ruleset: ruleset, meddle: once(3, halve), change: func(now float64, _ *movement.State, cmd *movement.Command) {
			cmd.Yaw += 12 * math.Sin(5*now)
			cmd.Jump = cmd.Jump && math.Mod(now, 2) > 0.5
		}}.record(t)
		sheet, sum := recorder.Sheet(), 0.0
		for _, line := range sheet.Lines {
			sum += line
		}
		again := race{steps: recorder.steps, spells: spellsOf(recorder.steps, 0)}
		gametest.Near(t, "the sum of the lines", sum, again.run(0, make([]entry, len(recorder.steps))), 1e-9)
		gametest.Near(t, "the time lost", sheet.Lost, sum, 1e-9)
		gametest.AtLeast(t, "the number of causes", len(sheet.Ranked()), 3)
	})
}

func TestOnlyAWallIsBlamedForWhatTheWorldTakes(t *testing.T) {
	sheet := script{ruleset: movement.CPM, meddle: once(3, halve)}.sheet(t)
	place, _ := sheet.Place(levels.Contact)
	gametest.AtLeast(t, "the wall's line", sheet.Lines[levels.Contact], 0.5)
	gametest.Near(t, "its time", place.Time, 3, 0.01)
	for name, mark := range map[string]func(*Tick){
		"a ramp":   func(t *Tick) { t.Lift = 400 },
		"a weapon": func(t *Tick) { t.Outside = Pushed },
		"a pad":    func(t *Tick) { t.Report.Launched = true },
		"water":    func(t *Tick) { t.Outside = Reset },
		"lag":      func(t *Tick) { t.Outside = Unseen },
	} {
		meddle := once(3, func(t *Tick) { halve(t); mark(t) })
		gametest.AtMost(t, "the time lost to "+name, script{ruleset: movement.CPM, meddle: meddle}.sheet(t).Lost, Least)
	}
}

func TestAnEarlyLossCostsMoreAndATeleporterEndsIt(t *testing.T) {
	lost := func(meddlers ...func(float64, *Tick)) float64 {
		return script{ruleset: movement.VQ3, meddle: func(now float64, t *Tick) {
			for _, meddle := range meddlers {
				meddle(now, t)
			}
		}}.sheet(t).Lost
	}
	early := lost(once(2, halve))
	gametest.AtMost(t, "a late wall", lost(once(7.5, halve)), early/2)
	gametest.AtMost(t, "an early one before a teleporter", lost(once(2, halve), once(2.3, func(t *Tick) { t.Outside = Reset })), 0.3/2)
}

func TestNothingIsChargedBeforeTheClockOrForWhatIsExcused(t *testing.T) {
	late := script{ruleset: movement.CPM, meddle: once(1, halve), terms: Terms{From: 250}}.sheet(t)
	gametest.AtMost(t, "the time lost after a wall before the line", late.Lost, Least)
	gametest.Near(t, "the length", late.Length, scriptSeconds-2, 0.02)
	gametest.AtLeast(t, "the worth of more speed at the line", late.EntryWorth, 0.005)
	gametest.Equal(t, "the time lost to an excused cause", script{ruleset: movement.QuakeWorld, change: coasts, terms: Terms{Excused: levels.SetOf(levels.NoKey)}}.sheet(t).Lost, 0)
}

func TestACornerIsHeldToTheBestThatMakesTheSameTurn(t *testing.T) {
	for manner, c := range map[Manner]struct{ forward, side, ahead float64 }{
		LooseAim: {0, -400, -1}, // the side key at its best
		Braking:  {0, -400, 1.5},
		Steering: {400, 0, 30},
	} {
		sheet := script{ruleset: movement.CPM, change: func(now float64, state *movement.State, cmd *movement.Command) {
			if now > 3 && now < 4.2 {
				cmd.Forward, cmd.Side, cmd.Yaw = min(c.forward, 127), max(c.side, -127), state.Velocity.Yaw()+c.ahead
			} else if now >= 4.2 {
				state.Velocity = movement.Vec{X: state.Velocity.Speed(), Z: state.Velocity.Z}
				cmd.Forward, cmd.Side, cmd.Yaw = 127, -127, math.Acos(317/state.Velocity.Speed())*180/math.Pi-45
			}
		}}.sheet(t)
		worst, _ := sheet.Worst(levels.Corner)
		if manner == LooseAim {
			gametest.AtMost(t, "what a sound corner loses", sheet.Lost, Least)
		} else if worst.Manner != manner || sheet.Lines[levels.Corner] < 0.8*sheet.Lost || worst.Time < 2.3 || worst.Time > 4.2 {
			t.Errorf("in the manner %d the worst corner is %+v, of %.2f s in all", manner, worst, sheet.Lost)
		}
	}
}

func TestTheWayToAFallIsLostWhole(t *testing.T) {
	var checkpoint movement.Vec
	mark := once(2, func(t *Tick) { checkpoint = t.After.Origin })
	for _, back := range []bool{true, false} {
		fall := once(5, func(t *Tick) {
			t.Before.Velocity.Z, t.Before.Origin.Z, t.Report.Teleported, t.Outside = -600, -200, true, Reset
			if t.After.Origin = checkpoint; !back {
				t.After.Origin.Y += 5000 // a drop into a teleporter that leads on
			}
		})
		sheet, want := script{ruleset: movement.CPM, meddle: func(now float64, t *Tick) { mark(now, t); fall(now, t) }}.sheet(t), 0.0
		if back {
			want = 3
		}
		gametest.Near(t, "the line of falls", sheet.Lines[levels.Fall], want, 0.03)
		gametest.Near(t, "the losses", sheet.Between(0, sheet.To), sheet.Lost, 1e-9)
	}
}
