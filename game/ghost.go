package game

import (
	"math"
	"slices"
	"sort"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A Ghost is a finished run to race against.
type Ghost struct {
	Name    string
	Result  Result
	attempt *Attempt

	from        int     // the position from which it sets off
	waitsAtLine bool    // it sets off as the player's clock starts, and not as their attempt does
	delay       float64 // otherwise, the player's Seconds at which it sets off
	setOff      float64 // the player's Seconds as it sets off, or +Inf while it waits

	nearest int     // the ghost's sample nearest to the player
	behind  float64 // smoothed seconds
}

// NewGhost makes a ghost of a, as far as that has been played. If a crossed a map's start line, the
// ghost waits there for the player.
func NewGhost(name string, a *Attempt) *Ghost {
	if from, started := a.ClockStart(); started && a.Level.Timers.Start {
		return NewGhostAtLine(name, a, from)
	}
	return NewGhostFrom(name, a, 0)
}

// NewGhostFrom makes a ghost of a, which may be a demo, that sets off from the position tick as the
// player's attempt begins.
func NewGhostFrom(name string, a *Attempt, tick int) *Ghost {
	const longestName = 14 // letters: what the panels have room for
	from := min(max(tick, 0), a.Tick())
	return &Ghost{Name: textfile.Plain(name, longestName), Result: a.Result(), attempt: a.Clone(), from: from, nearest: from}
}

// NewGhostAtLine is [NewGhostFrom] for a ghost that sets off whenever the player's clock starts.
func NewGhostAtLine(name string, a *Attempt, tick int) *Ghost {
	g := NewGhostFrom(name, a, tick)
	g.waitsAtLine = true
	return g
}

// NewGhostAbreast is [NewGhostFrom] for a ghost that passes the time when, in a, as the player's attempt has lasted for
// seconds. It runs through any lead-in to that.
func NewGhostAbreast(name string, a *Attempt, when, seconds float64) *Ghost {
	g := NewGhostFrom(name, a, sort.Search(a.Tick(), func(tick int) bool { return a.SecondsAt(tick) >= when-2*LeadInSeconds }))
	g.delay = seconds - (when - a.SecondsAt(g.from))
	g.setOff = g.delay
	return g
}

// SharesClock reports whether the ghost's times at gates can be set against the player's.
func (g *Ghost) SharesClock() bool { return g.delay == 0 }

// Attempt returns the ghost's run, which must not be moved.
func (g *Ghost) Attempt() *Attempt { return g.attempt }

// At returns the ghost's pose when the player's attempt has lasted for seconds.
func (g *Ghost) At(seconds float64) Pose {
	position, _ := g.Position(seconds)
	return g.attempt.Pose(position)
}

// Position returns how many ticks into its own run the ghost is when the player's attempt has
// lasted for seconds. That may be past its end. racing is false while it waits at the start line.
func (g *Ghost) Position(seconds float64) (ticks float64, racing bool) {
	a, elapsed := g.attempt, max(0, seconds-g.setOff)
	tick := g.from + sort.Search(a.Tick()-g.from, func(i int) bool { return g.secondsTo(g.from+i+1) > elapsed })
	length := a.Rules().TickSeconds()
	if tick < a.Tick() {
		length = g.secondsTo(tick+1) - g.secondsTo(tick)
	}
	return float64(tick) + (elapsed-g.secondsTo(tick))/length, !g.waits()
}

func (g *Ghost) waits() bool { return math.IsInf(g.setOff, 1) }

// secondsTo returns how long after setting off the ghost is at the position tick.
func (g *Ghost) secondsTo(tick int) float64 {
	return g.attempt.SecondsAt(tick) - g.attempt.SecondsAt(g.from)
}

// setOffFor returns the time in player's attempt at which the ghost sets off, or +Inf if it must
// wait.
func (g *Ghost) setOffFor(player *Attempt) float64 {
	if !g.waitsAtLine || !player.Level.Timers.Start {
		return g.delay
	}
	if from, started := player.ClockStart(); started {
		return player.SecondsAt(from)
	}
	return math.Inf(1)
}

// follow compares player with the ghost after a tick.
func (g *Ghost) follow(player *Attempt) {
	const searchSeconds, settleSeconds = 0.5, 0.25
	// If a teleport leaves the two more than lost units apart, the ghost went another way, and is
	// sought within lostSeconds.
	const lost, lostSeconds = 128, 60
	if g.setOff != g.setOffFor(player) || g.waits() {
		g.rejoin(player)
		return
	}
	dt, latest := g.attempt.Rules().TickSeconds(), &player.samples[player.Tick()]
	from, to := g.nearest-int(searchSeconds/dt), g.nearest+int(searchSeconds/dt)
	jumped := player.Tick() <= 1 || latest.PutBack()
	if jumped {
		from, to = 0, g.nearest
	}
	// Laps pass the same place, so the search stays between the same two gates.
	if next := player.NextGate(); next > 0 && !jumped && next <= len(g.attempt.gateTicks) {
		from = max(from, slices.Max(g.attempt.gateTicks[:next]))
		to = max(to, from)
	}
	if g.findNearest(player, from, to) > lost && latest.Teleported {
		g.findNearest(player, g.nearest-int(lostSeconds/dt), g.nearest+int(lostSeconds/dt))
	}
	share := min(1, player.Rules().TickSeconds()/settleSeconds)
	if jumped || latest.Teleported {
		share = 1
	}
	g.behind += (player.Seconds() - g.setOff - g.secondsTo(g.nearest) - g.behind) * share
}

// findNearest sets g.nearest to the ghost's position between from and to that is nearest to player,
// and returns the distance.
func (g *Ghost) findNearest(player *Attempt, from, to int) float64 {
	samples, here, least := g.attempt.samples, player.State().Origin, math.Inf(1)
	for i := max(from, g.from); i <= min(to, len(samples)-1); i++ {
		offset := samples[i].Origin().Sub(here)
		apart := offset.Len2D()
		if player.Level.Map != nil { // which has storeys
			apart += max(0, math.Abs(offset.Z)-movement.HeadHeight-movement.FeetDepth)
		}
		if apart < least {
			g.nearest, least = i, apart
		}
	}
	return least
}

// rejoin starts comparing afresh after player has jumped in time, or crossed the start line.
func (g *Ghost) rejoin(player *Attempt) {
	g.setOff = g.setOffFor(player)
	position, _ := g.Position(player.Seconds())
	g.nearest, g.behind = min(int(position), len(g.attempt.samples)-1), 0
}

// Behind returns how many seconds later than the ghost the player got here; it is negative
// when the player is ahead. It reports false before the start line and past the ghost's end.
func (g *Ghost) Behind() (float64, bool) {
	return g.behind, g.nearest < len(g.attempt.samples)-1 && !g.waits()
}
