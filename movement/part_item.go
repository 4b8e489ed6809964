package movement

import "time"

// An Item is taken by a player whose origin is within its reach, and then fires. It may give nothing.
type Item struct {
	// At is where it lies. Low and High bound the reach, from there.
	At, Low, High Vec
	// Weapon is the one that it gives or, with OnlyRounds, that its Amount of rounds is for. Quake's need none.
	Weapon     Weapon
	OnlyRounds bool
	// Power is the one that it gives for Amount seconds.
	Power  Power
	Amount int
	// Back is how long it is gone for. With 0 or less, only a use brings it back.
	Back Seconds
	// Hidden says that it starts so.
	Hidden bool
}

func (*Item) marks() int { return 1 }

func (p *part) isItem() bool {
	_, is := p.Role.(*Item)
	return is
}

func (item *Item) touch(f *frame, p *part) {
	from := f.Origin.narrow().sub(item.At.narrow()).widen()
	reach := box{item.Low, item.High}
	if reach.misses(from, from) || f.Works.marked(p.mark) || f.Works.hasAlarm(p.id) {
		return
	}
	if taken := item.take(f); !taken {
		return
	}
	if item.Back > 0 {
		f.setAlarm(p, item.Back, false)
	} else {
		f.Works.setMark(p.mark, true)
	}
	f.report.Took = p.id
	f.fire(p, true)
}

// use shows an item of Quake III.
func (*Item) use(f *frame, p *part) {
	if f.rules.ruleset.IsQuake3() {
		f.Works.setMark(p.mark, false)
		f.Works.clearAlarm(p.id)
	}
}

// take gives the player what item has, and reports false if they have no room for it.
func (item *Item) take(f *frame) bool {
	switch {
	case item.Power != NoPower:
		f.gainPower(item.Power, item.Amount)
	case item.Weapon == NoWeapon:
	case item.OnlyRounds:
		return f.gainRounds(item.Weapon, item.Amount)
	case f.rules.ruleset.IsQuake3():
		f.gainQuake3Weapon(item.Weapon, item.Amount)
	default:
		f.gainLauncher(item.Weapon)
	}
	return true
}

// A Giver has the player take the items that it targets, hidden or not. They then stay hidden.
type Giver struct{}

func (*Giver) marks() int { return 0 }

func (f *frame) give(targets []PartID) {
	for _, id := range f.afford(targets) {
		p := &f.world.machinery.parts[id]
		if item, is := p.Role.(*Item); is {
			taken := item.take(f)
			f.Works.setMark(p.mark, true)
			f.Works.clearAlarm(id)
			if taken {
				f.fire(p, true)
			}
		}
	}
}

// A Stripper takes away the player's Weapons with their rounds, or their Powers, or both, and then fires.
type Stripper struct{ Weapons, Powers bool }

func (*Stripper) marks() int { return 0 }

func (s *Stripper) use(f *frame, p *part, byPlayer bool) {
	kit := &f.Works.kit
	if s.Weapons && byPlayer {
		f.Weapons, f.Weapon, kit.Counted, kit.Rounds = 0, NoWeapon, 0, [weaponCount]uint8{}
	}
	if s.Powers && byPlayer {
		f.Haste, kit.PowerEnds = false, [powerCount]time.Duration{}
	}
	f.fire(p, byPlayer)
}
