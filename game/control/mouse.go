package control

import "math"

const (
	// mouseMemory samples cover the clock's lag even with an 8000 Hz mouse.
	mouseMemory = 1024
	// slowestReport is the longest that a moving mouse stays silent: 125 Hz, and
	// a little.
	slowestReport = 0.009
	// waitFade is the share of its waiting time that a mouse keeps each frame.
	waitFade = 0.995
)

// Counts are how far a mouse has moved. Down is towards the player.
type Counts struct{ Right, Down float64 }

// Add returns the sum of c and d.
func (c Counts) Add(d Counts) Counts { return Counts{c.Right + d.Right, c.Down + d.Down} }

func (c Counts) sub(d Counts) Counts { return Counts{c.Right - d.Right, c.Down - d.Down} }
func (c Counts) length() float64     { return math.Hypot(c.Right, c.Down) }

type mouseSample struct {
	time  float64
	total Counts
}

// A Mouse remembers how far the mouse has moved by each recent
// moment, so that a tick can read it at the tick's own time. Feed it with either
// Polled or Reported.
type Mouse struct {
	samples [mouseMemory]mouseSample
	count   int

	lastFrame float64
	wait      float64 // how stale the newest report may be while the mouse still moves
}

func (m *Mouse) sample(age int) mouseSample {
	if age >= min(m.count, mouseMemory) {
		return mouseSample{}
	}
	return m.samples[(m.count-1-age)%mouseMemory]
}

// Polled adds the counts that the mouse has moved between the previous poll and time. Poll on every frame.
func (m *Mouse) Polled(time float64, counts Counts) {
	newest := m.sample(0)
	m.samples[m.count%mouseMemory] = mouseSample{max(time, newest.time), newest.total.Add(counts)}
	m.count++
}

// Reported adds a report of counts, stamped with time. A mouse at rest sends none, so after a silence the movement
// is taken to be recent.
func (m *Mouse) Reported(time float64, counts Counts) {
	if previous := m.sample(0).time; time-previous > 2*slowestReport {
		m.Polled(time-slowestReport, Counts{})
	} else {
		m.wait = min(max(m.wait, m.lastFrame-previous), slowestReport)
	}
	m.Polled(time, counts)
}

// Settled returns the time up to which the movement is known, in a frame that
// begins at now. A slow mouse has not yet reported its last few milliseconds.
func (m *Mouse) Settled(now float64) float64 {
	m.lastFrame = now
	m.wait *= waitFade
	return now - m.wait
}

// Total returns all the counts so far.
func (m *Mouse) Total() Counts { return m.sample(0).total }

// TotalAt returns the counts up to time, which is recent, taking the mouse to move evenly between samples.
func (m *Mouse) TotalAt(time float64) Counts {
	later := m.sample(0)
	for age := 1; later.time > time && age < min(m.count, mouseMemory); age++ {
		earlier := m.sample(age)
		if earlier.time <= time {
			moved, share := later.total.sub(earlier.total), (time-earlier.time)/(later.time-earlier.time)
			return earlier.total.Add(Counts{moved.Right * share, moved.Down * share})
		}
		later = earlier
	}
	return later.total
}
