package control

import (
	"strings"
	"testing"
)

func TestParseInput(t *testing.T) {
	if room := 64 * len(InputSet{}); len(inputNames) > room {
		t.Fatalf("there are %d inputs, and a set holds %d", len(inputNames), room)
	}
	if Shift.String() != "Shift" || WheelDown.String() != "WheelDown" {
		t.Fatalf("Shift is named %s and WheelDown %s: the names are out of step with the constants", Shift, WheelDown)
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
