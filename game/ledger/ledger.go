package ledger

import (
	"wishdir/levels"
	"wishdir/movement"
)

// LongestStay is how long, in seconds, a player may be on the ground between
// two flights and still be hopping. A longer stay is time on foot.
const LongestStay = 0.15

// A Hop runs from just after one take-off to just after the next.
// EndSpeed = StartSpeed + Net().
type Hop struct {
	Number               int // from 1; 0 is the run-up
	StartSpeed, EndSpeed float64
	Account

	AirGain float64 // all that the speed changed by in the air
	// Friction is what Quake's first tick on the ground took, however long the stay.
	Friction float64
	Late     float64 // seconds on the ground that a timely jump would have saved
	// Blasted says that a shot pushed the player, in it or at its take-off. Its line has only the horizontal part of that.
	Blasted bool
}

// Shown returns the account with the landing's friction always on its own line. In
// the account itself, that of a long stay is part of the time on foot.
func (h *Hop) Shown() Account {
	shown := h.Account
	shown.Lines[levels.OnFoot] -= h.Friction - shown.Lines[levels.LandingFriction]
	shown.Lines[levels.LandingFriction] = h.Friction
	return shown
}

// A Landing compares a flight's gain with what the ground then took.
type Landing struct {
	Number   int
	At       movement.Vec
	AirGain  float64 // from leaving the ground to touching it
	Speed    float64 // at touching it
	Friction float64 // taken within LongestStay
	Edge     float64 // the part of that which was edge friction
	Push     float64 // what the keys won back on the ground
	Ticks    int     // on the ground before the jumping tick
	Stayed   bool    // no jump came within LongestStay
}

// A Ledger accounts for a run's speed, tick by tick. The zero Ledger is ready to use, and a copy is a snapshot.
type Ledger struct {
	// Open is the hop in progress, and Last the one before it. A switch just
	// after a take-off can still move a cost between the lines of Last.
	Open, Last Hop
	// Total covers the whole run from the first take-off.
	Total Hop
	// Landing is the latest. It fills in during the stay on the ground.
	Landing Landing
	// CleanHops counts the jumps on the first tick after a landing.
	CleanHops int
	// AutoKeys says that an assist presses the keys, so any fault of aim is the turn's.
	AutoKeys bool
	input    recentInput
	stay     stay
	flight   flight
	leaping  bool // out of a liquid, until the landing
	thrown   bool // by a teleport, a pad, a pusher or a mover, on the tick before
	thrownBy levels.Cause
}

type flight struct {
	seconds, startSpeed float64
}

// A stay is a spell on the ground. Its account counts only if it ends in a timely jump.
type stay struct {
	ticks       int
	seconds     float64
	wetSeconds  float64 // of those, which are never late
	afterFlight bool    // a real one, and not a bump
	account     Account
}

// Add enters t, the next tick, which was played under rules. Haste is the state's, and no part of them.
func (l *Ledger) Add(rules *movement.Rules, t *Tick) {
	if t.Before.Haste {
		hasted := rules.Hasted()
		rules = &hasted
	}
	if t.Blasted() {
		l.addPush(t)
	}
	if t.Thrown() || l.thrown {
		l.addThrown(t)
		return
	}
	if l.input.follow(t.Command) {
		l.chargeSwitch()
	}
	l.leaping = t.Report.LeapsOut || l.leaping && !t.Before.OnGround
	wet := t.Wet() || l.leaping
	if wet {
		l.addWet(rules, t)
	} else if t.Grounded() {
		l.addGround(rules, t)
	}
	if t.Report.Jumped || !t.Grounded() {
		l.endStay(t.Report.Jumped)
	}
	if !t.Grounded() && !wet {
		l.addAir(rules, t)
	}
	l.endTick(t)
}

func (l *Ledger) endTick(t *Tick) {
	l.Open.EndSpeed = t.After.Velocity.Speed()
	l.Total.EndSpeed = l.Open.EndSpeed
	if t.Report.Jumped {
		l.takeOff(t)
	}
	if t.Report.Landed {
		l.land(t)
	} else if t.Before.OnGround && !t.After.OnGround {
		l.flight = flight{startSpeed: l.Open.EndSpeed}
	}
}

// Closed returns the ledger as it stands if the run ends here, with any stay on
// foot that is still open counted.
func (l *Ledger) Closed() *Ledger {
	closed := *l
	if closed.stay.seconds > LongestStay {
		closed.endStay(false)
	}
	return &closed
}

// MeanHop returns the total shared among the take-offs. Its speeds are the whole run's.
func (l *Ledger) MeanHop() Hop {
	mean, count := l.Total, float64(max(l.Open.Number, 1))
	mean.Possible, mean.AirGain, mean.Friction, mean.Late = mean.Possible/count, mean.AirGain/count, mean.Friction/count, mean.Late/count
	for cause := range mean.Lines {
		mean.Lines[cause] /= count
	}
	return mean
}

// TurnRate returns how fast the view has just been turning to the left, in
// degrees a second.
func (l *Ledger) TurnRate() float64 { return l.input.turnRate() }

func (l *Ledger) charge(a *Account) {
	l.Open.Add(a)
	if l.Open.Number > 0 {
		l.Total.Add(a)
	}
}

