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
	soundsJump      bool // where a blast has hidden it
}

// A blast is the push of the player's own missile.
type blast struct {
	tick   int
	weapon movement.Weapon
	push   movement.Vec
	at     movement.Vec // where it burst, or else where the player was
}

// pushPerHealth is the u/s that each point of damage gives in Quake and QuakeWorld.
const pushPerHealth = 8

// burstAt returns the burst of tick, which must be one that blasted.
func (ts *Ticks) burstAt(tick int) movement.Burst {
	b := &ts.blasts[ts.blastFrom(tick)]
	burst := movement.Burst{Weapon: b.weapon, Push: b.push, At: b.at}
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

// SoundsJump reports whether tick has a jump that only its sound tells of. It begins no hop.
func (ts *Ticks) SoundsJump(tick int) bool { return ts.frames[tick+1].soundsJump }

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
	for to := 1; to < len(b.sampleEnds); to++ {
		weapon := b.samples[to].Fired
		if weapon == movement.NoWeapon || b.sampleEnds[to] == b.sampleEnds[to-1] {
			continue
		}
		shot := b.frameOfShot(to, latest)
		b.arm(shot, latest, weapon)
		if b.Detail == EveryTick {
			b.findBlast(b.SampleAt(shot), weapon)
		} else {
			b.findHit(to, weapon)
		}
		latest = shot
	}
	slices.SortFunc(b.blasts, func(x, y blast) int { return x.tick - y.tick })
}

// frameOfShot returns the index of the frame that fired the shot of the sample to, which is after latest. A .qwd has the key, though
// the sound may come a packet late. The others have only the interval.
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

// burstSamples returns the samples, from first up to end, in which the missile of weapon that was shot just before the sample
// fired could burst nearby.
func (b *builder) burstSamples(fired int, weapon movement.Weapon) (first, end int) {
	const fuseSlack = 0.1 // seconds
	due, flight := b.Seconds(b.TicksTo(fired))+ledger.Fuse(weapon), 0.4
	switch weapon {
	case movement.PlasmaGun:
		flight = 0.06
	case movement.GrenadeLauncher:
		due, flight = due-fuseSlack, 2*fuseSlack
	}
	first = max(b.SampleAt(b.TicksAt(due)), fired)
	for end = first; end < len(b.sampleEnds) && b.Seconds(b.TicksTo(end)) <= due+flight; {
		end++
	}
	return first, end
}

// findBlast looks for the push of the shot of weapon that came just before the sample fired. It is the greatest change of
// velocity that came with a hit, at a time when that missile could have burst nearby.
func (b *builder) findBlast(fired int, weapon movement.Weapon) {
	best, least := 0, 100.0 // u/s
	if weapon == movement.PlasmaGun {
		least = 10
	}
	for to, end := b.burstSamples(fired, weapon); to < end; to++ {
		if fr := &b.frames[b.TicksTo(to)]; b.samples[to].Marks.Has(demofile.KnockedBack) && !fr.unseen && !fr.blasted && fr.event != JumpPad {
			if push := b.pushBefore(to).Len(); push > least && !b.isAnothersSplash(to) {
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
	b.addBlast(best, weapon, b.pushBefore(best), b.samples[best].Position())
}

// addBlast has the last tick before the sample to take push from a missile of weapon, which burst at the place at.
func (b *builder) addBlast(to int, weapon movement.Weapon, push, at movement.Vec) {
	end := b.TicksTo(to)
	b.frames[end].blasted, b.frames[end].unexplained = true, true
	b.blasts = append(b.blasts, blast{end - 1, weapon, push, at})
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
