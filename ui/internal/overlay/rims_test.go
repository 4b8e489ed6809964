package overlay

import (
	"math/rand/v2"
	"testing"

	"wishdir/movement"
)

func TestAPiecesShortcutsClipAsItsOutlineDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range crowds {
		for _, p := range Survey(parse(t, c.text(20)), nil).pieces {
			for range 500 {
				// From the centre to beyond a corner, and now and then exactly on it.
				a := p.outline.Centre().Lerp(p.outline.Corner(random.IntN(64)), float64(random.IntN(13))/8)
				b := a.Add(movement.Direction(float64(random.IntN(24) * 15)).Scale(random.ExpFloat64() * 200))
				enter, leave := p.clip(a, b)
				if wantEnter, wantLeave := p.outline.Clip(a, b); enter != wantEnter || leave != wantLeave {
					t.Fatalf("%s: %v to %v is inside from %g to %g, want %g to %g", c.name, a, b, enter, leave, wantEnter, wantLeave)
				}
			}
		}
	}
}
