package terrain

import "wishdir/movement/slow"

// A workMeter counts the work of a survey, and calls its monitor about once a millisecond.
type workMeter struct {
	monitor slow.Monitor
	done    float64 // the share to report
	stopped bool
	// unreported is the work since the monitor was last called, in corners looked at.
	unreported int
}

// report calls the monitor, and reports whether the survey may go on.
func (w *workMeter) report() bool {
	w.unreported, w.stopped = 0, w.stopped || w.monitor.Report(w.done) != nil
	return !w.stopped
}

// spend counts the work of looking at corners, and reports whether the survey may go on.
func (w *workMeter) spend(corners int) bool {
	const cornersAMillisecond = 50_000
	if w.unreported += corners; w.unreported > cornersAMillisecond {
		return w.report()
	}
	return !w.stopped
}
