package replay

import (
	"math"

	"wishdir/movement"
)

func (w *writer) floats32(numbers ...float32) {
	for _, x := range numbers {
		w.bits32(math.Float32bits(x))
	}
}

func (r *reader) float32() float32 { return math.Float32frombits(r.bits32()) }

func (r *reader) vector32() [3]float32 { return [3]float32{r.float32(), r.float32(), r.float32()} }

func (r *reader) weapon() movement.Weapon {
	return movement.Weapon(r.whole(0, int(movement.PlasmaGun)))
}

func (r *reader) span() movement.Span { return movement.Span(r.whole(math.MinInt32, math.MaxInt32)) }

// encodeArms writes what [withoutArms] takes from s.
func encodeArms(w *writer, s *movement.State) {
	w.flags(s.Crouched, s.Haste)
	for _, n := range [...]int{int(s.Weapons), int(s.Weapon), int(s.Wanted), int(s.Phase), int(s.Reload), int(s.ArmedMillis)} {
		w.whole(n)
	}
	w.floats32(s.Recoil)
	w.floats32(s.BodyRight[:]...)
	w.whole(int(s.MissileCount))
	for _, missile := range s.Missiles() {
		m := missile.Stored()
		w.whole(int(m.Weapon))
		w.floats32(m.Base[:]...)
		w.floats32(m.Velocity[:]...)
		w.whole(int(m.FlownMillis))
		w.whole(int(m.Life))
		w.flags(m.Lying, m.Quad)
	}
}

func decodeArms(r *reader, s *movement.State, ruleset movement.Ruleset) {
	r.flags(&s.Crouched, &s.Haste)
	s.Weapons, s.Weapon, s.Wanted = movement.WeaponSet(r.whole(0, math.MaxUint8)), r.weapon(), r.weapon()
	s.Phase, s.Reload = movement.WeaponPhase(r.whole(0, math.MaxUint8)), r.span()
	s.ArmedMillis = int32(r.whole(0, math.MaxInt32))
	s.Recoil, s.BodyRight = r.float32(), r.vector32()
	s.MissileCount = uint8(r.whole(0, movement.MostMissiles))
	for i := range s.Missiles() {
		m := movement.StoredMissile{Weapon: r.weapon(), Base: r.vector32(), Velocity: r.vector32(), FlownMillis: uint16(r.whole(0, math.MaxUint16)), Life: r.span()}
		r.flags(&m.Lying, &m.Quad)
		s.InFlight[i] = m.Missile()
	}
	r.failed = r.failed || checkArms(s, ruleset) != nil
}

// encodeAims writes the keys that [encodeInputs] leaves out as runs, and then each pitch as its change.
func encodeAims(w *writer, inputs []Input) {
	for rest := inputs; len(rest) > 0; {
		first, n := rest[0], 1
		for n < len(rest) && rest[n].Crouch == first.Crouch && rest[n].Fire == first.Fire && rest[n].Weapon == first.Weapon {
			n++
		}
		w.whole(n)
		w.flags(first.Crouch, first.Fire)
		w.whole(int(first.Weapon))
		rest = rest[n:]
	}
	var pitch int16
	for _, in := range inputs {
		w.whole(int(in.Pitch - pitch))
		pitch = in.Pitch
	}
}

func decodeAims(r *reader, inputs []Input) {
	for rest := inputs; len(rest) > 0 && !r.failed; {
		n := r.whole(1, len(rest))
		var crouch, fire bool
		r.flags(&crouch, &fire)
		weapon := r.weapon()
		for i := range n {
			rest[i].Crouch, rest[i].Fire, rest[i].Weapon = crouch, fire, weapon
		}
		rest = rest[n:]
	}
	var pitch int16
	for i := range inputs {
		pitch += int16(r.whole(math.MinInt16, math.MaxInt16))
		inputs[i].Pitch = pitch
	}
}
