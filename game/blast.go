package game

import "wishdir/movement"

// A Blast is a burst that happened Age ticks ago.
type Blast struct {
	movement.Burst
	Age int
}

// Blasts are the latest few, the newest first. One whose Weapon is [movement.NoWeapon] is an empty place.
type Blasts [3]Blast

// follow takes in the burst of the next tick, if it had one.
func (b *Blasts) follow(burst *movement.Burst) {
	for i := range b {
		if b[i].Weapon != movement.NoWeapon {
			b[i].Age++
		}
	}
	if burst.Weapon != movement.NoWeapon {
		copy(b[1:], b[:])
		b[0] = Blast{Burst: *burst}
	}
}

// Blasts returns the latest bursts up to the present position.
func (a *Attempt) Blasts() *Blasts { return &a.now.Blasts }
