package coach

import (
	"math"
	"slices"

	"wishdir/game/ledger"
	"wishdir/movement"
)

// A techniqueMeter takes in a run's ticks for the figures that are not among its habits.
type techniqueMeter struct {
	path       []input
	runUp      RunUp
	teleported bool // on the tick before
}

// A RunUp follows the ticks on the ground for the best circle jump.
type RunUp struct {
	seconds float64 // on the ground, since the speed was first that of running or less
	Best    float64
}

func (r *RunUp) Add(speed, running, seconds float64, jumped bool) {
	const shortest, turned = 0.25, 1.03 // seconds, and a share of running speed
	fast := speed > turned*running
	if jumped && fast && r.seconds >= shortest {
		r.Best = max(r.Best, speed)
	}
	if r.seconds > 0 || !fast {
		r.seconds += seconds
	}
}

func (r *RunUp) Interrupt() { r.seconds = 0 }

// A input is what the two hands held at the end of a tick, and what that won.
type input struct {
	at, yaw float64 // seconds, and degrees that do not wrap
	key     float64 // 1 for the left key alone, −1 for the right
	flying  bool
	stayed  bool // on the ground for longer than a timely jump needs
	wet     bool // it stands for a whole spell in a liquid

	seconds       float64 // 0 unless the tick says something of the turn
	won, possible float64
	verdict       ledger.Verdict
}

func (m *techniqueMeter) add(rules *movement.Rules, t *ledger.Tick, verdict ledger.Verdict) {
	const slowest = 200 // u/s, below which any key gains
	cmd, r := t.Command, &t.Report
	if t.Wet() {
		m.addWet(cmd)
		return
	}
	now := input{at: cmd.Seconds, yaw: cmd.Yaw, key: min(max(-cmd.Side, -1), 1), flying: !t.Grounded(), verdict: verdict}
	now.stayed = !now.flying && !r.Jumped
	if n := len(m.path); n > 0 {
		now.at, now.yaw = m.path[n-1].at+cmd.Seconds, m.path[n-1].yaw+movement.WrapAngle(cmd.Yaw-m.path[n-1].yaw)
	}
	if speed := r.Coasting.Speed(); now.flying && speed >= slowest && !t.Thrown() {
		rounding := t.After.Velocity.Speed() - r.Moved.Speed()
		now.seconds, now.won, now.possible = cmd.Seconds, r.Pushed.Speed()-speed+rounding, r.Thrust.BestSpeed(speed)-speed
	}
	m.path = append(m.path, now)
	if m.teleported { // the view's turn shows on this tick
		m.interrupt()
	}
	m.teleported = r.Teleported

	if t.Before.OnGround && !t.Thrown() {
		m.runUp.Add(t.After.Velocity.Speed(), rules.Get(movement.MaxSpeed), cmd.Seconds, r.Jumped)
	} else {
		m.runUp.Interrupt()
	}
}

// addWet passes over a tick in a liquid: no figure has it, and no switch spans it.
func (m *techniqueMeter) addWet(cmd movement.Command) {
	if n := len(m.path); n > 0 && !m.path[n-1].wet {
		last := m.path[n-1]
		m.path = append(m.path, input{at: last.at, yaw: last.yaw + movement.WrapAngle(cmd.Yaw-last.yaw), stayed: true, wet: true})
		m.interrupt()
	}
}

// interrupt says that the player has been put somewhere else, so no switch spans this tick.
func (m *techniqueMeter) interrupt() {
	if n := len(m.path); n > 0 {
		m.path[n-1].at += 2 * switchReach
	}
	m.runUp.Interrupt()
}

// A turning sums up the time in the air with one side key down.
type turning struct {
	seconds, won, possible float64
	verdicts               [ledger.Braking + 1]float64 // seconds under each
}

// turning leaves out the moments round a change of key or a late jump, which have
// figures of their own.
func (m *techniqueMeter) turning(key float64) (sum turning) {
	const after, before = 0.15, 0.1 // seconds
	for from := 0; from < len(m.path); from++ {
		to := from
		for to < len(m.path) && m.path[to].key == key && !m.path[to].stayed {
			to++
		}
		for _, g := range m.path[from:to] {
			if g.at-m.path[from].at >= after && m.path[to-1].at-g.at >= before {
				sum.seconds, sum.won, sum.possible = sum.seconds+g.seconds, sum.won+g.won, sum.possible+g.possible
				sum.verdicts[g.verdict] += g.seconds
			}
		}
		from = to
	}
	return sum
}

// leastTurning, in seconds, is the least that says anything about a side.
const leastTurning = 0.3

func (t *turning) share() *float64 {
	if t.seconds < leastTurning || t.possible <= 0 {
		return nil
	}
	return new(min(max(math.Round(100*t.won/t.possible), 0), 100))
}

func (t *turning) lean() ledger.Verdict {
	lean := ledger.TooLittle
	if t.verdicts[ledger.TooMuch] > t.verdicts[lean] {
		lean = ledger.TooMuch
	}
	if t.share() == nil || t.won >= ledger.OnTargetShare*t.possible || t.verdicts[lean] < t.seconds/3 {
		return ledger.Idle
	}
	return lean
}

// switchReach is how far, in seconds, the mouse's turning back is sought from the key's change.
const switchReach = 0.35

// keyLag returns the median over the switches, in milliseconds, or nil with under two.
func (m *techniqueMeter) keyLag() *float64 {
	var lags []float64
	held := -1 // the latest tick with a side key
	for i, now := range m.path {
		if now.key == 0 {
			continue
		}
		if held >= 0 && now.key*m.path[held].key < 0 && now.at-m.path[held].at < switchReach && (now.flying || m.path[held].flying) {
			// A gap between the keys counts half.
			changed := (m.path[held].at + m.path[i-1].at) / 2
			if reversed, found := m.reversal(i, changed); found {
				lags = append(lags, changed-reversed)
			}
		}
		held = i
	}
	if len(lags) < 2 {
		return nil
	}
	slices.Sort(lags)
	return new(math.Round(500*(lags[(len(lags)-1)/2]+lags[len(lags)/2])) + 0) // adding 0 makes −0 into 0
}

// reversal returns when the view stood furthest to the old side, near a change of key that
// first shows on a tick. Of a pause there it takes the middle.
func (m *techniqueMeter) reversal(tick int, changed float64) (at float64, found bool) {
	const still = 0.05 // degrees
	from, to := tick, tick
	for from > 0 && changed-m.path[from-1].at <= switchReach {
		from--
	}
	for to < len(m.path) && m.path[to].at-changed <= switchReach {
		to++
	}
	near, oldSide, furthest := m.path[from:to], -m.path[tick].key, math.Inf(-1)
	for _, g := range near {
		furthest = max(furthest, oldSide*g.yaw)
	}
	first, last := len(near), -1
	for i, g := range near {
		if oldSide*g.yaw > furthest-still {
			first, last = min(first, i), i
		}
	}
	if first == 0 || last < first || last == len(near)-1 { // the mouse did not come and go
		return 0, false
	}
	return (near[first].at + near[last].at) / 2, true
}
