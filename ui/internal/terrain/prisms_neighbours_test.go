package terrain

import (
	"fmt"
	"slices"
	"testing"
)

func TestNeighboursAreThePiecesWhoseBoxesMeet(t *testing.T) {
	scattered := crowd{solid: func(i, _ int) string {
		x, y := i*37%100*16, i*91%101*16
		return fmt.Sprintf("box=[%d,%d,%d,%d],top=%d", x, y, x+14+i%9*16, y+13+i%7*16, i%5)
	}}
	pieces := piecesOf(parse(t, scattered.text(300)))
	near := findNeighbours(pieces, nil)
	for i := range pieces {
		var want []*piece
		for j := range pieces {
			if j != i && pieces[j].overlaps(pieces[i].low, pieces[i].high, neighbourGap) {
				want = append(want, &pieces[j])
			}
		}
		if got, all := near.of(i, nil); !all || !slices.Equal(got, want) {
			t.Fatalf("piece %d has %d neighbours, want %d", i, len(got), len(want))
		}
	}
}
