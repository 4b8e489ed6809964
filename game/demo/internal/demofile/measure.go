package demofile

import "math"

const (
	// WindowSeconds is the least time over which [WindowedSpeed] measures.
	WindowSeconds = 0.0745
	// windowSteps is more than any game sends in that time, and bounds the work if a clock crawls.
	windowSteps = 256

	// A step longer than these allow is a teleport.
	stepSlack = 8
	stepSpeed = 1500
)

// WindowedSpeed returns the horizontal speed from positions alone, over the 75 ms or so after
// samples[from]. There is none if the samples end, the level changes or a step is too long to be
// movement.
func WindowedSpeed(samples []Sample, from int) (float64, bool) {
	distance := 0.0
	for i := from + 1; i < min(len(samples), from+windowSteps); i++ {
		a, b := &samples[i-1], &samples[i]
		dx, dy := float64(b.Origin[0])-float64(a.Origin[0]), float64(b.Origin[1])-float64(a.Origin[1])
		step := math.Sqrt(dx*dx + dy*dy)
		if a.Level != b.Level || step > stepSlack+stepSpeed*(b.Time-a.Time) {
			break
		}
		distance += step
		if seconds := b.Time - samples[from].Time; seconds >= WindowSeconds {
			return distance / seconds, true
		}
	}
	return 0, false
}

// Duration returns the seconds from p's first sample to their last, and never less than 0. A .dem
// adds up its levels, each of which has its own clock. In an .mvd, where players come and go, it is
// from anyone's first sample to anyone's last.
func (f *File) Duration(p *Player) float64 {
	first, last := p.span()
	seconds := last - first
	switch f.Format {
	case MVD:
		for i := range f.Players {
			from, to := f.Players[i].span()
			first, last = min(first, from), max(last, to)
		}
		seconds = last - first
	case DEM:
		for i := 1; i < len(p.Samples); i++ {
			if a, b := &p.Samples[i-1], &p.Samples[i]; a.Level != b.Level {
				seconds -= b.Time - a.Time
			}
		}
	}
	return max(0, seconds)
}

func (p *Player) span() (first, last float64) {
	return p.Samples[0].Time, p.Samples[len(p.Samples)-1].Time
}
