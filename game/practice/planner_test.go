package practice

import (
	"fmt"
	"testing"
	"time"

	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/proof"
	"wishdir/movement"
)

func TestTheStalestDrillIsRevisited(t *testing.T) {
	p, now := newPlayer(t), noon
	for _, id := range []string{"wall-strafe", "zig-zag", "bunny-hop"} {
		p.practise(id, now)
		now = now.AddDate(0, 0, 3)
	}
	plan := (&Planner{Career: p.Career, Catalog: p.Catalog, Ruleset: movement.Quake, Now: now}).Plan(5)
	part := plan.Parts[2]
	gametest.Equal(t, "the third part", part.Kind, Revisit)
	gametest.Equal(t, "its drill", part.Level.ID, "wall-strafe")
	gametest.Says(t, "its reason", part.Why, "9 days ago")
}

func TestOnlyRecentRunsSpareTheAssessment(t *testing.T) {
	p := newPlayer(t)
	p.practise("bunny-hop", noon)
	for days, want := range map[int]bool{recentDays - 1: false, recentDays + 1: true} {
		planner := Planner{Career: p.Career, Catalog: p.Catalog, Ruleset: movement.Quake, Now: noon.AddDate(0, 0, days)}
		gametest.Equal(t, fmt.Sprint("needing an assessment after ", days, " days"), planner.Plan(5).IsOpenEnded(), want)
	}
}

// practise notes just enough runs of the modelled hand at the drill id for a plan, dated when.
func (p player) practise(id string, when time.Time) {
	level := p.level(id)
	for seed := range uint64(leastRuns) {
		run := proof.PlayWith(level, gametest.Standard(level, level.Ruleset), seed)
		run.Aids.Bot = false
		entry, _ := career.EntryOf(run, coach.StudyOf(run), when)
		p.Book.Note(entry)
	}
}
