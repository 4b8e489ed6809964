package explain

import "fmt"

// grenadeOf says how the grenade of v is fired, and jumped from.
func (p path) grenadeOf(v volley) string {
	const straightDown, running, beside = 85, 200, 40
	cmd, burst := p[v.first].last.Command, p[v.pushed].last.Report.Burst.At
	text := fmt.Sprintf("fire a grenade %.0f° down", cmd.Pitch)
	if cmd.Pitch >= straightDown {
		text = "fire a grenade straight down"
	} else if cmd.Pitch < 0 {
		text = fmt.Sprintf("fire a grenade %.0f° up", -cmd.Pitch)
	}
	if away := burst.Sub(p[v.first].at()).Len2D(); away > 2*beside {
		text += fmt.Sprintf(" so that it ends %.0f units away", away)
	}
	jump, jumps := p.jumpOf(v)
	if !jumps {
		return text + ", and be over it as it bursts"
	}
	switch before := &p[jump-1]; {
	case before.speed() > running:
		text += ", run over it"
	case burst.Sub(before.at()).Len2D() > beside:
		text += ", stand near it"
	default:
		text += ", stand on it"
	}
	if jump == v.pushed {
		return text + ", and jump as it bursts"
	}
	return text + fmt.Sprintf(", and jump %.0f ms before it bursts", 1000*float64(v.pushed-jump)*p[0].rules.TickSeconds())
}
