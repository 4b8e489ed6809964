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
		var controller Controller
		got := ""
		for tick := range strings.FieldsSeq(c.script) {
			if controller.Tick(bound(), buttons(tick), Counts{}, 0).Jump {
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
		var controller Controller
		s := bound()
		s.Opposites = mode
		for i, tick := range strings.Fields("L lR lr Lr l") {
			if got := StandardMoves().Command(&rules, controller.Tick(s, buttons(tick), Counts{}, 0), 0).Side; got != want[i] {
				t.Errorf("mode %d, tick %d: side = %g, want %g", mode, i, got, want[i])
			}
		}
	}
}

func TestResumeNeitherJerksNorJumps(t *testing.T) {
	controller := Controller{Yaw: 90}
	controller.Tick(bound(), buttons("WWW"), Counts{}, 0)
	controller.Resume(Counts{5000, 900}, buttons("S").Pressed)
	if keys := controller.Tick(bound(), buttons("s"), Counts{5000, 900}, 0); keys.Jump || controller.Yaw != 90 || controller.Pitch != 0 {
		t.Errorf("after resuming: jump %v, yaw %g", keys.Jump, controller.Yaw)
	}
	controller.Tick(bound(), buttons("."), Counts{5000, 900}, 0)
	if !controller.Tick(bound(), buttons("S"), Counts{5000, 900}, 0).Jump {
		t.Error("the key stays ignored after a release")
	}
}

func TestYawRemainderIsCarried(t *testing.T) {
	rules, s := movement.Quake.Rules(), defaults()
	s.Sensitivity = 0.05 // a fifth of a yaw step a count
	var controller Controller
	var cmd movement.Command
	for counts := range 1001 {
		cmd = StandardMoves().Command(&rules, controller.Tick(s, Buttons{}, Counts{Right: float64(counts)}, 0), controller.Yaw)
	}
	if steps := cmd.Yaw / movement.YawStep; steps != math.Round(-1.1/movement.YawStep) {
		t.Errorf("1000 counts turned %g steps", steps)
	}
}

func TestTurnKeys(t *testing.T) {
	var controller Controller
	var b Buttons
	b.Down.Add(ArrowLeft)
	if controller.Tick(bound(), b, Counts{}, 0.5); controller.Yaw != 70 {
		t.Errorf("half a second turned %g°, want 70", controller.Yaw)
	}
}

func TestPitchFollowsTheMouseAndTheKeys(t *testing.T) {
	for name, c := range map[string]struct {
		mPitch, down float64
		keys         string
		want         float64
	}{
		"pulled back":  {0.022, 1000, ".", 66},
		"inverted":     {-0.011, 1000, ".", -33},
		"switched off": {0, 1000, ".", 0},
		"look down":    {-0.022, 0, "l", 75},
		"look up":      {0.022, 0, "r", -70},
		"to the limit": {0.022, 5000, ".", 80},
	} {
		s := defaults()
		s.MousePitch, s.Keys[LookDown], s.Keys[LookUp] = c.mPitch, []Input{Comma}, []Input{Period}
		controller := Controller{Reach: Reach{Up: -70, Down: 80}}
		if controller.Tick(s, buttons(c.keys), Counts{Down: c.down}, 0.5); math.Abs(controller.Pitch-c.want) > 1e-9 || controller.Yaw != 0 {
			t.Errorf("%s: pitch %g and yaw %g, want %g and 0", name, controller.Pitch, controller.Yaw, c.want)
		}
	}
}

func TestBothAxesAreSpreadOverTicks(t *testing.T) {
	var mouse Mouse
	mouse.Polled(1, Counts{})
	mouse.Polled(2, Counts{40, -80})
	if got, want := mouse.TotalAt(1.25), (Counts{10, -20}); got != want {
		t.Errorf("a quarter of the way: %v, want %v", got, want)
	}
}

func TestOnlyWhatIsInReachIsSent(t *testing.T) {
	rules, s := movement.VQ3.Rules(), defaults()
	s.Keys[Fire], s.Keys[Crouch], s.Keys[Grenade], s.Keys[Plasma] = []Input{Mouse2}, []Input{Space}, []Input{Comma}, []Input{Period}
	plain := rules.Command(0, 0, 0, false)
	armed := plain
	armed.Pitch, armed.Fire, armed.Crouch, armed.Weapon = 45, true, true, movement.GrenadeLauncher
	for reach, want := range map[Reach]movement.Command{
		{}: plain,
		{Up: -45, Down: 45, Crouches: true, Weapons: movement.WeaponsOf(movement.GrenadeLauncher)}: armed,
	} {
		controller := Controller{Reach: reach}
		if got := StandardMoves().Command(&rules, controller.Tick(s, buttons("MSLR"), Counts{Down: 9000}, 0), 0); got != want {
			t.Errorf("within %+v: sent %+v, want %+v", reach, got, want)
		}
	}
}
