package rebuild

import (
	"math"

	"wishdir/game/demo/internal/demofile"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A Doubt is why a hop says nothing of the player's strafing.
type Doubt uint8

// The doubts.
const (
	NoDoubt   Doubt = iota
	Disturbed       // by the hop's Event
	Slow
	OnFoot
	Touched
	Stopped
	Cornered
	Unseen // the demo shows no causes
)

// slowestHop, in u/s, is faster than anyone swims.
const slowestHop = 250

// A Hop is one of the ledger's, and what to make of it.
type Hop struct {
	ledger.Hop
	// From and To are how many ticks had been played just after each of its take-offs.
	From, To int
	Doubt    Doubt
	// Event is the most serious of those on its ticks.
	Event Event
	// Crouched says that what it lost to a held jump was mostly a crouch's doing.
	Crouched bool
}

// JudgeHops says what to make of finished, the hops of a ledger that has had all the ticks. Only
// those that are plain strafing are left with no doubt: one stop or one wall outweighs a whole run
// of them.
func (ts *Ticks) JudgeHops(finished []ledger.Hop) []Hop {
	hops, from := make([]Hop, 0, len(finished)), 0
	for tick := 1; tick < len(ts.frames) && len(hops) < len(finished); tick++ {
		if ts.frames[tick].stance != jumping {
			continue
		}
		if from > 0 {
			hop := Hop{Hop: finished[len(hops)], From: from, To: tick}
			ts.judge(&hop)
			hops = append(hops, hop)
		}
		from = tick
	}
	return hops
}

func (ts *Ticks) judge(h *Hop) {
	const (
		mostContact = 10   // u/s
		leastKept   = 0.85 // of the speed
		corner      = 30   // degrees
		longestHop  = 1.2  // seconds, where time on foot cannot be seen
	)
	var crouched, held int
	for tick := h.From; tick < h.To; tick++ {
		h.Event = max(h.Event, ts.Event(tick))
		if ts.Crouches(tick) {
			crouched++
		} else if ts.frames[tick+1].jump {
			held++
		}
	}
	h.Crouched = crouched > held
	if ts.Detail < Flights && ts.isHitJustAfter(h.To) {
		h.Event = max(h.Event, Knockback)
	}
	turned := movement.WrapAngle(ts.frames[h.To].state().Velocity.Yaw() - ts.frames[h.From].state().Velocity.Yaw())
	switch {
	case h.Event >= JumpPad:
		if h.Doubt = Disturbed; ts.Detail < Flights {
			h.chargeToTheWorld()
		}
	case h.StartSpeed < slowestHop:
		h.Doubt = Slow
	case h.Lines[levels.OnFoot] != 0 || h.Late > ledger.LongestStay, ts.Detail == SpeedsOnly && ts.Seconds(h.To)-ts.Seconds(h.From) > longestHop:
		h.Doubt = OnFoot
	case math.Abs(h.Lines[levels.Contact]) > mostContact:
		h.Doubt = Touched
	case h.EndSpeed+h.Lines[levels.LateJump] < leastKept*h.StartSpeed:
		h.Doubt = Stopped
	case ts.Rules.Ruleset().IsQuake3() && math.Abs(turned) >= corner:
		h.Doubt = Cornered
	case ts.Detail < Flights:
		h.Doubt = Unseen
	}
}

// isHitJustAfter reports whether knockback falls within the moment over which the speed at the position ticks was measured.
func (ts *Ticks) isHitJustAfter(ticks int) bool {
	for tick := ticks; tick < ts.Len() && ts.Seconds(tick) < ts.Seconds(ticks)+demofile.WindowSeconds; tick++ {
		if ts.Event(tick) == Knockback {
			return true
		}
	}
	return false
}

// chargeToTheWorld puts all of h's change of speed on the world's line. Where only speeds are seen, the
// player's part cannot be told from the rest.
func (h *Hop) chargeToTheWorld() {
	h.Account, h.AirGain, h.Friction = ledger.Account{}, 0, 0
	h.Lines[levels.Contact] = h.StartSpeed - h.EndSpeed
}
