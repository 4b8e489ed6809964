package coach

import (
	"math"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// A runner is a player at a jump, with their judge. A copy goes on by itself.
type runner struct {
	last  ledger.Tick
	judge judge.Judge
	tick  int
}

// A miss is the last flight of an attempt at a jump that failed, ready to be played again.
type miss struct {
	level *levels.Level
	rules *movement.Rules
	// stay is the player at each position of their last second on the ground, up to the tick that left it.
	stay   []runner
	inputs []replay.Input // from that tick on

	jumped, thrown bool // how the flight began
	flew           bool // there was one
	walkedIn       bool
	leftAt         int          // the position before the tick that left the ground
	from, end      movement.Vec // origins
	direction      movement.Vec // level, and of length 1
	speed          float64      // at the take-off, in whole u/s

	// footholdsDo says that a floor on the way will do for a landing.
	footholdsDo bool
}

// missOf returns the miss that ended a. It reports false if today's judge sees none, as it may not in a run of the
// first release.
func missOf(a *game.Attempt) (*miss, bool) {
	m, inputs, samples := &miss{level: a.Level, rules: a.Rules()}, a.Inputs(), a.Samples()
	takeOff := len(inputs) - 1
	for takeOff > 0 && !samples[takeOff].OnGround && !samples[takeOff+1].Jumped {
		takeOff--
	}
	blasted := false
	for i := takeOff; i < len(inputs); i++ {
		if samples[i].Blasted { // the flight is as the last push left it
			takeOff, blasted = i, true
		}
	}
	first := takeOff
	for first > 0 && samples[first].OnGround && samples[first-1].OnGround && takeOff-first < m.rules.TicksPerSecond() {
		first--
	}
	start := a.Clone()
	start.Seek(0)
	r := runner{last: *start.Last(), judge: judge.New(a.Level)}
	for i := 0; r.judge.Outcome() == judge.Playing && (i < len(inputs) || !r.last.After.OnGround); i++ {
		if i >= first && i <= takeOff {
			m.stay = append(m.stay, r)
		}
		m.step(&r, m.command(inputs[min(i, len(inputs)-1)], 0))
		report := &r.last.Report
		if i == takeOff {
			m.jumped, m.from, m.speed = report.Jumped, r.last.Before.Origin, math.Round(r.last.After.Velocity.Speed())
			m.thrown = blasted || !m.jumped && !r.last.Before.OnGround
		}
		if i >= takeOff {
			m.flew = m.flew || !r.last.After.OnGround
			m.thrown = m.thrown || report.Launched || report.Teleported && r.judge.Outcome() == judge.Playing
		}
	}
	if m.end = r.last.After.Origin; r.last.Report.Teleported { // out of the pit
		m.end = r.last.Report.Left
	}
	m.inputs, m.leftAt, m.walkedIn = inputs[takeOff:], takeOff, r.judge.WalkedIn()
	if r.judge.Outcome() != judge.Fell || r.tick <= takeOff {
		return nil, false
	}
	if m.direction = movement.Direction(m.end.Sub(m.from).Yaw()); m.end.Sub(m.from).Len2D() < 1 {
		m.direction = movement.Direction(m.command(m.inputs[0], 0).Yaw)
	}
	return m, true
}

func (m *miss) step(r *runner, cmd movement.Command) {
	r.last.Play(m.rules, m.level.World, &r.last.After, cmd)
	r.tick++
	r.judge.Watch(m.level, &r.last, r.tick)
}

// command returns in with its view turned left by turn degrees.
func (m *miss) command(in replay.Input, turn float64) movement.Command {
	cmd := in.Command(m.rules.TickSeconds())
	if turn != 0 {
		cmd.Yaw = m.rules.Command(cmd.Forward, cmd.Side, cmd.Yaw+turn, cmd.Jump).Yaw
	}
	return cmd
}

// takeOffs calls each with the player at every moment from which they could have jumped in place of the one that
// they chose, the nearest first, until it returns false. Those are later if later is set, and otherwise sooner. by is
// the [Cure.Later] of that moment.
func (m *miss) takeOffs(later bool, each func(r *runner, by float64) bool) {
	r, run := m.stay[len(m.stay)-1], m.command(m.inputs[0], 0)
	run.Jump = false
	for i, last := 1, 0.0; i <= m.rules.TicksPerSecond(); i++ {
		if later {
			m.step(&r, run)
		} else if i < len(m.stay) {
			r = m.stay[len(m.stay)-1-i]
		}
		if !r.last.After.OnGround || r.judge.Outcome() != judge.Playing || !later && i >= len(m.stay) {
			return
		}
		by := math.Floor(r.last.After.Origin.Sub(m.from).Len2D())
		if by <= last { // as when they stood still
			continue
		}
		if last = by; !later {
			by = -by
		}
		if !each(&r, by) {
			return
		}
	}
}

// A replayed is how a flight that was played again came down.
type replayed struct {
	lands      bool
	onFoothold bool         // and not on the landing
	ranOn      bool         // to the landing
	at         movement.Vec // the origin
}

// play plays the flight with cure, and moved by move.
func (m *miss) play(cure Cure, move movement.Vec) replayed {
	from := m.stay[len(m.stay)-1]
	if cure.Later != 0 {
		m.takeOffs(cure.Later > 0, func(r *runner, by float64) bool {
			from = *r
			return by != cure.Later
		})
	}
	return m.playFrom(from, cure, move)
}

// playFrom is [miss.play] for r, who is at the cure's take-off.
func (m *miss) playFrom(r runner, cure Cure, move movement.Vec) replayed {
	state, from := &r.last.After, r.last.After.Origin
	first := m.command(m.inputs[0], cure.Turn)
	if cure.Jumps {
		first.Jump, state.JumpLatched = true, false
	}
	if cure.Turn != 0 {
		state.Velocity = movement.Direction(state.Velocity.Yaw() + cure.Turn).Scale(state.Velocity.Speed()).Add(up.Scale(state.Velocity.Z))
	}
	if m.step(&r, first); !r.last.Report.Jumped && !m.thrown {
		return replayed{}
	}
	if cure.Faster != 0 {
		heading := m.direction
		if state.Velocity.Speed() > 1 {
			heading = movement.Direction(state.Velocity.Yaw())
		}
		state.Velocity = heading.Scale(m.speed + cure.Faster).Add(up.Scale(state.Velocity.Z))
		move = move.Add(heading.Scale(cure.Faster * first.Seconds)) // the first tick has been flown
	}
	if state.Origin = state.Origin.Add(move).Add(up.Scale(cure.Higher)); m.level.World.Around(state).Stooping(false).Blocked(m.rules.Ruleset(), state.Origin) {
		return replayed{}
	}
	for i := 1; r.judge.Outcome() == judge.Playing; i++ {
		if m.step(&r, m.command(m.inputs[min(i, len(m.inputs)-1)], cure.Turn)); state.OnGround || r.last.Report.Jumped {
			break
		}
	}
	if r.judge.Outcome() != judge.Playing {
		return replayed{lands: r.judge.Outcome() == judge.Finished, at: state.Origin}
	}
	return m.goOn(r, from)
}

// goOn follows r, who took off at the origin from, and has come down on some other floor than the landing.
func (m *miss) goOn(r runner, from movement.Vec) replayed {
	const runSeconds, leastHeadway = 1, 64
	platform, at := m.level.Platform(), r.last.After.Origin
	if r.last.Report.Jumped {
		at = r.last.Before.Origin
	}
	flown, away := m.level.WayBetween(from, at), platform.DistanceTo(at)
	if flown.Walkable || away > platform.DistanceTo(from)-leastHeadway {
		return replayed{}
	}
	keys := control.Keys{Forward: true}
	for i := 0; i < runSeconds*m.rules.TicksPerSecond() && away < runSeconds*judge.RunningSpeed && r.judge.Outcome() == judge.Playing; i++ {
		yaw := m.level.Landing().Middle().Sub(r.last.After.Origin).Yaw()
		m.step(&r, control.StandardMoves().CommandAfter(m.rules, keys, keys, yaw))
	}
	if r.judge.Outcome() == judge.Finished {
		return replayed{lands: true, ranOn: true, at: at}
	}
	holds := m.footholdsDo && flown.Gap > 0 && at.Z >= min(from.Z, platform.Height+movement.FeetDepth)-movement.StepHeight
	return replayed{lands: holds, onFoothold: holds, at: at}
}
