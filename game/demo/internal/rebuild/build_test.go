package rebuild

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/demo/internal/demofile"
	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/movement"
)

func jumpsIn(ticks []ledger.Tick) (indices []int) {
	for i := range ticks {
		if ticks[i].Report.Jumped {
			indices = append(indices, i)
		}
	}
	return indices
}

func allOf(ticks *Ticks) (all []ledger.Tick) {
	for i := range ticks.Len() {
		all = append(all, ticks.Tick(i))
	}
	return all
}

func TestTheTicksAreThoseOfTheRun(t *testing.T) {
	const eighths = 0.22 // how far a position that is cut to eighths can be out
	for _, c := range []struct {
		format
		every     int
		detail    Detail
		inferred  bool
		units     float64 // the greatest miss in position
		speed     float64 // and in speed, where the detail has it
		explained float64 // the least share of the time in the air
	}{
		{defrag, 1, EveryTick, false, 1e-3, 1e-3, 1},
		{defrag, 3, EveryTick, false, 0.5, 2, 1},
		{cpma, 1, EveryTick, true, 1e-3, 1e-3, 1},
		{cpma, 4, EveryTick, true, 4, 3, 1},
		{qwd, 1, EveryTick, false, eighths, 1e-3, 1},
		{qwd, 3, EveryTick, false, 1, 1e-3, 1},
		{dem, 1, Flights, true, eighths, 10, 0.9},
		{mvd, 1, SpeedsOnly, true, eighths, 0, 0},
		{mvd, 2, SpeedsOnly, true, 4, 0, 0},
	} {
		t.Run(fmt.Sprint(c.name, "/", c.every), func(t *testing.T) {
			d := c.modelled(t, c.every)
			ticks := c.rebuild(t, d)
			if ticks.Len() != len(d.Ticks) {
				t.Fatalf("there are %d ticks, want %d", ticks.Len(), len(d.Ticks))
			}
			gametest.Equal(t, "the detail", ticks.Detail, c.detail)
			gametest.Equal(t, "having inferred keys", ticks.Inferred, c.inferred)
			gametest.Near(t, "the duration", ticks.Seconds(ticks.Len()), float64(len(d.Ticks))*d.Rules.TickSeconds(), 1e-4)
			gametest.AtLeast(t, "the time in the air that is explained", ticks.Explained, c.explained*ticks.Air)

			var worstPlace, worstSpeed float64
			got := allOf(ticks)
			for i, want := range d.Ticks {
				worstPlace = max(worstPlace, got[i].After.Origin.Sub(want.After.Origin).Len())
				if c.detail >= Flights && !want.Before.OnGround && !want.After.OnGround {
					worstSpeed = max(worstSpeed, math.Abs(got[i].After.Velocity.Speed()-want.After.Velocity.Speed()))
				}
			}
			gametest.AtMost(t, "the worst miss in position", worstPlace, c.units)
			gametest.AtMost(t, "the worst miss in speed in the air", worstSpeed, c.speed)
			// QuakeWorld's jumping tick plays as one in the air, so only its interval can be known.
			inOneInterval := cmp.Comparer(func(a, b int) bool { return a == b || c.ruleset == movement.QuakeWorld && a/c.every == b/c.every })
			gametest.Equal(t, "the ticks that jump", jumpsIn(got), jumpsIn(d.Ticks), inOneInterval)
		})
	}
}

func TestACoarseDemShowsOnlyLandings(t *testing.T) {
	ticks := dem.rebuild(t, dem.modelled(t, 4))
	gametest.Equal(t, "the detail", ticks.Detail, Landings)
	gametest.Equal(t, "the time in the air that is explained", ticks.Explained, 0)
}

// A key that gives no push leaves no trace in the velocity, so only those that push are compared.
func TestKeysAreFoundAgain(t *testing.T) {
	type keys struct{ forward, left, right bool }
	keysOf := func(cmd movement.Command) keys { return keys{cmd.Forward > 0, cmd.Side < 0, cmd.Side > 0} }
	for _, c := range []struct {
		format
		every int
		least float64 // share of the ticks that push
	}{{defrag, 3, 1}, {qwd, 3, 1}, {cpma, 1, 1}, {cpma, 4, 1}, {dem, 1, 0.95}} {
		d := c.modelled(t, c.every)
		ticks := c.rebuild(t, d)
		var pushes, found float64
		for i, want := range d.Ticks {
			if !want.Before.OnGround && want.Report.Push > 0 {
				pushes++
				if keysOf(ticks.Command(i)) == keysOf(want.Command) {
					found++
				}
			}
		}
		gametest.AtLeast(t, fmt.Sprintf("%s, every %d: the share of the keys that are right", c.name, c.every), found/pushes, c.least)
	}
}

// eventsOf returns the event of each tick that has one.
func eventsOf(ticks *Ticks) map[int]Event {
	events := map[int]Event{}
	for i := range ticks.Len() {
		if ticks.Event(i) != NoEvent {
			events[i] = ticks.Event(i)
		}
	}
	return events
}

