package progress

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/store"
	"wishdir/levels"
)

// entryWith returns a good entry with more keys, which override its own.
func entryWith(keys string) string {
	return `{"id":"b","when":"2026-01-01T00:00:00Z","level":"drill","print":"7",` + keys + `}`
}

func TestExportAndImport(t *testing.T) {
	desktop, browser := open(t, store.Memory{}), store.Memory{}
	must(t, errors.Join(add(desktop, result(0, 500, levels.Gold)), add(open(t, browser), result(1, 300, levels.Bronze))))
	if !IsExport(exported(t, desktop)) {
		t.Error("an export is not recognised as one")
	}
	for _, want := range []int{1, 0} {
		if added, err := open(t, browser).Import("x.json", exported(t, desktop), nil); err != nil || added != want {
			t.Errorf("added %d, %v; want %d", added, err, want)
		}
	}
	want := summary{Best: 500, Medal: levels.Gold, Attempts: 2, StepsPassed: 1}
	if diff := cmp.Diff(want, summaryOf(open(t, browser), "drill", 7)); diff != "" {
		t.Errorf("the joined standing (-want +got):\n%s", diff)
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
		if added != 0 {
			t.Errorf("%s: added %d, want none", c[0], added)
		}
		wantError(t, err, c[1])
		if text := fmt.Sprint(err); !strings.HasPrefix(text, "x.json was not imported: entry 2 ") || len(text) > 200 {
			t.Errorf("%s: got %q, want a short error that begins with the file and the entry", c[0], text)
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
	if added, err := open(t, store.Memory{}).Import("x.json", exported(t, open(t, s)), nil); added != 21 || err != nil {
		t.Errorf("added %d, %v; want 21", added, err)
	}
	if s["progress/a.json"] == nil {
		t.Error("the file with the bad zone was replaced")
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
	data := jsonOf(t, madeUpEntries(2000, 10, false))
	s := &watchedStore{Memory: store.Memory{}}
	book, changes := open(t, s), 0
	s.before = func() error {
		changes++
		if changes == 3 {
			return errors.New("it is full")
		}
		return nil
	}
	if added, err := book.Import("x.json", data, nil); added != 0 || err == nil {
		t.Errorf("when full: added %d, %v; want none and an error", added, err)
	}
	if files, entries := len(s.Memory), len(book.Entries()); files+entries > 0 {
		t.Errorf("when full: %d files and %d entries are left, want none", files, entries)
	}
	s.before = func() error { return store.ErrBlocked }
	if added, err := book.Import("x.json", data, nil); added != 2000 || !errors.Is(err, store.ErrBlocked) {
		t.Errorf("when blocked: added %d, %v; want 2000 and ErrBlocked", added, err)
	}
	if entries := len(book.Entries()); entries != 2000 {
		t.Errorf("when blocked: the book has %d entries, want 2000", entries)
	}
}

func TestAStoppedImportLeavesNothingBehind(t *testing.T) {
	const count, packSize = 100, 16 // so that a stop can come between two packs
	asExported := jsonOf(t, madeUpEntries(count, 10, false))
	for name, data := range map[string][]byte{"as exported": asExported, "saved again by an editor": append([]byte("\uFEFF"), asExported...)} {
		t.Run(name, func(t *testing.T) {
			s := store.Memory{}
			book := open(t, s)
			book.files.packSize = packSize
			must(t, add(book, result(0, 500, levels.Gold)))
			files, entries := maps.Clone(s), book.Entries()

			// One book is stopped a report later each time, until the import gets through.
			stopsAfterWriting := 0
			for stopAt := 1; ; stopAt++ {
				reports := 0
				added, err := book.Import("x.json", data, func(float64) error {
					if reports++; reports < stopAt {
						return nil
					}
					if len(s) > len(files) {
						stopsAfterWriting++
					}
					return context.Canceled
				})
				if reports < stopAt {
					if added != count || err != nil {
						t.Errorf("with no stop: added %d, %v; want %d", added, err, count)
					}
					break
				}
				if added != 0 || !errors.Is(err, context.Canceled) {
					t.Fatalf("stopped at report %d: added %d, %v; want none and the monitor's error", stopAt, added, err)
				}
				if reports > stopAt+1 { // one more tells a stop from a file that is not as exported
					t.Fatalf("stopped at report %d: it carried on to report %d", stopAt, reports)
				}
				if diff := cmp.Diff(files, s); diff != "" {
					t.Fatalf("stopped at report %d: the store (-before +after):\n%s", stopAt, diff)
				}
				if diff := cmp.Diff(entries, book.Entries()); diff != "" {
					t.Fatalf("stopped at report %d: the book (-before +after):\n%s", stopAt, diff)
				}
			}
			if want := count / packSize; stopsAfterWriting != want {
				t.Errorf("%d stops came after a pack was written, want %d", stopsAfterWriting, want)
			}
		})
	}
}

func TestLargeImportsDeleteNoAttempt(t *testing.T) {
	each := 30_000
	if testing.Short() {
		each = 2_000
	}
	all := madeUpEntries(5000+4*each, 10, true)
	s := packed(t, all[:5000])
	book := open(t, s)
	for part := range slices.Chunk(all[5000:], each) {
		_, err := book.Import("x.json", jsonOf(t, part), nil)
		must(t, err)
	}
	const saves = 100 // each may tidy
	for i := range saves {
		must(t, add(book, result(1e8+i, 1, levels.NoMedal)))
	}
	if kept := open(t, s).Entries(); len(kept) != len(all)+saves || !reflect.DeepEqual(kept[:len(all)], all) {
		t.Errorf("%d attempts are stored, want %d, unchanged", len(kept), len(all)+saves)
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
	if added, err := book.Import("x.json", jsonOf(t, madeUpEntries(imported, 100, true)), monitor); added != imported || err != nil {
		t.Fatalf("added %d, %v; want %d", added, err, imported)
	}
	if noted < imported/32 {
		t.Fatalf("the import paused %d times, want at least %d", noted, imported/32)
	}
	before := noted
	data, err := book.Export(monitor)
	must(t, errors.Join(err, book.Flush()))
	if added, err := open(t, store.Memory{}).Import("x.json", data, nil); added != imported+before || err != nil {
		t.Errorf("the export has %d of %d: %v", added, imported+before, err)
	}
	if noted == before {
		t.Error("the export never paused")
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
