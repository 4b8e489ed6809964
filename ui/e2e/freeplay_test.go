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

// This file holds the checks of free play that both versions must pass.

// turnsExactly checks degrees = counts × sensitivity × m_yaw. It moves the mouse
// by a set amount and never corrects it.
func turnsExactly(s *seat) {
	s.t.Helper()
	s.settle()
	a := s.recorded(func() {
		s.hold("W")
		s.waitTicks(s.ticksIn(0.5))
		for range 10 {
			s.sweep(100)
		}
		s.settle()
		s.waitTicks(s.ticksIn(0.5)) // an attempt of under a second is not kept
		s.release("W")
		s.restart()
	})
	if got, want := a.Last().Command.Yaw, 90-1000*s.degreesPerCount(); math.Abs(got-want) > movement.YawStep {
		s.t.Errorf("1000 counts left the view at %g°, want %g°", got, want)
	}
}

// keepTurning turns left, smoothly and at a rate in game time, until stop is called.
func (s *seat) keepTurning(degreesPerSecond float64) (stop func()) {
	const (
		every       = 10 * time.Millisecond
		mostDegrees = 6 // in one move: making up for a stall at once would brake
	)
	ctx, cancel := context.WithCancel(s.t.Context())
	result := make(chan error, 1)
	var turning sync.WaitGroup
	s.t.Cleanup(turning.Wait)
	turning.Go(func() {
		var err error
		pace, measured, moved := 0.5, s.report(), time.Now() // pace is game time over real time
		for ; err == nil && ctx.Err() == nil; time.Sleep(every) {
			if r := s.report(); r.Now > measured.Now+0.3 {
				pace = float64(r.Player.Tick-measured.Player.Tick) * r.Player.TickSeconds / (r.Now - measured.Now)
				measured = r
			}
			degrees := min(degreesPerSecond*pace*time.Since(moved).Seconds(), mostDegrees)
			if counts := int(degrees / s.degreesPerCount()); counts > 0 {
				moved = time.Now()
				err = s.device.sendDrift(-counts)
			}
		}
		result <- err
	})
	return func() {
		s.t.Helper()
		cancel()
		must(s.t, <-result)
		s.sweep(-1) // which arrives after every drift
	}
}

// strafe runs, and then hops with left held while it turns left. It returns a
// picture taken after so many landings, with the hands still at work.
func (s *seat) strafe(landings int, name string) image.Image {
	s.t.Helper()
	attempt := s.player().Attempt
	s.hold("W")
	s.waitTicks(s.ticksIn(0.5))
	s.hold("Space", "A")
	s.release("W")
	stopTurning := s.keepTurning(180)
	s.hopUntil(attempt, "the hops", func(p player) bool { return p.Landings >= landings })

	var data []byte
	taken := make(chan error, 1)
	go func() {
		var err error
		data, err = s.device.screenshot()
		taken <- err
	}()
	s.hopUntil(attempt, "a screenshot", func(player) bool { return len(taken) > 0 })
	stopTurning()
	s.release("A", "Space")
	must(s.t, <-taken)
	return s.keep(name, data)
}

// strafes checks that strafing gains speed, and that the instruments are drawn.
func strafes(s *seat, name string) {
	s.t.Helper()
	var picture image.Image
	var keysAcross float64 // a short window has the keys at the side
	a := s.recorded(func() {
		picture = s.strafe(4, name)
		s.settle() // or the end of the turn would pass to the next attempt
		r := s.report()
		key, _ := r.find("S")
		keysAcross = key.X / float64(r.Width)
		s.restart()
	})
	gained, fastest := 0.0, 0.0
	for _, landing := range a.Landings() {
		if gained += landing.AirGain; landing.AirGain > 5 {
			fastest = max(fastest, landing.Speed)
		}
	}
	s.t.Logf("%d landings, %.0f u/s gained in the air, and a landing at %.0f", len(a.Landings()), gained, fastest)
	if len(a.Landings()) < 3 || gained < 20 || fastest <= 325 {
		s.t.Error("the player did not strafe past running speed")
	}
	for instrument, count := range map[string]int{
		"the cap vector":  pixelsOf(picture, capYellow, 0.35, 0.5, 0.65, 0.8),
		"the cap gauge":   pixelsOf(picture, capYellow, 0, 0.3, 0.3, 1),
		"the hops' gains": pixelsOf(picture, gainGreen, 0.7, 0.2, 1, 0.8),
		"the keys held":   pixelsOf(picture, gainGreen, keysAcross-0.1, 0.85, keysAcross+0.1, 1),
	} {
		if count < 10 {
			s.t.Errorf("%s has only %d pixels", instrument, count)
		}
	}
}
