package shell

import "math"

// Each level of quality below the best, which is 0, draws half the pixels of the one before.
const (
	// Frames that take slowSeconds on average are close to dropping ticks, which begins at 83 ms.
	slowSeconds = 0.060
	// A step down aims at frames of aimSeconds.
	aimSeconds = 0.045
	// Frames of calmSeconds would drop no ticks with twice the pixels. A display of 30 Hz reaches it.
	calmSeconds = 0.035

	// No verdict rests on fewer frames than leastFrames, so one or two hitches change nothing.
	leastFrames = 3
	// Frames are judged in spells of at least shortestSpell seconds. After longestSpell, if it has
	// had frames enough, a new one begins.
	shortestSpell, longestSpell = 0.5, 2
	// settlingFrames pay for a change of picture, or wait behind the old one, and are not judged.
	settlingFrames = 2

	// A step up follows firstPatience seconds of calm. Each that has to be undone multiplies the wait by patienceGrowth.
	firstPatience, patienceGrowth = 10, 4
)

// A FrameCost is what one frame of play took.
type FrameCost struct {
	Seconds float64
	// JobSeconds is the part of Seconds that went on background jobs.
	JobSeconds   float64
	DroppedTicks int
	// MidAttempt says that the player is under way, so that a needless change of picture would distract.
	MidAttempt bool
}

// A QualityGovernor chooses the level of quality at which play drops no ticks. It steps down
// within a few frames, and up only after a long calm. Its zero value is at the best level.
type QualityGovernor struct {
	level   int
	settled int // frames since the picture changed, up to settlingFrames
	spell   spell
	calm    float64 // seconds
	// raised says that the latest step was up, and undone counts the steps up that did not last.
	raised bool
	undone int
}

// A spell sums up consecutive frames.
type spell struct {
	frames int
	// Of those, slow took over slowSeconds, and dropping dropped ticks.
	slow, dropping   int
	seconds, longest float64
}

// mean returns the seconds that a frame took, the longest aside.
func (s spell) mean() float64 { return (s.seconds - s.longest) / float64(s.frames-1) }

// Level returns how many steps the quality is below the best.
func (g *QualityGovernor) Level() int { return g.level }

// Interrupt says that the latest frame was not one of play at the chosen level: a menu's, say, or a hidden page's.
func (g *QualityGovernor) Interrupt() { g.settled, g.spell = 0, spell{} }

// Observe takes in frame, and may change the level, to no more than lowest.
func (g *QualityGovernor) Observe(frame FrameCost, lowest int) {
	g.level = min(g.level, lowest)
	if g.settled < settlingFrames {
		g.settled++
		return
	}
	if frame.JobSeconds > frame.Seconds/2 {
		return // fewer pixels would not have helped
	}
	s := &g.spell
	s.frames, s.seconds, s.longest = s.frames+1, s.seconds+frame.Seconds, max(s.longest, frame.Seconds)
	if frame.Seconds > slowSeconds {
		s.slow++
	}
	if frame.DroppedTicks > 0 {
		s.dropping++
	}
	switch {
	case s.dropping >= leastFrames, s.slow >= leastFrames && s.seconds >= shortestSpell && s.mean() > slowSeconds:
		g.lower(lowest)
	case s.seconds-s.longest >= longestSpell && s.frames >= 2*leastFrames:
		g.endSpell()
	}
	if !frame.MidAttempt && g.level > 0 && g.calm >= firstPatience*math.Pow(patienceGrowth, float64(g.undone)) {
		g.raised = true
		g.setLevel(g.level - 1)
	}
}

// lower takes as many steps as would be enough if a frame's whole cost were in its pixels.
func (g *QualityGovernor) lower(lowest int) {
	if g.raised {
		g.raised, g.undone = false, g.undone+1
	}
	steps := max(1, int(math.Ceil(math.Log2(g.spell.mean()/aimSeconds))))
	g.setLevel(min(g.level+steps, lowest))
}

func (g *QualityGovernor) endSpell() {
	if g.spell.mean() <= calmSeconds && g.spell.dropping <= 1 {
		g.calm += g.spell.seconds - g.spell.longest
	} else {
		g.calm = 0
	}
	g.spell = spell{}
}

func (g *QualityGovernor) setLevel(level int) {
	g.level, g.calm = level, 0
	g.Interrupt()
}
