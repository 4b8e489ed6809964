package demofile

// The bits of DeFRaG's timer statistic, which flip.
const (
	timerStart  = 4
	timerFinish = 8
)

// A runTimer follows DeFRaG's.
type runTimer struct {
	isPlain    bool // the statistics hold a finish's time unscrambled
	running    bool
	start      float64
	startClock int64
	startAbout bool
}

// watch takes each sample s, with the record before it and its own, now. It returns any run that s
// finishes.
func (t *runTimer) watch(s *Sample, before, now *playerRecord) (run TimedRun, finished bool) {
	skipsTicks := now.clock()-before.clock() > usualTickMillis
	switch flipped := before.stats[statTimer] ^ now.stats[statTimer]; {
	case s.Marks.Has(Cut):
		t.running = false
	case flipped&timerStart != 0:
		t.running, t.start, t.startClock, t.startAbout = true, s.Time, now.clock(), skipsTicks
	case flipped&timerFinish != 0 && t.running:
		t.running = false
		run = TimedRun{Start: t.start, Finish: s.Time, Millis: int(now.clock() - t.startClock), About: t.startAbout || skipsTicks}
		if told := int(int32(now.stats[statMillisHigh]<<16 | now.stats[statMillisLow])); t.isPlain && told > 0 {
			run.Millis, run.About = told, false
		}
		return run, true
	}
	return run, false
}
