package movement

// A Hurt takes Damage from a player who touches it, and then rests. It kills when their health is gone.
type Hurt struct {
	Damage int
	Rest   Seconds
	// Off says that it starts so. With Switchable, each use switches it over.
	Off, Switchable bool
}

// FullHealth returns what a player of r has to lose to a [Hurt].
func (r Ruleset) FullHealth() int {
	if r.IsQuake3() {
		return 200
	}
	return 100
}

// HealthLost returns what the map's triggers have taken from the player. Shots, falls and movers take none of it.
func (s *State) HealthLost() int { return int(s.Works.kit.HealthLost) }

// Healed returns w with none of that lost.
func (w Works) Healed() Works {
	w.kit.HealthLost = 0
	return w
}

func (h *Hurt) marks() int {
	if h.Switchable {
		return 1
	}
	return 0
}

func (h *Hurt) use(f *frame, p *part) {
	if h.Switchable {
		f.Works.setMark(p.mark, !f.Works.marked(p.mark))
	}
}

func (h *Hurt) touch(f *frame, p *part) {
	off := h.Off
	if h.Switchable && f.Works.marked(p.mark) {
		off = !off
	}
	if off || f.restsElseBegins(p, h.Rest) {
		return
	}
	full := f.rules.ruleset.FullHealth()
	lost := min(max(f.HealthLost()+h.Damage, 0), full)
	f.Works.kit.HealthLost, f.report.Killed = int16(lost), f.report.Killed || lost == full
}
