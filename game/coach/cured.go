package coach

import (
	"sync"

	"wishdir/game"
	"wishdir/game/coach/internal/whatif"
	"wishdir/game/ledger"
	"wishdir/levels"
)

// Cured is a run as it would have gone with one habit cured.
type Cured struct {
	// Name says how it differs, as in "jumping on time".
	Name string
	// Speeds has the speed after each tick of the run, or NaN where the player was not hopping.
	Speeds []float64

	terms ledger.GaugeTerms
	run   *whatif.Run
	cure  whatif.Cure
}

// CanBeWatched reports whether c, which may be nil, can be played on open ground. A cure that is
// about walls, edges or water cannot.
func (c *Cured) CanBeWatched() bool { return c != nil && !terrainCauses.Has(c.cure.Cause) }

// OnOpenGround plays the run's longest stretch of hopping again on an endless floor, as it
// was and as cured.
func (c *Cured) OnOpenGround() (was, cured *game.Attempt) {
	play := func(player *whatif.Player) *game.Attempt {
		start := openGround().Spawn(player.Rules.Ruleset(), openGround().Spots[0])
		start.Velocity = player.Velocity
		a := game.NewAttempt(openGround(), *player.Rules, start, player.Yaw)
		a.Aids.Bot, a.GaugeTerms = true, c.terms
		for cmd, more := player.Command(a.State()); more; cmd, more = player.Command(a.State()) {
			a.Step(cmd)
		}
		return a
	}
	wasPlayer, curedPlayer := c.run.Players(c.cure)
	return play(wasPlayer), play(curedPlayer)
}

var openGround = sync.OnceValue(func() *levels.Level {
	parsed, err := levels.Parse("Open ground.toml", []byte("[[solid]]\nbox = [-2e5, -2e5, 2e5, 2e5]"), nil)
	if err != nil {
		panic(err) // the text is a constant
	}
	return parsed[0].Ready()
})
