package career

import (
	"errors"
	"maps"
	"testing"
	"time"

	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

func TestShelfKeepsTheOrderOfPlayWhateverTheClockDoes(t *testing.T) {
	const released, foreign = recentFolder + "/20300302-180000.000-0023" + replay.Extension, recentFolder + "/mine" + replay.Extension
	run := runOf(5)
	run.Final = 0
	data := store.Memory{released: run.Marshal(), foreign: run.Marshal()}
	shelf, years := Shelf{data}, []int{2026, 2031, 2031, 1960, 12000, 2020}
	for played := 1; played < 3*KeptAttempts; played++ {
		run.When, run.Final = time.Date(years[played%len(years)], 1, 1, 0, 0, -played/12, 0, time.UTC), uint32(played)
		err := shelf.AddRecent(run)
		names, _ := shelf.Recent()
		gametest.Must(t, err)
		if want := min(played+1, KeptAttempts) + 1; len(names) != want || names[len(names)-1] != foreign {
			t.Fatalf("after %d attempts the names are %q, want %d that end with %s", played, names, want, foreign)
		}
		for i, name := range names[:len(names)-1] {
			if kept, err := shelf.Read(name); err != nil || int(kept.Final) != played-i {
				t.Fatalf("after %d attempts, %s is out of place: %v", played, name, err)
			}
		}
	}
}

// A forgetfulStore drops what it is given, and says nothing.
type forgetfulStore struct{ store.Memory }

func (forgetfulStore) Write(string, []byte) error { return nil }

type unreadableStore struct{ store.Memory }

func (unreadableStore) Read(string) ([]byte, error) { return nil, errors.New("input/output error") }

func TestShelfGivesUpNothingForARunThatIsNotKept(t *testing.T) {
	data, run, broken := store.Memory{}, runOf(5), runOf(5)
	broken.Start.Origin.X = 1e9
	for range KeptAttempts {
		gametest.Must(t, errors.Join(Shelf{data}.AddRecent(run), setBest(t, Shelf{data}, "a", run)))
	}
	before := maps.Clone(data)
	for what, err := range map[string]error{
		"a lost write":                   Shelf{forgetfulStore{data}}.AddRecent(run),
		"an attempt that would not open": Shelf{data}.AddRecent(broken),
		"a best that would not open":     setBest(t, Shelf{data}, "a", broken),
		"a best over one not seen":       setBest(t, Shelf{unreadableStore{data}}, "a", runOf(6)),
		"a key that leaves the shelf":    setBest(t, Shelf{data}, "../../../a", run),
	} {
		if err == nil {
			t.Errorf("%s is not reported", what)
		}
	}
	gametest.Equal(t, "the store", data, before)
}

func TestShelfKeepsTheLatestAndSparesNewerFiles(t *testing.T) {
	newer := append([]byte("WISHDIR\x00"), store.Envelope{}.Seal(store.Contents{Format: 255})...)
	data := store.Memory{recentFolder + "/2000" + replay.Extension: newer, bestName("a.cpm", gaps): newer, bestName("b.cpm", gaps): []byte("junk")}
	shelf, run := Shelf{data}, runOf(5)
	for range 2 * KeptAttempts {
		run.When = run.When.Add(time.Second)
		gametest.Must(t, shelf.AddRecent(run))
	}
	names, _ := shelf.Recent()
	newest, err := shelf.Read(names[0])
	gametest.Must(t, err)
	gametest.Equal(t, "the number of files", len(names), KeptAttempts+1)
	gametest.Equal(t, "the date of the newest", newest.When, run.When)
	gametest.Must(t, errors.Join(setBest(t, shelf, "a", run), setBest(t, shelf, "b", run)))
	gametest.Equal(t, "a newer release's best", data[bestName("a.cpm", gaps)], newer)
	gametest.Equal(t, "a damaged best that is set aside", string(data[bestName("b.cpm", gaps)+".damaged"]), "junk")
}

// runOf returns a run of the length ticks, which need not play.
func runOf(ticks int) *replay.Run {
	return &replay.Run{LevelID: "gaps", LevelFingerprint: gaps, Rules: movement.CPM.Rules(), When: time.Unix(1798200000, 0), Inputs: make([]replay.Input, ticks)}
}

// gaps is the fingerprint of the gap course.
var gaps = func() uint64 {
	catalog, _ := levels.BuiltIn()
	level, _ := catalog.Find(levels.GapsID)
	return level.Fingerprint()
}()

// setBest makes run, which is on a built-in level, the best at that level under id, whatever is there.
func setBest(t *testing.T, shelf Shelf, id string, run *replay.Run) error {
	level, _ := gametest.BuiltIn(t, run.LevelID)
	return shelf.SetBest(level.File.WithID(id), run, func(*replay.Run) bool { return false })
}
