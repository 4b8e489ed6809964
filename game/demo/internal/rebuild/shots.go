package rebuild

import (
	"math"
	"slices"

	"wishdir/game/demo/internal/demofile"
	"wishdir/game/ledger"
	"wishdir/movement"
)

// arms are the part of a frame that has no bearing on how it is played.
type arms struct {
	pitch float32
	// fired is the weapon that shot. weapon is the one in hand, which is known only near a shot.
	fired, weapon movement.Weapon
	// fire is the key, and shooting says that it is down for a shot of that weapon.
	fire, shooting  bool
	blasted         bool // the tick is among the blasts
	crouched, dives bool
}

// A blast is the push of the player's own missile.
type blast struct {
	tick   int
	weapon movement.Weapon
	push   movement.Vec
}

// burstAt returns the burst of tick, which must be one that blasted. Where it was is not known.
func (ts *Ticks) burstAt(tick int) movement.Burst {
	const pushPerHealth = 8
	b := &ts.blasts[ts.blastFrom(tick)]
	burst := movement.Burst{Weapon: b.weapon, Push: b.push, At: ts.Origin(tick + 1)}
	if !ts.Rules.Ruleset().IsQuake3() {
		burst.Health = int16(min(math.Ceil(b.push.Len()/pushPerHealth), math.MaxInt16))
	}
	return burst
}

// blastFrom returns the index of the first blast on tick or later.
func (ts *Ticks) blastFrom(tick int) int {
	index, _ := slices.BinarySearchFunc(ts.blasts, tick, func(b blast, tick int) int { return b.tick - tick })
	return index
}

// Blasts returns the weapon of each push that the player gave themselves between the positions from and to.
func (ts *Ticks) Blasts(from, to int) (weapons []movement.Weapon) {
	for _, b := range ts.blasts[ts.blastFrom(from):ts.blastFrom(max(from, to))] {
		weapons = append(weapons, b.weapon)
	}
	return weapons
}

// IsShooting reports whether the fire key is down on tick for a launcher or the plasma gun.
func (ts *Ticks) IsShooting(tick int) bool { return ts.frames[tick+1].shooting }

// PlainRulesAt is [Ticks.RulesAt] without haste, and reports whether the player had that.
func (ts *Ticks) PlainRulesAt(tick int) (rules *movement.Rules, haste bool) {
	if plain := ts.hastes[ts.frames[tick+1].rules]; plain != nil {
		return plain, true
	}
	return ts.RulesAt(tick), false
}

// findShots gives each shot that the samples tell of its tick, and finds its push.
func (b *builder) findShots() {
	latest := 0 // the frame of the shot before
	for to := 1; to < len(b.sampleEnds) && b.Detail == EveryTick; to++ {
		weapon := b.samples[to].Fired
		if weapon == movement.NoWeapon || b.sampleEnds[to] == b.sampleEnds[to-1] {
			continue
		}
		shot := b.frameOfShot(to, latest)
		b.arm(shot, latest, weapon)
		b.findBlast(b.SampleAt(shot), weapon)
		latest = shot
	}
	slices.SortFunc(b.blasts, func(x, y blast) int { return x.tick - y.tick })
}

// frameOfShot returns the index of the frame that fired the shot of the sample to, which is after latest. A .qwd has the key, though
// the sound may come a packet late. Quake III has only the interval.
func (b *builder) frameOfShot(to, latest int) int {
	const late = 0.05 // seconds
	first, last := b.TicksTo(to-1)+1, b.TicksTo(to)
	for i := last; i > latest && b.Seconds(i) > b.Seconds(first)-late; i-- {
		if b.frames[i].fire && !b.frames[i-1].fire {
			return i
		}
	}
	return last
}

// arm has the frame with the index shot fire weapon. latest is that of the shot before, or 0.
func (b *builder) arm(shot, latest int, weapon movement.Weapon) {
	const inHand, volley = 3, 0.15 // seconds
	now := b.Seconds(shot)
	b.frames[shot].fired = weapon
	first := shot
	if b.frames[latest].fired == weapon && now-b.Seconds(latest) <= volley {
		first = latest
	}
	for i := first; i <= shot; i++ {
		b.frames[i].fire, b.frames[i].shooting = true, true
	}
	for i := shot; i > latest && now-b.Seconds(i) <= inHand; i-- {
		b.frames[i].weapon = weapon
	}
	for i := shot + 1; i < len(b.frames) && b.Seconds(i)-now <= inHand && b.frames[i-1].event < NotPlaying; i++ {
		b.frames[i].weapon = weapon
	}
}

// findBlast looks for the push of the shot of weapon that came just before the sample fired. It is the greatest change of
// velocity that came with a hit, at a time when that missile could have burst nearby.
func (b *builder) findBlast(fired int, weapon movement.Weapon) {
	flight, least := 0.4, 100.0 // seconds, and u/s
	if weapon == movement.PlasmaGun {
		flight, least = 0.06, 10
	}
	const fuseSlack = 0.1 // seconds
	due, best := b.Seconds(b.TicksTo(fired))+ledger.Fuse(weapon), 0
	if weapon == movement.GrenadeLauncher {
		due, flight = due-fuseSlack, 2*fuseSlack
	}
	for to := max(b.SampleAt(b.TicksAt(due)), fired); to < len(b.sampleEnds) && b.Seconds(b.TicksTo(to)) <= due+flight; to++ {
		if end := &b.frames[b.TicksTo(to)]; b.samples[to].Marks.Has(demofile.KnockedBack) && !end.unseen && !end.blasted && end.event != JumpPad {
			if push := b.pushBefore(to).Len(); push > least {
				best, least = to, push
			}
		}
	}
	if best == 0 {
		return
	}
	if b.file.Format == demofile.QWD {
		b.mendFooting(best)
	}
	end := b.TicksTo(best)
	b.frames[end].blasted, b.frames[end].unexplained = true, true
	b.blasts = append(b.blasts, blast{end - 1, weapon, b.pushBefore(best)})
}

// mendFooting sets the stances before the sample to by its vertical velocity. They were fitted to a velocity that a push had changed.
func (b *builder) mendFooting(to int) {
	rise := b.samples[to-1].Velocity[2]
	now := floorIf(rise == 0)
	for i := b.TicksTo(to-1) + 1; i <= b.TicksTo(to) && rise >= 0; i++ {
		if fr := &b.frames[i]; fr.stance == jumping {
			now = air
		} else {
			fr.stance = now
		}
	}
}

// pushBefore returns by how much the velocity of the sample to differs from what the player's own moves would have left.
func (b *builder) pushBefore(to int) movement.Vec {
	const jumpSpeed = 270
	from, s := &b.samples[to-1], &b.samples[to]
	own := from.Motion()
	for i := b.TicksTo(to-1) + 1; i <= b.TicksTo(to); i++ {
		fr, rise := &b.frames[i], own.Z
		own, _ = fr.play(&b.rules[fr.rules], own)
		if fr.stance == jumping {
			rise = jumpSpeed
		}
		if !fr.stance.stays() {
			own.Z = rise - float64(s.Gravity*fr.seconds)
		}
	}
	if s.Velocity[2] == 0 { // they are on the ground, and may have come down hard
		own.Z = 0
	}
	return s.Motion().Sub(own)
}
