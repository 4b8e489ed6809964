package career

import (
	"wishdir/game/coach"
	"wishdir/levels"
	"wishdir/movement/slow"
)

// Rebuild notes a result for each of the player's stored runs that has none, as when a pack has been lost, and
// returns how many. That brings back every best and its medal. A run that cannot be played on a level of catalog,
// such as for want of its map, waits for a later call. [Career.Save] writes the results.
func (c *Career) Rebuild(catalog *levels.Catalog, monitor slow.Monitor) (rebuilt int) {
	files, _ := c.Shelf.List() // the list of replays reports a fault
	files[Shared] = nil
	runs, _ := c.Shelf.ReadAll(files, monitor) // only the monitor can fail it
	for _, stored := range runs {
		run := stored.Run
		if run == nil || run.Aids.Bot || c.Book.Has(run.LevelFingerprint, run.When) {
			continue
		}
		a, _, err := OpenRun(run, catalog, monitor)
		if err != nil {
			continue
		}
		if e, kept := EntryOf(a, coach.StudyOf(a), run.When); kept {
			if e.Counts && a.Level.Drill != nil {
				e.Step = a.Level.Drill.MainStep() // a replay does not hold its step
			}
			c.Book.NoteRebuilt(e, stored.ID)
			rebuilt++
		}
	}
	return rebuilt
}
