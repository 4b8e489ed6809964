package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"wishdir/game/gametest"
)

// TestPicturesOfRealRunsInSeconds shows the reports on real demos, for looking at.
func TestPicturesOfRealRunsInSeconds(t *testing.T) {
	for demo, mapFile := range map[string]string{
		"mlctf1beta-mfc.cpm.1-00.07.424.dm_68": "maps/mlctf1beta.bsp", "4_bunnyhop_ssj_3_2.qwd": "maps/ssj.bsp", "infinite-mfc.cpm.1-00.06.960.dm_68": "",
		"dust-mfc.cpm.1-00.18.168.dm_68": "", "dm3_sng_jumps.qwd": "../maps/files/dm3.bsp", "20_rocketjump_aerowalk_lg_ra_safe.qwd": "",
	} {
		needPictures(t)
		data := gametest.PairedDemos(t, demo)[demo]
		t.Run(demo, func(t *testing.T) {
			takeTour(t, func(t *tour) {
				t.press("I know how to strafe")
				if t.env.Screens.Home(); mapFile != "" {
					mapData, err := os.ReadFile(gametest.Pairs(t.t, mapFile))
					must(t.t, err)
					t.drop(filepath.Base(mapFile), mapData)
					t.env.Screens.Home()
				}
				t.drop(demo, data)
				t.checkAtRest(fmt.Sprintf("seconds-%.8s", demo), "WHERE THE TIME WENT")
			})
		})
	}
}
