package config

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/control"
	"wishdir/game/store"
)

func TestUpdateKeepsHandEditsAndBacksThemUp(t *testing.T) {
	const byHand = "# my notes\n[mouse]\ndpi = 400\n"
	data := store.Memory{FileName: []byte(byHand)}
	file := File{data, FileName, defaults(t)}
	before := defaults(t) // as if the file was edited while the game ran
	for _, zoom := range []float64{1.5, 2} {
		after := before
		after.Zoom = zoom
		after.Bind(control.Jump, -1, before.Controls.Keys[control.Restart][0])
		must(t, file.Update(Difference(before, after)))
		before = after
	}
	c, err := file.Load()
	must(t, err)
	const want = "[mouse]\ndpi = 400\n\n[keys]\njump = [\"Space\", \"Mouse2\", \"WheelUp\", \"WheelDown\", \"R\"]\nrestart = [\"R\"]\n\n[view]\nzoom = 2\n"
	if diff := cmp.Diff(want, c.Changes(defaults(t))); diff != "" {
		t.Errorf("the saved changes (-want +got):\n%s", diff)
	}
	if len(data) != 2 || string(data[FileName+".1.bak"]) != byHand {
		t.Errorf("the store holds %q", data)
	}

	edited := string(data[FileName]) + "# again\n"
	data[FileName] = []byte(edited)
	must(t, file.Update(Difference(c, c)))
	if string(data[FileName+".2.bak"]) != edited {
		t.Error("a second edit by hand was not backed up")
	}
	data[FileName] = []byte("[mouse")
	if err := file.Update(Difference(c, before)); err == nil || string(data[FileName]) != "[mouse" {
		t.Errorf("a faulty file was rewritten: %v", err)
	}
}
