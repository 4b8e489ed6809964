package practice

import (
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/levels"
)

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
	gametest.Slow(t)
	p := newPlayer(t)
	for _, level := range p.Career.Catalog.Drills() {
		failed := game.Demonstrate(level.Ready(), level.Standard(level.Ruleset), bot.Novice().Without(levels.NoStrafing), 1, nil)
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
