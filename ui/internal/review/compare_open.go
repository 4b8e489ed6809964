package review

import (
	"slices"

	"wishdir/game"
	"wishdir/game/compare"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/shell"
)

// Compare opens the comparison of run with other, or says why there is none.
func Compare(env *shell.Env, run, other game.Opened) {
	compareOr(env, [2]game.Opened{run, other}, func(err error) {
		env.ShowDialog("These runs cannot be compared", shell.Sentence(err.Error())+".")
	})
}

// CompareDemos opens the comparison of the slower of a and b with the quicker. If they are of different courses,
// it opens their table.
func CompareDemos(env *shell.Env, a, b *demo.Report) {
	table := func() { TableDemos(env, []*demo.Report{a, b}) }
	if compare.CheckGround(a.Attempt, b.Attempt) != nil || a.Track().Is(b.Track()) {
		table()
		return
	}
	runs := [2]game.Opened{a.Opened, b.Opened}
	first, isTimed := a.Track().BestRun()
	if second, _ := b.Track().BestRun(); isTimed && first.Millis < second.Millis {
		slices.Reverse(runs[:])
	}
	compareOr(env, runs, func(err error) {
		table()
		env.Toasts.Inform(shell.Sentence(err.Error()) + ".")
	})
}

// compareOr opens the comparison of runs, on their map if the player has it. If there is none, it calls refuse with the reason.
func compareOr(env *shell.Env, runs [2]game.Opened, refuse func(error)) {
	for i := range runs {
		runs[i].Attempt = runs[i].Attempt.Clone() // for the job, and for a demo to be put on its map
	}
	env.Load("Lining the runs up", func(monitor slow.Monitor) func() {
		comparison, err := compare.Runs(runs[0].Attempt, runs[1].Attempt, monitor)
		return func() {
			if err != nil {
				refuse(err)
			} else {
				newComparePage(env, runs, comparison).open()
			}
		}
	})
}

// open shows the page, once the ground under its subject is ready.
func (p *comparePage) open() {
	run := p.runs[p.subject].Attempt
	show := func() {
		menu := shell.NewMenu(p.env, p)
		menu.Form.Focus(p.marked)
		p.env.Screens.Push(menu)
	}
	if demo.TrackOf(run) == nil {
		p.level = run.Level
		p.env.Prepare(run.Level, show)
		return
	}
	findMap(p.env, run, p.mapName(), func(level *levels.Level) {
		demo.ShowOn(run, level)
		p.level, p.paths = level, pathPicture{}
		show()
	})
}

// mapName returns the map of the subject, which is a demo.
func (p *comparePage) mapName() string {
	return demo.TrackOf(p.runs[p.subject].Attempt).MapAt(p.comparison.Tracks[p.subject].End().Tick)
}

// ResumeCompare reports whether added, the hashes of new maps, includes the map that the comparison on the
// screen lacks. If so, that is then shown on it.
func ResumeCompare(env *shell.Env, added []uint64) bool {
	menu, isMenu := env.Screens.Top().(*shell.Menu)
	if !isMenu {
		return false
	}
	p, _ := menu.Page.(*comparePage)
	section, isSection := menu.Page.(*sectionPage)
	if isSection {
		p = section.comparePage
	}
	if p == nil || p.level != nil {
		return false
	}
	if level := levelFor(env, p.runs[p.subject].Attempt, p.mapName()); level == nil || !slices.Contains(added, level.Map.Hash) {
		return false
	}
	if env.Screens.Pop(); isSection {
		env.Screens.Pop()
	}
	p.open()
	return true
}
