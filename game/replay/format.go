package replay

import (
	"slices"

	"wishdir/levels/edition"
	"wishdir/movement"
)

// The formats. A run is written in the first that can hold it, so that earlier releases read all they can.
const (
	dryFormat = 1
	// wetFormat adds to the starting state what liquids and a map's triggers leave in it.
	wetFormat = 2
	// editionFormat adds the edition, the judging of a jump by its platform, the settings and the state of today's QuakeWorld
	// servers, pitch, crouching, haste and weapons, and the state of a map's movers and items.
	editionFormat = 3

	newestFormat = editionFormat
)

// format returns the first format that can hold r.
func (r *Run) format() byte {
	s := r.Start
	dry := movement.State{
		Origin: s.Origin, Velocity: s.Velocity, OnGround: s.OnGround, JumpLatched: s.JumpLatched,
		Boosted: s.Boosted, UncheckedFall: s.UncheckedFall, LandingMillis: min(s.LandingMillis, longestDryTimer), JumpMillis: s.JumpMillis,
	}
	switch {
	case r.Edition > edition.First || r.ToPlatform || r.Rules.On(movement.ServerRules) || s.JumpFactor != 0,
		r.Rules.On(movement.RollAngle) || r.startsArmed() || r.aims() || !s.Works.IsFresh():
		return editionFormat
	case s != dry:
		return wetFormat
	}
	return dryFormat
}

func (r *Run) startsArmed() bool { return r.Start != withoutArms(r.Start) }

// aims reports whether any input has a pitch, crouches, fires or asks for a weapon.
func (r *Run) aims() bool {
	return slices.ContainsFunc(r.Inputs, func(in Input) bool {
		return in.Pitch != 0 || in.Crouch || in.Fire || in.Weapon != movement.NoWeapon
	})
}

// firstFormatWith returns the first format whose readers know setting.
func firstFormatWith(setting movement.Setting) byte {
	if setting == movement.ServerRules || setting == movement.KTJump || setting == movement.RollAngle {
		return editionFormat
	}
	return dryFormat
}
