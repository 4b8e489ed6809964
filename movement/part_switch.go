package movement

// A Switch fires when it is touched or used, and is then deaf for a while.
type Switch struct {
	// Wait is that while. If it is 0 or less there is none, unless Once makes it last for good.
	Wait Seconds
	Once bool
	// Facing, unless it is zero, is the way in which the player must face for a touch to count. It is Quake's.
	Facing Vec
}

func (s *Switch) marks() int {
	if s.Once {
		return 1
	}
	return 0
}

func (s *Switch) touch(f *frame, p *part) {
	if s.Facing != (Vec{}) {
		tilt := Direction((f.cmd.Pitch - float64(f.Recoil)) / tiltOfPitch)
		if s.Facing.Dot(Direction(f.cmd.Yaw).Scale(tilt.X).raised(tilt.Y)) < 0 {
			return
		}
	}
	f.use(p, true)
}

func (s *Switch) use(f *frame, p *part, byPlayer bool) {
	switch {
	case s.Once && f.Works.marked(p.mark) || f.Works.hasAlarm(p.id):
		return
	case s.Once:
		f.Works.setMark(p.mark, true)
	case s.Wait > 0:
		f.setAlarm(p, s.Wait, false)
	}
	f.fire(p, byPlayer)
}

// A Relay fires when it is used.
type Relay struct{}

func (*Relay) marks() int { return 0 }

// A Counter fires on the use with the number Count, and on no other.
type Counter struct{ Count uint8 }

func (c *Counter) marks() int { return marksToCount(int(c.Count)) }

func (c *Counter) use(f *frame, p *part) {
	var uses uint8
	for bit := range c.marks() {
		if f.Works.marked(p.mark + bit) {
			uses |= 1 << bit
		}
	}
	if uses >= c.Count {
		return
	}
	uses++
	for bit := range c.marks() {
		f.Works.setMark(p.mark+bit, uses&(1<<bit) != 0)
	}
	if uses == c.Count {
		f.fire(p, true)
	}
}

// A Portal is a teleporter of Quake's that works only just after a use.
type Portal struct{ Effects []Effect }

func (*Portal) marks() int { return 0 }

func (*Portal) use(f *frame, p *part) {
	const open = 0.2
	f.setAlarm(p, open, false)
}

func (portal *Portal) touch(f *frame, p *part) {
	if f.Works.hasAlarm(p.id) {
		f.affect(portal.Effects)
	}
}
