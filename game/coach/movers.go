package coach

import (
	"slices"

	"wishdir/game"
	"wishdir/game/coach/holdup"
	"wishdir/game/ledger"
	"wishdir/movement"
)

// moversFall returns how a mover took the player in a off their floor, which they last stood on at the position left. It is NoFall
// if they jumped or ran off it themselves.
func moversFall(a *game.Attempt, left int) (kind FallKind) {
	const lately, creeping = 0.2, 100 // seconds, and u/s
	if !a.Level.World.Moves() || a.Samples()[left+1].Jumped {
		return NoFall
	}
	pushed := false
	a.Source().Revisit(a, max(0, left-int(lately/a.Rules().TickSeconds())), left+1, func(t *ledger.Tick) {
		kind, pushed = NoFall, pushed || t.IsPushedAside()
		if pushed {
			kind = PushedOff
		} else if floor := t.Before.Riding(); floor != 0 && t.Before.Velocity.Speed() < creeping {
			if now := a.Level.World.MoverIn(&t.After, floor); now.Gone || now.Heading != now.Offset {
				kind = FloorMoved
			}
		}
	}, func() {})
	return kind
}

// isAmongMovers reports whether a mover is on its round near a player in state, in world.
func isAmongMovers(world *movement.World, state *movement.State) bool {
	return slices.ContainsFunc(world.BusyMovers(state, nil), func(m movement.BusyMover) bool { return m.Distance < holdup.Near })
}

// hasRidden reports whether a mover has carried the player in a.
func hasRidden(a *game.Attempt) bool {
	return slices.ContainsFunc(holdup.Of(a, 0), func(h holdup.Holdup) bool { return h.Rode })
}
