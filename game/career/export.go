package career

import (
	"slices"
	"time"

	"wishdir/game"
	"wishdir/game/intake"
	"wishdir/game/progress"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement/slow"
)

// An Export is exported progress that has been read, and added to nothing.
type Export struct {
	intake.File
	// Career holds the file's results alone, in memory.
	Career *Career

	Attempts, Levels int
	First, Last      time.Time
	// Medals counts the levels by the best medal earned at each.
	Medals [levels.Gold + 1]int

	// These say what adding the file would bring to the player's own book.
	NewAttempts, BetterMedals, BetterBests int
}

// ReadExport reads file, which is of the kind Progress, and measures it against own, the player's
// book.
func ReadExport(file intake.File, catalog levels.Catalog, own *progress.Book, monitor slow.Monitor) (*Export, error) {
	catalog.SetOwn(underBothIDs(catalog.Own()))
	player, _ := Open(&catalog, store.Memory{}) // an empty store has no faults
	if _, err := player.Book.Import(file.Name, file.Data, monitor); err != nil {
		return nil, err
	}
	x := &Export{File: file, Career: player}
	if err := x.measure(own, monitor); err != nil {
		return nil, err
	}
	return x, nil
}

// underBothIDs returns the levels own, and each again under the ID by which those who were sent it
// know it.
func underBothIDs(own []*levels.File) []*levels.File {
	all := slices.Clone(own)
	for _, level := range own {
		sent := level.WithID(game.SharedID(level))
		if !slices.ContainsFunc(all, func(l *levels.File) bool { return l.ID == sent.ID }) {
			all = append(all, sent)
		}
	}
	return all
}

func (x *Export) measure(own *progress.Book, monitor slow.Monitor) error {
	const between = 256 // entries from one report to the next
	known := map[string]bool{}
	for i, e := range own.Entries() {
		if known[e.ID] = true; i%between == 0 {
			if err := monitor.Report(1); err != nil {
				return err
			}
		}
	}
	seen := map[string]bool{}
	for i, e := range slices.Backward(x.Career.Book.Entries()) {
		if i%between == 0 {
			if err := monitor.Report(1); err != nil {
				return err
			}
		}
		if x.Attempts == 0 {
			x.Last = e.When
		}
		x.First = e.When
		x.Attempts++
		if !known[e.ID] {
			x.NewAttempts++
		}
		if !seen[e.Level] {
			seen[e.Level] = true
			x.measureLevel(e.Level, own)
		}
	}
	return nil
}

func (x *Export) measureLevel(key string, own *progress.Book) {
	var bests []*progress.Entry // one for each version of the level
	theirs := x.Career.Book.StandingAmong(key, func(e *progress.Entry) bool {
		bests = append(bests, e)
		return false
	})
	x.Levels++
	x.Medals[theirs.Medal]++
	if theirs.Medal > own.Standing(key, 0).Medal {
		x.BetterMedals++
	}
	if slices.ContainsFunc(bests, func(e *progress.Entry) bool {
		mine := own.Standing(key, e.Print).Best
		return mine == nil || *e.Score != *mine.Score && e.LowerIsBest == (*e.Score < *mine.Score)
	}) {
		x.BetterBests++
	}
}
