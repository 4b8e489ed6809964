package practice

import (
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
)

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
