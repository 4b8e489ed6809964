package ui

import (
	"os"
	"testing"

	"wishdir/game"
	"wishdir/game/gametest"
	"wishdir/game/intake"
	"wishdir/game/practice"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

// The figures are those that the release gave.
func TestReleasedRunsAndBestsOutliveAMapsNewStartOrFinish(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(releaseFixtures+"chains/data")))
	links := releasedLinks(t, "chains/run-links.txt")
	for range 2 { // the second launch reads the list of maps that the first has written
		r := newRig(t, store.Folder(folder))
		r.settle()
		for name, want := range map[string]struct {
			id, best string
			ticks    int
			x        float64
		}{
			"button-finish": {"map-button_finish-193a4c8ee027fbff-cpm", "", 500, 584.8746948242188},
			"init-chain":    {"map-init_chain-7cda5da1be16047a-cpm", "1.864 s", 233, 585.318115234375},
			"drop-start":    {"map-drop_start-f0dc9780c6d84631-cpm", "1.560 s", 233, 585.318115234375},
		} {
			link, err := intake.ParseLink("#" + links[name])
			must(t, err)
			run := r.seeRun(name, link.Run)
			gametest.Equal(t, name+": the run", []any{run.Level, run.Ticks, run.Position}, []any{want.id, want.ticks, [3]float64{want.x, 0, 24.125}})

			file, err := r.env.Career.Catalog.Find(want.id)
			must(t, err)
			gametest.Equal(t, name+": how the run is outdated", practice.HowOutdated(link.Run, file), levels.EarlierRules)
			earlier := practice.EarlierBestAt(r.env.Career, file, movement.CPM)
			if gametest.Equal(t, name+": the earlier best", earlier.Score, want.best); want.best != "" {
				gametest.Equal(t, name+": why it is earlier", earlier.Why, levels.EarlierRules)
			}

			level, err := r.env.Career.Catalog.Load(file, nil)
			must(t, err)
			s := game.NewSession(level, game.TermsOf(level, movement.CPM.Rules()))
			gametest.HoldUntil(t, s, gametest.Forward, 0, gametest.HasEnded)
			today := s.Attempt().Result()
			gametest.Equal(t, name+": whether a run counts today, and is armed", []bool{today.Scored && today.Counts, s.Attempt().State().Weapons != 0}, []bool{true, name == "drop-start"})
		}
		gametest.Equal(t, "the stored runs", len(r.seeStoredRuns()), 3)
		r.showTab("Maps")
		r.expect("1.864 s in CPM, earlier rules", "1.560 s in CPM, earlier rules")
		r.app.Close()
	}
}
