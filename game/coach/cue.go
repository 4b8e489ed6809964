package coach

import (
	"cmp"
	"slices"

	"wishdir/game"
	"wishdir/game/coach/internal/whatif"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A Cue is a few words on the keys or the jump, for the hop under way. It never speaks
// of the turn, so it cannot be at odds with the gauge.
type Cue struct {
	Cause levels.Cause
	// Text is "" while there is nothing to say. It may hold actions in braces.
	Text string
}

// cueCauses are those that a player can put right in the middle of a run.
var cueCauses = levels.SetOf(levels.LateJump, levels.JumpHeldDown, levels.NoKey, levels.ForwardHeld, levels.Switch, levels.WrongKey)

// A Cuer chooses cues, and remembers the one for the latest take-off. The zero Cuer is ready to use.
type Cuer struct {
	attempt *game.Attempt
	hop     int
	speed   float64 // at that hop's take-off, which tells it from one that has been rewound
	cause   levels.Cause
	found   bool
	run     whatif.Run // a buffer
}

// Cue returns what to say now in a. It is chosen at each take-off, from the two hops before,
// and is taken back as soon as the player does as it says.
func (c *Cuer) Cue(a *game.Attempt) Cue {
	const longest = 1.2 // seconds
	if a.Last().Wet() || isAboutShots(a) {
		return Cue{}
	}
	if isHoldingJump(a) && !Excused(a).Has(levels.LateJump) {
		return Cue{levels.LateJump, "let go of {jump}, then press it again"}
	}
	takeOff, jumped := a.LatestTakeOff()
	if drill, t := a.Level.Drill, a.Last(); !jumped && drill != nil && a.Level.Spots[0].Airborne && !t.Before.OnGround && t.Command.Forward > 0 {
		return Cue{levels.ForwardHeld, drill.Prompts[levels.ForwardHeld]} // a drill that begins in flight has no hops to replay
	}
	if !jumped || float64(a.Tick()-takeOff)*a.Rules().TickSeconds() > longest || a.Outcome() != judge.Playing {
		return Cue{}
	}
	if hop := &a.Ledger().Open; c.attempt != a || c.hop != hop.Number || c.speed != hop.StartSpeed {
		c.attempt, c.hop, c.speed = a, hop.Number, hop.StartSpeed
		c.cause, c.found = c.choose(a, takeOff)
	}
	if !c.found || hasObeyed(a, c.cause, takeOff) {
		return Cue{}
	}
	text := phrasesFor(c.cause, a.Rules().Ruleset()).hint
	if drill := a.Level.Drill; drill != nil {
		text = cmp.Or(drill.Prompts[c.cause], text)
	}
	return Cue{c.cause, text}
}

// isAboutShots reports whether the player in a is crouching, aiming at the floor, or in the hops that follow a push. Their
// keys are then not meant for strafing.
func isAboutShots(a *game.Attempt) bool {
	const aiming = 30 // degrees down
	t, hops := a.Last(), a.Hops()
	return t.After.Crouched || t.After.Weapon != movement.NoWeapon && t.Command.Pitch > aiming || a.Ledger().Open.Blasted ||
		slices.ContainsFunc(hops[max(0, len(hops)-2):], func(h ledger.Hop) bool { return h.Blasted })
}

// isHoldingJump reports whether the key that jumped is still down on the ground. That
// makes no take-off, and so needs a cue of its own.
func isHoldingJump(a *game.Attempt) bool {
	t := a.Last()
	return t.Before.OnGround && t.After.OnGround && t.After.JumpLatched && t.Command.Jump
}

// choose replays the two hops of a before the tick takeOff, and returns the cause whose cure adds
// most.
func (c *Cuer) choose(a *game.Attempt, takeOff int) (cause levels.Cause, found bool) {
	const hops, leastShare = 2, 0.03
	allowed := cueCauses &^ Excused(a)
	if drill := a.Level.Drill; drill != nil && drill.HasPrompts() {
		allowed &= promptedCauses(drill)
	}
	first := takeOff
	for i, seen := takeOff, 0; i > max(0, takeOff-game.LookBack) && seen < hops; i-- {
		if a.Samples()[i].Jumped {
			first, seen = i-1, seen+1
		}
	}
	if open := a.Ledger().Open.Number; !evidenceOf(a).ShowsKeys(open-hops, open) {
		return 0, false
	}
	run := &c.run
	run.Reset(ledger.InForce(a.Rules(), &a.Last().After))
	a.Source().Revisit(a, first, takeOff+1, run.Add, run.Break)
	habits := run.Habits()
	if !a.Rules().Ruleset().IsQuake3() && habits.ForwardHeld >= 0.6 && allowed.Has(levels.ForwardHeld) {
		return levels.ForwardHeld, true
	}
	most := max(leastShare*habits.MeanSpeed, 1)
	for tried := range levels.CauseCount {
		if !allowed.Has(tried) || tried == levels.ForwardHeld && habits.ForwardHeld < 0.25 {
			continue
		}
		if weight := run.Weight(run.Try(tried)); weight >= most {
			cause, most, found = tried, weight, true
		}
	}
	return cause, found
}

// hasObeyed reports whether the player in a has done as the cue for cause says since the tick
// takeOff.
func hasObeyed(a *game.Attempt, cause levels.Cause, takeOff int) bool {
	const steady = 0.15 // seconds
	inputs, seconds, released := a.Inputs(), 0.0, false
	for i := takeOff + 1; i < len(inputs); i++ {
		in := inputs[i]
		turn := float64(in.Yaw - inputs[i-1].Yaw)
		var doing bool
		switch cause {
		case levels.LateJump:
			if released && in.Jump {
				return true
			}
			released = released || !in.Jump
		case levels.JumpHeldDown:
			doing = !in.Jump
		case levels.ForwardHeld:
			doing = in.Forward <= 0
		case levels.NoKey:
			doing = in.Side != 0
		case levels.WrongKey:
			doing = float64(in.Side)*turn < 0
		}
		seconds += a.Rules().TickSeconds()
		if !doing {
			seconds = 0
		}
		if seconds >= steady {
			return true
		}
	}
	return false
}
