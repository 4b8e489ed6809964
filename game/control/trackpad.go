package control

// A PadWatch notices a trackpad that goes dead while a key is held, as many do to
// ignore a typist's palms. The zero PadWatch is ready to use.
type PadWatch struct {
	counts    float64
	movedFree bool    // it has moved while no key was held
	heldFor   float64 // seconds that keys have been held without a break
	stillFor  float64 // seconds of held keys with no movement
	done      bool
}

// Dead takes in a tick of seconds, with the player's own keys and the mouse's total counts. It reports true once,
// when it is sure that the pad has gone dead.
func (w *PadWatch) Dead(keys Keys, counts, seconds float64) bool {
	const (
		cutOff = 0.25 // seconds that a pad may take to notice a key
		proof  = 2.5
	)
	moved := counts != w.counts
	w.counts = counts
	w.heldFor += seconds
	if !keys.Moving() {
		w.heldFor = 0
	}
	switch {
	case w.done:
	case w.heldFor == 0:
		w.movedFree = w.movedFree || moved
	case moved && w.heldFor > cutOff:
		w.done = true // it works
	case w.movedFree:
		w.stillFor += seconds
		w.done = w.stillFor > proof
		return w.done
	}
	return false
}
