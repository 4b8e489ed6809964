package control

import "math"

// A Report is one timestamped movement of the mouse.
type Report struct {
	Time   float64
	Counts Counts
}

// A SpikeFilter drops the single huge movements that Chromium invents under
// pointer lock. A hand cannot start and stop a flick within one report, so a
// spike is a report whose speed dwarfs those just before and just after it.
// Reports that a browser has merged are large, but no faster. Only a suspect is
// delayed, and only until the next report. Raw movement has no spikes. The zero
// filter is ready to use.
type SpikeFilter struct {
	last    timedReport
	suspect timedReport
	holding bool
}

const (
	leastSpike    = 150        // counts
	spikeRatio    = 8          // to its neighbours' speeds
	neighbourGap  = 0.02       // seconds: reports further apart say nothing about each other
	fastestReport = 1.0 / 8000 // seconds: a browser's coarse clock may give two the same time
)

// A timedReport is a report, and the seconds that its movement took.
type timedReport struct {
	Report
	seconds float64
}

func (s timedReport) speed() float64 { return s.Counts.length() / max(s.seconds, fastestReport) }

func (s timedReport) dwarfs(other timedReport) bool {
	return math.Abs(s.Time-other.Time) < neighbourGap &&
		s.Counts.length() > max(leastSpike, spikeRatio*other.Counts.length()) && s.speed() > spikeRatio*other.speed()
}

// Pass gives r to mouse, now or once it is known to be no spike.
func (f *SpikeFilter) Pass(r Report, mouse *Mouse) {
	next := timedReport{r, r.Time - f.last.Time}
	if f.holding {
		next.seconds = r.Time - f.suspect.Time
		// A merged report may bear the time of its first part or of its last.
		f.suspect.seconds = max(f.suspect.seconds, next.seconds)
		if !f.suspect.dwarfs(f.last) || !f.suspect.dwarfs(next) {
			f.accept(f.suspect, mouse)
		}
	}
	if f.holding = next.dwarfs(f.last); f.holding {
		f.suspect = next
	} else {
		f.accept(next, mouse)
	}
}

// Flush gives mouse a suspect that no report has followed by now.
func (f *SpikeFilter) Flush(now float64, mouse *Mouse) {
	if f.holding && now-f.suspect.Time >= neighbourGap {
		f.accept(f.suspect, mouse)
	}
}

func (f *SpikeFilter) accept(s timedReport, mouse *Mouse) {
	mouse.Reported(s.Time, s.Counts)
	f.last, f.holding = s, false
}
