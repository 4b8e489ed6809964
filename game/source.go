package game

import (
	"wishdir/game/ledger"
	"wishdir/levels"
)

// A Source makes an attempt's ticks: the physics, from the attempt's commands, or a demo of a real game.
type Source interface {
	// Advance moves now, which is a's, on by a tick. It returns the index of the gate that
	// the tick passed, or NoGate, and whether the player was put at its end and did not move there.
	Advance(a *Attempt, now *Moment) (gate int, putElsewhere bool)
	// Revisit calls each with a's ticks from the index first up to end, as far as they are known,
	// and putBack after each fall to a checkpoint. It does not move a. A tick is valid only during its call.
	Revisit(a *Attempt, first, end int, each func(*ledger.Tick), putBack func())
	// Seconds returns the game time at the position tick. Ticks need not be all of one length.
	Seconds(a *Attempt, tick int) float64
}

// physics is the source of every attempt that is played here.
type physics struct{}

func (physics) Advance(a *Attempt, now *Moment) (gate int, putElsewhere bool) {
	now.play(a)
	now.Ledger.AutoKeys = a.Assists().Has(levels.AutoKeys)
	now.Ledger.Add(a.Rules(), &now.Last)
	now.Gauge.Add(a.GaugeTerms, &now.Last)
	gate, respawn := now.Judge.Watch(a.Level, &now.Last, now.Tick)
	if respawn != nil {
		now.respawn(a, *respawn)
	}
	return gate, respawn != nil || now.Last.Report.Teleported
}

func (physics) Revisit(a *Attempt, first, end int, each func(*ledger.Tick), putBack func()) {
	now := a.snapshots[first/snapshotEvery] // declared by the loop, it would be allocated anew for each tick
	for now.Tick < end {
		now.play(a)
		_, respawn := now.Judge.Watch(a.Level, &now.Last, now.Tick)
		if now.Tick > first {
			each(&now.Last)
		}
		if respawn != nil {
			now.respawn(a, *respawn)
			putBack()
		}
	}
}

func (physics) Seconds(a *Attempt, tick int) float64 {
	return float64(a.forgotten+tick) * a.Rules().TickSeconds()
}

// play steps the physics with a's next command.
func (now *Moment) play(a *Attempt) {
	rules := a.Rules()
	now.Last.Play(rules, a.Level.World, &now.Last.After, a.run.Inputs[now.Tick].Command(rules.TickSeconds()))
	now.Tick++
}

// respawn puts the player at spot after a fall.
func (now *Moment) respawn(a *Attempt, spot levels.Spot) {
	if !startsWithOwnGear(a) {
		spot.Gear = levels.GearOf(&a.run.Start) // what the player chose lasts the whole run
	}
	state := a.Level.Spawn(a.Rules().Ruleset(), spot)
	state.JumpLatched = now.Last.Command.Jump // a jump key still held must not jump
	if a.Level.World.Moves() {                // the map goes on, and what was picked up is kept
		had := &now.Last.After
		state.Works = had.Works.Healed()
		levels.GearOf(had).Give(&state, a.Rules().Ruleset())
	}
	if inHand := now.Last.After.Weapon; state.Weapons.Has(inHand) {
		state.Arm(state.Weapons, inHand)
	}
	now.Last, now.Gauge = standstill(a.Rules(), state, spot.Yaw), ledger.Gauge{}
	now.Ledger.Interrupt(state.Velocity.Speed())
}
