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
			if controller.Tick(bound(), buttons(tick), 0, 0).Jump {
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
			if got := StandardMoves().Command(&rules, controller.Tick(s, buttons(tick), 0, 0), 0).Side; got != want[i] {
				t.Errorf("mode %d, tick %d: side = %g, want %g", mode, i, got, want[i])
			}
		}
	}
}

func TestResumeNeitherJerksNorJumps(t *testing.T) {
	controller := Controller{Yaw: 90}
	controller.Tick(bound(), buttons("WWW"), 0, 0)
	controller.Resume(5000, buttons("S").Pressed)
	if keys := controller.Tick(bound(), buttons("s"), 5000, 0); keys.Jump || controller.Yaw != 90 {
		t.Errorf("after resuming: jump %v, yaw %g", keys.Jump, controller.Yaw)
	}
	controller.Tick(bound(), buttons("."), 5000, 0)
	if !controller.Tick(bound(), buttons("S"), 5000, 0).Jump {
		t.Error("the key stays ignored after a release")
	}
}

func TestYawRemainderIsCarried(t *testing.T) {
	rules, s := movement.Quake.Rules(), defaults()
	s.Sensitivity = 0.05 // a fifth of a yaw step a count
	var controller Controller
	var cmd movement.Command
	for counts := range 1001 {
		cmd = StandardMoves().Command(&rules, controller.Tick(s, Buttons{}, float64(counts), 0), controller.Yaw)
	}
	if steps := cmd.Yaw / movement.YawStep; steps != math.Round(-1.1/movement.YawStep) {
		t.Errorf("1000 counts turned %g steps", steps)
	}
}

func TestTurnKeys(t *testing.T) {
	var controller Controller
	var b Buttons
	b.Down.Add(ArrowLeft)
	if controller.Tick(bound(), b, 0, 0.5); controller.Yaw != 70 {
		t.Errorf("half a second turned %g°, want 70", controller.Yaw)
	}
}
