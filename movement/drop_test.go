package movement

import (
	"math"
	"math/rand/v2"
	"testing"
)

// dropByEveryStride is Drop with no stride left out.
func dropByEveryStride(w *World, ruleset Ruleset, origin Vec) (Vec, bool) {
	near := w.around(origin, nil)
	for at := origin; at.Z > -MaxCoordinate; at.Z -= 1024 {
		if ruleset.IsQuake3() {
			if hit := near.sweepQuake3(standingBox, at.narrow(), at.raised(-1024).narrow()); hit.fraction < 1 {
				return hit.end.widen(), true
			}
		} else if hit := near.sweepBox(at, at.raised(-1024)); hit.fraction < 1 {
			return hit.end, true
		}
	}
	return origin, false
}

func TestALongDropSkipsOnlyEmptyAir(t *testing.T) {
	random, landings := rand.New(rand.NewPCG(3, 4)), 0
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	for range 200 {
		solids := make([]Solid, 8)
		for i := range solids {
			s, centre, turn := &solids[i], Vec{between(-150, 150), between(-150, 150), 0}, between(0, 360)
			for corner := range 5 {
				at := centre.Add(Direction(turn + 72*float64(corner)).Scale(80))
				s.Outline = append(s.Outline, [2]float64{at.X, at.Y})
			}
			s.Top = math.Round(between(-200, 200)) * 1024
			s.Bottom = s.Top - between(1, 20000)
			s.Slope = [2]float64{float64(i%2) * between(-100, 100), float64(i%2) * between(-1, 1)}
		}
		w, err := NewWorld(solids)
		if err != nil {
			t.Fatal(err)
		}
		for range 20 {
			origin := Vec{between(-200, 200), between(-200, 200), math.Round(between(0, 240))*1024 + between(22, 26)}
			for _, ruleset := range []Ruleset{Quake, VQ3} {
				got, landed := w.Drop(ruleset, origin)
				if want, lands := dropByEveryStride(w, ruleset, origin); got != want || landed != lands {
					t.Fatalf("%s from %v: got %v, want %v", ruleset, origin, got, want)
				}
				if landed {
					landings++
				}
			}
		}
	}
	if landings < 1000 {
		t.Errorf("only %d drops landed", landings)
	}
}
