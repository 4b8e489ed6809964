package judge_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A run is a player and their judge. A copy goes on by itself, as a node of a search does.
type run struct {
	level *levels.Level
	judge judge.Judge
	state movement.State
	tick  int
	// passed counts the ticks that Watch said passed a gate, and respawns those that put the player back.
	passed, respawns int
}

// start returns a run at the start of the Quake level in text, facing +y.
func start(t *testing.T, text string) run {
	t.Helper()
	files, err := levels.Parse("test.toml", []byte("ruleset = \"quake\"\n"+text), nil)
	if err != nil {
		t.Fatal(err)
	}
	level := files[0].Ready()
	return run{level: level, judge: judge.New(level), state: level.Spawn(level.Ruleset, level.Spots[0])}
}

// step plays one tick of running forward.
func (r *run) step(jump bool) {
	rules := r.level.Ruleset.Rules()
	tick := ledger.Play(&rules, r.level.World, r.state, rules.Command(400, 0, 90, jump))
	r.state, r.tick = tick.After, r.tick+1
	gate, respawn := r.judge.Watch(r.level, &tick, r.tick)
	if gate != judge.NoGate {
		r.passed++
	}
	if respawn != nil {
		r.state, r.respawns = r.level.Spawn(r.level.Ruleset, *respawn), r.respawns+1
	}
}

// to returns a copy of r that has run on until it is past y, has been put back, or has ended.
func (r run) to(y float64) run {
	for before := r.respawns; r.state.Origin.Y < y && r.respawns == before && r.judge.Outcome() == judge.Playing; {
		r.step(false)
	}
	return r
}

// jump returns a copy of r that has taken off.
func (r run) jump() run {
	r.step(true)
	return r
}

// A summary is what a run's judge says of it.
type summary struct {
	Outcome                judge.Outcome
	Verdict                string
	NextGate, Gates, Falls int
	Hazard                 judge.Hazard
}

func (r run) check(t *testing.T, name string, want summary) {
	t.Helper()
	j := &r.judge
	if diff := cmp.Diff(want, summary{j.Outcome(), j.Verdict(r.level), j.NextGate(), j.GatesPassed(r.level), j.Falls(), j.Hazard()}); diff != "" {
		t.Errorf("%s (-want +got):\n%s", name, diff)
	}
	if r.passed != want.Gates || r.respawns != want.Falls {
		t.Errorf("%s: Watch reported %d gates and %d respawns, want %d and %d", name, r.passed, r.respawns, want.Gates, want.Falls)
	}
}

const (
	end = 9999

	road = "[[solid]]\nbox = [-99, -99, 99, 1000]\n"
	// gap is the road with no floor from y = 400 to 540, which a running jump from 380 clears.
	gap = "[[solid]]\nbox = [-99, -99, 99, 400]\n[[solid]]\nbox = [-99, 540, 99, 1000]\n"

	firstGate = "[[gate]]\nbox = [-99, 200, 99, 210]\n"
	finish    = "[[gate]]\nbox = [-99, 800, 99, 810]\n"
	aside     = "[[gate]]\nbox = [50, 300, 99, 310]\n"
)

var (
	pastFirstGate = summary{Outcome: judge.Playing, Verdict: "Stopped", NextGate: 1, Gates: 1}
	finished      = summary{Outcome: judge.Finished, Verdict: "Finished", NextGate: 2, Gates: 2}
)

func TestGatesArePassedInOrder(t *testing.T) {
	early := start(t, road+firstGate+finish).to(250)
	early.to(end).check(t, "the copy that ran on", finished)
	early.check(t, "the run that it was copied from", pastFirstGate)

	start(t, road+firstGate+aside+finish).to(900).check(t, "through the finish with a gate left out", pastFirstGate)
	start(t, road+firstGate+aside+"optional = true\n"+finish).to(900).check(t, "with an optional gate left out",
		summary{Outcome: judge.Finished, Verdict: "Finished", NextGate: 3, Gates: 2})
}

func TestAGateRefusesTheWrongSpeedOrKeys(t *testing.T) {
	start(t, road+firstGate+finish+"min_speed = 321").to(end).check(t, "at running speed",
		summary{Outcome: judge.TooSlow, Verdict: "Too slow: 320 u/s, and the gate needs 321", NextGate: 1, Gates: 1})

	fork := start(t, road+firstGate+finish+"keys = \"no_jump\"").to(250)
	fork.jump().check(t, "with a jump", summary{Outcome: judge.WrongKeys, Verdict: "No jumping in this one", NextGate: 1, Gates: 1})
	fork.to(end).check(t, "on foot from the same place", finished)
}

func TestAHazardEndsTheRun(t *testing.T) {
	fork := start(t, gap+firstGate+finish).to(380)
	fork.to(end).check(t, "off the edge", summary{Outcome: judge.Fell, Verdict: "You fell", NextGate: 1, Gates: 1, Hazard: judge.Pit})
	fork.jump().to(end).check(t, "over the gap from the same place", finished)

	const lava = "[[liquid]]\nkind = \"lava\"\nbox = [-99, 400, 99, 500]\ntop = 8\n"
	start(t, road+lava+firstGate+finish).to(end).check(t, "into lava",
		summary{Outcome: judge.Fell, Verdict: "You touched lava", NextGate: 1, Gates: 1, Hazard: judge.Lava})
}

func TestAFallAfterACheckpointPutsThePlayerBack(t *testing.T) {
	back := start(t, gap+firstGate+"respawn = { at = [0, 100] }\n"+finish).to(end)
	back.check(t, "after the fall", summary{Outcome: judge.Playing, Verdict: "Stopped", NextGate: 1, Gates: 1, Falls: 1, Hazard: judge.Pit})
	if y := back.state.Origin.Y; y != 100 {
		t.Errorf("the player is put back at y = %g, want 100", y)
	}
	back.to(380).jump().to(end).check(t, "at the second try",
		summary{Outcome: judge.Finished, Verdict: "Finished", NextGate: 2, Gates: 2, Falls: 1, Hazard: judge.Pit})
}

func TestALandingWantsAJump(t *testing.T) {
	const landing = "[[gate]]\nbox = [-99, 540, 99, 700]\nwhen = \"landing\"\nabove = -18\nbelow = 18\n"
	fork := start(t, gap+landing).to(380)
	fork.jump().to(end).check(t, "with a jump", summary{Outcome: judge.Finished, Verdict: "Finished", NextGate: 1, Gates: 1})
	fork.to(end).check(t, "off the edge from the same place", summary{Outcome: judge.Fell, Verdict: "Missed"})
	start(t, road+landing).to(end).check(t, "on foot, with no gap", summary{Outcome: judge.Fell, Verdict: "That was not the jump"})
}
