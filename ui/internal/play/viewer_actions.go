package play

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/replay"
	"wishdir/ui/internal/practice"
	"wishdir/ui/internal/shell"
)

// enterLevel goes to the run's level, or back to it if it is open underneath.
func (v *viewer) enterLevel(then func(*Screen)) {
	screens := &v.env.Screens
	screens.Later(func() {
		p, found := shell.Find[*Screen](screens)
		if found && p.level == v.run.Level {
			screens.PopTo(p)
		} else {
			screens.Pop()
			p = openNow(v.env, v.run.Level)
		}
		then(p)
	})
}

func (v *viewer) takeOver() {
	if v.env.Host.Traits().TouchOnly {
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
	if before := v.run.BeforeTakeOff(); !v.run.State().OnGround && tick-before <= ticks(1) {
		tick = before
	}
	if v.whole.Outcome() != game.Playing {
		tick = min(tick, max(0, v.whole.Tick()-ticks(0.5)))
	}
	return tick
}

func (v *viewer) race() {
	v.enterLevel(func(p *Screen) {
		p.record()
		p.lesson = practice.Lesson{Level: p.level, Read: true}
		if drill := p.level.Drill; drill != nil {
			p.lesson.Step = drill.MainStep()
		}
		p.session.StartLike(v.whole)
		p.ghosts.loaded = v.whole
		p.chooseGhost(loadedGhost)
		p.seekRivals()
		p.begun()
	})
}

func (v *viewer) saveFile() {
	run := v.whole.Recording(v.env.Today())
	name := fmt.Sprintf("%s-%s%s", v.whole.Level.ID, run.When.Format("20060102-150405"), replay.Extension)
	v.env.GiveFile(name, func() ([]byte, error) { return run.Marshal(), nil })
}

func (v *viewer) copyLink() {
	run := v.whole.Recording(v.env.Today())
	if v.env.Career.Catalog.IsBuiltIn(v.whole.Level) {
		run.LevelSource = ""
	}
	fragment, fits := run.Link()
	if !fits {
		v.env.Toasts.Warn(fmt.Sprintf("This run would make a link of %d characters, and the limit is %d. Use Save file and share that.", len(fragment), replay.MaxLinkLength))
		return
	}
	v.address = fragment
	v.env.GiveLink(fragment)
}
