package control

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"wishdir/movement"
)

var displayRates = []float64{30, 60, 75, 120, 144, 165, 240}

// A loop models the engine: frames at the display's rate with a millisecond of
// jitter, each running the ticks that are due.
type loop struct {
	hertz  float64
	tps    int
	sticky bool // like Ebiten, keep to a steady count of ticks while that stays within a tick
}

func loops() []loop {
	var all []loop
	for _, hertz := range displayRates {
		for _, tps := range []int{72, 77, 125} {
			all = append(all, loop{hertz, tps, false}, loop{hertz, tps, true})
		}
	}
	return all
}

func (l loop) String() string {
	return fmt.Sprintf("%g Hz, %d TPS, sticky %v", l.hertz, l.tps, l.sticky)
}

func (l loop) run(seconds float64, frame func(now float64, ticks int)) {
	random := rand.New(rand.NewPCG(7, uint64(l.hertz)))
	perFrame := float64(l.tps) / l.hertz
	last, due := 0.0, 0.0
	for i := 1.0; i < seconds*l.hertz; i++ {
		now := i/l.hertz + (random.Float64()*2-1)*0.001
		due += (now - last) * float64(l.tps)
		ticks := max(0, math.Round(due))
		if steady := math.Round(perFrame); l.sticky && steady > 0 && math.Abs(perFrame-steady) < 1.0/16 && math.Abs(due-steady) < 1 {
			ticks = steady
		}
		last, due = now, due-ticks
		frame(now, int(ticks))
	}
}

const turnRate = 200 // degrees a second, to the left

func defaults() *Settings {
	return &Settings{Sensitivity: 3, MouseYaw: 0.022, MousePitch: 0.022, TurnSpeed: 140, LookSpeed: 150}
}

// countsAt returns the whole counts of a steady turn.
func countsAt(time float64) float64 {
	return math.Floor(-turnRate * time / defaults().DegreesPerCount())
}

// gainOf strafes in Quake's air with one yaw a tick, and adds up the gain of
// runs of half a second from 500 u/s.
func gainOf(t *testing.T, yaws []float64, tps int) float64 {
	rules := movement.Quake.Rules()
	if err := rules.Set(movement.TickRate, float64(tps)); err != nil {
		t.Fatal(err)
	}
	void, _ := movement.NewWorld(nil)
	gain := 0.0
	for from := tps; from+tps/2 < len(yaws); from += tps / 2 {
		state := movement.State{Velocity: movement.Direction(yaws[from-1] + 3.44).Scale(500)}
		for _, yaw := range yaws[from : from+tps/2] {
			state, _ = movement.Step(&rules, void, state, rules.Command(0, -350, yaw, false))
		}
		gain += state.Velocity.Speed() - 500
	}
	return gain
}

// shareKept plays a steady turn through a loop. feed gives the mouse a frame's movement.
func shareKept(t *testing.T, l loop, interpolate bool, feed func(m *Mouse, last, now float64)) float64 {
	var (
		mouse        Mouse
		clock        Clock
		controller   Controller
		yaws, ideals []float64
		last         float64
	)
	l.run(10, func(now float64, ticks int) {
		feed(&mouse, last, now)
		clock.Frame(now, mouse.Settled(now), l.tps)
		for range ticks {
			counts := mouse.Total()
			if interpolate {
				counts = mouse.TotalAt(clock.Tick())
			}
			controller.Tick(defaults(), Buttons{}, counts, 0)
			yaws, ideals = append(yaws, controller.Yaw), append(ideals, turnRate*float64(len(yaws))/float64(l.tps))
		}
		last = now
	})
	return gainOf(t, yaws, l.tps) / gainOf(t, ideals, l.tps)
}

func poll(m *Mouse, last, now float64) { m.Polled(now, Counts{Right: countsAt(now) - countsAt(last)}) }

func TestSteadyTurnKeepsItsGain(t *testing.T) {
	least := 1.0
	for _, l := range loops() {
		share := shareKept(t, l, true, poll)
		least = min(least, share)
		if share < 0.99 {
			t.Errorf("%v: kept %.1f%% of the gain", l, 100*share)
		}
	}
	t.Logf("least share kept: %.2f%%", 100*least)
	if naive := shareKept(t, loop{hertz: 60, tps: 72}, false, poll); naive > 0.9 {
		t.Errorf("without interpolation %.0f%% is kept, so this test proves nothing", 100*naive)
	}
}

func TestTimestampedReportsKeepTheGain(t *testing.T) {
	for _, mouseHertz := range []float64{125, 500, 1000} {
		for _, l := range loops() {
			share := shareKept(t, l, true, func(m *Mouse, last, now float64) {
				for n := math.Floor(last*mouseHertz) + 1; n <= now*mouseHertz; n++ {
					m.Reported(n/mouseHertz, Counts{Right: countsAt(n/mouseHertz) - countsAt((n-1)/mouseHertz)})
				}
			})
			if share < 0.99 {
				t.Errorf("%g Hz mouse, %v: kept %.1f%% of the gain", mouseHertz, l, 100*share)
			}
		}
	}
}

func TestNoMovementIsLostAndTheDelayIsShort(t *testing.T) {
	for _, l := range loops() {
		random := rand.New(rand.NewPCG(1, 1))
		var mouse Mouse
		var clock Clock
		var controller Controller
		var moved, stalled, delay, frames float64
		l.run(10, func(now float64, ticks int) {
			if now > 3 && stalled == 0 {
				stalled, ticks = 1, int(catchUpSeconds*float64(l.tps))
			}
			counts := 0.0
			if now > 0.2 && now < 9 {
				counts = float64(random.IntN(201) - 90)
			}
			now += stalled
			moved += counts
			mouse.Polled(now, Counts{Right: counts})
			clock.Frame(now, now, l.tps)
			for range ticks {
				controller.Tick(defaults(), Buttons{}, mouse.TotalAt(clock.Tick()), 0)
			}
			delay, frames = delay+now-clock.tick, frames+1
		})
		if want := -moved * 3 * 0.022; math.Abs(controller.Yaw-want) > 1e-6 {
			t.Errorf("%v: turned %g°, want %g°", l, controller.Yaw, want)
		}
		if mean := delay / frames * float64(l.tps); mean > 1.25 {
			t.Errorf("%v: the newest tick is %.2f ticks old on average", l, mean)
		}
		if dropped := float64(clock.TakeDropped()) / float64(l.tps); dropped < 0.88 || dropped > 0.97 {
			t.Errorf("%v: a stall of a second dropped %.2f s", l, dropped)
		}
	}
}

func TestDrawingAdvancesEvenly(t *testing.T) {
	for _, l := range loops() {
		var clock Clock
		var played, shown, last float64
		l.run(10, func(now float64, ticks int) {
			clock.Frame(now, now, l.tps)
			for range ticks {
				clock.Tick()
				played++
			}
			moment := (played - clock.Behind()) / float64(l.tps)
			if judder := math.Abs(moment - shown - (now - last)); now > 1 && judder > 0.002 {
				t.Fatalf("%v: at %.2f s the picture is off pace by %.1f ms", l, now, judder*1000)
			}
			shown, last = moment, now
		})
	}
}
