package replay

import (
	"errors"
	"fmt"
	"math"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/movement"
)

// A traceStart is a [movement.State]. What follows OnGround is needed only in the middle of a run.
type traceStart struct {
	Origin   []number `json:"origin"`
	Velocity []number `json:"velocity"`
	OnGround flag     `json:"on_ground"`

	JumpLatched   bool               `json:"jump_latched,omitzero"`
	Immersion     movement.Immersion `json:"immersion,omitzero"`
	Liquid        movement.Liquid    `json:"liquid,omitzero"`
	WaterJump     bool               `json:"water_jump,omitzero"`
	LedgePush     [2]float64         `json:"ledge_push,omitzero"`
	Hold          float64            `json:"hold,omitzero"`
	JumpFactor    float64            `json:"jump_factor,omitzero"`
	Boosted       bool               `json:"boosted,omitzero"`
	UncheckedFall bool               `json:"unchecked_fall,omitzero"`
	LandingMillis int                `json:"landing_ms,omitzero"`
	JumpMillis    int                `json:"jump_ms,omitzero"`
	KnockedBack   bool               `json:"knocked_back,omitzero"`
	Resting       int                `json:"resting,omitzero"`
	RestMillis    int                `json:"rest_ms,omitzero"`
	Works         string             `json:"works,omitzero"`
	traceArms
}

func traceStartOf(s *movement.State) *traceStart {
	return &traceStart{
		row(s.Origin), row(s.Velocity), flag(s.OnGround), s.JumpLatched, s.Immersion, s.Liquid, s.WaterJump, s.LedgePush, s.Hold, s.JumpFactor,
		s.Boosted, s.UncheckedFall, s.LandingMillis, s.JumpMillis, s.KnockedBack, s.Resting, s.RestMillis, s.Works.Text(), traceArmsOf(s),
	}
}

func (s *traceStart) read(t *Trace) error {
	const mostJumpFactor = 10
	switch {
	case !isRow(s.Origin, 3) || vec(s.Origin).Len() > 2*movement.MaxCoordinate:
		return fmt.Errorf(`start: "origin" must be 3 numbers within ±%d`, movement.MaxCoordinate)
	case s.Velocity != nil && (!isRow(s.Velocity, 3) || vec(s.Velocity).Len() > mostSpeed):
		return fmt.Errorf(`start: "velocity" must be 3 numbers, and no faster than %g`, mostSpeed)
	case s.Immersion > movement.ToTheEyes || s.Liquid > movement.Lava:
		return errors.New(`start: "immersion" and "liquid" must be from 0 to 3`)
	case math.Hypot(s.LedgePush[0], s.LedgePush[1]) > mostSpeed || math.Abs(s.JumpFactor) > mostJumpFactor:
		return fmt.Errorf(`start: "ledge_push" must be no faster than %g, and "jump_factor" within ±%d`, mostSpeed, mostJumpFactor)
	case s.Hold < 0 || min(s.LandingMillis, s.JumpMillis, s.Resting, s.RestMillis) < 0:
		return errors.New(`start: "hold", "landing_ms", "jump_ms", "resting" and "rest_ms" cannot be negative`)
	}
	t.Start = movement.State{
		Origin: vec(s.Origin), OnGround: bool(s.OnGround), JumpLatched: s.JumpLatched,
		Immersion: s.Immersion, Liquid: s.Liquid, WaterJump: s.WaterJump, LedgePush: s.LedgePush, Hold: s.Hold, JumpFactor: s.JumpFactor,
		Boosted: s.Boosted, UncheckedFall: s.UncheckedFall, LandingMillis: s.LandingMillis, JumpMillis: s.JumpMillis, KnockedBack: s.KnockedBack,
		Resting: s.Resting, RestMillis: s.RestMillis,
	}
	if s.Velocity != nil {
		t.Start.Velocity = vec(s.Velocity)
	}
	var err error
	if t.Start.Works, err = movement.ParseWorks(s.Works); err != nil {
		return fmt.Errorf(`start: "works": %w`, err)
	}
	if err := s.traceArms.read(&t.Start, t.Rules.Ruleset()); err != nil {
		return fmt.Errorf("start: %w", err)
	}
	return nil
}

// The JSON form of a [maps.Setup].
type (
	traceSetup struct {
		Edition *number `json:"edition,omitempty"`
		// Entities stands for the first edition in which a map moves.
		Entities flag          `json:"entities,omitempty"`
		NoDoors  bool          `json:"no_doors,omitempty"`
		Race     *traceRace    `json:"race,omitempty"`
		FastCap  *traceFastCap `json:"fast_cap,omitempty"`
	}
	traceRace struct {
		Failing   []string `json:"failing,omitempty"`
		Finishing []string `json:"finishing,omitempty"`
	}
	traceFastCap struct {
		Take string `json:"take"`
		Pads bool   `json:"pads,omitempty"`
	}
)

func traceSetupOf(setup *maps.Setup) traceSetup {
	s := traceSetup{NoDoors: setup.NoDoors, Entities: setup.Edition >= edition.Moving}
	if setup.Edition != edition.Unnamed && setup.Edition != edition.Moving {
		s.Edition = new(number(setup.Edition))
	}
	if setup.Race {
		s.Race = new(traceRace(setup.Marked))
	}
	if setup.FastCap.Take != maps.NoTeam {
		s.FastCap = &traceFastCap{setup.FastCap.Take.String(), setup.FastCap.Pads}
	}
	return s
}

// read needs t's rules.
func (s *traceSetup) read(t *Trace) error {
	t.Setup = maps.Setup{Ruleset: t.Rules.Ruleset(), Edition: edition.Unnamed, NoDoors: s.NoDoors, Race: s.Race != nil}
	if s.Entities {
		t.Setup.Edition = edition.Moving
	}
	if s.Edition != nil {
		e := edition.Edition(min(max(*s.Edition, 0), math.MaxUint8))
		if t.Setup.Edition = e; number(e) != *s.Edition || e < edition.First || e > edition.Newest {
			return fmt.Errorf(`"edition" must be a whole number from %d to %d`, edition.First, edition.Newest)
		} else if s.Entities && e < edition.Moving {
			return fmt.Errorf(`"entities" needs an "edition" of %d or more, or none`, edition.Moving)
		}
	}
	if s.Race != nil {
		t.Setup.Marked = maps.MarkedTeleporters(*s.Race)
	}
	if s.FastCap == nil {
		return nil
	}
	for _, team := range [...]maps.Team{maps.Red, maps.Blue} {
		if s.FastCap.Take == team.String() {
			t.Setup.FastCap = maps.FastCap{Take: team, Pads: s.FastCap.Pads}
			return nil
		}
	}
	return errors.New(`fast_cap: "take" must be "red" or "blue"`)
}
