package career

import (
	"time"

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
// career. catalog is a copy of the player's.
func ReadExport(file intake.File, catalog levels.Catalog, own *Career, monitor slow.Monitor) (*Export, error) {
	player, _ := Open(&catalog, store.Memory{}) // an empty store has no faults
	player.viewer = own
	if _, err := player.Book.Import(file.Name, file.Data, monitor); err != nil {
		return nil, err
	}
	x := &Export{File: file, Career: player}
	if err := x.countAttempts(own.Book, monitor); err != nil {
		return nil, err
	}
	x.compareLevels(own)
	return x, nil
}

func (x *Export) countAttempts(own *progress.Book, monitor slow.Monitor) error {
	const between = 256 // entries from one report to the next
	for i, e := range x.Career.Book.Entries() {
		if i%between == 0 {
			if err := monitor.Report(1); err != nil {
				return err
			}
		}
		if e.IsCredit() {
			continue
		}
		if x.Attempts == 0 {
			x.First = e.When
		}
		x.Last = e.When
		x.Attempts++
		if !own.Knows(e.ID) {
			x.NewAttempts++
		}
	}
	return nil
}

// compareLevels measures the file's results against own's on what was played, whatever each calls it.
func (x *Export) compareLevels(own *Career) {
	for _, s := range x.Career.Subjects(x.Career.Catalog) {
		theirs, mine := x.Career.StandingOn(s), own.StandingOn(s)
		x.Levels++
		x.Medals[theirs.Medal]++
		// Two medals may have been earned by different marks, and a worse score is no better a medal.
		isBetter := theirs.Best != nil && (mine.Best == nil || theirs.Best.IsBetter(mine.Best))
		if isBetter {
			x.BetterBests++
		}
		if isBetter && theirs.Medal > mine.Medal {
			x.BetterMedals++
		}
	}
}
