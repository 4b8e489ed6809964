package play

import (
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/career"
	"wishdir/game/practice"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/ui/internal/sound"
)

func TestOnlyAnEarnedMedalSoundsLikeOne(t *testing.T) {
	catalog, err := levels.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	player, _ := career.Open(catalog, store.Memory{})
	level := catalog.Drills()[0]
	run := game.Demonstrate(level.Ready(), level.Standard(level.Ruleset), bot.Expert(), 0, nil)
	for aids, want := range map[replay.Aids]sound.Cue{{}: sound.Gold, {SlowMotion: true}: sound.Checkpoint} {
		run.Aids = aids
		if got, sounds := endSound(run, player.Earned(run), practice.Triumph{}); !sounds || got != want {
			t.Errorf("with %+v the cue is %d, want %d", aids, got, want)
		}
	}
}
