package career

import (
	"slices"
	"time"

	"wishdir/game/demo"
	"wishdir/game/progress"
)

// HasClaimed reports whether the figures of track are in the book.
func (c *Career) HasClaimed(track *demo.Track) bool {
	fingerprint := track.Fingerprint()
	return slices.ContainsFunc(c.Book.AllRecords(), func(r progress.Record) bool {
		return r.Print == fingerprint && len(r.Attempts) > 0 && demo.IsResult(r.Attempts[0])
	})
}

// Claim notes results, which come from track, a demo of the player's own, unless the book has them.
// They earn nothing. [Career.Save] writes them.
func (c *Career) Claim(track *demo.Track, results []progress.Entry, now time.Time) {
	if !c.HasClaimed(track) {
		for _, e := range results {
			e.When = now
			c.Book.Note(e)
		}
	}
}
