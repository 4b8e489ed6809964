package game

// A Monitor follows slow work, which calls it every millisecond or so with the
// share that is done. It may pause the work by not returning, and ends it by
// returning false. A nil Monitor lets the work run through.
type Monitor func(done float64) (carryOn bool)

func (m Monitor) carryOn(done float64) bool { return m == nil || m(done) }
