package overlay

import (
	"wishdir/game"
	"wishdir/levels"
)

// filled holds the panels that have had something to show in this attempt. They
// then stay, and do not blink as it comes and goes.
type filled struct {
	levels.Set[levels.Instrument]
	meter bool

	attempt *game.Attempt
	seconds float64
}

func (f *filled) update(s *Scene) {
	if s.Attempt != f.attempt || s.Attempt.Seconds() < f.seconds {
		*f = filled{attempt: s.Attempt}
	}
	f.seconds = s.Attempt.Seconds()
	for i := range instruments {
		if one := &instruments[i]; one.fills != nil && !f.Has(one.id) {
			f.Set = f.With(one.id, one.fills(s))
		}
	}
	if meter := s.meter(); meter != levels.NoMeter && !f.meter {
		f.meter = meters[meter].fills(s)
	}
}

func (s *Scene) hasRun() bool    { return s.Attempt.Seconds() > 0.3 }
func (s *Scene) hasHopped() bool { return len(s.Attempt.Hops()) > 0 }
func (s *Scene) hasWish() bool   { return s.Attempt.Last().Report.Thrust.WishSpeed > 0 }

func (s *Scene) hasAim() bool {
	return s.hasWish() && s.Attempt.Last().Report.Coasting.Speed() >= slowestAim
}

func (s *Scene) hasFlight() bool {
	state := s.Attempt.State()
	return s.Attempt.Seconds() > 0 && (!state.OnGround || state.Velocity.Speed() >= slowestRing)
}

func (s *Scene) hasJumped() bool {
	_, jumped := s.Attempt.LatestTakeOff()
	return jumped
}

func (s *Scene) hasLanded() bool { return s.Attempt.Ledger().Landing.Number > 0 }

func (s *Scene) hasJumpedAtAnEdge() bool {
	_, near := s.shortOfEdge()
	return near
}
