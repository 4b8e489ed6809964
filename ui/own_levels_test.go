package ui

import (
	"testing"

	"wishdir/game/config"
	"wishdir/game/store"
)

// floor is the smallest level.
const floor = "[[solid]]\nbox = [-99, -99, 99, 99]\n"

func TestOwnLevelsLoadAndReload(t *testing.T) {
	data := store.Memory{config.FileName: nil, "levels/bad.toml": []byte("[[solid"), "levels/Good One.toml": []byte(floor)}
	r := newRig(t, data)
	r.press("Drills")
	r.press("Yours")
	r.expect("bad.toml: line 1")
	r.press("Good One")
	for _, c := range []struct{ text, notice string }{{"title = \"Second\"\n" + floor, "Reloaded"}, {"titel = 1\n" + floor, "line 1: titel"}} {
		data["levels/Good One.toml"] = []byte(c.text)
		r.wait(1)
		r.expect("YOUR LEVEL Second", c.notice)
	}
}

func TestTheWindowOpensWhatTheCommandLineAccepts(t *testing.T) {
	r := returning(t, "", func(o *Options, _ *fakeHost) { o.File, o.FileData = "level.txt", []byte("title = \"Piped\"\n"+floor) })
	r.wait(1)
	r.expect("YOUR LEVEL Piped")
	r.drop("run.json", []byte("{}"))
	r.expect("run.json is a trace")
}

func TestOwnLevelsCanBeSavedAndRemovedInTheBrowser(t *testing.T) {
	data := store.Memory{config.FileName: nil}
	newRig(t, data, inBrowser).drop("Mine.toml", []byte(floor))
	r := newRig(t, data, inBrowser)
	r.press("Drills")
	r.press("Yours")
	r.press("Save file")
	if string(r.host.given["Mine.toml"]) != floor {
		t.Errorf("it gave %q", r.host.given)
	}
	for _, c := range []struct {
		answer string
		listed bool
	}{{"Cancel", true}, {"Remove it", false}} {
		r.env.Toasts.Clear()
		r.press("Remove")
		r.press(c.answer)
		if r.sees("Mine") != c.listed || (len(newRig(t, data, inBrowser).env.Career.Catalog.Own()) == 1) != c.listed {
			t.Errorf("after %s: %s", c.answer, r.text())
		}
	}
}

func TestAReplacedLevelIsListedInPlainWords(t *testing.T) {
	r := returning(t, "", inBrowser)
	for _, name := range []string{"z.toml", "a.toml"} {
		r.drop(name, []byte("id = 'mine' # "+name+"\n"+floor))
	}
	r.env.Screens.Home()
	r.press("Drills")
	r.press("Yours")
	r.expect("z.toml is an older version")
	if r.sees(".replaced") || r.sees("levels/z") {
		t.Errorf("the stored name shows: %s", r.text())
	}
}
