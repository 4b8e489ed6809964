//go:build linux

package e2e

import (
	"context"
	"image"
	"math"
	"sync"
	"time"

	"wishdir/movement"
)

// Both the desktop and the browser must pass these checks of free play.

// checkTurning checks degrees = counts × sensitivity × m_yaw. It moves the mouse
// by a set amount and never corrects it.
func checkTurning(d *driver) {
	d.t.Helper()
	d.settle()
	a := d.recorded(func() {
		d.hold("W")
		d.waitTicks(d.ticksIn(0.5))
		for range 10 {
			d.sweep(100)
		}
		d.settle()
		d.waitTicks(d.ticksIn(0.5)) // an attempt of under a second is not kept
		d.release("W")
		d.restart()
	})
	if got, want := a.Last().Command.Yaw, 90-1000*d.degreesPerCount(); math.Abs(got-want) > movement.YawStep {
		d.t.Errorf("1000 counts left the view at %g°, want %g°", got, want)
	}
}

// keepTurning turns left, smoothly and at degreesPerSecond of game time, until stop is called.
func (d *driver) keepTurning(degreesPerSecond float64) (stop func()) {
	const (
		every       = 10 * time.Millisecond
		mostDegrees = 6 // in one move: making up for a stall at once would brake
	)
	ctx, cancel := context.WithCancel(d.t.Context())
	result := make(chan error, 1)
	var turning sync.WaitGroup
	d.t.Cleanup(turning.Wait)
	turning.Go(func() {
		var err error
		pace, measured, moved := 0.5, d.report(), time.Now() // pace is game time over real time
		for ; err == nil && ctx.Err() == nil; time.Sleep(every) {
			if r := d.report(); r.Now > measured.Now+0.3 {
				pace = float64(r.Player.Tick-measured.Player.Tick) * r.Player.TickSeconds / (r.Now - measured.Now)
				measured = r
			}
			degrees := min(degreesPerSecond*pace*time.Since(moved).Seconds(), mostDegrees)
			if counts := int(degrees / d.degreesPerCount()); counts > 0 {
				moved = time.Now()
				err = d.device.sendDrift(-counts)
			}
		}
		result <- err
	})
	return func() {
		d.t.Helper()
		cancel()
		must(d.t, <-result)
		d.sweep(-1) // which arrives after every drift
	}
}

// strafe runs, and then hops with left held while it turns left. It returns a
// picture, kept as name, taken in mid-strafe once the count of landings is reached.
func (d *driver) strafe(landings int, name string) image.Image {
	d.t.Helper()
	attempt := d.player().Attempt
	d.hold("W")
	d.waitTicks(d.ticksIn(0.5))
	d.hold("Space", "A")
	d.release("W")
	stopTurning := d.keepTurning(180)
	d.hopUntil(attempt, "the hops", func(p player) bool { return p.Landings >= landings })

	var data []byte
	taken := make(chan error, 1)
	go func() {
		var err error
		data, err = d.device.screenshot()
		taken <- err
	}()
	d.hopUntil(attempt, "a screenshot", func(player) bool { return len(taken) > 0 })
	stopTurning()
	d.release("A", "Space")
	must(d.t, <-taken)
	return d.keep(name, data)
}

// checkStrafing checks that strafing gains speed, and that the instruments are drawn.
func checkStrafing(d *driver, name string) {
	d.t.Helper()
	var picture image.Image
	var keysAcross float64 // a short window has the keys at the side
	a := d.recorded(func() {
		picture = d.strafe(4, name)
		d.settle() // or the end of the turn would pass to the next attempt
		r := d.report()
		key, _ := r.find("S")
		keysAcross = key.X / float64(r.Width)
		d.restart()
	})
	gained, fastest := 0.0, 0.0
	for _, landing := range a.Landings() {
		if gained += landing.AirGain; landing.AirGain > 5 {
			fastest = max(fastest, landing.Speed)
		}
	}
	d.t.Logf("%d landings, %.0f u/s gained in the air, and a landing at %.0f", len(a.Landings()), gained, fastest)
	if len(a.Landings()) < 3 || gained < 20 || fastest <= 325 {
		d.t.Error("the player did not strafe past running speed")
	}
	for instrument, count := range map[string]int{
		"the cap vector": pixelsOf(picture, capYellow, 0.35, 0.5, 0.65, 0.8),
		"the cap gauge":  pixelsOf(picture, capYellow, 0, 0.3, 0.3, 1),
		"the hop's gain": pixelsOf(picture, gainGreen, 0.3, 0.45, 0.7, 0.8),
		"the keys held":  pixelsOf(picture, gainGreen, keysAcross-0.1, 0.85, keysAcross+0.1, 1),
	} {
		if count < 10 {
			d.t.Errorf("%s has only %d pixels", instrument, count)
		}
	}
}
