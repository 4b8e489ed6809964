package proof

import (
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
)

// A drill trains a cause if its score tells the fault from the cure. The modelled veteran plays it with each fault
// of the cause and without, on the same seeds. With -v this prints the figures.
func TestADrillTrainsEachCauseThatItTreats(t *testing.T) {
	gametest.Slow(t)
	const (
		tries       = 20
		leastWins   = 15
		leastMedals = 0.5 // on average, where bronze is 1 and gold 3
	)
	for _, file := range gametest.Catalog(t).Drills() {
		for _, cause := range file.Drill.Treats {
			t.Run(file.ID+"/"+cause.String(), func(t *testing.T) {
				t.Parallel()
				level, faults := file.Ready(), faultsOf(cause, file)
				gametest.AtLeast(t, "the number of faults to plant", len(faults), 1)
				for _, planted := range faults {
					wins, medals := 0, 0.0
					for seed := range uint64(tries) {
						cured, faulty := fault{}.play(level, playermodel.Veteran(), seed).Result(), planted.play(level, playermodel.Veteran(), seed).Result()
						if cured.Beats(file, faulty) {
							wins++
						}
						medals += (float64(cured.Medal) - float64(faulty.Medal)) / tries
					}
					t.Logf("%s: the cured hand wins %d of %d, by %.1f medals", planted.name, wins, tries, medals)
					if wins < leastWins || medals < leastMedals {
						t.Errorf("%s: want %d wins and %.1f medals", planted.name, leastWins, leastMedals)
					}
				}
			})
		}
	}
}
