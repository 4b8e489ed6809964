package movement

// A StoredMissile is a [Missile] with every field open, for files to hold.
type StoredMissile struct {
	Weapon         Weapon
	Base, Velocity [3]float32
	FlownMillis    uint16
	Life           Span
	Lying, Quad    bool
}

// Stored returns m without loss.
func (m Missile) Stored() StoredMissile {
	return StoredMissile{m.Weapon, m.base.array(), m.velocity.array(), m.flownMillis, m.Life, m.Lying, m.Quad}
}

// Missile undoes [Missile.Stored].
func (s StoredMissile) Missile() Missile {
	return Missile{base: vec32Of(s.Base), velocity: vec32Of(s.Velocity), Life: s.Life, flownMillis: s.FlownMillis, Weapon: s.Weapon, Lying: s.Lying, Quad: s.Quad}
}

// Equal reports whether m == other. It lets go-cmp compare states.
func (m Missile) Equal(other Missile) bool { return m == other }
