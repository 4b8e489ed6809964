package shell

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/config"
	"wishdir/game/control"
)

const lowestInTests = 4

// A computer plays frames on a simulated clock, with a display of 60 Hz.
type computer struct {
	// A frame takes fixed seconds, and pixels more at the best level.
	fixed, pixels float64
	jobs          float64 // seconds a frame
	midAttempt    bool

	governor QualityGovernor
	clock    control.Clock
	now      float64
	dropped  int
	levels   []int // each that it has changed to
}

func (c *computer) frame(seconds float64) {
	before := c.governor.Level()
	c.now += seconds
	c.clock.Frame(c.now, c.now, 125)
	dropped := c.clock.TakeDropped()
	c.dropped += dropped
	c.governor.Observe(FrameCost{Seconds: seconds, JobSeconds: c.jobs, DroppedTicks: dropped, MidAttempt: c.midAttempt}, lowestInTests)
	if level := c.governor.Level(); level != before {
		c.levels = append(c.levels, level)
	}
}

func (c *computer) play(seconds float64) {
	for end := c.now + seconds; c.now < end; {
		c.frame(max(1.0/60, c.fixed+c.jobs+math.Ldexp(c.pixels, -c.governor.Level())))
	}
}

func (c *computer) checkLevels(t *testing.T, want ...int) {
	t.Helper()
	if diff := cmp.Diff(want, c.levels); diff != "" {
		t.Errorf("the levels by %.0f s (-want +got):\n%s", c.now, diff)
	}
}

func TestQualitySettlesBeforeTheFirstAttempt(t *testing.T) {
	for name, test := range map[string]struct {
		computer computer
		want     []int
	}{
		"fast":                {computer{pixels: 0.005}, nil},
		"20 frames a second":  {computer{pixels: 0.05}, nil},
		"nearly dropping":     {computer{pixels: 0.075}, []int{1}},
		"slow":                {computer{fixed: 0.01, pixels: 0.15}, []int{2}},
		"very slow":           {computer{fixed: 0.02, pixels: 0.5}, []int{4}},
		"slow for two causes": {computer{fixed: 0.05, pixels: 0.06}, []int{2, 3}},
	} {
		t.Run(name, func(t *testing.T) {
			c := test.computer
			c.play(3)
			c.checkLevels(t, test.want...)
			c.dropped = 0
			c.play(600)
			c.checkLevels(t, test.want...)
			if c.dropped > 0 {
				t.Errorf("it went on to drop %d ticks", c.dropped)
			}
		})
	}
}

func TestQualityStopsAtTheLowest(t *testing.T) {
	c := computer{fixed: 0.2}
	c.play(600)
	c.checkLevels(t, 3, lowestInTests)
}

func TestQualityFallsForRepeatedStutters(t *testing.T) {
	var c computer
	for range 4 {
		c.play(0.4)
		c.frame(0.15)
	}
	c.checkLevels(t, 1)
}

// A browser queues frames, so that on slow graphics some seem quick and others take seconds.
func TestQualityFallsForUnevenFrames(t *testing.T) {
	var c computer
	for _, seconds := range []float64{0.5, 0.1, 2.8, 0.02, 1.1, 1.1} {
		c.frame(seconds)
	}
	c.checkLevels(t, lowestInTests)
}

func TestQualityIsNotFooled(t *testing.T) {
	for name, upset := range map[string]func(*computer){
		"one hitch":    func(c *computer) { c.frame(1) },
		"two hitches":  func(c *computer) { c.frame(0.7); c.frame(0.7) },
		"a hidden tab": func(c *computer) { c.frame(3600) },
		"a long job":   func(c *computer) { c.jobs = 0.1; c.play(5); c.jobs = 0 },
		"slow menus": func(c *computer) {
			for range 10 {
				c.governor.Interrupt()
				c.frame(0.5)
				c.frame(0.5)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := computer{pixels: 0.01}
			for i := range 20 { // at any point of a spell
				c.play(2.5 + 0.1*float64(i))
				upset(&c)
			}
			c.checkLevels(t)
		})
	}
}

func TestQualityRecoversBetweenAttempts(t *testing.T) {
	c := computer{pixels: 0.15, midAttempt: true}
	c.play(3)
	c.pixels = 0.01
	c.play(60)
	c.checkLevels(t, 2)
	c.midAttempt = false
	c.play(1)
	c.checkLevels(t, 2, 1)
	c.play(15)
	c.checkLevels(t, 2, 1, 0)
}

// This computer's frames are quick at every level but the best, so each step up fails.
func TestQualityDoesNotFlap(t *testing.T) {
	var c computer
	for c.now < 600 {
		if c.governor.Level() == 0 {
			c.frame(0.07)
		} else {
			c.frame(1.0 / 60)
		}
	}
	c.checkLevels(t, 1, 0, 1, 0, 1, 0, 1) // after 10, 40 and 160 s
}

func TestTheLowestQualityKeepsTypeLegible(t *testing.T) {
	for _, c := range []struct {
		width, height int
		density       float64
		want          []int // the width drawn at each level
	}{
		{3840, 2160, 2, []int{3840, 2715, 1920, 1357, 960}},
		{1920, 1080, 1, []int{1920, 1357, 960}},
		{1280, 720, 1, []int{1280, 960}},
		{660, 380, 1, []int{660, 660}},
	} {
		d := Display{config: &config.Config{InterfaceScale: 1}}
		d.Resize(c.width, c.height, c.density)
		var got []int
		for level := range d.LowestLevel() + 1 {
			d.SetDetail(d.ResolutionAt(level), level > 0)
			got = append(got, d.Begin().Pixels().X)
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("at %d×%d (-want +got):\n%s", c.width, c.height, diff)
		}
	}
}
