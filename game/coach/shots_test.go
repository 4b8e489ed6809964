package coach

import (
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

func TestARocketJumpIsNotJudgedAsStrafing(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		a := gametest.RocketJumps(gametest.Range(t, ruleset, ""), 80, 2, 14, 2)
		study := StudyOf(a)
		advice := study.Advice(gametest.Catalog(t), 0)
		habit, _ := study.Habit()
		gametest.Equal(t, "the cause, shots, habit and run-up", []any{advice.Cause, len(advice.Shots.All), habit == nil, advice.RunUp == nil}, []any{levels.Shot, 3, true, true})
		gametest.Says(t, "the advice, which is on the late one", advice.Headline, "ms sooner")
		var cuer Cuer
		for a.Seek(0); a.Advance(); {
			gametest.Equal(t, "the cue", cuer.Cue(a).Text, "")
		}
	})
}

func TestAMissedRocketJumpIsToldItsShot(t *testing.T) {
	level := gametest.ParseLevel(t, `ruleset = "quakeworld"
[start]
weapons = ["rocket"]
[[solid]]
box = [-64, -64, 64, 24]
[[solid]]
box = [-300, 250, 300, 900]
[[gate]]
box = [-300, 250, 300, 900]
above = -10
below = 10
when = "landing"
`)
	gametest.Equal(t, "a timely shot", gametest.RocketJumps(level, 72, 1).Outcome(), judge.Finished)
	for _, delay := range []int{-2, 9} {
		a := gametest.RocketJumps(level, 72, delay)
		advice := FitAdvice(a, Advise(a, gametest.Catalog(t)))
		gametest.Says(t, "the advice", advice.Detail, "the same inputs reach the landing")
		fall := LatestFall(a)
		t.Log(fall, fall.Remedy())
		gametest.Says(t, "the miss", fall, "came down")
		gametest.Says(t, "the remedy", fall.Remedy(), advice.Headline)
		gametest.Equal(t, advice.Headline, gametest.RocketJumps(level, 72+advice.Shot.Change.Down, delay+advice.Shot.Change.Later).Outcome(), judge.Finished)
	}
}

func TestASlowRunWithSoundShotsIsToldWhereItStood(t *testing.T) {
	file, err := gametest.Catalog(t).Find("rocket-low-quakeworld")
	if err != nil {
		t.Fatal(err)
	}
	expert := gametest.BotRun(file.Ready(), bot.Expert())
	rules := expert.Rules()
	a := game.NewAttempt(expert.Level, *rules, expert.Start(), expert.StartYaw())
	for range 2 * rules.TicksPerSecond() {
		a.Step(rules.Command(0, 0, expert.StartYaw(), false))
	}
	for _, in := range expert.Inputs() {
		a.Step(in.Command(rules.TickSeconds()))
	}
	advice := Advise(a, gametest.Catalog(t))
	gametest.Says(t, "the advice", advice.Headline+" "+advice.Detail, "without stopping. The shots themselves work, but you stood or crept for 2.")
}

func TestCrouchingIsNoFault(t *testing.T) {
	level := gametest.Range(t, movement.VQ3, "")
	rules := level.Standard(level.Ruleset)
	a := game.NewAttempt(level, rules, level.Spawn(level.Ruleset, level.Spots[0]), 0)
	for i := range 600 {
		a.Step(rules.Sent(movement.Command{Forward: movement.FullMove, Jump: i == 40, Crouch: i > 44}))
	}
	if advice := Advise(a, gametest.Catalog(t)); advice.Blames || !strings.Contains(advice.Headline, "crouches") {
		t.Errorf("the advice is %q", advice.Text())
	}
}
