// Package explain says how a line is played and what its jumps ask. Every figure comes from playing
// the line, or a change to it, on the real physics and before the level's own judge. It says what
// was found to work, and never that something cannot.
package explain

import (
	"wishdir/game"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A player is an attempt without its records, so that a copy is cheap.
type player struct {
	level *levels.Level
	rules *movement.Rules
	last  ledger.Tick
	judge judge.Judge
	ticks int
	fell  bool // to a checkpoint
	// recording, unless it is nil, is given every command too.
	recording *game.Attempt
}

// startOf returns the player of run before its first tick.
func startOf(run *game.Attempt) player {
	state, yaw := run.Start(), run.StartYaw()
	standing := ledger.Tick{Before: state, After: state, Command: run.Rules().Command(0, 0, yaw, false)}
	return player{level: run.Level, rules: run.Rules(), last: standing, judge: judge.New(run.Level)}
}

func (p *player) step(cmd movement.Command) {
	p.last.Play(p.rules, p.level.World, &p.last.After, cmd)
	if p.ticks++; p.recording != nil {
		p.recording.Step(cmd)
	}
	_, respawn := p.judge.Watch(p.level, &p.last, p.ticks)
	p.fell = p.fell || respawn != nil
}

func (p *player) isPlaying() bool     { return p.judge.Outcome() == judge.Playing && !p.fell }
func (p *player) hasFinished() bool   { return p.judge.Outcome() == judge.Finished }
func (p *player) at() movement.Vec    { return p.last.After.Origin }
func (p *player) onGround() bool      { return p.last.After.OnGround }
func (p *player) speed() float64      { return p.last.After.Velocity.Speed() }
func (p *player) heading() float64    { return p.last.After.Velocity.Yaw() }
func (p *player) in(secs float64) int { return int(secs/p.rules.TickSeconds() + 0.5) }

// A path is a line's player at every position, from the start to the end.
type path []player

// pathOf plays run again. It fails only if monitor stops it.
func pathOf(run *game.Attempt, monitor slow.Monitor) (path, error) {
	const reportEvery = 256 // ticks
	p := startOf(run)
	all := append(make(path, 0, run.Tick()+1), p)
	for i, input := range run.Inputs() {
		if i%reportEvery == 0 {
			if err := monitor.Report(0); err != nil {
				return nil, err
			}
		}
		p.step(input.Command(p.rules.TickSeconds()))
		all = append(all, p)
	}
	return all, nil
}

func (p path) end() *player { return &p[len(p)-1] }

// A flight is one jump of a path. from is the position before the tick that jumps, and to is where it
// is down again, or the path's end.
type flight struct {
	from, to int
	// isHop says that it leaves as soon as the flight before has landed.
	isHop bool
}

func (p path) flights() (all []flight) {
	for from := 0; from+1 < len(p); from++ {
		if !p[from+1].last.Report.Jumped {
			continue
		}
		to := from + 1
		for to+1 < len(p) && !p[to].onGround() && !p[to+1].last.Report.Jumped {
			to++
		}
		all = append(all, flight{from, to, len(all) > 0 && from-all[len(all)-1].to <= 1})
	}
	return all
}

// isLeap reports whether f crosses a gap, climbs a ledge or makes a marked jump, by its own speed.
func (p path) isLeap(f flight) bool {
	from, to := p[f.from].at(), p[f.to].at()
	for i := f.from + 1; i <= f.to; i++ {
		if report := &p[i].last.Report; report.Launched || p[i].isPushed() || report.Teleported && !p[i].hasFinished() {
			return false
		} else if report.Teleported {
			to = report.Left
		}
	}
	level := p[0].level
	if platform := level.Platform(); platform != nil && p[f.to].hasFinished() && platform.OnFoot != levels.WalkStraight {
		return true
	}
	if floor, found := level.World.Drop(p[0].rules.Ruleset(), to); found && !p[f.to].onGround() {
		to = floor // a finish may be crossed in the air
	}
	way := level.WayBetween(from, to)
	return !way.Walkable && (way.Gap > 0 || to.Z > from.Z+movement.StepHeight)
}
