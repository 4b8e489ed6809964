package ledger

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

func TestTheSumClosesOnEveryTrace(t *testing.T) {
	paths, _ := filepath.Glob("../../movement/testdata/*/*.json.gz")
	paths = slices.DeleteFunc(paths, func(path string) bool { return filepath.Base(filepath.Dir(path)) == "yard" }) // which need their map
	hops := 0
	for _, path := range paths {
		trace := readTrace(t, path)
		hops += checkSums(t, path, trace)
	}
	if len(paths) != 189 || hops < 200 {
		t.Errorf("only %d hops in %d traces", hops, len(paths))
	}
}

// checkSums checks that each hop of trace, which is at path, adds up, and returns how many there are.
func checkSums(t *testing.T, path string, trace *replay.Trace) int {
	var takeOffs []float64
	state := trace.Start
	for _, cmd := range trace.Commands {
		tick := Play(&trace.Rules, trace.World, state, cmd)
		state = tick.After
		if tick.Report.Jumped {
			takeOffs = append(takeOffs, state.Velocity.Speed())
		}
	}
	finished, _ := Hops(&trace.Rules, trace.World, trace.Start, trace.Commands)
	if len(finished) != max(0, len(takeOffs)-1) {
		t.Fatalf("%s: %d hops from %d take-offs", path, len(finished), len(takeOffs))
	}
	for i, hop := range finished {
		if got, want := [2]float64{hop.StartSpeed, hop.EndSpeed}, [2]float64(takeOffs[i:]); got != want {
			t.Errorf("%s: hop %d runs between the speeds %v, want %v", path, i+1, got, want)
		}
		if math.Abs(hop.StartSpeed+hop.Net()-hop.EndSpeed) > 1e-9 {
			t.Errorf("%s: hop %d does not add up: %+v", path, i+1, hop)
		}
		for cause := range levels.CauseCount {
			signed := cause == levels.Contact || cause == levels.Rounding || cause == levels.OnFoot || cause == levels.Triggers || cause == levels.Shot
			if hop.Lines[cause] < 0 && !signed {
				t.Errorf("%s: hop %d has a negative %s: %g", path, i+1, cause, hop.Lines[cause])
			}
		}
	}
	return len(finished)
}

// A strafer plays every tick perfectly, and then lets a mistake change the command.
type strafer struct {
	rules   movement.Rules
	state   movement.State
	side    float64 // 1 is left
	seconds float64
	stayed  float64 // seconds on the ground
	lastYaw float64
}

func (s *strafer) aimed(cmd movement.Command) movement.Command {
	speed, footing := s.state.Velocity.Speed(), movement.InAir
	if s.state.OnGround && (!cmd.Jump || s.rules.Ruleset().HopsCostSpeed()) {
		speed, footing = s.rules.Coast(speed, cmd.Seconds), movement.OnFloor
	}
	// Half a step further, so that rounding the yaw never leaves it short.
	angle := s.rules.Thrust(cmd, footing).BestAngle(speed) + movement.YawStep/2
	cmd.Yaw = s.state.Velocity.Yaw() + s.side*angle - cmd.WishOffset()
	return cmd
}

type mistake func(s *strafer, cmd *movement.Command)

func hopWith(t *testing.T, ruleset movement.Ruleset, wrong mistake, solids ...movement.Solid) *Ledger {
	if solids == nil {
		solids = []movement.Solid{slab(-1e5, 1e5, 0)}
	}
	world, err := movement.NewWorld(solids)
	if err != nil {
		t.Fatal(err)
	}
	s := strafer{rules: ruleset.Rules(), side: 1}
	s.state = movement.State{Origin: movement.Vec{Z: ruleset.RestHeight()}, Velocity: movement.Vec{X: 450}, OnGround: true}
	var ledger Ledger
	for ; ledger.Last.Number < 5 && s.seconds < 20; s.seconds += s.rules.TickSeconds() {
		forward := 0.0
		if ruleset.IsQuake3() || s.state.OnGround && ruleset.HopsCostSpeed() {
			forward = 400
		}
		cmd := s.aimed(s.rules.Command(forward, -700*s.side, 0, s.state.OnGround))
		wrong(&s, &cmd)
		tick := Play(&s.rules, world, s.state, cmd)
		ledger.Add(&s.rules, &tick)
		s.stayed += cmd.Seconds
		if !s.state.OnGround {
			s.stayed = 0
		}
		s.state, s.lastYaw = tick.After, cmd.Yaw
	}
	return &ledger
}

