package maps

import (
	"slices"
	"strings"

	"wishdir/levels/edition"
	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// A Setup is all that decides which entities a map has, and what they do.
type Setup struct {
	Ruleset movement.Ruleset
	Edition edition.Edition
	// NoDoors leaves out the doors that wait for a switch.
	NoDoors bool
	// Race sets the map up as KTX does for a race, with the teleporters Marked.
	Race   bool
	Marked MarkedTeleporters
	// FastCap times a run between the flags, unless it is zero.
	FastCap FastCap
}

// Usual returns the setup for free play under ruleset and the newest edition.
func Usual(ruleset movement.Ruleset) Setup { return Setup{Ruleset: ruleset, Edition: edition.Newest} }

// leavesOut reports whether the map's author has marked e as not for the mode that s stands for.
func (s *Setup) leavesOut(e bsp.Entity) bool {
	const notOnEasy, notInDeathmatch = 256, 2048
	switch s.Ruleset {
	case movement.Quake:
		return e.Flag(notOnEasy)
	case movement.QuakeWorld:
		return e.Flag(notInDeathmatch)
	}
	physics, notInMode, mode := "notcpm", "notfree", "ffa"
	if s.Ruleset == movement.VQ3 {
		physics = "notvq3"
	}
	if s.FastCap.Take != NoTeam {
		notInMode, mode = "notteam", "ctf"
	}
	return slices.ContainsFunc([]string{notInMode, "notq3a", "notdefrag", physics}, func(key string) bool { return e.Number(key) != 0 }) ||
		s.Edition >= edition.Moving && e.Number("notdf") != 0 ||
		e.Has("gametype") && !strings.Contains(e["gametype"], mode)
}

// present returns those of entities that s has.
func (s *Setup) present(entities []bsp.Entity) []bsp.Entity {
	return slices.DeleteFunc(slices.Clone(entities), s.leavesOut)
}

// forbidsAids reports whether a run may use no pad, no teleporter and no lift.
func (s *Setup) forbidsAids() bool { return s.FastCap.Take != NoTeam && !s.FastCap.Pads }

// forbidsWeapons reports whether none can be picked up. A fast cap that allows them gives them from the start.
func (s *Setup) forbidsWeapons() bool { return s.FastCap.Take != NoTeam }

// adapt returns what becomes of effects, which are those of one of the map's own triggers.
func (s *Setup) adapt(effects []movement.Effect) (kept []movement.Effect) {
	for _, e := range effects {
		switch e.Kind {
		case movement.Teleport, movement.Push, movement.Pad, movement.Boost:
			if s.forbidsAids() {
				e = movement.Effect{Kind: movement.Forbid, DelayMillis: e.DelayMillis}
			}
		case movement.Kill:
			if s.Race { // a racer takes no damage
				continue
			}
		case movement.StartClock, movement.Checkpoint, movement.StopClock:
			if s.Race || s.FastCap.Take != NoTeam { // each has a clock of its own
				continue
			}
		}
		kept = append(kept, e)
	}
	return kept
}