// midFlight is a moment at which a scripted player is far from the ground.
var midFlight = moment{hop: 2, tick: 20}

// once returns a disturbance that makes change at midFlight.
func once(change func(*movement.State)) func(moment, *movement.State) {
	return func(now moment, s *movement.State) {
		if now == midFlight {
			change(s)
		}
	}
}

func slowDown(s *movement.State) { s.Velocity.Y *= 0.9 }
func push(s *movement.State)     { s.Velocity.Y += 200 }
func teleport(s *movement.State) { s.Origin.X += 2000 }

func TestWhatTheKeysDoNotExplainIsAnEvent(t *testing.T) {
	for _, f := range []format{defrag, cpma, qwd} {
		gametest.Equal(t, f.name+": the events of an undisturbed run", eventsOf(f.rebuild(t, f.scripted(t, 400, nil, nil))), map[int]Event{})
		for want, change := range map[Event]func(*movement.State){Contact: slowDown, Pushed: push, Teleport: teleport} {
			d := f.scripted(t, 400, nil, once(change))
			at := jumpsIn(d.Ticks)[midFlight.hop-1] + midFlight.tick
			gametest.Equal(t, f.name+": the events", eventsOf(f.rebuild(t, d)), map[int]Event{at: want})
		}
	}
}

func TestWhatADemoAnnouncesNamesTheEvent(t *testing.T) {
	d := defrag.scripted(t, 400, nil, once(push))
	at := jumpsIn(d.Ticks)[midFlight.hop-1] + midFlight.tick
	for mark, want := range map[demofile.Marks]map[int]Event{
		demofile.JumpPad: {at: JumpPad}, demofile.KnockedBack: {at: Knockback}, demofile.InWater: {at: Water}, demofile.Flying: {at: Flight},
		demofile.Teleported: {at: Teleport}, demofile.Cut: {at: Cut},
		demofile.NotPlaying: {at: NotPlaying, at + 1: NotPlaying}, // on the way to the sample and from it
	} {
		file := defrag.read(t, d.DeFRaG())
		file.Players[0].Samples[at+1].Marks |= mark
		gametest.Equal(t, fmt.Sprintf("the events with the mark %#x", mark), eventsOf(rebuilt(t, file)), want)
	}
}

func TestMissingSamplesAreLag(t *testing.T) {
	const from, lost = 10, 15
	want := map[int]Event{}
	for i := range lost + 1 {
		want[from+i] = Lag
	}
	for _, f := range []format{defrag, qwd, dem} {
		d := f.scripted(t, 400, nil, nil)
		file := f.read(t, f.write(d))
		file.Players[0].Samples = slices.Delete(file.Players[0].Samples, from+1, from+1+lost)
		ticks := rebuilt(t, file)
		gametest.Equal(t, f.name+": the events", eventsOf(ticks), want)
		gametest.Equal(t, f.name+": the number of ticks", ticks.Len(), len(d.Ticks))
	}
}

func TestAVeryLongDemoIsShortened(t *testing.T) {
	const ticksEach = 16 // in a gap between two samples
	file := defrag.read(t, defrag.scripted(t, 400, nil, nil).DeFRaG())
	samples := slices.Repeat(file.Players[0].Samples[:1], MaxTicks/ticksEach+10)
	for i := range samples {
		samples[i].Time = float64(i)
	}
	file.Players[0].Samples = samples
	ticks := rebuilt(t, file)
	gametest.Equal(t, "being shortened", ticks.Shortened, true)
	gametest.Equal(t, "the number of ticks", ticks.Len(), MaxTicks)
	gametest.Equal(t, "the ticks up to the last sample", ticks.TicksTo(len(samples)-1), MaxTicks)
}

func TestTheMonitorFollowsAndStopsTheWork(t *testing.T) {
	for _, f := range []format{defrag, qwd, mvd, dem} {
		file := f.read(t, f.write(f.scripted(t, 400, nil, nil)))
		var shares []float64
		_, err := Make(file, &file.Players[0], func(done float64) error {
			shares = append(shares, done)
			return nil
		})
		gametest.Must(t, err)
		if len(shares) < 2 || !slices.IsSorted(shares) {
			t.Fatalf("%s: the progress is %v, want two or more rising shares", f.name, shares)
		}
		gametest.Near(t, f.name+": the last share", shares[len(shares)-1], 0.9, 0.1)
		for _, last := range []int{1, len(shares)} {
			calls := 0
			ticks, err := Make(file, &file.Players[0], func(float64) error {
				if calls++; calls >= last {
					return context.Canceled
				}
				return nil
			})
			gametest.Equal(t, f.name+": the error", err, context.Canceled, cmpopts.EquateErrors())
			gametest.Equal(t, f.name+": the number of calls", calls, last)
			if ticks != nil {
				t.Errorf("%s: stopped at call %d, it returns ticks", f.name, last)
			}
		}
	}
}
