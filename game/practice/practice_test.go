package practice

import (
	"slices"
	"strings"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.Local)

type player struct {
	t *testing.T
	*career.Career
}

func newPlayer(t *testing.T) player {
	catalog, err := levels.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	opened, _ := career.Open(catalog, store.Memory{})
	return player{t, opened}
}

func (p player) level(id string) *levels.Level {
	level, err := p.Catalog.Find(id)
	if err != nil {
		p.t.Fatal(err)
	}
	return level.Ready()
}

// play records a bot's run as the player's own.
func (p player) play(id string, step int, who bot.Character, when time.Time) *game.Attempt {
	level := p.level(id)
	run := game.Demonstrate(level, level.Rules(level.Ruleset.Rules()), who, 1, nil)
	run.Aids = replay.Aids{SlowMotion: level.Drill.Steps[step].Pace < 1}
	p.Note(run, coach.StudyOf(run), career.Rivals{Best: p.Best(run.Level.File, run.Rules().Ruleset(), nil), Expert: p.Expert(run.Level.File, *run.Rules(), nil)}, step, false, when)
	if err := p.Save(); err != nil {
		p.t.Fatal(err)
	}
	return run
}

func labels(choices []Choice) string {
	var all []string
	for _, choice := range choices {
		all = append(all, choice.Label)
	}
	return strings.Join(all, ", ")
}

func TestOnlyAGentleCourseBeginsWithHelp(t *testing.T) {
	p := newPlayer(t)
	if gentle, other := Begin(p.Career, p.level("bunny-hop").File), Begin(p.Career, p.level("build-speed").File); gentle.Step != 0 || other.Step != other.Level.Drill.MainStep() {
		t.Errorf("they begin at steps %d and %d", gentle.Step, other.Step)
	}
	p.play("bunny-hop", 0, bot.Expert(), noon)
	if lesson := Begin(p.Career, p.level("bunny-hop").File); lesson.Step != 1 || lesson.Terms(game.Terms{}).Pace != 1 {
		t.Errorf("after passing the first step: %+v", lesson)
	}
}

func TestWhatNextLeadsOn(t *testing.T) {
	p := newPlayer(t)
	for step, want := range []string{"Next step, Again · {restart}", "Next: Hop spacing, Again · {restart}, By feel", "Next: Hop spacing, Again · {restart}"} {
		lesson := Lesson{Level: p.level("bunny-hop").File, Step: step}
		if got := labels(lesson.WhatNext(p.Career, p.play("bunny-hop", step, bot.Expert(), noon), nil)); got != want {
			t.Errorf("after step %d: %s", step+1, got)
		}
	}
	if !IsNewcomer(p.Career) || Suggested(p.Career).ID != "hop-spacing" {
		t.Errorf("it suggests %s", Suggested(p.Career).ID)
	}
}

func TestARemedyComesAfterThreeFailures(t *testing.T) {
	p := newPlayer(t)
	lesson := Lesson{Level: p.level("bunny-hop").File, Step: 1, Read: true}
	failed := p.play("bunny-hop", 1, bot.Expert().Without(levels.LateJumps), noon)
	for i := range patience {
		if _, offered := lesson.Offer(); offered {
			t.Errorf("help is offered after %d failures", i)
		}
		lesson.Judge(p.Career, failed, coach.StudyOf(failed))
	}
	if remedy, _ := lesson.Offer(); remedy.Level != p.level("jump-again").File {
		t.Errorf("the remedy is %+v", remedy)
	}
	p.play("jump-again", 1, bot.Expert(), noon)
	lesson.Judge(p.Career, failed, coach.StudyOf(failed))
	if remedy, _ := lesson.Offer(); remedy.Kind != ToStep || remedy.Step != 0 {
		t.Errorf("once that drill has a medal, the remedy is %+v", remedy)
	}
	lesson.Judge(p.Career, p.play("bunny-hop", 1, bot.Expert(), noon), coach.StudyOf(p.play("bunny-hop", 1, bot.Expert(), noon)))
	if _, offered := lesson.Offer(); offered || lesson.Failure != nil {
		t.Error("a success leaves the offer standing")
	}
}

func TestEveryStepOfEveryDrillHasEasierHelp(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays every drill")
	}
	p := newPlayer(t)
	for _, level := range p.Career.Catalog.Drills() {
		failed := game.Demonstrate(level.Ready(), level.Rules(level.Ruleset.Rules()), bot.Novice().Without(levels.NoStrafing), 1, nil)
		failed.Seek(min(failed.Tick()/2, 400))
		for failed.Result().Medal > levels.NoMedal { // hops alone pass Jump again
			failed.Seek(failed.Tick() / 2)
		}
		for step := range level.Drill.Steps {
			lesson := Lesson{Level: level, Step: step, Read: true}
			for round := range 2 { // the second after any demonstration
				for range patience {
					lesson.Judge(p.Career, failed, coach.StudyOf(failed))
				}
				help, offered := lesson.Offer()
				easier := help.Kind == Slower || help.Kind == Demonstration && round == 0 || help.Kind == ToStep && help.Step < step ||
					help.Kind == ToLevel && help.Level.Drill.Course == level.Drill.Course && help.Level.Drill.Order < level.Drill.Order
				if !offered || !easier {
					t.Errorf("%s, step %d: %q", level.ID, step+1, help.Label)
				}
				lesson.Watched()
			}
		}
	}
}

func TestATrendKeepsEachDaysBest(t *testing.T) {
	p := newPlayer(t)
	best := p.play("bunny-hop", 1, bot.Learner(), noon)
	p.play("bunny-hop", 0, bot.Expert(), noon.Add(time.Minute)) // faster, but slowed
	p.play("bunny-hop", 1, bot.Expert().Without(levels.LateJumps), noon.AddDate(0, 0, 1))
	subject := Subjects(p.Career)[0]
	days := TrendOf(p.Book, subject, true)
	if len(TrendOf(p.Book, subject, false)) != 3 || len(days) != 2 || *days[0].Best.Score != best.Score() || days[0].Share(levels.LateJump) != 0 || !slices.Contains(days[1:].Costliest(2), levels.LateJump) {
		t.Errorf("got %+v", days)
	}
}
