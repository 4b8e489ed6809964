package practice

import (
	"testing"
	"time"

	"wishdir/game/progress"
	"wishdir/levels"
)

func TestFreePlayBeforeThePoolIsStillFreePlay(t *testing.T) {
	p := newPlayer(t)
	player, field := p.Career, p.level(levels.FieldID)
	for i, level := range []*levels.Level{levels.Retired(levels.FieldID)[0].Ready(), field} {
		player.Book.Note(progress.Entry{When: time.Unix(int64(1e9+i), 0), Level: "field.quake", Print: level.Fingerprint(), Identity: level.Identity()})
	}
	subjects, entries := Subjects(player), player.Book.Entries()
	if len(subjects) != 1 || subjects[0].Level != field.File || !subjects[0].has(entries[0]) || !subjects[0].has(entries[1]) {
		t.Errorf("the two results are under %+v", subjects)
	}
}
