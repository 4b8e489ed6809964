package practice

import (
	"testing"

	"wishdir/game/progress"
	"wishdir/movement"
)

func TestGivingUpCountsAsTheWorstOfASet(t *testing.T) {
	p := newPlayer(t)
	for id, want := range map[string]float64{"bunny-hop": 10, "quake-final": 30} {
		set := NewSet(p.Career, p.level(id).File, movement.Quake, noon)
		set.Results = []*progress.Entry{{Score: new(10.0)}, {}, {Score: new(30.0)}, {}, {Score: new(20.0)}}
		if got, has := set.Median(); !has || got != want {
			t.Errorf("%s: the median is %v, %t", id, got, has)
		}
		set.Results = append(set.Results, &progress.Entry{})
		if got, has := set.Median(); has {
			t.Errorf("%s: with half given up the median is %v", id, got)
		}
	}
}
