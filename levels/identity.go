package levels

import (
	"encoding/binary"
	"fmt"
	"hash"
	"hash/fnv"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/movement"
)

// Fingerprint returns the hash by which replays and links name a level. It covers the solids and liquids, or the
// map, and the start with its gear and works, the gates and a drill's score and time limit. It is part of a stored format, so it never
// changes for a level that a release could read.
func (f *File) Fingerprint() uint64 { return f.fingerprint }

// Identity returns a hash that changes whenever, under one edition, the same input could have another result. It covers all that the
// fingerprint does, and the ruleset, the physics, a drill's assists and moves, and how the player is put at the
// start and at checkpoints. Words, medals and the route do not affect it.
func (f *File) Identity() uint64 { return f.identity }

// IdentityIn returns the hash under which results in ruleset are kept: the identity, with the edition.
func (f *File) IdentityIn(ruleset movement.Ruleset) uint64 {
	const odd = 0x9E3779B97F4A7C15 // spreads an edition over all the bits
	return f.identity ^ uint64(f.EditionIn(ruleset)-edition.First)*odd
}

type hasher struct{ hash.Hash64 }

func (h hasher) put(values ...any) {
	for _, value := range values {
		// Every value has a fixed size, and a hash never fails a write.
		_ = binary.Write(h, binary.LittleEndian, value)
	}
}

// setHashes works out the fingerprint and the identity, once all else in f is known.
func (f *File) setHashes() {
	h := hasher{fnv.New64a()}
	h.put(f.FallZ, f.Spots[0].Feet, f.Spots[0].Yaw, f.Spots[0].Speed, int32(len(f.Solids)))
	var numbers []float64 // a flat list is written without reflection
	for _, s := range f.Solids {
		numbers = numbers[:0]
		for _, corner := range s.Outline {
			numbers = append(numbers, corner[0], corner[1])
		}
		numbers = append(numbers, s.Bottom, s.Top, s.Slope[0], s.Slope[1])
		h.put(int32(len(s.Outline)), numbers, s.Slick)
	}
	for _, g := range f.Gates {
		h.put(int32(len(g.Outline)), g.Outline, g.Above, g.Below, g.MinSpeed, g.Waits, g.MaxSpeed, g.When, g.Keys, g.Optional, g.Scored, g.Respawns, g.Respawn.Feet, g.Respawn.Yaw)
		if g.Hops > 0 {
			h.put(int32(g.Hops))
		}
	}
	if d := f.Drill; d != nil {
		h.put(d.Score, d.TimeLimit)
	}
	for _, p := range f.Pools {
		h.put(p.Liquid, int32(len(p.Outline)), p.Outline, p.Bottom, p.Top)
	}
	if m := f.Map; m != nil {
		h.put(m.Hash, m.NoDoors, m.Timed)
	}
	if f.FastCap.Take != maps.NoTeam {
		h.put(f.FastCap)
	}
	if r := f.Race; r != nil {
		h.put(r.Timeout, fmt.Appendf(nil, "%q%q", r.Marked.Failing, r.Marked.Finishing))
		if r.HoldFire > 0 {
			h.put(r.HoldFire)
		}
	}
	if gear := f.Spots[0].Gear; gear != (Gear{}) {
		h.put([]byte("gear"), gear)
	}
	h.put([]byte(f.Spots[0].Works))
	f.fingerprint = h.Sum64()

	// The identity is stored too. Add to it only what differs from its default, so
	// that the levels which do not use it keep theirs.
	h.put(f.FixedRuleset, f.Ruleset, f.Spots[0].Airborne)
	for _, g := range f.Gates {
		h.put(g.Respawn.Speed, g.Respawn.Airborne)
	}
	for _, ruleset := range movement.Rulesets() {
		standard := f.Edition.Rules(ruleset)
		own := f.Physics.Apply(standard)
		for _, setting := range ruleset.Settings() {
			if own.Get(setting) != standard.Get(setting) && (!f.FixedRuleset || ruleset == f.Ruleset) {
				h.put(ruleset, []byte(setting.String()), own.Get(setting))
			}
		}
	}
	if d := f.Drill; d != nil {
		h.put(d.Assists, d.Moves)
	}
	f.identity = h.Sum64()
}
