// Package slow has the one way in which long work reports its progress, pauses and is stopped.
package slow

// A Monitor follows slow work, which calls it about every millisecond with the share that is
// done, from 0 to 1. It pauses the work by not returning. It stops the work by returning an
// error, on that call and on every later one. The work then returns that error, or no result
// if it has no other way to fail. A nil Monitor lets the work run through.
type Monitor func(done float64) error

// Report calls m with done, unless m is nil.
func (m Monitor) Report(done float64) error {
	if m == nil {
		return nil
	}
	return m(done)
}

// Part returns the monitor for a step that begins when the share from of the whole work is done, and ends at the
// share to.
func (m Monitor) Part(from, to float64) Monitor {
	if m == nil {
		return nil
	}
	return func(done float64) error { return m(from + float64((to-from)*done)) }
}

// Step returns the monitor for the step with index i of count equal steps.
func (m Monitor) Step(i, count int) Monitor {
	return m.Part(float64(i)/float64(count), float64(i+1)/float64(count))
}