func slab(x0, x1, top float64) movement.Solid {
	return movement.Solid{Outline: [][2]float64{{x0, -1e5}, {x1, -1e5}, {x1, 1e5}, {x0, 1e5}}, Bottom: -64, Top: top}
}

func inAir(wrong mistake) mistake {
	return func(s *strafer, cmd *movement.Command) {
		if !s.state.OnGround {
			wrong(s, cmd)
		}
	}
}

func waiting(seconds float64) mistake {
	return func(s *strafer, cmd *movement.Command) {
		if s.state.OnGround && s.seconds > 0 && s.stayed < seconds {
			*cmd = movement.Command{Seconds: cmd.Seconds, Forward: math.Abs(cmd.Side), Yaw: s.state.Velocity.Yaw()}
		}
	}
}

// weaving keeps the motion along x.
func weaving(s *strafer, cmd *movement.Command) {
	if s.side*s.state.Velocity.Yaw() > 0 {
		s.side, cmd.Side = -s.side, -cmd.Side
		*cmd = s.aimed(*cmd)
	}
}

func TestAPerfectPlayerIsChargedNextToNothing(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		ledger := hopWith(t, ruleset, func(*strafer, *movement.Command) {})
		for cause := range levels.CauseCount {
			if loss := ledger.Total.Lines[cause]; Curable(cause) && loss > 0.002*ledger.Total.Possible {
				t.Errorf("%s: %s costs %.2f of %.0f", ruleset, cause, loss, ledger.Total.Possible)
			}
		}
		if friction := ledger.Total.Lines[levels.LandingFriction]; (friction > 0) != (ruleset == movement.Quake) || (ledger.Last.Friction > 0) != (friction > 0) {
			t.Errorf("%s: landing friction is %g, and the last landing lost %g", ruleset, friction, ledger.Last.Friction)
		}
		if ledger.CleanHops != 5 {
			t.Errorf("%s: %d clean hops, want 5", ruleset, ledger.CleanHops)
		}
	}
}

func TestEachMistakeIsTheLargestCurableLine(t *testing.T) {
	all, quakes, quake3s := movement.Rulesets(), movement.Rulesets()[:2], movement.Rulesets()[2:]
	for _, c := range []struct {
		cause    levels.Cause
		rulesets []movement.Ruleset
		wrong    mistake
	}{
		{levels.LandingAim, all[:1], func(s *strafer, cmd *movement.Command) {
			cmd.Forward, cmd.Yaw = 0, s.state.Velocity.Yaw()
		}},
		{levels.LandingAim, all[:1], func(s *strafer, cmd *movement.Command) {
			cmd.Yaw = s.state.Velocity.Yaw()
			if s.state.OnGround {
				cmd.Forward, cmd.Side = 400, -350
			}
		}},
		{levels.LateJump, all, waiting(0.06)},
		{levels.OnFoot, all[1:], waiting(0.5)},
		{levels.LateJump, quakes, func(s *strafer, cmd *movement.Command) {
			waiting(0.06)(s, cmd)
			cmd.Jump = !s.state.OnGround || s.stayed == 0 || s.stayed >= 0.06
		}},
		{levels.JumpHeldDown, quake3s, inAir(func(s *strafer, cmd *movement.Command) {
			cmd.Jump = s.state.Velocity.Z > -200
			*cmd = s.aimed(*cmd)
		})},
		{levels.NoKey, all, inAir(func(s *strafer, cmd *movement.Command) {
			if s.state.Velocity.Z < 0 {
				cmd.Forward, cmd.Side = 0, 0
			}
		})},
		{levels.WeakerKeys, all[3:], inAir(func(s *strafer, cmd *movement.Command) {
			cmd.Forward = 0
			*cmd = s.aimed(*cmd)
		})},
		{levels.ForwardHeld, quakes, inAir(func(s *strafer, cmd *movement.Command) { cmd.Forward = 400 })},
		{levels.Switch, all, inAir(func(s *strafer, cmd *movement.Command) {
			if phase := math.Mod(s.seconds, 0.5); phase > 0.42 {
				cmd.Forward, cmd.Side = 0, 0
			} else if phase < cmd.Seconds {
				s.side, cmd.Side = -s.side, -cmd.Side
				*cmd = s.aimed(*cmd)
			}
		})},
		{levels.WrongKey, all, inAir(func(s *strafer, cmd *movement.Command) { cmd.Yaw = s.lastYaw - 100*cmd.Seconds })},
		{levels.UnderTurn, quakes, inAir(func(s *strafer, cmd *movement.Command) { cmd.Yaw -= 2.4 })},
		{levels.UnderTurn, quake3s, inAir(func(s *strafer, cmd *movement.Command) { cmd.Yaw -= 2.4 })},
		{levels.WeakerKeys, all[3:], inAir(func(s *strafer, cmd *movement.Command) { cmd.Side, cmd.Yaw = 0, s.state.Velocity.Yaw()+20 })},
		{levels.OverTurn, all, inAir(func(s *strafer, cmd *movement.Command) {
			if s.seconds > 2 && s.seconds < 2.2 {
				cmd.Yaw += 90
			}
		})},
		{levels.OverTurn, quakes, inAir(func(s *strafer, cmd *movement.Command) { cmd.Yaw += 2 })},
		{levels.OverTurn, quake3s, inAir(func(s *strafer, cmd *movement.Command) { cmd.Yaw += 12 })},
	} {
		for _, ruleset := range c.rulesets {
			ledger := hopWith(t, ruleset, c.wrong)
			if got := largestCurable(ledger); got != c.cause {
				t.Errorf("%s, %s: got %s from %.1f", ruleset, c.cause, got, ledger.Total.Lines)
			}
		}
	}
}

