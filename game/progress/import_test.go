package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"strings"
	"testing"

	"wishdir/game/store"
	"wishdir/levels"
)

func fileOf(entries ...string) []byte {
	return []byte(jsonStart + strings.Join(entries, ",") + jsonEnd)
}

func jsonOf(t testing.TB, entries []*Entry) []byte {
	var texts []string
	for _, e := range entries {
		text, err := json.Marshal(e)
		must(t, err)
		texts = append(texts, string(text))
	}
	return fileOf(texts...)
}

// entryWith returns a good entry with more keys, which override its own.
func entryWith(keys string) string {
	return `{"id":"b","when":"2026-01-01T00:00:00Z","level":"drill","print":"7",` + keys + `}`
}

func TestExportAndImport(t *testing.T) {
	desktop, browser := open(t, store.Memory{}), store.Memory{}
	must(t, errors.Join(add(desktop, result(0, 500, levels.Gold)), add(open(t, browser), result(1, 300, levels.Bronze))))
	for _, want := range []int{1, 0} {
		if added, err := open(t, browser).Import("x.json", exported(t, desktop), nil); err != nil || added != want || !IsExport(exported(t, desktop)) {
			t.Errorf("added %d, %v; want %d", added, err, want)
		}
	}
	if got := open(t, browser).Standing("drill", 7); got.Medal != levels.Gold || got.Attempts != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestABadEntryIsNamedAndChangesNothing(t *testing.T) {
	s, long := store.Memory{}, strings.Repeat("x", 300)
	book := open(t, s)
	must(t, add(book, result(0, 500, levels.Gold)))
	before := maps.Clone(s)
	var causes []string
	for i := range mostCauses + 1 {
		causes = append(causes, fmt.Sprintf(`"%d":1`, i))
	}
	for _, c := range [][2]string{
		{`null`, "no id"}, {`7`, "number"}, {`{"id":"b"}`, "no date"},
		{entryWith(`"id":"` + long + `"`), "its id"},
		{entryWith(`"level":"` + long + `"`), "its level"},
		{entryWith(`"when":"yesterday"`), "yesterday"},
		{entryWith(`"when":"2026-01-01T00:00:00-24:00"`), "zone"},
		{entryWith(`"when":"9999-12-31T23:00:00-05:00"`), "no date"},
		{entryWith(`"when":"0000-01-01T00:00:00+05:00"`), "no date"},
		{entryWith(`"print":"-1"`), "its print"},
		{entryWith(`"score":-1`), "its score"}, {entryWith(`"score":2e9`), "its score"}, {entryWith(`"score":1e999`), "its score"},
		{entryWith(`"medal":4`), "its medal"}, {entryWith(`"medal":-1`), "its medal"},
		{entryWith(`"step":-1`), "its step"}, {entryWith(`"step":101`), "its step"},
		{entryWith(`"possible":1e308`), "its possible"},
		{entryWith(`"lost":{"edge":-1}`), "edge"}, {entryWith(`"lost":{"edge":1e308}`), "edge"},
		{entryWith(`"lost":{"` + long + `":1}`), "lost"},
		{entryWith(`"lost":{` + strings.Join(causes, ",") + `}`), "causes"},
		{entryWith(`"score":1,"counts":true,"lower_is_best":true`), "lower_is_best"},
	} {
		added, err := book.Import("x.json", fileOf(entryWith(`"id":"good"`), c[0]), nil)
		if text := fmt.Sprint(err); added != 0 || !strings.HasPrefix(text, "x.json was not imported: entry 2 ") || !strings.Contains(text, c[1]) || len(text) > 200 {
			t.Errorf("%s: added %d, %v", c[0], added, err)
		}
	}
	if len(book.Entries()) != 1 || !reflect.DeepEqual(s, before) {
		t.Error("a refused import left something behind")
	}
}

// The first release took such an entry in, so a store may hold one already.
func TestABadZoneIsRefusedButOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/bad-zone.json")
	must(t, err)
	s := store.Memory{"progress/a.json": data}
	book := open(t, s)
	if _, err := book.Import("x.json", data, nil); err == nil || !strings.Contains(err.Error(), `entry 1 (id "a")`) {
		t.Errorf("got %v", err)
	}
	for i := range 20 {
		must(t, add(book, result(i, 1, levels.Bronze)))
	}
	if added, err := open(t, store.Memory{}).Import("x.json", exported(t, open(t, s)), nil); added != 21 || err != nil || s["progress/a.json"] == nil {
		t.Errorf("added %d, %v", added, err)
	}
}

