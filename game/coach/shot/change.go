package shot

import (
	"math"

	"wishdir/movement"
)

// A Change is made to a shot, and leaves the player's other inputs as they were. The zero Change is none.
type Change struct {
	// Down is how many degrees further down they look as they fire, and Left how many further left.
	Down, Left float64
	// Later is how many ticks later they fire, with the same aim. With a grenade it is how many later they jump.
	Later int
	// Jumps says that they jump where they did not: just before they fire, or Later ticks after a grenade bursts.
	Jumps bool
	// Move is how far from their own place they are as a grenade bursts.
	Move movement.Vec

	holdsFire bool // there is no shot at all
	shiftsAim bool // the whole turn to the shot comes Later with it, keys and all
}

// command returns the one with that index among commands. After the last, its keys and view are held.
func command(commands []movement.Command, index int) movement.Command {
	if index < len(commands) {
		return commands[index]
	}
	held := commands[len(commands)-1]
	held.Jump, held.Fire = false, false
	return held
}

// apply returns the commands with c. They are valid until the next call.
func (t *trial) apply(c Change) []movement.Command {
	s := t.shot
	key, last := s.key.tick-t.first, s.last.tick-t.first
	all := t.changed[:0]
	for i := range max(len(t.commands), t.settled()-t.first+max(c.Later, 0)+1) {
		all = append(all, command(t.commands, i))
	}
	t.changed = all
	for i := key; i <= last && (c.Down != 0 || c.Left != 0); i++ {
		if c.Down != 0 {
			all[i].Pitch = t.Rules.SentPitch(math.Round(s.Pitch) + c.Down)
		}
		all[i].Yaw += c.Left
	}
	switch {
	case c.holdsFire:
		for i := range all {
			all[i].Fire = false
		}
	case s.hasBurst && (c.Later != 0 || c.Jumps):
		t.jumpAt(all, t.grenadeJump()-t.first+c.Later)
	case c.Jumps:
		t.jumpAt(all, max(0, key-t.ticksIn(timingStep)))
	case c.shiftsAim:
		for i := range all {
			own := all[i]
			all[i] = command(t.commands, max(i-c.Later, 0))
			all[i].Seconds, all[i].Jump = own.Seconds, own.Jump
		}
	case c.Later != 0:
		moveShot(all, key, key+c.Later)
	}
	return all
}

// grenadeJump returns the index of the tick of the jump that went with a grenade, or with none that of its burst.
func (t *trial) grenadeJump() int {
	if t.shot.IsTimed() {
		return t.shot.jump.tick
	}
	return t.shot.key.tick
}

// moveShot has commands fire at the index to in place of from. The view and the keys of the shot are held in between.
func moveShot(commands []movement.Command, from, to int) {
	shot := commands[from]
	for i := min(from, to); i <= max(from, to); i++ {
		shot.Seconds, shot.Jump, shot.Fire = commands[i].Seconds, commands[i].Jump, i >= to
		commands[i] = shot
	}
}

// jumpAt has commands jump at that index, and at no other from the take-off until the push is over.
func (t *trial) jumpAt(commands []movement.Command, index int) {
	for i := max(0, min(index, t.takeOff()-t.first)-1); i <= t.settled()-t.first; i++ {
		commands[i].Jump = i == index
	}
}
