package ui

import (
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/ui/internal/review"
)

// Places in maptest's hall.
var hallPlaces = []levels.Spot{
	{Name: "Teleporter", Feet: movement.Vec{X: 416, Y: 1160}, Yaw: 90},
	{Name: "Lava", Feet: movement.Vec{X: -352, Y: 300}, Yaw: 90},
	{Name: "In the stairs", Feet: movement.Vec{X: -384, Y: 1000}},
}

// playHall adds the hall, saves places on it, and plays it from the title.
func (t *tour) playHall(format maptest.Format, ruleset movement.Ruleset) *levels.Level {
	t.press("I know how to strafe")
	t.env.Screens.Home()
	t.frame()
	data := maptest.Sample(format)
	t.drop("hall.bsp", data)
	t.env.Screens.Home()
	t.frame()
	t.env.Maps.SetSpots(maps.HashOf(data), hallPlaces)
	t.env.Save(t.env.Maps)
	t.env.Play(t.env.Maps.LevelOf(maps.HashOf(data), ruleset))
	t.settle()
	t.wait(0.05)
	return t.playing().Attempt().Level
}

// runForward holds forward until done is true, and calls every one of each after every frame.
func (r *rig) runForward(done func(*game.Attempt) bool, each ...func()) *game.Attempt {
	r.t.Helper()
	r.wait(0.05)
	a := r.playing().Attempt()
	r.hold("W", true)
	for limit := r.env.Now + 20; !done(a); {
		if r.frame(); r.env.Now > limit {
			r.t.Fatalf("the player is at %v; the screen says: %s", a.State().Origin, r.text())
		}
		for _, call := range each {
			call()
		}
	}
	r.held = control.InputSet{}
	return a
}

func isOver(a *game.Attempt) bool { return a.Outcome() != judge.Playing }

func (t *tour) startAt(place string) {
	t.tap("Escape")
	t.wait(0.3)
	t.press("Physics and places")
	t.choose("Start at", place)
}

func (t *tour) backToPlay() {
	t.press("Back")
	t.press("Resume")
}

func TestPicturesOfATimedMap(t *testing.T) {
	takeTour(t, func(t *tour) {
		level := t.playHall(maptest.IBSP, movement.VQ3)
		t.checkAtRest("timed-start", "REAL MAP", "from the start line", "not started", "0.000 s")

		// The first run waits before the line, which costs nothing, and after it, which does.
		t.runForward(func(a *game.Attempt) bool { return a.Tick() > 1 })
		t.wait(2)
		t.runForward(func(a *game.Attempt) bool { return a.State().Origin.Y > 400 })
		t.wait(0.5)
		slow := t.runForward(isOver, t.inMotion("timed"))
		slowTime := game.FormatScoreAt(level.File, slow.Score())
		if t.wait(2); slow.Seconds() < slow.Score()+2 {
			t.t.Errorf("%s of %g s are timed", slowTime, slow.Seconds())
		}
		t.checkAtRest("timed-first", "Finished", slowTime, "New best")

		t.tap("R")
		t.checkAtRest("timed-ghost", "best "+slowTime)
		t.expectNo("the ghost")
		t.runForward(func(a *game.Attempt) bool { return a.Judge().Checkpoints() != 0 })
		t.check("timed-split", "Checkpoint 1.600 s", "ahead of best", "s ahead of the ghost")
		fast := t.runForward(isOver)
		fastTime := game.FormatScoreAt(level.File, fast.Score())
		t.wait(2)
		t.checkAtRest("timed-best", fastTime, "NEW BEST −"+game.FormatTime(level.File, slow.Score()-fast.Score()))

		t.press("Replay")
		t.wait(2.5)
		t.checkAtRest("timed-viewer", "Race it")
		t.press("Copy link")
		t.press("Back")
		t.press("Leave")
		t.pasteLink(t.host.link)
		t.press("Race it")
		t.runForward(func(a *game.Attempt) bool { return a.Judge().Checkpoints() != 0 })
		t.expect("level with replay")

		t.tap("Escape")
		t.checkAtRest("timed-pause", "Overview", "Set of ten")
		t.expectNo("expert")
		t.choose("Ghost", "none")
		t.choose("Ruleset", movement.CPM.Title())
		t.expectNo(movement.QuakeWorld.Title())
		t.press("Resume")
		if got := t.playing().Attempt(); got.Rules().Ruleset() != movement.CPM || got.Level.Ruleset != movement.CPM {
			t.t.Errorf("it plays %s under %s, want both for cpm", got.Level.ID, got.Rules().Ruleset())
		}
		t.expectNo("best " + fastTime)
		t.tap("Escape")
		t.press("Leave")

		review.Compare(t.env, game.Opened{Attempt: slow, Who: "Slow"}, game.Opened{Attempt: fast, Who: "Fast"})
		t.settle()
		t.checkAtRest("timed-compare", slowTime, fastTime, "behind run B at the finish", "WHERE TIME WENT")
		t.press("Back")
		t.press("Replays")
		t.checkAtRest("timed-replays", "The Test Hall", "Quake III · "+slowTime)
		t.press("Back")
		t.press("Progress")
		t.checkAtRest("timed-progress", "Best "+fastTime)
	})
}

func TestPicturesOfPlayOnAMap(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.playHall(maptest.BSP29, movement.Quake)
		t.checkAtRest("exit-start", "Reach the exit.", "0.00 s")

		t.startAt("In the stairs")
		t.checkAtRest("map-bad-spot", "inside a solid")
		t.choose("Start at", "Teleporter")
		t.checkAtRest("map-places", "This is practice", "This map")
		t.backToPlay()
		a := t.runForward(func(a *game.Attempt) bool { return a.Last().Report.Teleported })
		t.check("map-teleported", "practice")
		if t.wait(0.2); movement.WrapAngle(t.playing().Yaw()-180) != 0 {
			t.t.Errorf("the view is at %g°, want 180°", t.playing().Yaw())
		}
		if t.playing().Attempt() != a {
			t.t.Error("the teleporter ended the attempt")
		}
		t.expectNo("fell")
		review.Watch(t.env, game.Opened{Attempt: a, Who: "Your run", When: t.env.Today()})
		t.wait(a.Seconds() + 0.2)
		t.expectNo("fell")
		t.press("Back")

		t.startAt("Lava")
		t.backToPlay()
		t.runForward(isOver)
		t.checkAtRest("map-lava", "You touched lava")
		if at := t.playing().Attempt().State().Origin; at.X != -352 || at.Y != 300 {
			t.t.Errorf("it restarts at %v", at)
		}
		t.tap("Enter")
		t.checkAtRest("map-lava-report", "You touched lava")
	})
}
