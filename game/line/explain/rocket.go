package explain

import (
	"fmt"
	"math"

	"wishdir/movement"
	"wishdir/movement/slow"
)

// A Rocket is a rocket jump of a line, with how much it was found to forgive.
type Rocket struct {
	// Number counts it among the line's Rockets, from 1.
	Number, Rockets int
	// Pitch is the line's, and every whole degree from it to LeastPitch and MostPitch was seen to land.
	Pitch, LeastPitch, MostPitch float64
	// Window is the milliseconds in which a pull of the trigger was seen to land.
	Window float64
}

// triggerSeconds is how much sooner and later a shot is tried.
const triggerSeconds = 0.15

// rocketsOf tries each rocket of line. It fails only if monitor stops it.
func (h hand) rocketsOf(line path, monitor slow.Monitor) (rockets []Rocket, err error) {
	most := line[0].in(triggerSeconds)
	up, down := line[0].rules.Ruleset().PitchRange()
	for _, v := range line.volleys() {
		if v.weapon != movement.RocketLauncher {
			continue
		}
		t := leapTrial{h, line, flight{from: v.first - 1, to: min(v.pushed+1, len(line)-1)}}
		for t.to+1 < len(line) && !line[t.to].onGround() {
			t.to++
		}
		// reach returns how many steps in a row, up to limit, still land.
		reach := func(limit int, degrees float64, ticks int) (steps int) {
			for steps < limit && monitor.Report(0) == nil && t.landsByShot(v, float64(steps+1)*degrees, (steps+1)*ticks) {
				steps++
			}
			return steps
		}
		pitch := line[v.first].last.Command.Pitch
		rockets = append(rockets, Rocket{
			Number: len(rockets) + 1, Pitch: pitch,
			LeastPitch: pitch - float64(reach(int(pitch-up), -1, 0)), MostPitch: pitch + float64(reach(int(down-pitch+0.5), 1, 0)),
			Window: math.Round(1000 * float64(1+reach(min(most, v.first-1), 0, -1)+reach(most, 0, 1)) * line[0].rules.TickSeconds()),
		})
	}
	for i := range rockets {
		rockets[i].Rockets = len(rockets)
	}
	return rockets, monitor.Report(1)
}

// landsByShot reports whether the flight comes down where the line does, if v is aimed lower by degrees and fired later by ticks.
// After the push it has the line's own keys, or plain ones.
func (t leapTrial) landsByShot(v volley, degrees float64, ticks int) bool {
	aim, fires, landing := t.line[v.first].last.Command, v.first+ticks, t.line[t.to].at()
	own := func(p *player, _ int) {
		now := p.ticks + 1
		cmd := t.line[min(now, t.to)].last.Command
		if now >= min(fires, v.first) && now <= max(fires, v.first) {
			cmd.Yaw, cmd.Pitch = aim.Yaw, p.rules.SentPitch(aim.Pitch+degrees)
		}
		if now <= v.first+p.in(2*triggerSeconds) {
			cmd.Fire = now == fires
		}
		p.step(cmd)
	}
	pushed := t.line[min(fires, v.first)-1]
	for pushed.isPlaying() && pushed.ticks <= max(v.pushed+ticks, v.pushed) {
		own(&pushed, 0)
	}
	for _, by := range [...]pilot{own, t.weaving(landing), t.straight(landing)} {
		p := pushed
		for n := 1; p.isPlaying() && !p.onGround() && n < p.in(longestFlight); n++ {
			by(&p, n)
		}
		if t.arrives(p) {
			return true
		}
	}
	return false
}

// facts words r.
func (r Rocket) facts() []Fact {
	pitch := Fact{"Pitch", fmt.Sprintf("%.0f° to %.0f° down", r.LeastPitch, r.MostPitch), fmt.Sprintf("Seen to land, on this run-up. This line has %.0f°.", r.Pitch)}
	if r.LeastPitch == r.MostPitch {
		pitch.Figure, pitch.Basis = fmt.Sprintf("%.0f° down", r.Pitch), "On this run-up, a degree more or less was not seen to land."
	}
	window := Fact{"Trigger", fmt.Sprintf("%.0f ms", r.Window), "With this jump and aim, a shot at any moment of it can be landed."}
	if r.Rockets > 1 {
		pitch.Name += fmt.Sprintf(" of rocket %d of %d", r.Number, r.Rockets)
	}
	return []Fact{pitch, window}
}
