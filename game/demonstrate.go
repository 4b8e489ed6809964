package game

import (
	"wishdir/game/bot"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

const (
	// freePlaySeconds is how long a demonstration lasts where there is no finish.
	freePlaySeconds = 20
	// lingerSeconds is how long a bot plays on at the end of its route.
	lingerSeconds = 3

	// A bot gives up after StuckSeconds, or MostFalls, in which it has passed no gate and got less
	// than leastProgress units further along the route.
	StuckSeconds  = 10
	MostFalls     = 5
	leastProgress = 32
	// A flight of more than longFlight seconds, even straight down, is not being stuck.
	longFlight = 5
)

// Demonstrate has the bot who play level from its start, with the luck of seed, and returns the
// attempt at its end. That is still Playing if the bot gave up. It returns nil if monitor stops it.
// Where a line is stored for level, that is the expert.
func Demonstrate(level *levels.Level, rules movement.Rules, who bot.Character, seed uint64, monitor slow.Monitor) *Attempt {
	if who == bot.Expert() {
		if a := StoredLine(level, rules); a != nil {
			return a
		}
	}
	d := NewDemonstration(level, rules, who, seed)
	if d.Play(monitor) != nil {
		return nil
	}
	return d.Attempt
}

// A Demonstration is a bot's attempt, and how it is getting on.
type Demonstration struct {
	*Attempt
	Bot      *bot.Bot
	GaveUp   GiveUpReason
	done     float64 // the greatest share of the route so far
	doneAt   float64 // when the bot reached the end of the route, or 0
	groundAt float64 // when it was last on the ground

	// Where the bot last made progress: in the whole attempt, and since the latest fall.
	overall, sinceFall milestone
}

// A GiveUpReason is why a bot stopped playing before its attempt ended.
type GiveUpReason uint8

// The reasons to give up.
const (
	NotGivenUp GiveUpReason = iota
	Stuck
	KeepsFalling
	OutOfRoute
)

// A milestone is how far a bot had got at some moment.
type milestone struct {
	covered, seconds float64
	gate, falls      int
}

// NewDemonstration puts the bot who at the start of level.
func NewDemonstration(level *levels.Level, rules movement.Rules, who bot.Character, seed uint64) *Demonstration {
	start := level.Spots[0]
	d := &Demonstration{Attempt: NewAttempt(level, rules, level.Spawn(rules.Ruleset(), start), start.Yaw), Bot: bot.New(level, rules, who, seed)}
	d.Aids.Bot = true
	return d
}

// Play goes on until the attempt ends or the bot gives up. It tells monitor the share of the
// route covered, and fails only if that stops it.
func (d *Demonstration) Play(monitor slow.Monitor) (err error) {
	report := func(float64) error {
		if err == nil {
			err = monitor.Report(d.done)
		}
		return err
	}
	d.Bot.Watch(report)
	for d.Outcome() == judge.Playing && d.GaveUp == NotGivenUp && !(d.Level.Kind == levels.FreePlay && d.Seconds() >= freePlaySeconds) && report(0) == nil {
		d.step()
	}
	return err
}

// step plays a tick, and decides whether to give up.
func (d *Demonstration) step() {
	// The bot learns of a fall with its next command.
	falls := d.Judge().Falls()
	d.Step(d.Bot.Command(d.State()))
	_, covered, length := d.Bot.Progress()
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
	if !d.Bot.Done() {
		d.doneAt = 0
	} else if d.doneAt == 0 {
		d.doneAt = d.Seconds()
	}
	switch {
	case d.Outcome() != judge.Playing:
	case d.doneAt > 0 && d.Seconds() >= d.doneAt+lingerSeconds:
		d.GaveUp = OutOfRoute
	case d.Judge().Falls()-d.overall.falls >= MostFalls:
		d.GaveUp = KeepsFalling
	case d.Seconds()-d.sinceFall.seconds >= StuckSeconds && d.Judge().Falls() == falls:
		d.GaveUp = Stuck
	}
}

func (m milestone) isPast(earlier milestone) bool {
	return m.covered >= earlier.covered+leastProgress || m.gate > earlier.gate
}
