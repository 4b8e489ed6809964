package ui

import (
	"fmt"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/compare"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/game/intake"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestPicturesOfCompare(t *testing.T) { takeTour(t, (*tour).compare) }

// hallDemo returns a timed demo of a run northwards in the sample map, which stops for wait ticks on the way.
func hallDemo(t testing.TB, wait int) intake.Source {
	const ticks, stopsAt = 150, 80
	level, _ := gametest.OnHall(t, movement.CPM, false, "")
	rules := movement.CPM.Rules()
	run := game.NewAttempt(level, rules, level.Spawn(movement.CPM, level.Spots[0]), 90)
	for tick := range ticks + wait {
		forward := 400.0
		if tick >= stopsAt && tick < stopsAt+wait {
			forward = 0
		}
		run.Step(rules.Command(forward, 0, 90, false))
	}
	name := map[bool]string{true: "slow", false: "quick"}[wait > 0]
	return intake.Bytes(name+".dm_68", demotest.Demo{Rules: rules, Map: "hall", Name: name, Ticks: gametest.TicksOf(run), Timed: true}.DeFRaG())
}

func (t *tour) compare() {
	t.press("I know how to strafe")
	t.env.Screens.Home()
	t.next.Files = []intake.Source{hallDemo(t.t, 0), hallDemo(t.t, 125)}
	t.settle()
	t.checkAtRest("compare-demos", "Run A is 1.000 s behind run B at the finish.", "Run A stood still", "slow.dm_68", "B gains")
	t.tap("Enter")
	t.wait(0.3)
	t.check("compare-section-no-map", "Section", `you need the map "hall"`)
	t.drop("hall.bsp", maptest.Sample(maptest.IBSP))
	t.settle()
	t.tap("Enter")
	t.expectNo("you need the map")
	t.press("Practise this section")
	t.settle()
	if p := t.playing(); p.Attempt().Level.Map == nil || !p.Attempt().Aids.Practice {
		t.t.Errorf("it plays %s with %+v", p.Attempt().Level.ID, p.Attempt().Aids)
	}
	t.env.Screens.Home()
	t.next.Files = []intake.Source{hallDemo(t.t, 125)}
	t.settle()
	t.checkAtRest("compare-lead-demo", "1.000 s behind quick's run of", "where it stood still")
	t.press("See where")
	t.expect("Run A is 1.000 s behind run B")
	t.env.Screens.Home()

	t.record(t.botRun(levels.GapsID, bot.Expert(), 0))
	t.env.Open.Report(game.Opened{Attempt: t.botRun(levels.GapsID, bot.Learner(), 3), Who: game.BotsRun})
	t.settle()
	t.checkAtRest("compare-lead-best", "17.39 s behind your best", "had to go back")
	t.env.Screens.Home()

	t.env.Open.Compare(game.Opened{Attempt: t.botRun("quake-final", bot.Learner(), 1), Who: game.OwnRun}, game.Opened{Attempt: t.botRun("quake-final", bot.Expert(), 0), Who: "The expert"})
	t.settle()
	t.checkAtRest("compare-runs", "A lost most in section", "Choose a section")
	t.tap("Enter")
	t.wait(0.6)
	t.check("compare-section", "by its line", "Practise this section", "The expert")
}

func TestASectionIsPractisedFromThePlayersOwnStateBesideTheOtherRun(t *testing.T) {
	r := returning(t, "")
	mine, expert := r.botRun(levels.GapsID, bot.Learner(), 3), r.botRun(levels.GapsID, bot.Expert(), 0)
	mine.Aids.Bot = false
	c, err := compare.Runs(expert, mine, nil)
	must(t, err)
	legs := c.Sections[len(c.Sections)-1].Legs
	r.env.Open.Compare(game.Opened{Attempt: expert, Who: "The expert"}, game.Opened{Attempt: mine, Who: game.OwnRun})
	r.settle()
	r.focus(fmt.Sprint(len(c.Sections)))
	r.tap("Enter")
	r.press("Practise this section")
	r.settle()
	for range 2 { // a restart comes back to the section
		p := r.playing()
		if p.Attempt().Tick() > legs[1].From.Tick || legs[1].From.Seconds-p.Attempt().Seconds() > game.LeadInSeconds+0.1 {
			t.Fatalf("it begins at %.2f s, for a section from %.2f s", p.Attempt().Seconds(), legs[1].From.Seconds)
		}
		for frames := 0; p.Attempt().Tick() < legs[1].From.Tick && frames < 200; frames++ {
			r.frame()
		}
		gametest.Near(t, "how far the player is from where they were", p.Attempt().State().Origin.Sub(legs[1].From.At).Len(), 0, 16)
		r.wait(0.1)
		r.tap("R")
	}
}

func TestTheChooserOffersOnlyDemosOfTheMapWithTheirTimes(t *testing.T) {
	r := returning(t, "")
	r.dropDemos("timed.dm_68")
	for _, wait := range []int{0, 125} {
		r.next.Files = []intake.Source{hallDemo(t, wait)}
		r.settle()
	}
	r.press("Compare")
	r.expect("slow · hall · 2.", "hall · quick · 1.")
	r.expectNo("runway")
}

func TestPicturesOfCompareAfterALiveRun(t *testing.T) { takeTour(t, (*tour).compareAfterALiveRun) }

func (t *tour) compareAfterALiveRun() {
	t.playHall(maptest.IBSP, movement.VQ3)
	t.runForward(isOver)
	t.wait(2)
	t.expectNo("behind your best")
	t.tap("R")
	t.runForward(func(a *game.Attempt) bool { return a.State().Origin.Y > 900 })
	t.wait(1)
	slow := t.runForward(isOver).Clone()
	t.wait(2)
	t.checkAtRest("compare-lead-live", "behind your best: you lost", "where you stood still")
	t.press("See where")
	t.tap("Enter")
	t.press("Practise this section")
	t.settle()
	t.wait(0.55)
	t.check("compare-practice", "practice", "the ghost")
	if again := t.runForward(isOver); again.Result().Counts || again.Score() > slow.Score()-0.5 {
		t.t.Errorf("with no stop it took %g s against %g, and counts: %t", again.Score(), slow.Score(), again.Result().Counts)
	}
}
