package control

import (
	"math"
	"strings"
	"testing"

	"wishdir/movement"
)

func bound() *Settings {
	s := defaults()
	s.Keys[Jump] = []Input{Space, Mouse2, WheelDown}
	s.Keys[Left], s.Keys[Right], s.Keys[TurnLeft] = []Input{Comma}, []Input{Period}, []Input{ArrowLeft}
	return s
}

// buttons reads one tick of a script: capitals go down now, small letters stay
// down. S is space, M the mouse button, W the wheel, L and R the side keys.
func buttons(tick string) Buttons {
	var b Buttons
	for _, letter := range tick {
		input := map[string]Input{"s": Space, "m": Mouse2, "w": WheelDown, "l": Comma, "r": Period}[strings.ToLower(string(letter))]
		if letter == '.' {
			continue
		}
		b.Down.Add(input)
		if letter < 'a' {
			b.Pressed.Add(input)
		}
	}
	b.Notches = strings.Count(tick, "W")
	return b
}

func TestEveryJumpPressIsSeen(t *testing.T) {
	for _, c := range []struct{ name, script, want string }{
		{"a tap", "S . .", "100"},
		{"a hold", "S s s .", "1110"},
		{"release and press within a tick", "S s S s .", "11010"},
		{"taps on neighbouring ticks", "S S . .", "1010"},
		{"a second button while one is held", "S sM sm s .", "11110"},
		{"a spinning wheel", "W W W W W W . . . . . . .", "1010101010100"},
		{"two notches in a tick", "WW . . . .", "10100"},
	} {
		var hands Controller
		got := ""
		for tick := range strings.FieldsSeq(c.script) {
			if hands.Tick(bound(), buttons(tick), 0, 0).Jump {
				got += "1"
			} else {
				got += "0"
			}
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestOppositeKeys(t *testing.T) {
	rules := movement.Quake.Rules()
	for mode, want := range map[Opposites][]float64{Cancel: {-350, 0, 0, 0, -350}, LastWins: {-350, 350, 350, -350, -350}} {
		var hands Controller
		s := bound()
		s.Opposites = mode
		for i, tick := range strings.Fields("L lR lr Lr l") {
			if got := StandardMoves().Command(&rules, hands.Tick(s, buttons(tick), 0, 0), 0).Side; got != want[i] {
				t.Errorf("mode %d, tick %d: side = %g, want %g", mode, i, got, want[i])
			}
		}
	}
}

func TestResumeNeitherJerksNorJumps(t *testing.T) {
	hands := Controller{Yaw: 90}
	hands.Tick(bound(), buttons("WWW"), 0, 0)
	hands.Resume(5000, buttons("S").Pressed)
	if keys := hands.Tick(bound(), buttons("s"), 5000, 0); keys.Jump || hands.Yaw != 90 {
		t.Errorf("after resuming: jump %v, yaw %g", keys.Jump, hands.Yaw)
	}
	hands.Tick(bound(), buttons("."), 5000, 0)
	if !hands.Tick(bound(), buttons("S"), 5000, 0).Jump {
		t.Error("the key stays ignored after a release")
	}
}

func TestYawRemainderIsCarried(t *testing.T) {
	rules, s := movement.Quake.Rules(), defaults()
	s.Sensitivity = 0.05 // a fifth of a yaw step a count
	var hands Controller
	var cmd movement.Command
	for counts := range 1001 {
		cmd = StandardMoves().Command(&rules, hands.Tick(s, Buttons{}, float64(counts), 0), hands.Yaw)
	}
	if steps := cmd.Yaw / movement.YawStep; steps != math.Round(-1.1/movement.YawStep) {
		t.Errorf("1000 counts turned %g steps", steps)
	}
}

func TestTurnKeys(t *testing.T) {
	var hands Controller
	var b Buttons
	b.Down.Add(ArrowLeft)
	if hands.Tick(bound(), b, 0, 0.5); hands.Yaw != 70 {
		t.Errorf("half a second turned %g°, want 70", hands.Yaw)
	}
}

func TestMovesOfEachClient(t *testing.T) {
	for _, c := range []struct {
		ruleset        movement.Ruleset
		alwaysRun, run bool
		forward, side  float64
	}{
		{movement.Quake, false, false, 200, -350}, {movement.Quake, false, true, 400, -700},
		{movement.Quake, true, false, 400, -350}, {movement.Quake, true, true, 800, -700},
		{movement.QuakeWorld, true, false, 400, -352}, {movement.QuakeWorld, true, true, 508, -508},
		{movement.VQ3, true, false, 127, -127}, {movement.CPM, true, true, 64, -64},
		{movement.ProMode, false, false, 64, -64}, {movement.VQ3, false, true, 127, -127},
	} {
		rules, moves := c.ruleset.Rules(), StandardMoves()
		moves.AlwaysRun = c.alwaysRun
		if cmd := moves.Command(&rules, Keys{Forward: true, Left: true, Run: c.run}, 0); cmd.Forward != c.forward || cmd.Side != c.side {
			t.Errorf("%+v: sent %g, %g", c, cmd.Forward, cmd.Side)
		}
	}
}

func TestRunningWithEveryMove(t *testing.T) {
	for _, c := range []struct {
		ruleset        movement.Ruleset
		alwaysRun, run bool
		forward, side  float64
	}{
		{movement.Quake, true, false, 400, -700}, {movement.Quake, true, true, 200, -350},
		{movement.Quake, false, false, 200, -350}, {movement.Quake, false, true, 400, -700},
		{movement.QuakeWorld, true, false, 400, -508}, {movement.VQ3, true, false, 127, -127},
	} {
		rules, moves := c.ruleset.Rules(), StandardMoves()
		moves.AlwaysRun, moves.RunKind = c.alwaysRun, EveryMove
		if cmd := moves.Command(&rules, Keys{Forward: true, Left: true, Run: c.run}, 0); cmd.Forward != c.forward || cmd.Side != c.side {
			t.Errorf("%+v: sent %g, %g", c, cmd.Forward, cmd.Side)
		}
	}
}

func TestAPressCountsHalfOnlyInQuake(t *testing.T) {
	left, tap, both := Keys{Left: true}, Keys{Left: true, Forward: true}, Keys{Left: true, Right: true}
	for _, c := range []struct {
		ruleset       movement.Ruleset
		before, keys  Keys
		forward, side float64
	}{
		{movement.Quake, left, tap, 200, -700}, {movement.Quake, tap, tap, 400, -700}, {movement.Quake, tap, left, 0, -700},
		{movement.Quake, Keys{}, Keys{Back: true, Right: true}, -200, 350}, {movement.Quake, left, both, 0, -350},
		{movement.QuakeWorld, left, tap, 400, -508}, {movement.VQ3, Keys{}, tap, 127, -127},
	} {
		rules, moves := c.ruleset.Rules(), StandardMoves()
		moves.RunKind = EveryMove
		if cmd := moves.CommandAfter(&rules, c.before, c.keys, 0); cmd.Forward != c.forward || cmd.Side != c.side {
			t.Errorf("%+v: sent %g, %g", c, cmd.Forward, cmd.Side)
		}
	}
}

func TestParseInput(t *testing.T) {
	if len(inputNames) > 64*len(InputSet{}) || Shift.String() != "Shift" || WheelDown.String() != "WheelDown" {
		t.Fatal("the table of names does not fit the constants or the set")
	}
	for name, want := range map[string]string{"w": "W", "SPACE": "Space", "up": "ArrowUp", "1": "Digit1", "KPEnter": "NumpadEnter", "mouse2": "Mouse2"} {
		if got, err := ParseInput(name); err != nil || got.String() != want {
			t.Errorf("%q is %v, %v; want %s", name, got, err, want)
		}
	}
	if _, err := ParseInput("Spcae"); err == nil || !strings.Contains(err.Error(), `did you mean "Space"`) {
		t.Errorf("got %v", err)
	}
}

func TestADeadTrackpadIsNoticedOnce(t *testing.T) {
	for works, want := range map[bool]int{false: 1, true: 0} {
		var watch PadWatch
		counts, warnings := 0.0, 0
		for tick := range 1000 {
			keys := Keys{Left: tick > 50}
			if works || tick < 55 {
				counts++
			}
			if watch.Dead(keys, counts, 1.0/72) {
				warnings++
			}
		}
		if warnings != want {
			t.Errorf("a pad that works (%v) got %d warnings", works, warnings)
		}
	}
}
