package game_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	. "wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/gametest"
	"wishdir/game/ledger"
)

func TestAFlyingStartShowsItsSpeedBeforeTheFirstTick(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "snap-zones")
	if last := gametest.SessionAt(level).Attempt().Last(); math.Round(last.Report.Coasting.Speed()) != 900 || last.Verdict() != ledger.Idle {
		t.Errorf("%+v", last.Report)
	}
}

func TestSeekingGivesTheSameAsPlaying(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "quake-final")
	whole := gametest.BotRun(level, bot.Learner())
	scrubbed := whole.Clone()
	for _, tick := range []int{700, 3, 512, 511, 0, 1300, 1299, whole.Tick()} {
		played := NewAttempt(level, *whole.Rules(), whole.Start(), level.Spots[0].Yaw)
		for _, in := range whole.Inputs()[:tick] {
			played.Step(in.Command(whole.Rules().TickSeconds()))
		}
		scrubbed.Seek(tick)
		gametest.Equal(t, fmt.Sprint("after a seek to ", tick), viewOf(scrubbed), viewOf(played), cmpopts.EquateEmpty(), cmpopts.EquateComparable(Moment{}, Sample{}, ledger.Hop{}))
	}
}

// A view is all that seeking must restore.
type view struct {
	Now       Moment
	Samples   []Sample
	Hops      []ledger.Hop
	Landings  []ledger.Landing
	GateTicks []int
}

func viewOf(a *Attempt) view {
	return view{a.Now(), a.Samples(), a.Hops(), a.Landings(), a.GateTicks()}
}
