package practice

import (
	"slices"
	"testing"
	"time"

	"wishdir/game/bot"
	"wishdir/game/gametest"
	"wishdir/game/progress"
	"wishdir/levels"
)

func TestATrendKeepsEachDaysBest(t *testing.T) {
	p := newPlayer(t)
	best := p.play("bunny-hop", 1, bot.Learner(), noon)
	p.play("bunny-hop", 0, bot.Expert(), noon.Add(time.Minute)) // faster, but slowed
	p.play("bunny-hop", 1, bot.Expert().Without(levels.LateJumps), noon.AddDate(0, 0, 1))
	subject := p.Subjects(p.Catalog)[0]
	days := TrendOf(subject, true)
	gametest.Equal(t, "the number of attempts", len(TrendOf(subject, false)), 3)
	if len(days) != 2 {
		t.Fatalf("there are %d days, want 2", len(days))
	}
	gametest.Equal(t, "the first day's best", *days[0].Best.Score, best.Score())
	gametest.Equal(t, "the first day's loss to late jumps", days[0].Share(levels.LateJump), 0)
	if costliest := days[1:].Costliest(2); !slices.Contains(costliest, levels.LateJump) {
		t.Errorf("the second day's costliest causes are %v, want late jumps among them", costliest)
	}
}

func TestFreePlayBeforeThePoolIsStillFreePlay(t *testing.T) {
	p := newPlayer(t)
	player, field := p.Career, p.level(levels.FieldID)
	for i, level := range []*levels.Level{levels.Retired(levels.FieldID)[0].Ready(), field} {
		player.Book.Note(progress.Entry{When: time.Unix(int64(1e9+i), 0), Level: "field.quake", Print: level.Fingerprint(), Identity: level.Identity()})
	}
	subjects, entries := p.Subjects(p.Catalog), player.Book.Entries()
	if len(subjects) != 1 || subjects[0].Level != field.File {
		t.Fatalf("the subjects are %+v, want only the present field", subjects)
	}
	gametest.Equal(t, "its results", subjects[0].Records.Attempts(), entries)
}
