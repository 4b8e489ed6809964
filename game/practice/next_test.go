package practice

import (
	"strings"
	"testing"

	"wishdir/game/bot"
)

func labels(choices []Choice) string {
	var all []string
	for _, choice := range choices {
		all = append(all, choice.Label)
	}
	return strings.Join(all, ", ")
}

func TestWhatNextLeadsOn(t *testing.T) {
	p := newPlayer(t)
	for step, want := range []string{"Next step, Again · {restart}", "Next: Hop spacing, Again · {restart}, Harder: By feel", "Next: Hop spacing, Again · {restart}"} {
		lesson := Lesson{Level: p.level("bunny-hop").File, Step: step}
		if got := labels(lesson.WhatNext(p.Career, p.play("bunny-hop", step, bot.Expert(), noon), nil)); got != want {
			t.Errorf("after step %d: %s", step+1, got)
		}
	}
	if !IsNewcomer(p.Career) || Suggested(p.Career).ID != "hop-spacing" {
		t.Errorf("it suggests %s", Suggested(p.Career).ID)
	}
}
