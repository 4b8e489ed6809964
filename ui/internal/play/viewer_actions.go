package play

import (
	"cmp"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/judge"
	"wishdir/game/practice"
	"wishdir/movement/slow"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// enterLevel goes to the run's level, or back to it if it is open underneath.
func (v *viewer) enterLevel(then func(*Screen)) {
	screens := &v.env.Screens
	screens.Later(func() {
		p, found := shell.Find[*Screen](screens)
		if found && p.level.File == v.run.Level.File {
			screens.PopTo(p)
		} else {
			screens.Pop()
			p = openNow(v.env, v.run.Level)
		}
		then(p)
	})
}

// canBePlayed reports whether the player can go into the run's level.
func (v *viewer) canBePlayed() bool {
	return !v.env.Host.Traits().TouchOnly && (demo.TrackOf(v.run) == nil || v.place.level != nil)
}

func (v *viewer) takeOver() {
	if !v.canBePlayed() {
		return
	}
	if demo.TrackOf(v.run) != nil {
		v.takeOverDemo(v.handOverTick())
		return
	}
	v.enterLevel(func(p *Screen) {
		before := p.Attempt()
		p.session.TakeOver(v.whole, v.handOverTick())
		p.lesson.Read = true
		p.tookOver(before)
		if *before.Rules() != *v.whole.Rules() {
			p.seekRivals()
		}
	})
}

// handOverTick is the moment shown, or just before the take-off of a jump that is
// under way. It leaves something of a finished run to play.
func (v *viewer) handOverTick() int {
	ticks := func(seconds float64) int { return int(seconds / v.run.Rules().TickSeconds()) }
	tick := v.run.Tick()
	if before := game.BeforeTakeOff(v.run); !v.run.State().OnGround && tick-before <= ticks(1) {
		tick = before
	}
	if v.whole.Outcome() != judge.Playing {
		tick = min(tick, max(0, v.whole.Tick()-ticks(0.5)))
	}
	return tick
}

func (v *viewer) race() {
	v.enterLevel(func(p *Screen) {
		p.record()
		p.lesson = practice.Lesson{Level: p.level.File, Read: true}
		if drill := p.level.Drill; drill != nil {
			p.lesson.Step = drill.MainStep()
		}
		p.session.StartLike(v.whole)
		p.raceGiven(game.NewGhost(replayName, v.whole))
		p.seekRivals()
		p.begun()
	})
}

func (v *viewer) copyLink() {
	v.opened.Address = cmp.Or(v.env.GiveRunLink(v.opened), v.opened.Address)
}

func (v *viewer) studyActions() []widget.Action {
	actions := []widget.Action{
		{Label: "Report", Do: func() { v.env.Open.Report(v.opened) }},
		{Label: "Compare", Do: func() { v.env.Open.CompareWith(v.opened) }},
	}
	if v.opened.Keepable {
		actions = append(actions, widget.Action{Label: "Keep", Do: v.keep})
	}
	return actions
}

func (v *viewer) keep() {
	env, runs, run := v.env, v.env.Career.Shelf, v.opened.Recording()
	env.Jobs.InOrder(func(slow.Monitor) func() {
		err := runs.Keep(run)
		return func() {
			v.opened.Keepable = err != nil
			env.Toasts.Outcome("It is under Replays, Kept, where you can name it.", err)
		}
	})
}
