package coach

import (
	"fmt"
	"math"

	"wishdir/game"
	"wishdir/game/coach/shot"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// A Fall says how a player came to miss the floor. Its distances are in whole units.
type Fall struct {
	Kind FallKind
	// By is how far the same flight would have to be moved for it to land.
	By float64
	// Early is how far before the edge a jump that fell short left the ground.
	Early float64

	// AtLanding marks a miss at a level that is one jump. The rest is only for those.
	AtLanding bool
	// Speed is that at the take-off, and Askew how many degrees to the left of the landing the flight went.
	Speed, Askew float64
	// Thrown says that a pad, a teleporter, a shot or the start began the flight.
	Thrown bool
	// Shot is the study of one in that flight, or nil. Unused is the weapon in hand, if the attempt had no shot.
	Shot   *shot.Study
	Unused movement.Weapon
	// Cure and Other have each been played, and have landed. Other is zero, or both are, where no more did.
	Cure, Other Cure
	// ToFoothold says that what was missed is a floor on the way, and ToLip that it is one from which to run on to the landing.
	ToFoothold, ToLip bool
	// AmongMovers says that one was on its round near an end of the flight, and Rode that one carried the player before it.
	AmongMovers, Rode bool
}

// Lacked returns how many u/s more would have made the jump, if that is its only cure, and otherwise 0.
func (f Fall) Lacked() float64 {
	if f.Cure != (Cure{Faster: f.Cure.Faster}) || f.Other != (Cure{}) {
		return 0
	}
	return max(f.Cure.Faster, 0)
}

// A FallKind is one way to miss the floor.
type FallKind uint8

// The kinds of fall.
const (
	NoFall      FallKind = iota
	OverTheEdge          // with no floor within reach
	NoJump               // at a gap
	OffTheSide
	Short
	TooLow
	Overshot
	WideLeft
	WideRight
	TooLate // for the height of a ledge
	Astray  // with the landing out of reach
	WentRound
	FloorMoved // from under a player who stood on it
	PushedOff  // by a mover
)

// String returns the fall as a phrase, or "" if there was none.
func (f Fall) String() string {
	target := "the pad"
	if f.ToFoothold {
		target = "the next floor"
	} else if f.ToLip {
		target = "the far side"
	} else if f.AtLanding {
		target = "the landing"
	}
	switch f.Kind {
	case OverTheEdge:
		return "went over the edge"
	case NoJump:
		return "ran off the edge without jumping"
	case OffTheSide:
		return "went off the side"
	case Short:
		if f.Thrown {
			return fmt.Sprintf("came down %.0f short", f.By)
		} else if f.Early == 0 {
			return fmt.Sprintf("took off at the edge, %.0f short", f.By)
		}
		return fmt.Sprintf("took off %.0f early, %.0f short", f.Early, f.By)
	case TooLow:
		return fmt.Sprintf("%.0f too low for the far side", f.By)
	case Overshot:
		return fmt.Sprintf("overshot %s by %.0f", target, f.By)
	case WideLeft:
		return fmt.Sprintf("came down %.0f to the left of %s", f.By, target)
	case WideRight:
		return fmt.Sprintf("came down %.0f to the right of %s", f.By, target)
	case TooLate:
		if f.Thrown {
			return "hit the ledge"
		}
		return fmt.Sprintf("took off %.0f late, and hit the ledge", f.By)
	case Astray:
		if f.By == 0 {
			return "came down under the landing"
		}
		return fmt.Sprintf("came down %.0f from the landing", f.By)
	case WentRound:
		return "reached the landing without making the jump"
	case FloorMoved:
		return "fell as the floor moved away"
	case PushedOff:
		return "fell when something that moves pushed you off"
	}
	return ""
}

// LatestFall explains the fall that ended a, or else the latest that put the player back. It plays
// the flight again many times, so it is not for every frame.
func LatestFall(a *game.Attempt) Fall {
	if a.Level.Kind == levels.Jump && a.Outcome() == judge.Fell {
		return explainMiss(a)
	}
	if a.Judge().Hazard() > judge.Pit { // what is under lava is floor, so no flight can be said to have missed it
		return Fall{}
	}
	samples := a.Samples()
	end := len(samples) - 1
	for a.Outcome() != judge.Fell && end > 0 && !samples[end].PutBack() {
		end--
	}
	if end == 0 {
		return Fall{}
	}
	f := flightTo(a, end)
	if shotsOf(a, 0).own(end - 1) {
		fall := f.explainJump()
		fall.Thrown, fall.Early = true, 0
		return fall
	} else if f.jumped {
		return f.explainJump()
	} else if kind := moversFall(a, f.leftAt); kind != NoFall {
		return Fall{Kind: kind}
	}
	return f.explainRun()
}

// How far from a flight floor is looked for: along it, beside it and above it.
const reachAlong, reachAside, reachAbove = 400, 160, 96

func (f *flight) explainRun() Fall {
	// An edge that is met at less than about 40° still has floor beside the player.
	const ahead, beside = 32, 40
	beyond := f.from.Add(f.direction.Scale(ahead))
	if f.canStand(beyond.Add(f.left().Scale(beside))) != f.canStand(beyond.Add(f.left().Scale(-beside))) {
		return Fall{Kind: OffTheSide}
	}
	for along := float64(ahead); along <= reachAlong; along += stride {
		if at := f.from.Add(f.direction.Scale(along)); f.canStand(at) && f.leadsOn(at) {
			return Fall{Kind: NoJump}
		}
	}
	return Fall{Kind: OverTheEdge}
}

func (f *flight) explainJump() Fall {
	if by, at := f.leastMove(f.direction.Scale(-1), reachAlong); by > 0 && f.crossesVoid(at) {
		return Fall{Kind: Overshot, By: by}
	}
	fall, least := Fall{Kind: OverTheEdge}, math.Inf(1)
	if by, at := f.leastMove(f.direction, reachAlong); by > 0 && f.leadsOn(at) {
		fall, least = Fall{Kind: Short, By: by, Early: f.toEdge()}, by
	} else if by, at := f.leastMove(up, reachAbove); by > 0 && f.leadsOn(at) {
		fall, least = Fall{Kind: TooLow, By: by}, by
	}
	for _, side := range [...]struct {
		kind FallKind
		move float64
	}{{WideLeft, -1}, {WideRight, 1}} {
		switch by, at := f.leastMove(f.left().Scale(side.move), min(reachAside, least)); {
		case by == 0 || by >= least:
		case f.crossesVoid(at):
			fall, least = Fall{Kind: side.kind, By: by}, by
		case 2*by < least: // a gap that is taken at a slant also has the near floor beside it
			fall, least = Fall{Kind: OffTheSide, By: by}, by
		}
	}
	return fall
}
