package demofile

import "wishdir/movement/slow"

// Work is counted in plain bytes read, or what takes as long.
const (
	workPerPause = 128 << 10 // about a millisecond
	codedWork    = 4         // a byte of Quake III's or gzip's code
	sampleWork   = 4         // another pass over a sample
	stepWork     = 64        // a tick of the physics
)

// A pacer reports progress through the stages of reading, and learns when to stop.
type pacer struct {
	monitor  slow.Monitor
	stopped  error   // by the monitor
	work     int     // since the last report
	from, to float64 // the present stage's part of the whole
	at, size int     // in that stage's bytes
}

// begin starts a stage that goes through size bytes, and ends with the share done of the whole.
func (p *pacer) begin(size int, done float64) {
	p.from, p.to, p.at, p.size = p.to, done, 0, size
}

// pass counts bytes of the stage, each of which takes work.
func (p *pacer) pass(bytes, work int) error {
	p.at += bytes
	return p.spend(bytes * work)
}

// spend counts work. Once it has returned an error, it always does.
func (p *pacer) spend(work int) error {
	if p.work += work; p.work >= workPerPause && p.stopped == nil {
		p.work = 0
		p.stopped = p.monitor.Report(min(p.to, p.from+(p.to-p.from)*float64(p.at)/float64(p.size)))
	}
	return p.stopped
}
