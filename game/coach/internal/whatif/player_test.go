package whatif_test

import (
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/coach/internal/whatif"
	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

func TestPlayersPlayTheRunAndItsCureOnTheRealPhysics(t *testing.T) {
	for ruleset, c := range map[movement.Ruleset]struct {
		script
		cause levels.Cause
	}{
		movement.Quake:      {script{keyLag: 0.12}, levels.Switch},
		movement.QuakeWorld: {script{late: 4}, levels.LateJump},
		movement.VQ3:        {script{bias: 12}, levels.OverTurn},
	} {
		level := gametest.Runway(t)
		rules := gametest.Standard(level, ruleset)
		play := func(player *whatif.Player) (ticks []ledger.Tick) {
			state := level.Spawn(ruleset, level.Spots[0])
			state.Velocity = player.Velocity
			for cmd, more := player.Command(state); more; cmd, more = player.Command(state) {
				ticks = append(ticks, ledger.Play(&rules, level.World, state, cmd))
				state = ticks[len(ticks)-1].After
			}
			return ticks
		}
		run, faulty := c.onRunway(t, ruleset)
		_, clean := script{}.onRunway(t, ruleset)
		was, cured := run.Players(run.Try(c.cause))
		gametest.Equal(t, ruleset.String()+": the speeds as they were", speedsOf(play(was)), speedsOf(faulty), cmpopts.EquateApprox(0.01, 0))
		gametest.Equal(t, ruleset.String()+": the speeds once cured", speedsOf(play(cured)), speedsOf(clean), cmpopts.EquateApprox(0.01, 0))
	}
}
