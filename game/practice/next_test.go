package practice

import (
	"strings"
	"testing"
	"time"

	"wishdir/game/bot"
	"wishdir/game/gametest"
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

func TestTricksWaitUntilTheyAreTried(t *testing.T) {
	p := newPlayer(t)
	offered := func() (ids []string) {
		for _, level := range p.Career.Syllabus(p.Career.Catalog, nil) {
			if level.Drill.Course == "tricks" {
				ids = append(ids, level.ID)
			}
		}
		return ids
	}
	last, _ := gametest.BuiltIn(t, "promode-final-cpm")
	gametest.Equal(t, "the tricks on offer", len(offered()), 0)
	gametest.Equal(t, "what follows the last final", p.Career.Suggest(last.File).ID, "run-and-stop")

	p.play("run-and-stop", 0, bot.Expert(), noon)
	p.play("rocket-up-cpm", 1, bot.Expert(), noon.Add(time.Minute))
	gametest.Equal(t, "the tricks on offer in CPM", len(offered()), 10)
	gametest.Equal(t, "the next trick", p.Career.Suggest(p.Career.LastPlayed()).ID, "rocket-far-cpm")
	gametest.Equal(t, "a newcomer's next drill", Suggested(p.Career).Drill.Course, "first-steps")
}
