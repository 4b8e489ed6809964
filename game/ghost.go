package game

import (
	"math"
	"slices"
)

// A Ghost is a finished run to race against.
type Ghost struct {
	Name    string
	Result  Result
	attempt *Attempt

	nearest int     // the ghost's sample nearest to the player
	behind  float64 // smoothed seconds
}

// NewGhost makes a ghost of an attempt as far as it has got.
func NewGhost(name string, a *Attempt) *Ghost {
	return &Ghost{Name: name, Result: a.Result(), attempt: a.Clone()}
}

// Attempt returns the ghost's run, which must not be moved.
func (g *Ghost) Attempt() *Attempt { return g.attempt }

// At returns the ghost's pose after so many seconds.
func (g *Ghost) At(seconds float64) Pose {
	return g.attempt.Pose(seconds / g.attempt.Rules().TickSeconds())
}

// follow compares the player with the ghost after a tick.
func (g *Ghost) follow(player *Attempt) {
	const searchSeconds, settleSeconds = 0.5, 0.25
	samples, dt := g.attempt.samples, g.attempt.Rules().TickSeconds()
	from, to := g.nearest-int(searchSeconds/dt), g.nearest+int(searchSeconds/dt)
	jumped := player.Tick() <= 1 || player.samples[player.Tick()].Respawned
	if jumped {
		from, to = 0, g.nearest
	}
	// Laps pass the same place, so the search stays between the same two gates.
	if next := player.NextGate(); next > 0 && !jumped && next <= len(g.attempt.gateTicks) {
		from = max(from, slices.Max(g.attempt.gateTicks[:next]))
		to = max(to, from)
	}
	least := math.Inf(1)
	for i := max(from, 0); i <= min(to, len(samples)-1); i++ {
		if apart := samples[i].Origin().Sub(player.State().Origin).Speed(); apart < least {
			g.nearest, least = i, apart
		}
	}
	share := min(1, player.Rules().TickSeconds()/settleSeconds)
	if jumped {
		share = 1
	}
	g.behind += (player.Seconds() - float64(g.nearest)*dt - g.behind) * share
}

// rejoin starts comparing afresh after the player has jumped in time.
func (g *Ghost) rejoin(player *Attempt) {
	g.nearest, g.behind = min(int(player.Seconds()/g.attempt.Rules().TickSeconds()), len(g.attempt.samples)-1), 0
}

// Behind returns how many seconds later than the ghost the player got here; it
// is negative when the player is ahead. It reports false past the ghost's end.
func (g *Ghost) Behind() (float64, bool) { return g.behind, g.nearest < len(g.attempt.samples)-1 }
