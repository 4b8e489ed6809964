package instrument

// A fader eases something in whenever it changes.
type fader[T comparable] struct {
	shown T
	age   float64
}

// opacity moves on by one frame f, in which now is shown, and returns how opaque to draw it.
func (fd *fader[T]) opacity(f *Frame, now T) float64 {
	const easeSeconds = 0.15
	fd.age += f.Elapsed
	if now != fd.shown {
		fd.shown, fd.age = now, 0
	}
	if f.ReducedMotion || f.Elapsed == 0 {
		return 1
	}
	return min(1, 0.3+fd.age/easeSeconds)
}