func TestWallsAndEdgesAreTheLargestCurableLines(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		ledger := hopWith(t, ruleset, weaving, slab(-1e5, 1e5, 0), slab(1100, 1200, 500))
		if got := largestCurable(ledger); got != levels.Contact {
			t.Errorf("%s into a wall: got %s from %.1f", ruleset, got, ledger.Total.Lines)
		}
	}
	// The first landing of this run is at the end of the first slab.
	ledger := hopWith(t, movement.Quake, weaving, slab(-1e5, 330, 0), slab(400, 1e5, 0))
	if got := largestCurable(ledger); got != levels.EdgeFriction {
		t.Errorf("at an edge: got %s from %.1f", got, ledger.Total.Lines)
	}
}

func TestLandingFigures(t *testing.T) {
	coast := func(_ *strafer, cmd *movement.Command) { cmd.Forward, cmd.Side = 0, 0 }
	landing := hopWith(t, movement.Quake, coast).Landing
	if share := landing.Friction / landing.Speed; math.Abs(share-1.0/18) > 1e-9 {
		t.Errorf("friction took %g of the speed, want 1/18", share)
	}
	if diff := cmp.Diff(Landing{}, Landing{AirGain: landing.AirGain, Edge: landing.Edge, Ticks: landing.Ticks}); diff != "" {
		t.Errorf("a plain hop (-want +got):\n%s", diff)
	}
}

func TestALateLandingShowsTheFrictionOfACleanOne(t *testing.T) {
	hop := hopWith(t, movement.Quake, func(s *strafer, cmd *movement.Command) {
		cmd.Forward, cmd.Side, cmd.Yaw, cmd.Jump = 400, 0, 0, s.state.OnGround && s.stayed > 0.04
	}).Last
	if hop.Late == 0 {
		t.Fatal("the jump was not late")
	}
	if got, want := hop.Shown().Lines[levels.LandingFriction], 320.0/18; math.Abs(got-want) > 0.001 {
		t.Errorf("the landing's friction is shown as %g, want %g", got, want)
	}
}

func TestWithAutoKeysOnlyTheTurnIsAtFault(t *testing.T) {
	rules := movement.QuakeWorld.Rules()
	void, _ := movement.NewWorld(nil)
	for assisted, want := range map[bool]levels.Cause{false: levels.NoKey, true: levels.UnderTurn} {
		ledger := Ledger{AutoKeys: assisted}
		tick := Play(&rules, void, movement.State{Velocity: movement.Vec{X: 450}}, rules.Command(0, 0, 0, false))
		if ledger.Add(&rules, &tick); ledger.Open.Lines[want] != ledger.Open.Possible || ledger.Open.Possible <= 0 {
			t.Errorf("assisted %v: %.2f", assisted, ledger.Open.Lines)
		}
	}
}

func largestCurable(l *Ledger) levels.Cause {
	ranked := l.Total.Ranked(0, nil)
	return ranked[slices.IndexFunc(ranked, Curable)]
}

func readTrace(t *testing.T, path string) *replay.Trace {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	trace, err := replay.ParseTrace(path, data)
	must(t, err)
	return trace
}
