package compare

// A Parting is a part of the way over which the runs take different routes.
type Parting struct {
	Legs [2]Leg
}

// findPartings lists the stretches over which the paths are far apart or head apart, less those that only a fall explains.
func (c *Comparison) findPartings() {
	const together = partedBy / 2 // a parting runs from and to where the paths are this near
	for from := 0; from < len(c.Meetings)-1; {
		to, widest, bridged := from+1, 0.0, 0
		for ; to < len(c.Meetings)-1 && (c.Meetings[to].apart > together || c.Meetings[to].bridged); to++ {
			if widest = max(widest, c.Meetings[to].apart); c.Meetings[to].bridged {
				bridged++
			}
		}
		// It must be long, since near a teleport one run is at each end of it for a step or two.
		left, met := &c.Meetings[from], &c.Meetings[to]
		isLong := max(met.travel[0]-left.travel[0], met.travel[1]-left.travel[1]) > partedBy
		if isLong && (widest > partedBy || widest > together && 2*bridged > to-from) {
			if legs := c.legs(from, to); legs[0].falls == legs[1].falls {
				c.Partings = append(c.Partings, Parting{legs})
			}
		}
		from = to
	}
}

// sharedWay returns the share of the way, of the run that has less of it, over which the paths have not parted.
func (c *Comparison) sharedWay() float64 {
	shared := 0.0
	for i := 1; i < len(c.Meetings); i++ {
		if from, to := &c.Meetings[i-1], &c.Meetings[i]; !to.bridged {
			shared += min(to.travel[0]-from.travel[0], to.travel[1]-from.travel[1])
		}
	}
	return shared / max(min(c.Tracks[0].End().travel, c.Tracks[1].End().travel), 1)
}

// isParted reports whether most of legs, which are a section's, lie in partings.
func (c *Comparison) isParted(legs [2]Leg) bool {
	parted := 0.0
	for _, p := range c.Partings {
		for i, leg := range legs {
			parted += max(min(leg.To.Distance, p.Legs[i].To.Distance)-max(leg.From.Distance, p.Legs[i].From.Distance), 0)
		}
	}
	return 2*parted > legs[0].Distance()+legs[1].Distance()
}
