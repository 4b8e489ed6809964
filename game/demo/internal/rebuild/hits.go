package rebuild

import (
	"math"
	"slices"

	"wishdir/game/demo/internal/demofile"
	"wishdir/movement"
)

// findHit is [builder.findBlast] for a demo whose velocities are missing or coarse. It goes by an explosion and its damage, from
// which the push follows.
func (b *builder) findHit(fired int, weapon movement.Weapon) {
	const roundedUpBy = 0.5 // damage
	first, end := b.burstSamples(fired, weapon)
	for _, explosion := range b.explosionsIn(first, end) {
		at, to := explosion.Position(), int(explosion.Sample)
		fr, away := &b.frames[b.TicksTo(to)], b.samples[to].Position().Sub(at)
		if damage, isOwn := b.ownSplash(to, at); isOwn && !fr.blasted && fr.event <= Lag && away.Len() > 0 {
			fr.event = max(fr.event, Knockback)
			b.addBlast(to, weapon, away.Scale(pushPerHealth*(damage-roundedUpBy)/away.Len()), at)
			return
		}
	}
}

// isAnothersSplash reports whether the sample to has a lone explosion that did more damage than the player's own can.
func (b *builder) isAnothersSplash(to int) bool {
	explosions, hits := b.explosionsIn(to, to+1), b.hitsIn(to, to+1)
	if len(explosions) == 0 || len(hits) == 0 || explosions[0].Several {
		return false
	}
	at := explosions[0].Position()
	_, isOwn := b.ownSplash(to, at)
	return !isOwn && float64(hits[0].Damage) > ownDamage-damagePerUnit*b.samples[to].Position().Sub(at).Len()
}

// The player's own missile does ownDamage, less damagePerUnit for each unit from where it bursts.
const ownDamage, damagePerUnit = 60, 0.25

// ownSplash returns the damage of a hit in or beside the sample to, if that is what the player's own missile would do by bursting at the
// place at, with or without quad. Anyone else's does twice as much.
func (b *builder) ownSplash(to int, at movement.Vec) (damage float64, found bool) {
	const quad, slack = 4, 24 // times the damage, and units
	before, after := b.samples[to-1].Position(), b.samples[to].Position()
	distance, doubt := before.Lerp(after, 0.5).Sub(at).Len(), slack+after.Sub(before).Len()/2
	fits := func(damage float64) bool {
		from := (ownDamage - damage) / damagePerUnit
		return from <= b.Rules.Ruleset().SplashRadius(movement.RocketLauncher) && math.Abs(from-distance) <= doubt
	}
	for _, hit := range b.hitsIn(to-1, to+2) {
		if damage = float64(hit.Damage); fits(damage) || fits(damage/quad) {
			return damage, true
		}
	}
	return 0, false
}

// explosionsIn returns those of the samples from first up to end, and hitsIn likewise.
func (b *builder) explosionsIn(first, end int) []demofile.Explosion {
	return inSamples(b.explosions, first, end, func(e demofile.Explosion, sample int) int { return int(e.Sample) - sample })
}

func (b *builder) hitsIn(first, end int) []demofile.Hit {
	return inSamples(b.hits, first, end, func(h demofile.Hit, sample int) int { return int(h.Sample) - sample })
}

func inSamples[T any](all []T, first, end int, compare func(T, int) int) []T {
	from, _ := slices.BinarySearchFunc(all, first, compare)
	to, _ := slices.BinarySearchFunc(all, end, compare)
	return all[from:to]
}
