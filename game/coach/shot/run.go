// Package shot coaches rocket jumps, grenade jumps and plasma. It finds the shots in a run, whether played here or in a demo,
// measures them, replays the player's own inputs with other timing, aim and place, and words the one change.
package shot

import (
	"sync"

	"wishdir/game"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// A Run is ticks in which to look for shots.
type Run struct {
	// Rules leave out haste, which is the states'.
	Rules *movement.Rules
	// World is nil where it is not known, as in a demo without its map. Shots are then replayed on open ground.
	World *movement.World
	// Level has the gates or the landing that a shot may be aimed at. It may be nil.
	Level *levels.Level
	// From and To are the positions between which to look. Began is the seconds at From.
	From, To int
	Began    float64
	// Revisit calls each with the ticks from the index first up to end. A tick is valid only during its call.
	Revisit func(first, end int, each func(*ledger.Tick))
	// Guessed says that the pushes were worked out from a demo, so that a shot with none may yet have pushed, and that no
	// state has its missiles.
	Guessed bool
	// FiguresOnly says that too little is known of the ticks to play a shot again.
	FiguresOnly bool
	// Blur is the seconds by which the moment of a shot or a jump may be out.
	Blur float64
}

// RunOf returns a, an attempt on the physics, from the position from on. It is valid until a moves.
func RunOf(a *game.Attempt, from int) *Run {
	return &Run{
		Rules: a.Rules(), World: a.Level.World, Level: a.Level, From: from, To: a.Tick(), Began: a.SecondsAt(from),
		Revisit: func(first, end int, each func(*ledger.Tick)) { a.Source().Revisit(a, first, end, each, func() {}) },
	}
}

// RunOfTrace returns the whole of trace.
func RunOfTrace(trace *replay.Trace) *Run {
	return &Run{Rules: &trace.Rules, World: trace.World, To: len(trace.Commands), Revisit: func(first, end int, each func(*ledger.Tick)) {
		t := ledger.Tick{After: trace.Start}
		for i, cmd := range trace.Commands[:end] {
			if t.Play(&trace.Rules, trace.World, &t.After, cmd); i >= first {
				each(&t)
			}
		}
	}}
}

// ticksIn returns about how many of r's ticks there are in seconds, and at least one.
func (r *Run) ticksIn(seconds float64) int { return max(1, int(seconds/r.Rules.TickSeconds()+0.5)) }

// openGround is a level floor at the height 0.
var openGround = sync.OnceValue(func() *movement.World {
	const reach = 1 << 14
	square := movement.Solid{Outline: [][2]float64{{-reach, -reach}, {reach, -reach}, {reach, reach}, {-reach, reach}}, Bottom: -64}
	world, _ := movement.NewWorld([]movement.Solid{square}) // a square is sound
	return world
})

// fullPush returns the push of one round of weapon under rules, fired at the feet of a player who stands on level ground.
// A grenade there pushes as a rocket does. quad, unless it is nil, are works in which the player has that.
func fullPush(rules *movement.Rules, weapon movement.Weapon, quad *movement.Works) float64 {
	state := movement.State{Origin: movement.Vec{Z: rules.Ruleset().RestHeight()}, OnGround: true}
	if quad != nil {
		state.Works = *quad
	}
	if weapon == movement.GrenadeLauncher {
		weapon = movement.RocketLauncher
	}
	state.Arm(0, weapon)
	cmd := rules.Command(0, 0, 0, false)
	cmd.Pitch, cmd.Fire = rules.SentPitch(90), true
	for seconds := 0.0; seconds < ledger.PushSeconds; seconds += cmd.Seconds {
		var report movement.Report
		if state, report = movement.Step(rules, openGround(), state, cmd); report.Burst.Weapon == weapon {
			return report.Burst.Push.Len()
		}
	}
	return 0
}
