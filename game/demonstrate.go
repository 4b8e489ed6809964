package game

import (
	"wishdir/game/bot"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

const (
	// freePlayDemo is how many seconds a demonstration lasts where there is no finish.
	freePlayDemo = 20
	// lingers is how many seconds a bot plays on at the end of its route.
	lingers = 3

	// A bot gives up after stuckSeconds, or mostFalls, in which it has passed no
	// gate and got less than headway units further along the route.
	stuckSeconds = 10
	mostFalls    = 5
	headway      = 32
	// A flight of more than longFlight seconds, even straight down, is not being stuck.
	longFlight = 5
)

// Demonstrate has a bot play level from its start, and returns the attempt at its end. That is
// still Playing if the bot gave up. It returns nil if monitor stops it.
func Demonstrate(level *levels.Level, rules movement.Rules, who bot.Character, seed uint64, monitor slow.Monitor) *Attempt {
	return demonstrate(level, rules, who, seed, monitor).Attempt
}

// A demonstration is a bot's attempt, and how it is getting on.
type demonstration struct {
	*Attempt
	player   *bot.Bot
	gaveUp   surrender
	done     float64 // the greatest share of the route so far
	doneAt   float64 // when the bot reached the end of the route, or 0
	groundAt float64 // when it was last on the ground

	// The latest headway: in the whole attempt, and since the latest fall.
	overall, sinceFall milestone
}

// A surrender is why a bot stopped playing before its attempt ended.
type surrender uint8

const (
	playsOn surrender = iota
	stuck
	keepsFalling
	outOfRoute
)

type milestone struct {
	covered, seconds float64
	gate, falls      int
}

func demonstrate(level *levels.Level, rules movement.Rules, who bot.Character, seed uint64, monitor slow.Monitor) demonstration {
	start := level.Spots[0]
	d := demonstration{Attempt: NewAttempt(level, rules, level.Spawn(rules.Ruleset(), start), start.Yaw), player: bot.New(level, rules, who, seed)}
	d.Aids.Bot = true
	d.player.Watch(func(float64) error { return monitor.Report(d.done) })
	for d.Outcome() == Playing && d.gaveUp == playsOn && !(level.IsFreePlay() && d.Seconds() >= freePlayDemo) {
		d.step()
		if monitor.Report(d.done) != nil {
			return demonstration{}
		}
	}
	return d
}

// step plays a tick, and decides whether to give up.
func (d *demonstration) step() {
	// The bot learns of a fall with its next command.
	falls := d.Falls()
	d.Step(d.player.Command(d.State()))
	_, covered, length := d.player.Progress()
	if length > 0 {
		d.done = max(d.done, min(covered/length, 1))
	}
	now := milestone{covered, d.Seconds(), d.NextGate(), falls}
	if now.isPast(d.overall) {
		d.overall = now
	}
	if now.isPast(d.sinceFall) || falls > d.sinceFall.falls {
		d.sinceFall = now
	}
	if d.State().OnGround {
		d.groundAt = d.Seconds()
	} else if d.Seconds()-d.groundAt > longFlight {
		d.sinceFall.seconds = d.Seconds()
	}
	if !d.player.Done() {
		d.doneAt = 0
	} else if d.doneAt == 0 {
		d.doneAt = d.Seconds()
	}
	switch {
	case d.Outcome() != Playing:
	case d.doneAt > 0 && d.Seconds() >= d.doneAt+lingers:
		d.gaveUp = outOfRoute
	case d.Falls()-d.overall.falls >= mostFalls:
		d.gaveUp = keepsFalling
	case d.Seconds()-d.sinceFall.seconds >= stuckSeconds && d.Falls() == falls:
		d.gaveUp = stuck
	}
}

func (m milestone) isPast(earlier milestone) bool {
	return m.covered >= earlier.covered+headway || m.gate > earlier.gate
}
