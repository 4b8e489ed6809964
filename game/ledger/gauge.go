package ledger

import (
	"cmp"
	"math"

	"wishdir/movement"
)

// DefaultTopTurn is the turn, in degrees a second, past which the modelled hand
// gains no more in Quake and QuakeWorld.
const DefaultTopTurn = 210

// A Gauge judges the turn slowly enough for a player to steer by. It holds still while they change sides or lift
// the mouse. The zero Gauge is ready to use, and a copy is a snapshot.
type Gauge struct {
	// Verdict is Idle, OnTarget, TooLittle or TooMuch.
	Verdict Verdict
	// Side is that of the last side key: 1 for left and −1 for right, or 0 before any.
	Side float64

	reading float64 // in the units of the scale
	scale   gaugeScale
	read    bool // the reading means something

	yaw, rate       float64
	sinceKey        float64 // seconds since the side key changed
	paused, resumed float64 // seconds of a pause in the turn, and since one ended
	atKeyRate       float64 // seconds for which it has turned as the turn keys do
	unread, age     float64 // seconds since the needle moved, and of the verdict
	won, possible   float64 // the air gain lately
	key             float64
}

// A gaugeScale runs from least to most, and is green from low to high.
type gaugeScale struct{ least, low, high, most, slack float64 }

var (
	// In Quake's air the gauge shows the turn as a share of the fastest that is worth making.
	turnScale = gaugeScale{0, 0.65, 1, 1.5, 0.05}
	// In Quake III's it shows how many degrees outside the best angle the wish is.
	aimScale = gaugeScale{-15, 2, 10, 25, 1}
)

// GaugeTerms say what the gauge cannot tell from the ticks. Zero is the default of each.
type GaugeTerms struct {
	TopTurn float64 // degrees a second
	KeyTurn float64 // of the turn keys, which cannot be pressed any harder
}

// DefaultKeyTurn is the games' own rate for the turn keys, in degrees a second.
const DefaultKeyTurn = 140

// Needle returns where the needle stands: from 0 to 1 it shows too little, from 1 to 2
// it is in the green, and from 2 to 3 it shows too much. It keeps to the verdict's zone.
func (g *Gauge) Needle() float64 {
	const margin = 0.1
	zone, from, to := 1.0, g.scale.low, g.scale.high
	switch g.Verdict {
	case Idle:
		return 0
	case TooLittle:
		zone, from, to = 0, g.scale.least, g.scale.low
	case TooMuch:
		zone, from, to = 2, g.scale.high, g.scale.most
	}
	return zone + min(max((g.reading-from)/(to-from), margin), 1-margin)
}

// ReadsAim reports whether it shows an angle to hold, as in Quake III, and not a rate of turn.
func (g *Gauge) ReadsAim() bool { return g.scale == aimScale }

// Add takes in t, the next tick.
func (g *Gauge) Add(terms GaugeTerms, t *Tick) {
	const (
		smoothing = 0.25 // seconds
		gainSpan  = 0.35 // the gain fades over this, and so covers about the last 0.7 s
	)
	if t.Report.Teleported {
		*g = Gauge{yaw: t.Report.Yaw}
		return
	}
	dt := t.Command.Seconds
	g.followInput(terms, t)
	speed := t.Report.Coasting.Speed()
	if t.Afloat() { // there is no turn to judge, and what came before is over
		g.Verdict, g.read, g.won, g.possible = Idle, false, 0, 0
		return
	}
	if !t.Grounded() && !t.Wet() {
		keep := max(0, 1-dt/gainSpan)
		g.won = g.won*keep + t.airGain()
		g.possible = g.possible*keep + t.Report.Thrust.BestSpeed(speed) - speed
	}
	g.unread, g.age = g.unread+dt, g.age+dt
	if value, scale, ok := g.measure(terms, t); ok {
		if !g.read || scale != g.scale {
			g.reading, g.scale, g.read = (scale.low+scale.high)/2, scale, true
		}
		g.reading += (value - g.reading) * min(1, dt/smoothing)
		g.unread = 0
	}
	g.judge()
}

func (g *Gauge) followInput(terms GaugeTerms, t *Tick) {
	const stillRate = 30 // degrees a second
	cmd := t.Command
	g.rate, g.yaw = movement.WrapAngle(cmd.Yaw-g.yaw)/cmd.Seconds, cmd.Yaw
	g.sinceKey += cmd.Seconds
	if key := min(max(-cmd.Side, -1), 1); key != g.key {
		g.key, g.sinceKey, g.Side = key, 0, cmp.Or(key, g.Side)
	}
	if math.Abs(g.rate) < stillRate {
		g.paused, g.resumed = g.paused+cmd.Seconds, 0
	} else {
		g.paused, g.resumed = 0, g.resumed+cmd.Seconds
	}
	g.atKeyRate += cmd.Seconds
	if g.rate != 0 && math.Abs(math.Abs(g.rate)-cmp.Or(terms.KeyTurn, DefaultKeyTurn)) > 1 || g.rate == 0 && g.atKeyRate < keyTurnSeconds {
		g.atKeyRate = 0
	}
}

// keyTurnSeconds is how many seconds at one exact rate show that the turn is by keys: no mouse is that steady.
const keyTurnSeconds = 0.15

// measure returns the reading for t and the scale that it is on, or false while the needle is to be held.
func (g *Gauge) measure(terms GaugeTerms, t *Tick) (value float64, scale gaugeScale, ok bool) {
	const slowest = 200 // u/s
	speed, thrust := t.Report.Coasting.Speed(), t.Report.Thrust
	if t.Grounded() || t.Wet() || g.key == 0 || speed < slowest {
		return 0, scale, false
	}
	if thrust.Limit > slowest { // Quake III's air rule
		const afterKey, swinging = 0.25, 100
		offset := math.Abs(t.WishAngle()) - thrust.BestAngle(speed)
		return min(max(offset, aimScale.least), aimScale.most), aimScale, g.sinceKey > afterKey && math.Abs(g.rate) <= swinging
	}
	const afterKey, lift, afterLift = 0.15, 0.35, 0.1
	towardsKey := g.rate * g.key
	if t.backwards() {
		towardsKey = -towardsKey
	}
	top := min(cmp.Or(terms.TopTurn, DefaultTopTurn), thrust.Limit/(speed*t.Command.Seconds)*180/math.Pi)
	steady := g.paused > lift || g.resumed > afterLift && towardsKey > 0
	return max(towardsKey, 0) / top, turnScale, g.sinceKey > afterKey && steady && t.Command.Forward == 0 // with forward down, no rate is right
}

func (g *Gauge) judge() {
	const shortest, forgets = 0.4, 1 // seconds
	s, verdict := g.scale, g.Verdict
	switch {
	case !g.read || g.unread > forgets:
		verdict, g.read = Idle, false
	case g.possible > 0 && g.won >= OnTargetShare*g.possible:
		verdict = OnTarget
	case g.reading < s.low-s.slack && g.atKeyRate > keyTurnSeconds && s == turnScale && g.paused == 0:
		verdict = OnTarget // it is all that the keys can give
	case g.reading < s.low-s.slack:
		verdict = TooLittle
	case g.reading > s.high+s.slack:
		verdict = TooMuch
	case verdict == Idle, verdict == TooLittle && g.reading > s.low+s.slack, verdict == TooMuch && g.reading < s.high-s.slack:
		verdict = OnTarget
	}
	if verdict != g.Verdict && (g.age >= shortest || g.Verdict == Idle) {
		g.Verdict, g.age = verdict, 0
	}
}
