// Package circle coaches the run-up to a first jump. It finds the run-ups in an attempt, whether played here or in a demo,
// measures them against the best and against real players, replays them with each cure, and words the one change.
// Its texts may hold actions in braces, as a drill's do.
package circle

import (
	"wishdir/game"
	"wishdir/game/ledger"
	"wishdir/movement"
)

const (
	// standstill is the speed under which a run-up begins afresh, and its direction means little.
	standstill = 100
	// onFoot is the fewest seconds on the ground that are a run-up even without a standstill. Less is a late jump.
	onFoot = 0.5
	// longest is how many seconds of a run-up are looked at. Friction leaves nothing of what came before.
	longest = 1.2
	// pastRunning is the share of running speed that only turning reaches.
	pastRunning = 330.0 / 320
	// stepDown is the most seconds in the air that do not end a run-up.
	stepDown = 0.06
	// RateSeconds is how long before the take-off a run-up's rate of turn is measured over.
	RateSeconds = 0.2
)

// A RunUp is a stay on plain ground, from a standstill or from running, that ends in a jump.
type RunUp struct {
	// From and To are positions in the attempt. The tick before To jumps.
	From, To int
	// Speed is that of the take-off.
	Speed float64
	// Seconds is the time on the ground since the standstill.
	Seconds float64
	// Turn is how far the path turned in its last sweep, in degrees. Side is 1 if that was to the left, and −1 if to the right.
	Turn float64
	Side int
	// Rate is how fast the path turned to that side in the last [RateSeconds], in degrees a second.
	Rate float64
	// Rules are those in force at the take-off.
	Rules *movement.Rules
}

// IsCircle reports whether r is a circle jump at all: a turn that took the player past running speed.
func (r *RunUp) IsCircle() bool {
	const leastTurn = 20 // degrees
	return r.Turn >= leastTurn && r.Speed > pastRunning*r.Rules.Get(movement.MaxSpeed)
}

// A Witness says how far the ticks of a [game.Source] can be trusted. One that is not the physics must implement it.
type Witness interface {
	// RulesAt returns the rules in force on the tick with that index.
	RulesAt(tick int) *movement.Rules
	// IsDisturbed reports whether anything but the player, the floor and the walls acted on the tick with that index.
	IsDisturbed(tick int) bool
	// ShowsGroundKeys reports whether the keys and the velocity are known on the ground, and not only the position.
	ShowsGroundKeys() bool
}

// physics is the witness of an attempt that was played here.
type physics struct{ *game.Attempt }

func (p physics) RulesAt(tick int) (rules *movement.Rules) {
	if !p.Level.World.Moves() { // where haste can be neither found nor lost
		return ledger.InForce(p.Rules(), new(p.Start()))
	}
	p.Source().Revisit(p.Attempt, tick, tick+1, func(t *ledger.Tick) { rules = ledger.InForce(p.Rules(), &t.Before) }, func() {})
	return rules
}

func (physics) IsDisturbed(int) bool  { return false }
func (physics) ShowsGroundKeys() bool { return true }

func witnessOf(a *game.Attempt) Witness {
	if w, is := a.Source().(Witness); is {
		return w
	}
	return physics{a}
}

// Find returns the run-ups of a that take off after the position from, and no later than to.
func Find(a *game.Attempt, from, to int) (found []RunUp) {
	for at := max(from, 0) + 1; at <= min(to, a.Tick()); at++ {
		if r, is := endingAt(a, at); is {
			found = append(found, r)
		}
	}
	return found
}

// Opening returns the run-up that launched the run which is under way at the position start, such as where its clock
// began. That is the one from which the player hopped there, or else, if they are on foot, that of their next jump.
// A run that begins with its attempt has the start 0.
func Opening(a *game.Attempt, start int) (RunUp, bool) {
	samples, witness := a.Samples(), witnessOf(a)
	start = min(max(start, 0), a.Tick())
	stay := 0.0
	for at := start; at > 0 && stay < onFoot && !samples[at].Respawned && !witness.IsDisturbed(at-1); at-- {
		if r, is := endingAt(a, at); is {
			return r, true
		}
		if !samples[at].OnGround {
			stay = 0
		} else if stay += a.SecondsAt(at) - a.SecondsAt(at-1); samples[at].Speed() < standstill {
			break
		}
	}
	for at := start + 1; at <= a.Tick(); at++ {
		if samples[at].Jumped && samples[at].Speed() >= 1 {
			return endingAt(a, at)
		} else if start > 0 && !samples[at].OnGround && samples[at].Speed() >= standstill {
			break // they fell, or were thrown
		}
	}
	return RunUp{}, false
}

