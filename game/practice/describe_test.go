package practice

import (
	"fmt"
	"testing"

	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/levels"
)

func TestDescribeFalls(t *testing.T) {
	const finish, checkpoint = "{box = [-200, 500, 200, 600]}", "{box = [-200, -350, 200, -300], respawn = {at = [0, -330]}}, "
	for _, c := range []struct {
		gates string
		jumps []float64
		want  string // before the fall itself
	}{
		{finish, []float64{-110}, ""},
		{checkpoint + finish, []float64{-110}, "one fall: "},
		{checkpoint + finish, []float64{-150, -110}, "the last of 2 falls: "},
	} {
		a := runAndJump(gapLevel(t, "gate = ["+c.gates+"]"), c.jumps...)
		fall := coach.LatestFall(a)
		gametest.Equal(t, "the kind of fall", fall.Kind, coach.Short)
		gametest.Near(t, "how early the last take-off was", fall.Early, 110, 5)
		gametest.Equal(t, "the words", DescribeFalls(a), c.want+fall.String())
	}
	gametest.Equal(t, "the words for no fall", DescribeFalls(runAndJump(gapLevel(t, "gate = ["+finish+"]"), -10)), "")
}

func TestASlowComputerIsNotBlamedOnThePlayer(t *testing.T) {
	drill := Prizes(&career.Career{}, &levels.File{Drill: &levels.Drill{}}, 0)
	for aids, want := range map[replay.Aids]string{
		{}:                               "",
		{SlowMotion: true}:               "no medal or best with slow motion",
		{Slowed: true}:                   "no medal or best: the computer could not keep up",
		{SlowMotion: true, Slowed: true}: "no medal or best with slow motion · the computer could not keep up",
	} {
		gametest.Equal(t, fmt.Sprintf("the words for %+v", aids), DescribeForfeit(drill, aids), want)
	}
}
