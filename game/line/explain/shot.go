package explain

import (
	"fmt"
	"math"
	"slices"

	"wishdir/game"
	"wishdir/game/ledger"
	"wishdir/movement"
)

// A volley is a rocket, a grenade or a stream of plasma, that pushes the player of a path.
type volley struct {
	weapon movement.Weapon
	// first and last are the positions after its first and last shots, and pushed is that after its first push.
	first, last, pushed int
}

func (p *player) isPushed() bool { return p.last.Report.Burst.Push != movement.Vec{} }

// volleys returns those of p, in order.
func (p path) volleys() (all []volley) {
	const pause, burstSlack = 0.3, 0.03 // seconds that end a stream, and by which a fuse may be out
	for i := 1; i < len(p); i++ {
		report, latest := &p[i].last.Report, len(all)-1
		switch {
		case report.Fired == movement.NoWeapon:
		case latest >= 0 && all[latest].weapon == report.Fired && i-all[latest].last <= p[0].in(pause):
			all[latest].last = i
		default:
			all = append(all, volley{weapon: report.Fired, first: i, last: i})
		}
		for n := 0; n < len(all) && p[i].isPushed(); n++ {
			v := &all[n]
			isDue := n == len(all)-1
			if v.weapon == movement.GrenadeLauncher {
				isDue = math.Abs(float64(i-v.last)*p[0].rules.TickSeconds()-ledger.Fuse(v.weapon)) <= burstSlack
			}
			if v.pushed == 0 && isDue {
				v.pushed = i
			}
		}
	}
	return slices.DeleteFunc(all, func(v volley) bool { return v.pushed == 0 })
}

// jumpOf returns the position after the jump that goes with v, and false if there is none.
func (p path) jumpOf(v volley) (int, bool) {
	const near = 0.15 // seconds
	from := v.first
	if v.weapon == movement.GrenadeLauncher {
		from = v.pushed
	}
	for i := max(from-p[0].in(near), 1); i <= v.pushed; i++ {
		if p[i].last.Report.Jumped {
			return i, true
		}
	}
	return 0, false
}

// howArmed is [path.how] for a path with volleys.
func (p path) howArmed(volleys []volley) string {
	first, begins := volleys[0], volleys[0].first
	if jump, found := p.jumpOf(first); found {
		begins = min(begins, jump)
	}
	var draw string
	if start := &p[0].last.After; !start.Weapons.Has(first.weapon) {
		draw = "pick up the " + first.weapon.Title()
	} else if first.weapon != start.Weapon {
		draw = "take out the " + first.weapon.Title()
	}
	runUp := p.runUp(begins - 1)
	if jumps := p[:begins].jumps(); jumps > 0 {
		runUp = fmt.Sprintf("get to %.0f in %s", p[begins-1].speed(), game.Count(jumps, "jump"))
	}
	text := sentence(draw, runUp, p.shotOf(first))
	told := first
	if len(volleys) == 2 {
		told = volleys[1]
		if first.weapon == movement.GrenadeLauncher && told.first <= first.pushed+1 && told.weapon == movement.RocketLauncher {
			text += " While you wait, take out the rocket launcher, and fire it at your feet as you jump."
		} else {
			text += " " + sentence(fmt.Sprintf("then, %.1f s on", float64(told.first-first.first)*p[0].rules.TickSeconds()), p.shotOf(told))
		}
	}
	var rest string
	if len(volleys) > 2 {
		rest = fmt.Sprintf("fire %d more times", len(volleys)-1)
	}
	if jumps := p[max(first.pushed, told.pushed)+1:].jumps(); jumps > 0 && rest != "" {
		rest += " and make " + game.Count(jumps, "more jump")
	} else if jumps > 0 {
		rest = game.Count(jumps, "more jump")
	}
	if rest != "" {
		text += " " + sentence("then "+rest, fmt.Sprintf("reaching %.0f", p.topSpeed()))
	}
	return text
}

func (p path) jumps() (count float64) {
	for i := range p {
		if p[i].last.Report.Jumped {
			count++
		}
	}
	return count
}

// shotOf says when v is fired, and at what.
func (p path) shotOf(v volley) string {
	if v.weapon == movement.GrenadeLauncher {
		return p.grenadeOf(v)
	}
	fire := "fire"
	if v.last > v.first {
		fire = "hold fire"
	}
	jump, jumps := p.jumpOf(v)
	millis := 1000 * float64(v.first-jump) * p[0].rules.TickSeconds()
	switch {
	case !jumps && p[v.first-1].onGround():
		fire += " with no jump"
	case !jumps:
		fire += " in the air"
	case millis == 0:
		fire = "jump and " + fire + " together"
	case millis > 0:
		fire = fmt.Sprintf("jump and %s %.0f ms later", fire, millis)
	default:
		fire = fmt.Sprintf("%s and jump %.0f ms later", fire, -millis)
	}
	return fire + ", looking " + p.viewOf(v)
}

// viewOf says where the player looks as v is fired: the pitch, and the yaw by the way that they go after the push.
func (p path) viewOf(v volley) string {
	const straightDown, slow, ahead, behind = 85, 30, 45, 135
	cmd, after := p[v.first].last.Command, &p[v.pushed]
	pitch := fmt.Sprintf("%.0f° down", cmd.Pitch)
	if cmd.Pitch >= straightDown {
		return "straight down"
	} else if cmd.Pitch < 0 {
		pitch = fmt.Sprintf("%.0f° up", -cmd.Pitch)
	}
	switch aside := movement.WrapAngle(cmd.Yaw - after.heading()); {
	case p.strikesWall(v):
		return pitch + " at the wall"
	case after.speed() < slow || math.Abs(aside) < ahead:
		return pitch
	case math.Abs(aside) > behind:
		return pitch + " and behind you"
	default:
		return pitch + " and to your " + sideName(aside)
	}
}

// strikesWall reports whether v first bursts clear of the floor that is under its player.
func (p path) strikesWall(v volley) bool {
	const clear = 12 // units: a burst is set back from what it strikes
	at := &p[v.first-1]
	floor, found := at.level.World.Around(&at.last.After).Stooping(false).Drop(at.rules.Ruleset(), at.at())
	return !found || p[v.pushed].last.Report.Burst.At.Z > floor.Z-movement.FeetDepth+clear
}

// costs returns a further sentence on the health that p's shots would cost, or "".
func (p path) costs() string {
	health := 0
	for i := range p {
		health += int(p[i].last.Report.Burst.Health)
	}
	if health == 0 {
		return ""
	}
	return fmt.Sprintf(" With no armour, firing would cost %d health.", health)
}