func (l *Ledger) addAir(rules *movement.Rules, t *Tick) {
	a, aim := l.input.explain(rules, t, l.AutoKeys)
	l.charge(&a)
	l.Open.AirGain, l.Total.AirGain = l.Open.AirGain+a.Net(), l.Total.AirGain+a.Net()
	recent := l.input.ago(0)
	recent.aim, recent.aimCost, recent.hop = aim, a.Lines[aim], int32(l.Open.Number)
	l.flight.seconds += t.Command.Seconds
}

// chargeSwitch moves the cost of the ticks just before a switch to it: good
// players turn the mouse first, and pass through no key on the way.
func (l *Ledger) chargeSwitch() {
	seconds := 0.0
	for i := 1; i < l.input.remembered(); i++ {
		recent := l.input.ago(i)
		if seconds += float64(recent.seconds); seconds > SwitchSeconds {
			return
		}
		if recent.aim == levels.ForwardHeld {
			continue
		}
		for _, hop := range [...]*Hop{&l.Open, &l.Last, &l.Total} {
			if hop.Number == int(recent.hop) && hop != &l.Total || hop == &l.Total && recent.hop > 0 {
				hop.Lines[recent.aim] = max(0, hop.Lines[recent.aim]-recent.aimCost)
				hop.Lines[levels.Switch] += recent.aimCost
			}
		}
		recent.aimCost = 0
	}
}

func (l *Ledger) addGround(rules *movement.Rules, t *Tick) {
	s, cmd := &l.stay, t.Command
	a := groundAccount(rules, t, s.ticks == 0)
	s.account.Add(&a)
	if !t.Report.Jumped {
		s.ticks++
		s.seconds += cmd.Seconds
	}
	if s.afterFlight && !l.Landing.Stayed {
		coasting := t.Report.Coasting.Speed()
		l.Landing.Friction += t.ownStart().Speed() - coasting
		l.Landing.Edge += t.Report.EdgeLoss
		l.Landing.Push += t.Report.Pushed.Speed() - coasting
		l.Landing.Ticks, l.Landing.Stayed = s.ticks, s.seconds > LongestStay
	}
}

// endStay enters a spell on the ground, which ended in a jump if jumped is set: line by line if it was part of a
// hop, and otherwise as one change of speed on foot.
func (l *Ledger) endStay(jumped bool) {
	s := &l.stay
	friction := s.account.Lines[levels.LandingFriction]
	if jumped && s.afterFlight && s.ticks == 0 {
		l.CleanHops++
	}
	if !jumped || l.Open.Number == 0 || s.seconds > LongestStay {
		s.account = s.onFoot()
	}
	for _, hop := range [...]*Hop{&l.Open, &l.Total} {
		hop.Friction, hop.Late = hop.Friction+friction, hop.Late+(s.seconds-s.wetSeconds)
	}
	l.charge(&s.account)
	l.stay = stay{}
}

func (s *stay) onFoot() (a Account) {
	a.Lines[levels.OnFoot] = -s.account.Net()
	return a
}

func (l *Ledger) takeOff(t *Tick) {
	speed := t.After.Velocity.Speed()
	if l.Open.Number == 0 {
		l.Total = Hop{StartSpeed: speed, EndSpeed: speed}
	}
	l.Total.Number = l.Open.Number
	l.Last, l.Open = l.Open, Hop{Number: l.Open.Number + 1, StartSpeed: speed, EndSpeed: speed, Blasted: t.Blasted()}
}

func (l *Ledger) land(t *Tick) {
	const shortestFlight = 0.1 // seconds; a ramp or a stair gives shorter ones
	if l.flight.seconds < shortestFlight {
		return
	}
	speed := t.After.Velocity.Speed()
	l.Landing = Landing{Number: l.Landing.Number + 1, At: t.After.Origin, AirGain: speed - l.flight.startSpeed, Speed: speed}
	l.stay.afterFlight, l.flight = true, flight{}
}

// Interrupt enters what is pending, and the change to speed, when a fall puts the player back.
func (l *Ledger) Interrupt(speed float64) {
	l.endStay(false)
	var jolt Account
	jolt.Lines[levels.OnFoot] = l.Open.EndSpeed - speed
	l.charge(&jolt)
	l.Open.EndSpeed, l.Total.EndSpeed, l.flight = speed, speed, flight{}
}

// Hops plays commands from state, and returns the finished hops and the final ledger.
func Hops(rules *movement.Rules, world *movement.World, state movement.State, commands []movement.Command) ([]Hop, *Ledger) {
	var hops []Hop
	ledger := &Ledger{}
	tick := Tick{After: state}
	for _, cmd := range commands {
		tick.Play(rules, world, &tick.After, cmd)
		ledger.Add(rules, &tick)
		hops = ledger.Update(hops)
	}
	return hops, ledger.Closed()
}

// Update returns hops, a list of finished ones, brought into line with l, which may have moved on by a tick or
// been put back to an earlier snapshot.
func (l *Ledger) Update(hops []Hop) []Hop {
	for len(hops) > 0 && hops[len(hops)-1].Number >= l.Last.Number {
		hops = hops[:len(hops)-1]
	}
	if l.Last.Number > 0 {
		hops = append(hops, l.Last)
	}
	return hops
}
