package maps

import (
	"slices"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// A Team is one side of a map for capture the flag.
type Team uint8

// The teams. Append-only: a level's fingerprint holds their numbers.
const (
	NoTeam Team = iota
	Red
	Blue
)

// String returns the team's colour.
func (t Team) String() string { return [...]string{"none", "red", "blue"}[t] }

// Other returns the team that t plays against.
func (t Team) Other() Team { return Red + Blue - t }

func (t Team) flagClass() string { return "team_ctf_" + t.String() + "flag" }

// A FastCap is DeFRaG's run from one flag to the other.
type FastCap struct {
	// Take is the colour of the flag that starts the clock.
	Take Team
	// Pads allows pads and teleporters, as modes 2 and 3 do. Otherwise touching one ends the run, as in mode 1.
	Pads bool
}

// HasFlags reports whether m has a flag of each colour under ruleset.
func (m *Map) HasFlags(ruleset movement.Ruleset) bool {
	setup := Setup{Ruleset: ruleset, FastCap: FastCap{Take: Red}}
	has := func(team Team) bool {
		return slices.ContainsFunc(m.file.Entities, func(e bsp.Entity) bool { return e.Class() == team.flagClass() && !setup.leavesOut(e) })
	}
	return m.Quake3 && has(Red) && has(Blue)
}

// starts returns the starts among entities that are in the base of the flag to take.
func (f FastCap) starts(entities []bsp.Entity) []Start {
	return startsOfClasses(entities, quake3StartHeight, "team_ctf_"+f.Take.String()+"player", "team_ctf_"+f.Take.String()+"spawn")
}

// addFlags adds a trigger for each flag of a fast cap, once all that it could come to rest on is there.
func (b *stageBuilder) addFlags() {
	if b.FastCap.Take == NoTeam {
		return
	}
	counts := map[Team]int{}
	for _, e := range b.entities {
		team := Red
		if e.Class() == Blue.flagClass() {
			team = Blue
		}
		if e.Class() != team.flagClass() || counts[team] == movement.MostFlags {
			continue
		}
		counts[team]++
		effect := movement.Effect{Kind: movement.StopClock}
		if team == b.FastCap.Take {
			effect = movement.Effect{Kind: movement.StartClock, Number: counts[team]}
		}
		if at, free := b.restingPlace(e); free {
			b.addOwnTrigger(b.itemTrigger(at, effect))
		}
	}
}

// itemTrigger returns the trigger that has effect on a player who could take an item at the place at.
func (b *stageBuilder) itemTrigger(at movement.Vec, effect movement.Effect) movement.Trigger {
	// The game gives the reach of the player's origin, and a trigger is met by their box.
	low, high := itemReach(b.Ruleset)
	half := b.Ruleset.HalfWidth()
	return movement.Trigger{
		Low: at.Add(low).Add(movement.Vec{X: half, Y: half, Z: movement.HeadHeight}), High: at.Add(high).Sub(movement.Vec{X: half, Y: half, Z: movement.FeetDepth}),
		IsBox: true, Effects: []movement.Effect{effect},
	}
}
