package explain

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// How says in a sentence or two how line is played. It fails only if monitor stops it.
func How(line *game.Attempt, monitor slow.Monitor) (string, error) {
	p, err := pathOf(line, monitor)
	if err != nil {
		return "", err
	}
	return p.how(Holds(line)) + p.helps() + p.errands() + p.crouches() + p.costs(), nil
}

func (p path) how(holds []Hold) string {
	if volleys := p.volleys(); len(volleys) > 0 {
		return p.howArmed(volleys)
	}
	flights := p.flights()
	if len(flights) == 0 {
		if p.isGain(p.topSpeed()) && p.helps() == "" {
			return sentence(fmt.Sprintf("strafe on foot to %.0f", p.topSpeed()), "and do not jump")
		}
		return sentence(fmt.Sprintf("do not jump: it reaches %.0f without", p.topSpeed()))
	}
	first, last := flights[0], flights[len(flights)-1]
	opening := []string{p.runUp(first.from), p.takeOff(first)}
	if len(flights) == 1 {
		return sentence(append(opening, p.inTheAir(first, holds))...)
	}
	more, noun := flights[1:], "hop"
	if slices.ContainsFunc(more, func(f flight) bool { return !f.isHop }) {
		noun = "jump"
	}
	rest := fmt.Sprintf("then %s, reaching %.0f", game.Count(float64(len(more)), "more "+noun), p.topSpeed())
	if p.isLeap(last) {
		rest += fmt.Sprintf(", and the last leaves at %.0f", p[last.from].speed())
		if len(more) == 1 {
			rest = fmt.Sprintf("then %s again at %.0f", noun, p[last.from].speed())
		}
		rest += ": " + p.inTheAir(last, holds)
	}
	return sentence(opening...) + " " + sentence(rest)
}

// sentence joins those of parts that are not "".
func sentence(parts ...string) string {
	text := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func (p path) topSpeed() (top float64) {
	for i := range p {
		top = max(top, p[i].speed())
	}
	return top
}

// isGain reports whether speed is more than plain running, or the start, would give.
func (p path) isGain(speed float64) bool {
	const noticeable = 15 // u/s
	return speed > max(p[0].rules.Get(movement.MaxSpeed), p[0].speed())+noticeable
}

// runUp says how the speed at the position takeOff is come by, or returns "" if there is next to no run-up.
func (p path) runUp(takeOff int) string {
	const curve, least, mostly = 0.35, 20, 0.6 // seconds, degrees and a share
	if takeOff < p[0].in(shortestHold) {
		return ""
	}
	var net, all float64
	for i := max(takeOff-p[0].in(curve), 1); i < takeOff; i++ {
		turn := movement.WrapAngle(p[i+1].heading() - p[i].heading())
		net, all = net+turn, all+math.Abs(turn)
	}
	how := "weave on foot"
	switch {
	case slices.ContainsFunc(p[:takeOff], func(at player) bool { return at.last.Report.Launched || at.last.Report.Teleported }):
		how = "get"
	case !p.isGain(p[takeOff].speed()):
		how = "run"
	case math.Abs(net) >= max(least, mostly*all):
		how = "circle " + sideName(net)
	}
	return fmt.Sprintf("%s to %.0f", how, p[takeOff].speed())
}

func sideName(side float64) string {
	if side > 0 {
		return "left"
	}
	return "right"
}

// takeOff says where f leaves, by where the floor straight ahead ends.
func (p path) takeOff(f flight) string {
	const stride, atEdge, furthest = 4, 12, 120
	from := &p[f.from]
	if f.from < from.in(shortestHold) {
		return "jump at once"
	}
	world, ruleset := from.level.World.Around(&from.last.After).Stooping(false), from.rules.Ruleset()
	for ahead := 0.0; ahead <= furthest && p.isLeap(f); ahead += stride {
		above := from.at().Add(movement.Direction(from.heading()).Scale(ahead)).Add(movement.Vec{Z: movement.StepHeight})
		if world.Blocked(ruleset, above) {
			break
		} else if floor, found := world.Drop(ruleset, above); found && floor.Z >= from.at().Z-movement.StepHeight {
			continue
		}
		// The box holds a player up until their middle is half its width past the edge.
		if toEdge := ahead - ruleset.HalfWidth(); toEdge > atEdge {
			return fmt.Sprintf("jump about %.0f units before the edge", 10*math.Round(toEdge/10))
		}
		return "jump at the edge"
	}
	return "jump"
}

// inTheAir names the strafes of f, by their side keys. holds are those of all of p.
func (p path) inTheAir(f flight, holds []Hold) string {
	const mostNamed = 3
	var sides []float64
	for _, held := range holds {
		side := held.side()
		if side != 0 && min(held.To, f.to)-max(held.From, f.from) >= p[0].in(shortestHold)/2 && (len(sides) == 0 || sides[len(sides)-1] != side) {
			sides = append(sides, side)
		}
	}
	switch {
	case len(sides) == 0:
		return "no strafe in the air"
	case len(sides) > mostNamed:
		return fmt.Sprintf("%d strafes from side to side, %s first", len(sides), sideName(sides[0]))
	}
	text := "one strafe " + sideName(sides[0])
	for _, side := range sides[1:] {
		text += ", one " + sideName(side)
	}
	return text
}

// crouches returns a further sentence if p crouches, or "".
func (p path) crouches() string {
	if !slices.ContainsFunc(p, func(at player) bool { return at.last.Command.Crouch }) {
		return ""
	}
	return " Crouch where the ceiling is low."
}

// helps returns a further sentence on the pads, teleporters and water that p goes by, or "".
func (p path) helps() string {
	var pads, teleports float64
	var swims bool
	for i := 1; i < len(p); i++ {
		report := &p[i].last.Report
		if report.Launched && !p[i-1].last.Report.Launched {
			pads++
		}
		if swims = swims || report.Swam; report.Teleported {
			teleports++
		}
	}
	var by []string
	if pads > 0 {
		by = append(by, game.Count(pads, "pad"))
	}
	if teleports > 0 {
		by = append(by, game.Count(teleports, "teleporter"))
	}
	if swims {
		by = append(by, "water")
	}
	if by == nil {
		return ""
	}
	return " It goes by way of " + strings.Join(by, " and ") + "."
}
