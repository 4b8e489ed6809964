package coach

import (
	"math"
	"slices"

	"wishdir/game/ledger"
	"wishdir/movement"
)

// A techniqueMeter takes in a run's ticks for the figures that are not among its habits.
type techniqueMeter struct {
	inputs     []input
	runUp      CircleJumpMeter
	teleported bool // on the tick before
}

// A CircleJumpMeter follows the ticks on the ground for the figure of the hands, which progress keeps.
type CircleJumpMeter struct {
	seconds float64 // on the ground, since the speed was first that of running or less
	best    float64
	runUps  int
}

// fill gives technique its figure.
func (r *CircleJumpMeter) fill(technique *Technique) {
	technique.CircleJump, technique.SeveralRunUps = math.Round(r.best), r.runUps > 1
}

// Add takes in a tick on the ground, of the length seconds, that ended at speed. running is the
// speed of a plain run, and jumped says that the tick took off.
func (r *CircleJumpMeter) Add(speed, running, seconds float64, jumped bool) {
	const shortest, turned = 0.25, 1.03 // seconds, and a share of running speed
	fast := speed > turned*running
	if jumped && fast && r.seconds >= shortest {
		r.best = max(r.best, speed)
	}
	if jumped && r.seconds >= ledger.LongestStay {
		r.runUps++
	}
	if r.seconds > 0 || !fast {
		r.seconds += seconds
	}
}

// Interrupt says that the player has left the ground, or been moved.
func (r *CircleJumpMeter) Interrupt() { r.seconds = 0 }

// An input is the side key and the view at the end of a tick, and the speed that they won.
type input struct {
	at, yaw float64 // seconds, and degrees that do not wrap
	key     float64 // 1 for the left key alone, −1 for the right
	flying  bool
	stayed  bool // on the ground for longer than a timely jump needs
	wet     bool // it stands for a whole spell in a liquid

	seconds       float64 // 0 unless the tick says something of the turn
	won, possible float64
	verdict, aim  ledger.Verdict // the gauge's, and the tick's own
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
	if n := len(m.inputs); n > 0 {
		now.at, now.yaw = m.inputs[n-1].at+cmd.Seconds, m.inputs[n-1].yaw+movement.WrapAngle(cmd.Yaw-m.inputs[n-1].yaw)
	}
	if speed := r.Coasting.Speed(); now.flying && speed >= slowest && !t.Thrown() {
		rounding := t.After.Velocity.Speed() - r.Moved.Speed()
		now.seconds, now.won, now.possible = cmd.Seconds, r.Pushed.Speed()-speed+rounding, r.Thrust.BestSpeed(speed)-speed
		now.aim = min(t.Verdict(), ledger.TooMuch)
	}
	m.inputs = append(m.inputs, now)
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
	if n := len(m.inputs); n > 0 && !m.inputs[n-1].wet {
		last := m.inputs[n-1]
		m.inputs = append(m.inputs, input{at: last.at, yaw: last.yaw + movement.WrapAngle(cmd.Yaw-last.yaw), stayed: true, wet: true})
		m.interrupt()
	}
}

// interrupt says that the player has been put somewhere else, so no switch spans this tick.
func (m *techniqueMeter) interrupt() {
	if n := len(m.inputs); n > 0 {
		m.inputs[n-1].at += 2 * switchReach
	}
	m.runUp.Interrupt()
}

// A turning sums up the time in the air with one side key down.
type turning struct {
	seconds, won, possible float64
	verdicts, aims         [ledger.Braking + 1]float64 // seconds under each
}

// turning sums up the time in the air with key down, which is 1 for left and −1 for right. It
// leaves out the moments round a change of key or a late jump, which have figures of their own.
func (m *techniqueMeter) turning(key float64) (sum turning) {
	const after, before = 0.15, 0.1 // seconds
	for from := 0; from < len(m.inputs); from++ {
		to := from
		for to < len(m.inputs) && m.inputs[to].key == key && !m.inputs[to].stayed {
			to++
		}
		for _, in := range m.inputs[from:to] {
			if in.at-m.inputs[from].at >= after && m.inputs[to-1].at-in.at >= before {
				sum.seconds, sum.won, sum.possible = sum.seconds+in.seconds, sum.won+in.won, sum.possible+in.possible
				sum.verdicts[in.verdict] += in.seconds
				sum.aims[in.aim] += in.seconds
			}
		}
		from = to
	}
	return sum
}

// leastTurning is the fewest seconds of turning that say anything about a side.
const leastTurning = 0.3

func (t *turning) share() *float64 {
	if t.seconds < leastTurning || t.possible <= 0 {
		return nil
	}
	return new(min(max(math.Round(100*t.won/t.possible), 0), 100))
}

func (t *turning) lean() ledger.Verdict {
	lean, opposite := ledger.TooLittle, ledger.TooMuch
	if t.verdicts[opposite] > t.verdicts[lean] {
		lean, opposite = opposite, lean
	}
	if t.share() == nil || t.won >= ledger.OnTargetShare*t.possible || t.verdicts[lean] < t.seconds/3 {
		return ledger.Idle
	}
	const nearlyAlways = 0.8
	if t.aims[opposite] > nearlyAlways*t.seconds { // the turns were so short that the gauge still showed the other side's
		return opposite
	}
	return lean
}

// switchReach is how far, in seconds, the mouse's turning back is sought from the key's change.
const switchReach = 0.35

// keyLag returns the median over the switches, in milliseconds, or nil with under two.
func (m *techniqueMeter) keyLag() *float64 {
	var lags []float64
	held := -1 // the latest tick with a side key
	for i, now := range m.inputs {
		if now.key == 0 {
			continue
		}
		if held >= 0 && now.key*m.inputs[held].key < 0 && now.at-m.inputs[held].at < switchReach && (now.flying || m.inputs[held].flying) {
			// A gap between the keys counts half.
			changed := (m.inputs[held].at + m.inputs[i-1].at) / 2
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

// reversal returns when the view stood furthest to the old side, near a change of key that came at
// the time changed and first shows in the input with the index tick. Of a pause there it takes the
// middle.
func (m *techniqueMeter) reversal(tick int, changed float64) (at float64, found bool) {
	const still = 0.05 // degrees
	from, to := tick, tick
	for from > 0 && changed-m.inputs[from-1].at <= switchReach {
		from--
	}
	for to < len(m.inputs) && m.inputs[to].at-changed <= switchReach {
		to++
	}
	near, oldSide, furthest := m.inputs[from:to], -m.inputs[tick].key, math.Inf(-1)
	for _, in := range near {
		furthest = max(furthest, oldSide*in.yaw)
	}
	first, last := len(near), -1
	for i, in := range near {
		if oldSide*in.yaw > furthest-still {
			first, last = min(first, i), i
		}
	}
	if first == 0 || last < first || last == len(near)-1 { // the mouse did not come and go
		return 0, false
	}
	return (near[first].at + near[last].at) / 2, true
}
