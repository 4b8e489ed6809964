package explain

import (
	"math"

	"wishdir/movement"
	"wishdir/movement/slow"
)

// A Leap is a jump of a line over a gap or up a ledge, with how much it was found to forgive.
type Leap struct {
	// Number counts it among the line's Jumps, from 1.
	Number, Jumps int
	// Speed is the line's at the take-off, and LeastSpeed the least from which it was seen to land.
	Speed, LeastSpeed float64
	// Window is the milliseconds for which the line's run-up offers a take-off that was seen to land.
	Window float64
	// IsHop says that the take-off is from a landing, so that it can be late and not early.
	IsHop bool
}

// widestWindow is how many seconds to each side of a take-off are tried.
const widestWindow = 0.5

// A leapTrial plays one flight of a line in other ways.
type leapTrial struct {
	hand
	line path
	flight
}

// leapsOf tries each leap of line. It fails only if monitor stops it.
func (h hand) leapsOf(line path, monitor slow.Monitor) (leaps []Leap, err error) {
	flights := line.flights()
	for i, f := range flights {
		part := monitor.Step(i, len(flights))
		if err := part.Report(0); err != nil {
			return nil, err
		} else if !line.isLeap(f) {
			continue
		}
		t, speed := leapTrial{h, line, f}, line[f.from].speed()
		takeOffs, err := t.takeOffs(part)
		if err != nil {
			return nil, err
		}
		leap := Leap{Number: i + 1, Jumps: len(flights), Speed: speed, LeastSpeed: speed, IsHop: f.isHop}
		leap.Window = math.Round(1000 * float64(len(takeOffs)) * line[0].rules.TickSeconds())
		for _, from := range [...]player{t.brink(), takeOffs[len(takeOffs)-1], line[f.from]} {
			if leap.LeastSpeed, err = t.leastSpeed(from, leap.LeastSpeed, part); err != nil {
				return nil, err
			}
		}
		leaps = append(leaps, leap)
	}
	return leaps, nil
}

// takeOffs returns the line's own take-off and the ticks that adjoin it from which the leap lands too, the latest last.
func (t leapTrial) takeOffs(monitor slow.Monitor) ([]player, error) {
	own := t.line[t.from]
	var found []player
	for i := t.from - 1; i >= max(0, t.from-own.in(widestWindow)) && t.line[i].onGround() && t.lands(t.line[i]); i-- {
		if found = append(found, t.line[i]); monitor.Report(0) != nil {
			break
		}
	}
	// A late jump follows more of the run-up's keys at its rate of turn, or a plain run at the landing.
	cmd, turn := own.last.Command, movement.WrapAngle(own.last.Yaw()-t.line[max(t.from-1, 0)].last.Yaw())
	curving := t.lateTakeOffs(func(p *player, n int) {
		p.step(p.rules.Command(cmd.Forward, cmd.Side, cmd.Yaw+float64(n+1)*turn, false))
	}, monitor)
	late := t.lateTakeOffs(func(p *player, _ int) { t.run(p, t.line[t.to].at(), false) }, monitor)
	if len(curving) > len(late) {
		late = curving
	}
	return append(append(found, own), late...), monitor.Report(1)
}

// lateTakeOffs has runOn carry on from the line's take-off without a jump, and returns each tick for as long as a jump from it lands.
func (t leapTrial) lateTakeOffs(runOn pilot, monitor slow.Monitor) (found []player) {
	for p := t.line[t.from]; len(found) < p.in(widestWindow) && monitor.Report(0) == nil; found = append(found, p) {
		if runOn(&p, len(found)); !p.isPlaying() || !t.lands(p) {
			break
		}
	}
	return found
}

// brink returns the last of the floor on the way from the line's take-off to its landing, with the player heading there.
func (t leapTrial) brink() player {
	p, landing := t.line[t.from], t.line[t.to].at()
	yaw := landing.Sub(p.at()).Yaw()
	way, v := movement.Direction(yaw).Scale(p.speed()), &p.last.After.Velocity
	v.X, v.Y, p.last.Command.Yaw = way.X, way.Y, yaw
	for next := p; next.ticks-t.from < p.in(1) && next.isPlaying() && next.onGround() && next.speed() > p.speed()/2; t.run(&next, landing, false) {
		p = next
	}
	return p
}

// leastSpeed returns the least speed under known at which the leap lands from the place and the heading of from, or known.
func (t leapTrial) leastSpeed(from player, known float64, monitor slow.Monitor) (float64, error) {
	const step, patience = 5, 4 // u/s, and failures in a row
	way := movement.Direction(from.heading())
	for speed := step * math.Floor(known/step); speed >= max(step, known-patience*step); speed -= step {
		if err := monitor.Report(0); err != nil {
			return 0, err
		}
		v := &from.last.After.Velocity
		if v.X, v.Y = way.X*speed, way.Y*speed; t.lands(from) {
			known = speed
		}
	}
	return known, nil
}

// lands reports whether a jump by from comes down where the line does, with the line's own keys in the air or with plain ones.
func (t leapTrial) lands(from player) bool {
	landing := t.line[t.to].at()
	for _, by := range [...]pilot{copying(t.line, t.flight), t.weaving(landing), t.straight(landing)} {
		if p, jumped := fly(from, by); jumped && t.arrives(p) {
			return true
		}
	}
	return false
}

// arrives reports whether p, whose flight has ended, is where the line's own leaves it: at the finish, or on the same floor.
func (t leapTrial) arrives(p player) bool {
	const soon = 0.3 // seconds
	if len(t.line)-1-t.to <= p.in(soon) {
		return t.runsIn(p, t.line.end().at())
	}
	takeOff, landing := t.line[t.from].at(), t.line[t.to].at()
	return p.isPlaying() && p.onGround() && p.at().Sub(landing).Len() < p.at().Sub(takeOff).Len() && p.level.WayBetween(p.at(), landing).Walkable
}
