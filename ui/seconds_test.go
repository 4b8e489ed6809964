package ui

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/levels"
)

func TestPicturesOfRunsInSeconds(t *testing.T) { takeTour(t, (*tour).runsInSeconds) }

func (t *tour) runsInSeconds() {
	t.press("I know how to strafe")
	t.openMainStep("corners")
	t.playAsModel(1, coach.Weakness{Cause: levels.LateJump})
	t.wait(2)
	t.checkAtRest("seconds-live", "Up to ", "you jump late", "WHERE THE TIME WENT", "late jumps")
	t.press("Watch the place")
	t.settle()
	t.check("seconds-place", "YOUR RUN")
	t.tap("Escape")
	t.press("late jumps")
	t.settle()
	t.expect("YOUR RUN")

	t.env.Screens.Home()
	t.drop("match.qwd", bytes.Repeat(demoFile(t.t, "late.qwd"), 3))
	t.press("Coach another run")
	t.checkAtRest("seconds-runs", "Runs in this demo", "the best")
	t.press("2. 12 jumps in 7.7 s")
	t.settle()
	t.expect("Judged stretch 2 of", "Up to ")
}

// TestPicturesOfRealRunsInSeconds shows the reports on real demos, for looking at.
func TestPicturesOfRealRunsInSeconds(t *testing.T) {
	for demo, mapFile := range map[string]string{
		"mlctf1beta-mfc.cpm.1-00.07.424.dm_68": "maps/mlctf1beta.bsp", "4_bunnyhop_ssj_3_2.qwd": "maps/ssj.bsp", "infinite-mfc.cpm.1-00.06.960.dm_68": "",
		"dust-mfc.cpm.1-00.18.168.dm_68": "", "dm3_hilljump.qwd": "../maps/files/dm3.bsp",
	} {
		needPictures(t)
		data := gametest.PairedDemos(t, demo)[demo]
		t.Run(demo, func(t *testing.T) {
			takeTour(t, func(t *tour) {
				t.openRealDemo(demo, data, mapFile)
				t.checkAtRest(fmt.Sprintf("seconds-%.8s", demo), "WHERE THE TIME WENT")
			})
		})
	}
}

// openRealDemo skips the welcome, and drops mapFile, if it names one among the pairs, and then demo, which holds data.
func (t *tour) openRealDemo(demo string, data []byte, mapFile string) {
	t.press("I know how to strafe")
	if t.env.Screens.Home(); mapFile != "" {
		mapData, err := os.ReadFile(gametest.Pairs(t.t, mapFile))
		must(t.t, err)
		t.drop(filepath.Base(mapFile), mapData)
		t.env.Screens.Home()
	}
	t.drop(demo, data)
}
