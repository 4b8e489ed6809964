package progress

import (
	"reflect"
	"slices"
	"testing"

	"wishdir/levels"
)

func TestOnlyAHistoryOverBudgetIsThinned(t *testing.T) {
	const saves = 5
	entries := madeUpEntries(512*(unthinnedPacks+2), 20, false)
	for _, over := range []bool{false, true} {
		s := packed(t, entries)
		book := open(t, s)
		if over {
			book.files.budget = 0
		}
		for i := range saves {
			must(t, add(book, result(1e6+i, 1, levels.NoMedal)))
		}
		again := open(t, s)
		sameStandings(t, book, again)
		kept := again.Entries()[:len(again.Entries())-saves]
		if len(kept) < len(entries) != over || !reflect.DeepEqual(kept[len(kept)-512*unthinnedPacks:], entries[1024:]) {
			t.Errorf("over budget: %v; kept %d of %d", over, len(kept), len(entries))
		}
	}
}

func TestThinningKeepsADaysRangeAndMedian(t *testing.T) {
	var entries []*Entry
	for i, score := range []float64{9, 3, 7, 1, 5, 8, 2} {
		entries = append(entries, new(result(i, score, levels.NoMedal)))
	}
	if got := thin(entries); !slices.Equal(got, []*Entry{entries[0], entries[3], entries[4]}) {
		t.Errorf("got %s", jsonOf(t, got))
	}
}
