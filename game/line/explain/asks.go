package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// Asks is what a level was found to ask of a player.
type Asks struct {
	// Technique is the easiest that was seen to make a marked jump. Jumps is how many it takes.
	Technique Technique
	Jumps     int
	// Leaps are those of the line, in order.
	Leaps []Leap
	// Rockets are the line's too.
	Rockets []Rocket
}

// AsksOf returns what each of lines asks of a player with moves. They finish one level from one start, so the easiest
// technique is the same for all. It fails only if monitor stops it.
func AsksOf(lines []*game.Attempt, moves control.Moves, monitor slow.Monitor) ([]Asks, error) {
	h, all := hand{moves}, make([]Asks, len(lines))
	var easiest Asks
	leastSpeed := math.Inf(1) // of all that make it in one jump
	for i, run := range lines {
		part := monitor.Step(i, len(lines))
		played, err := pathOf(run, part)
		if err != nil {
			return nil, err
		}
		if all[i].Leaps, err = h.leapsOf(played, part.Part(0, 0.3)); err != nil {
			return nil, err
		} else if all[i].Rockets, err = h.rocketsOf(played, part.Part(0.3, 0.4)); err != nil {
			return nil, err
		} else if run.Level.Kind != levels.Jump {
			continue
		}
		easiest.consider(played.technique())
		simple, speed, err := h.easiestTechnique(played, easiest.Technique, part.Part(0.4, 1))
		if err != nil {
			return nil, err
		}
		easiest.consider(simple, min(int(simple)-int(NoJump), 1))
		if speed > 0 {
			leastSpeed = min(leastSpeed, math.Ceil(speed))
		}
		if leap := all[i].onlyJump(); leap != nil {
			leastSpeed = min(leastSpeed, leap.LeastSpeed)
		}
	}
	for i := range all {
		all[i].Technique, all[i].Jumps = easiest.Technique, easiest.Jumps
		if leap := all[i].onlyJump(); leap != nil && lines[i].Level.Kind == levels.Jump {
			leap.LeastSpeed = leastSpeed
		}
	}
	return all, nil
}

// onlyJump returns the line's leap if it has no other jump, and otherwise nil.
func (a *Asks) onlyJump() *Leap {
	if len(a.Leaps) == 0 || a.Leaps[0].Jumps > 1 {
		return nil
	}
	return &a.Leaps[0]
}

// consider takes technique, with its number of jumps, if that is easier than a's.
func (a *Asks) consider(technique Technique, jumps int) {
	if technique != Unnamed && (a.Technique == Unnamed || technique < a.Technique || technique == a.Technique && jumps < a.Jumps) {
		a.Technique, a.Jumps = technique, jumps
	}
}

// technique names the way in which p is played, and counts its jumps.
func (p path) technique() (Technique, int) {
	switch flights, volleys := p.flights(), p.volleys(); {
	case len(volleys) > 1:
		return SeveralShots, len(flights)
	case len(volleys) == 1 && volleys[0].weapon == movement.PlasmaGun:
		return PlasmaPush, len(flights)
	case len(volleys) == 1 && volleys[0].weapon == movement.GrenadeLauncher:
		return GrenadeJump, len(flights)
	case len(volleys) == 1:
		return RocketJump, len(flights)
	case len(flights) == 0 && p.isGain(p.topSpeed()):
		return StrafeOnFoot, 0
	case len(flights) == 0:
		return NoJump, 0
	case len(flights) > 1:
		return SeveralJumps, len(flights)
	case p.isGain(p[flights[0].from].speed()):
		return CircleJump, 1
	}
	return RunAndStrafe, 1
}

// A Fact is one thing that a level asks: its name, its figure, and how that was found.
type Fact struct{ Name, Figure, Basis string }

// Facts words a, in the order to show. Of several leaps it takes the one that needs most speed, and the one with the narrowest window.
// Rockets take the place of leaps, and of several it takes the one whose pitch matters most.
func (a Asks) Facts() (facts []Fact) {
	if a.Technique != Unnamed {
		figure := [...]string{
			NoJump: "No jump at all", RunAndJump: "A run and a jump", RunAndStrafe: "A run, a jump and air strafes", CircleJump: "A circle jump",
			StrafeOnFoot: "Strafes on foot", SeveralJumps: fmt.Sprintf("%d jumps", a.Jumps),
			RocketJump: "A rocket jump", GrenadeJump: "A grenade jump", PlasmaPush: "A push from plasma", SeveralShots: "Several shots",
		}[a.Technique]
		facts = append(facts, Fact{"Technique", figure, "The easiest that was seen to make it."})
	}
	if len(a.Rockets) > 0 {
		return append(facts, slices.MinFunc(a.Rockets, func(a, b Rocket) int { return cmp.Compare(a.MostPitch-a.LeastPitch, b.MostPitch-b.LeastPitch) }).facts()...)
	}
	if len(a.Leaps) == 0 {
		return facts
	}
	fastest := slices.MaxFunc(a.Leaps, func(a, b Leap) int { return cmp.Compare(a.LeastSpeed, b.LeastSpeed) })
	tightest := slices.MinFunc(a.Leaps, func(a, b Leap) int { return cmp.Compare(a.Window, b.Window) })
	speed := Fact{"Take-off speed", fmt.Sprintf("%.0f u/s", fastest.LeastSpeed), fmt.Sprintf("The least seen to land, with ideal strafes. This line has %.0f.", fastest.Speed)}
	window := Fact{"Window", fmt.Sprintf("%.0f ms", tightest.Window), "On this run-up, a jump at any moment of it can be landed."}
	if tightest.IsHop {
		window.Basis = "After the landing, a hop within it can be landed."
	}
	if fastest.Jumps > 1 {
		speed.Name = fmt.Sprintf("Speed at jump %d of %d", fastest.Number, fastest.Jumps)
		window.Name = fmt.Sprintf("Window at jump %d of %d", tightest.Number, tightest.Jumps)
	}
	return append(facts, speed, window)
}