// endingAt returns the run-up that takes off at the position to, if there is one. A jump on the spot has none.
func endingAt(a *game.Attempt, to int) (RunUp, bool) {
	samples := a.Samples()
	if !samples[to].Jumped || samples[to].Respawned || samples[to].Speed() < 1 {
		return RunUp{}, false
	}
	witness, end := witnessOf(a), a.SecondsAt(to)
	if witness.IsDisturbed(to - 1) {
		return RunUp{}, false
	}
	reaches := func(at int) bool { // back to the position before at
		return at > 0 && isOnFoot(a, at-1) && !samples[at].Respawned && !witness.IsDisturbed(at-1) && end-a.SecondsAt(at-1) <= longest
	}
	from := to - 1
	for samples[from].Speed() >= standstill && reaches(from) {
		from--
	}
	moving, speed := from, samples[from].Speed()
	r := RunUp{To: to, Speed: samples[to].Speed(), Rules: witness.RulesAt(to - 1)}
	placed := (from == 0 || samples[from].PutBack()) && speed <= r.Rules.Get(movement.MaxSpeed)
	if speed >= standstill && !placed && end-a.SecondsAt(from) < onFoot {
		return RunUp{}, false
	}
	for reaches(from) && samples[from-1].Speed() < samples[from].Speed() {
		from--
	}
	if from == to-1 && from > 0 && !samples[from-1].OnGround && !placed { // a slow hop among others
		return RunUp{}, false
	}
	r.From, r.Seconds = from, end-a.SecondsAt(from)
	r.measureTurn(a, moving)
	return r, isPlainGround(r.ticks(a), r.Rules)
}

// isOnFoot reports whether the player in a is on the ground at the position at, or only dropping down a step.
func isOnFoot(a *game.Attempt, at int) bool {
	samples := a.Samples()
	left, back := at, at
	for ; left > 0 && !samples[left].OnGround && !samples[left].Jumped && a.SecondsAt(at)-a.SecondsAt(left) <= stepDown; left-- {
	}
	for ; back < a.Tick() && !samples[back].OnGround && a.SecondsAt(back)-a.SecondsAt(left) <= stepDown; back++ {
	}
	return samples[left].OnGround && samples[back].OnGround
}

// isPlainGround reports whether ticks, played under rules, owe nothing to a liquid, a pad, a shot, a crouch, a mover, a change of haste or slick ground.
// A demo's footing is a guess, which is now and then wrong for a few ticks, and means nothing at running speed.
func isPlainGround(ticks []ledger.Tick, rules *movement.Rules) bool {
	const mostSlick = 0.15 // seconds
	slick := 0.0
	for i := range ticks {
		if t := &ticks[i]; t.Wet() || t.Thrown() || t.Blasted() || t.After.Crouched || t.Report.Carried != (movement.Vec{}) || t.Before.Haste != ticks[0].Before.Haste {
			return false
		} else if t.Report.Footing == movement.OnSlick && t.After.Velocity.Speed() > pastRunning*rules.Get(movement.MaxSpeed) {
			slick += t.Command.Seconds
		}
	}
	return slick <= mostSlick
}

// ticks returns those of r, a run-up in a.
func (r *RunUp) ticks(a *game.Attempt) []ledger.Tick {
	ticks := make([]ledger.Tick, 0, r.To-r.From)
	a.Source().Revisit(a, r.From, r.To, func(t *ledger.Tick) { ticks = append(ticks, *t) }, func() {})
	return ticks
}

// measureTurn fills in the turn of r, a run-up in a whose direction counts from the position moving.
func (r *RunUp) measureTurn(a *game.Attempt, moving int) {
	const sideSeconds = 0.4 // the last sweep fills most of that
	samples, end := a.Samples(), a.SecondsAt(r.To)
	var turned, left, right, lately, last, lastSeconds float64
	for at := r.To; at > moving+1; at-- {
		turned += movement.WrapAngle(samples[at].Pose().Velocity.Yaw() - samples[at-1].Pose().Velocity.Yaw())
		left, right = max(left, turned), max(right, -turned)
		ago := end - a.SecondsAt(at-1)
		if ago <= sideSeconds {
			lately = turned
		}
		if ago <= RateSeconds+1e-6 {
			last, lastSeconds = turned, ago
		}
	}
	if r.Side, r.Turn = 1, left; lately < 0 {
		r.Side, r.Turn = -1, right
	}
	r.Rate = max(0, float64(r.Side)*last/max(lastSeconds, 1e-3))
}
