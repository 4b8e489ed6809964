package game_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/library"
	"wishdir/game/line"
	"wishdir/game/line/along"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/movement/slow"
)

type onlyMap struct{ *maps.Map }

func (m onlyMap) FindMap(levels.MapRef, slow.Monitor) (*maps.Map, error) { return m.Map, nil }

// catalogOfRealMap returns a catalog with the levels that the library makes of the one map in the archive called name.
func catalogOfRealMap(t *testing.T, name string) *levels.Catalog {
	folder := os.Getenv("WISHDIR_MAPS")
	if folder == "" {
		t.Skip("WISHDIR_MAPS does not name the folder of real maps")
	}
	data, err := os.ReadFile(filepath.Join(folder, "files", name))
	gametest.Must(t, err)
	archive, err := maps.Open(name, bytes.NewReader(data), int64(len(data)))
	gametest.Must(t, err)
	data, err = archive.Read(archive.Names()[0])
	gametest.Must(t, err)
	m, err := maps.Parse(archive.Names()[0], data, nil)
	gametest.Must(t, err)
	files, err := library.LevelsOn(m, nil)
	gametest.Must(t, err)
	catalog := &levels.Catalog{Maps: onlyMap{m}}
	catalog.SetOwn(files)
	return catalog
}

// openRealRun opens the run of de4th_run1. It is the search's, leg by leg along guides, apart from a scripted second in which it
// picks up the gun.
func openRealRun(t *testing.T) *game.Attempt {
	catalog := catalogOfRealMap(t, "de4th_run1.pk3")
	data, err := os.ReadFile("testdata/de4th_run1.wishdir")
	gametest.Must(t, err)
	run, err := replay.Unmarshal(data)
	gametest.Must(t, err)
	a, note, err := game.Open(run, catalog, nil)
	gametest.Must(t, err)
	gametest.Equal(t, "the note", note, "")
	return a
}

func TestARealRunIsFinishedWithTheWeaponThatItHandsOut(t *testing.T) {
	a := openRealRun(t)
	gametest.Equal(t, "the level", a.Level.ID, "map-de4th_run1-1f61af8480e8d6d8-cpm")
	gametest.Equal(t, "the gear at the start", levels.GearOf(new(a.Start())), levels.Gear{})
	gametest.Equal(t, "the outcome", a.Outcome(), judge.Finished)
	gametest.Equal(t, "the checkpoints", a.Judge().Checkpoints(), 0b11)
	gametest.Equal(t, "the aids", a.Aids, replay.Aids{Bot: true})

	var taken []string
	shots := 0
	a.Source().Revisit(a, 0, a.Tick(), func(tick *ledger.Tick) {
		for _, item := range a.Level.Stage.Items {
			if item.Part != 0 && item.Part == tick.Report.Took {
				taken = append(taken, item.Name)
			}
		}
		if tick.Report.Fired == movement.PlasmaGun {
			shots++
		}
	}, func() {})
	gametest.Equal(t, "what it picks up", taken, []string{"PG", "Haste", "Cells", "Cells", "Cells"})
	left, counted := new(a.State()).Rounds(movement.PlasmaGun)
	gametest.Equal(t, "the cells are counted", counted, true)
	gametest.Equal(t, "the shots and the cells that are left", [2]int{shots, left}, [2]int{50 + 3*60 - 102, 102})

	// Only its mark as a bot's keeps the run from counting: the same keys count for a player.
	s := gametest.SessionAt(a.Level)
	gametest.Follow(s, a, a.Len())
	gametest.Equal(t, "a player's result", s.Attempt().Result(), game.Result{Score: 23.48, Scored: true, Counts: true})
}

func TestTheSearchBeatsThatRunInOneGoAlongItsPath(t *testing.T) {
	gametest.Slow(t)
	a := openRealRun(t)
	p := line.FromStart(a.Level, *a.Rules(), control.StandardMoves())
	p.Guide = along.GuideOf(a.Samples())
	result, err := line.New(p).Run(line.Budget{Fastest: 15_000_000, Enough: 1}, nil)
	if gametest.Must(t, err); result.Fastest == nil {
		t.Fatalf("no line: the nearest try ends %.0f from %s", result.Nearest.Away, result.Nearest.Target)
	}
	t.Logf("%.3f s", result.Fastest.Seconds)
	gametest.Equal(t, "it is faster", p.Play(result.Fastest).Result().Beats(a.Level.File, a.Result()), true)
}
