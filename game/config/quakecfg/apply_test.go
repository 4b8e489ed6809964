package quakecfg

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/control"
)

func TestApplyingESDF(t *testing.T) {
	f := imported(t, Guess, "bind e +forward; bind d +back; bind s +moveleft; bind f +moveright; bind q +speed; unbind space")
	c, lost, err := f.Apply(with(t, "[mouse]\nsensitivity = 7"))
	must(t, err)
	keys := &c.Controls.Keys
	if got := names(keys[control.Left]) + "," + names(keys[control.Back]) + "," + names(keys[control.Jump]); got != "S,D,Mouse2 WheelUp WheelDown" || c.Controls.Sensitivity != 7 {
		t.Errorf("got %s at sensitivity %g", got, c.Controls.Sensitivity)
	}
	if len(lost) != 1 || !strings.HasPrefix(lost[0], "rewind has lost its key (Q)") {
		t.Errorf("lost %q", lost)
	}
}

func TestActionsThatLoseTheirKeysGetFreeOnes(t *testing.T) {
	c, moved := sample(t, "taken-keys")
	want := []string{"restart has lost its key (R), and is now on E", "rewind has lost its key (Q), and is now on B",
		"crouch has lost its key (F), and is now on Y"}
	keys := names(c.Controls.Keys[control.Restart]) + "," + names(c.Controls.Keys[control.Rewind])
	if diff := cmp.Diff(want, moved); diff != "" {
		t.Errorf("notes (-want +got):\n%s", diff)
	}
	if keys != "E,B" {
		t.Errorf("restart and rewind are on %s, want E,B", keys)
	}
	if c.Controls.Opposites != control.LastWins {
		t.Error("the null binds did not make the last key win")
	}
	c, _, err := imported(t, Guess, `bind r +jump; bind e "impulse 8"; unbind b`).Apply(defaults(t))
	if must(t, err); names(c.Controls.Keys[control.Restart]) != "Y" {
		t.Errorf("beside keys that the game uses: %s", c.Changes(defaults(t)))
	}
}
