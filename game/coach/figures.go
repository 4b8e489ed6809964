package coach

import (
	"fmt"
	"math"

	"wishdir/game/ledger"
	"wishdir/game/progress"
	"wishdir/movement"
)

// A Figure is one of the measures of a player's technique.
type Figure uint8

// The figures.
const (
	TurningLeft Figure = iota
	TurningRight
	KeyTiming
	JumpsOnTime
	CircleJump
	FigureCount
)

var figureWords = [FigureCount]struct{ title, unit, definition string }{
	TurningLeft: {"Turning left", "%", "Of the speed that a perfect turn would have added while {left} was down in the air, the share that you won. " +
		"The moments round a change of key or a late jump are left out. Over 80% is on target."},
	TurningRight: {"Turning right", "%", "The same with {right}. Many hands are better to one side, and a gap of ten points is worth working on."},
	KeyTiming: {"Key timing", " ms", "When you change sides, how long after you turned back your key changed, at the median switch of the run. " +
		"Early means that the key came first. Within 40 ms is crisp, unless it is uneven: early at one change and late at the next, or with no key down between."},
	JumpsOnTime: {"Jumps on time", "%", "Of your landings while hopping, those with a jump on the very first tick. Press {jump} again in the air, and they all are."},
	CircleJump: {"Circle jump", " u/s", "Your fastest take-off from a run-up. It shows only if turning on the ground took you past running speed, " +
		"and its bar is full at the most that the ground can give."},
}

// Title returns the figure's name.
func (f Figure) Title() string { return figureWords[f].title }

// Definition says how it is measured.
func (f Figure) Definition() string { return figureWords[f].definition }

// Of returns the figure's value in technique, and false if that does not show it.
func (f Figure) Of(technique *progress.Technique) (float64, bool) {
	switch f {
	case JumpsOnTime:
		return 100 * float64(technique.OnTime) / float64(max(technique.Jumps, 1)), technique.Jumps > 0
	case CircleJump:
		return technique.CircleJump, technique.CircleJump > 0
	}
	if value := [...]*float64{technique.Left, technique.Right, technique.KeyLag}[f]; value != nil {
		return *value, true
	}
	return 0, false
}

// Format writes value with the figure's unit.
func (f Figure) Format(value float64) string {
	switch value = math.Round(value); {
	case f == KeyTiming && value > 0:
		return fmt.Sprintf("%.0f ms late", value)
	case f == KeyTiming && value < 0:
		return fmt.Sprintf("%.0f ms early", -value)
	}
	return fmt.Sprintf("%.0f%s", math.Abs(value), figureWords[f].unit)
}

// Gain returns by how much the value to is better than from, or 0 if the difference is within a
// day's luck.
func (f Figure) Gain(from, to float64) float64 {
	gain := to - from
	if f == KeyTiming {
		gain = math.Abs(from) - math.Abs(to)
	}
	if math.Abs(gain) < [FigureCount]float64{3, 3, 10, 3, 4}[f] {
		return 0
	}
	return gain
}

// TurningTo returns the figure for turning to side: 1 is left, and −1 right.
func TurningTo(side int) Figure {
	if side > 0 {
		return TurningLeft
	}
	return TurningRight
}

// crispLag is the most milliseconds that a good player has between key and mouse.
const crispLag = 40

// A Reading is a figure of one run, as a bar and in words.
type Reading struct {
	Text string
	Fill float64 // from 0 to 1, which is perfect
	// Tone is OnTarget for a good figure, Braking for a bad one, and Idle for one between.
	// A turn that leans has that verdict.
	Tone ledger.Verdict
}

// Read returns the figure's reading in technique, which was played under rules, and false if that
// does not show it.
func (f Figure) Read(technique *Technique, rules *movement.Rules) (Reading, bool) {
	const hopeless = 200 // ms
	value, shown := f.Of(&technique.Technique)
	if !shown {
		return Reading{}, false
	}
	r := Reading{Text: f.Format(value), Fill: value / 100}
	switch f {
	case KeyTiming:
		r.Fill = 1 - math.Abs(value)/hopeless
		if math.Abs(value) <= crispLag && technique.KeysUneven {
			r.Text, r.Fill = r.Text+", uneven", 0.6
		} else if math.Abs(value) <= crispLag {
			r.Text += ", crisp"
		}
	case JumpsOnTime:
		r.Text = fmt.Sprintf("%d of %d", technique.OnTime, technique.Jumps)
	case CircleJump:
		running := rules.Get(movement.MaxSpeed)
		r.Fill = (value - running) / max(topOnFoot(rules)-running, 1)
		if technique.SeveralRunUps {
			r.Text += " at best"
		}
	}
	switch r.Fill = min(max(r.Fill, 0), 1); {
	case r.Fill >= ledger.OnTargetShare:
		r.Tone = ledger.OnTarget
	case r.Fill < 0.5:
		r.Tone = ledger.Braking
	}
	if lean := [FigureCount]ledger.Verdict{technique.LeftLean, technique.RightLean}[f]; lean != ledger.Idle {
		r.Text, r.Tone = r.Text+", "+leanWords(lean, rules.Ruleset()), lean
	} else if f <= TurningRight {
		r.Text += " of the gain"
	}
	return r, true
}

func leanWords(lean ledger.Verdict, ruleset movement.Ruleset) string {
	switch little := lean == ledger.TooLittle; {
	case ruleset.IsQuake3() && little:
		return "too narrow"
	case ruleset.IsQuake3():
		return "too wide"
	case little:
		return "too slow"
	}
	return "too fast"
}

// topOnFoot returns the speed that a second of the best turn on the ground reaches.
func topOnFoot(rules *movement.Rules) float64 {
	thrust, speed := rules.Thrust(rules.Command(math.MaxInt16, 0, 0, false), movement.OnFloor), rules.Get(movement.MaxSpeed)
	for range rules.TicksPerSecond() {
		speed = thrust.BestSpeed(rules.Coast(speed, rules.TickSeconds()))
	}
	return speed
}

// TypicalTechnique gives each figure its median over results. The jumps are added up.
func TypicalTechnique(results []*progress.Entry) (technique progress.Technique) {
	typical := func(f Figure) *float64 {
		if spread, has := progress.SpreadOf(results, f.OfEntry); has {
			return new(math.Round(spread.Median))
		}
		return nil
	}
	technique.Left, technique.Right, technique.KeyLag = typical(TurningLeft), typical(TurningRight), typical(KeyTiming)
	if speed := typical(CircleJump); speed != nil {
		technique.CircleJump = *speed
	}
	for _, e := range results {
		technique.Jumps, technique.OnTime = technique.Jumps+e.Jumps, technique.OnTime+e.OnTime
	}
	return technique
}

// OfEntry is [Figure.Of] as a [progress.Measure].
func (f Figure) OfEntry(e *progress.Entry) (float64, bool) { return f.Of(&e.Technique) }
