package levels

import (
	"slices"

	"wishdir/levels/textfile"
)

// A ToBeat is someone's run through a level's gates, of which only the times are kept. It earns nothing.
type ToBeat struct {
	Name string `toml:"name"`
	// Times are the seconds at each gate.
	Times []float64 `toml:"times"`
	// With names any help that the run had and a player here has not, as in "a weapon's push".
	With string `toml:"with,omitempty"`
}

// The most letters in the name of a [ToBeat], and in its With.
const LongestRivalName, longestWith = 14, 120

// Seconds returns the time at the finish.
func (b *ToBeat) Seconds() float64 { return b.Times[len(b.Times)-1] }

// readToBeat reads t for a level that has gateCount gates.
func readToBeat(t *textfile.Table, gateCount int) *ToBeat {
	b := &ToBeat{Times: make([]float64, max(gateCount, 1))}
	t.Require("name", "times")
	t.Text("name", &b.Name, LongestRivalName)
	t.Text("with", &b.With, longestWith)
	if t.Numbers("times", b.Times, LongestRun) && (gateCount == 0 || b.Times[0] <= 0 || !slices.IsSorted(b.Times)) {
		t.Fail("times", "must be the seconds at each [[gate]], above 0 and in order")
	}
	return b
}
