package play

import (
	"fmt"

	"wishdir/game/replay"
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
		p.session.TakeOver(v.whole, v.run.BeforeTakeOff())
		p.lesson.Read = true
		p.tookOver(before)
	})
}

func (v *viewer) race() {
	v.enterLevel(func(p *Screen) {
		terms := p.session.Terms()
		terms.Rules = *v.whole.Rules()
		p.setTerms(terms)
		p.ghosts.loaded = v.whole
		p.ghosts.choose(p, loadedGhost)
		p.restart()
	})
}

func (v *viewer) saveFile() {
	run := v.whole.Recording(v.env.Today())
	name := fmt.Sprintf("%s-%s%s", run.LevelID, run.When.Format("20060102-150405"), replay.Extension)
	v.env.Toasts.Outcome(v.env.Host.GiveFile(name, run.Marshal()))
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
	v.env.Toasts.Outcome(v.env.Host.GiveLink(fragment))
}
