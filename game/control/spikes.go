package control

import "math"

// A Report is one timestamped movement of the mouse, in counts to the right.
type Report struct{ Time, Counts float64 }

// A SpikeFilter drops the single huge movements that Chromium invents under
// pointer lock. A hand cannot start and stop a flick within one report, so a
// spike is a report that dwarfs the ones just before and just after it. Only a
// suspect is delayed, and only until the next report. The zero filter is ready to use.
type SpikeFilter struct {
	last    Report
	suspect Report
	holding bool
}

const (
	leastSpike  = 150  // counts
	spikeRatio  = 8    // to its neighbours
	neighbourly = 0.02 // seconds: reports further apart say nothing about each other
)

func dwarfs(r, other Report) bool {
	return math.Abs(r.Time-other.Time) < neighbourly && math.Abs(r.Counts) > max(leastSpike, spikeRatio*math.Abs(other.Counts))
}

// Pass gives the mouse a report, now or once it is cleared.
func (f *SpikeFilter) Pass(r Report, mouse *Mouse) {
	if f.holding && !dwarfs(f.suspect, r) {
		mouse.Reported(f.suspect.Time, f.suspect.Counts)
		f.last = f.suspect
	}
	if f.holding = dwarfs(r, f.last); f.holding {
		f.suspect = r
		return
	}
	mouse.Reported(r.Time, r.Counts)
	f.last = r
}

// Flush clears a suspect that nothing has followed by now.
func (f *SpikeFilter) Flush(now float64, mouse *Mouse) {
	if f.holding && now-f.suspect.Time >= neighbourly {
		mouse.Reported(f.suspect.Time, f.suspect.Counts)
		f.last, f.holding = f.suspect, false
	}
}
