package terrain

import (
	"math"

	"wishdir/game"
	"wishdir/movement"
)

// A SwimState says whether the player is in a liquid, and in which.
type SwimState struct {
	// Afloat lasts from going in up to the waist, through any bobbing, to the end of the jump out.
	Afloat bool
	// JustAfloat is set in the first frame of that.
	JustAfloat bool
	// Liquid is what the player wades or swims in, and Surface is the height of its top.
	Liquid  movement.Liquid
	Surface float64
}

// follow brings s up to the latest tick of a.
func (s *SwimState) follow(a *game.Attempt) {
	state, was := a.State(), s.Afloat
	liquid, surface := surfaceOver(a.Level.World, state.Origin)
	// Before the first tick the state's immersion has not been measured.
	placedDeep := a.Tick() == 0 && surface-state.Origin.Z+movement.FeetDepth > wadingDepth
	swims := liquid != movement.NoLiquid && (state.Immersion >= movement.ToTheWaist || a.Last().Afloat() || placedDeep)
	s.Afloat = swims || state.WaterJump || was && !state.OnGround && liquid != movement.NoLiquid
	s.JustAfloat = s.Afloat && !was
	if liquid != movement.NoLiquid || !s.Afloat {
		s.Liquid, s.Surface = liquid, surface
	}
}

// surfaceOver returns the liquid round the feet of a player at origin, and the height of its top.
func surfaceOver(world *movement.World, origin movement.Vec) (liquid movement.Liquid, surface float64) {
	const stride, deepest = 32, 4096
	at := origin.Add(movement.Vec{Z: 1 - movement.FeetDepth})
	if liquid = world.LiquidAt(at); liquid == movement.NoLiquid {
		return liquid, 0
	}
	for step := float64(stride); step > 0.1 && at.Z < origin.Z+deepest; {
		if above := at.Add(movement.Vec{Z: step}); world.LiquidAt(above) != movement.NoLiquid {
			at = above
		} else {
			step /= 2
		}
	}
	return liquid, math.Round(at.Z)
}
