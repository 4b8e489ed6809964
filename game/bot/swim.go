package bot

import (
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
)

// A swimmer knows whether the player is afloat: from going in up to the waist, through
// any bobbing and the leap out, until they stand again.
type swimmer struct{ afloat bool }

func (s *swimmer) observe(state *movement.State) {
	s.afloat = state.Immersion >= movement.ToTheWaist || s.afloat && !state.OnGround
}

// swim follows the route at the surface, whatever the leg's style. That is also
// all that the leap onto a ledge takes.
func (p *pilot) swim(state *movement.State) intent {
	want := p.run(state)
	want.keys = control.Keys{Forward: true, Jump: p.flaw != levels.NoSwimStroke && state.Immersion >= movement.ToTheWaist}
	return want
}
