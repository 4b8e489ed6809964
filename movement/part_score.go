package movement

import "math"

// A Score adds its Points to the player's.
type Score struct{ Points int }

func (*Score) marks() int { return 0 }

// A Filter fires, when it is used, if the player has enough points.
type Filter struct {
	Points int
	// Exactly wants no more than that. Passing takes Points off with Spends, and all of them with Clears.
	Exactly, Spends, Clears bool
	// Watches has every change of the points use it.
	Watches bool
}

func (*Filter) marks() int { return 0 }

func (filter *Filter) use(f *frame, p *part) {
	points := int(f.Works.kit.Points)
	switch {
	case points < filter.Points || filter.Exactly && points > filter.Points:
		return
	case filter.Clears:
		points = 0
	case filter.Spends:
		points -= filter.Points
	}
	f.setPoints(points)
	f.fire(p, true)
}

func (f *frame) setPoints(points int) {
	if held := int32(min(max(points, math.MinInt32), math.MaxInt32)); held != f.Works.kit.Points {
		f.Works.kit.Points = held
		f.useAll(f.world.machinery.watchers, 0, true)
	}
}

// Points returns those that the map has given the player.
func (s *State) Points() int { return int(s.Works.kit.Points) }