func TestAnotherWindowsResultIsExportedAndNotDisplaced(t *testing.T) {
	s := store.Memory{}
	exporter, importer, player := open(t, s), open(t, s), open(t, s)
	must(t, add(player, result(1, 500, levels.Gold)))
	if added, err := importer.Import("x.json", fileOf(entryWith(`"id":"`+player.Entries()[0].ID+`"`)), nil); added != 0 || err != nil {
		t.Errorf("added %d, %v", added, err)
	}
	if got, want := exported(t, exporter), jsonOf(t, player.Entries()); string(got) != string(want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnImportThatCannotBeSaved(t *testing.T) {
	data := jsonOf(t, career(2000, 10, false))
	s := &watchedStore{Memory: store.Memory{}}
	book, changes := open(t, s), 0
	s.before = func() error {
		changes++
		if changes == 3 {
			return errors.New("it is full")
		}
		return nil
	}
	if added, err := book.Import("x.json", data, nil); added != 0 || err == nil || len(s.Memory)+len(book.Entries()) > 0 {
		t.Errorf("when full: added %d in %d files, %v", added, len(s.Memory), err)
	}
	s.before = func() error { return store.ErrBlocked }
	if added, err := book.Import("x.json", data, nil); added != 2000 || !errors.Is(err, store.ErrBlocked) || len(book.Entries()) != added {
		t.Errorf("when blocked: added %d, %v", added, err)
	}
}

func TestAnImportCannotCrowdResultsOutOfAnExport(t *testing.T) {
	// Each of these letters takes six bytes in an export.
	level, entries := strings.Repeat("<", longestLevel), make([]string, store.MaxBytes/6/longestLevel)
	for i := range entries {
		entries[i] = entryWith(fmt.Sprintf(`"id":"%d","print":"%[1]d","level":"%s","score":1,"counts":true`, i, level))
	}
	if _, err := open(t, store.Memory{}).Import("x.json", fileOf(entries...), nil); err == nil || !strings.Contains(err.Error(), "no longer fit") {
		t.Errorf("got %v", err)
	}
}

func TestAResultNotedDuringAnImportOrExportIsKept(t *testing.T) {
	const imported = 2000
	s := store.Memory{}
	book, noted := open(t, s), 0
	monitor := func(float64) error {
		book.Note(result(noted, 300, levels.Bronze))
		noted++
		return nil
	}
	if added, err := book.Import("x.json", jsonOf(t, career(imported, 100, true)), monitor); added != imported || err != nil || noted < imported/32 {
		t.Fatalf("added %d in %d pauses: %v", added, noted, err)
	}
	before := noted
	data, err := book.Export(monitor)
	must(t, errors.Join(err, book.Flush()))
	if added, err := open(t, store.Memory{}).Import("x.json", data, nil); added != imported+before || err != nil || noted == before {
		t.Errorf("the export has %d of %d, after %d pauses: %v", added, imported+before, noted-before, err)
	}
	if got := len(open(t, s).Entries()); got != imported+noted {
		t.Errorf("%d of %d are stored", got, imported+noted)
	}
}

func TestAnImportWithMoreAfterItsEndIsDamaged(t *testing.T) {
	if _, err := open(t, store.Memory{}).Import("x.json", append(fileOf(), "{}"...), nil); !errors.Is(err, errDamaged) {
		t.Errorf("got %v", err)
	}
}
