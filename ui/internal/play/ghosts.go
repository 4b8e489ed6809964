package play

import (
	"cmp"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
	"wishdir/ui/internal/shell"
)

type ghostKind uint8

const (
	noGhost ghostKind = iota
	bestGhost
	expertGhost
	loadedGhost
)

const replayName = "replay"

// ghosts is the choice of whom to race, and the runs to choose from.
type ghosts struct {
	chosen ghostKind
	// byPlayer says that the choice is not the game's to change.
	byPlayer bool
	rivals   career.Rivals
	loaded   *game.Ghost // nil unless a replay or a demo was opened to race against

	job     *shell.Job
	seeking bool // the rivals are not all known yet
}

// seekRivals works out the best run and the expert's under the present rules, in the
// background. Play does not wait for them.
func (p *Screen) seekRivals() {
	g, player, level, rules := &p.ghosts, p.env.Career, p.level, p.session.Terms().Rules
	g.job.Cancel()
	g.rivals, g.seeking = career.Rivals{}, true
	p.race()
	seekExpert := func(monitor slow.Monitor) func() {
		expert := player.Expert(level.File, rules, monitor)
		return func() {
			g.rivals.Expert, g.seeking = expert, false
			if player.Credit(g.rivals, p.env.Today()) {
				p.env.Save(player.Save)
				p.env.Toasts.Inform("Your best run beats the expert.")
			}
			p.race()
		}
	}
	g.job = p.env.Jobs.Start(func(monitor slow.Monitor) func() {
		best := player.Best(level.File, rules.Ruleset(), monitor)
		return func() {
			g.rivals.Best = cmp.Or(g.rivals.Best, best) // one set meanwhile is better
			g.job = p.env.Jobs.Start(seekExpert)
			p.race()
		}
	})
}

// choices returns the kinds that a level has, and their names.
func (g *ghosts) choices(level *levels.Level) (kinds []ghostKind, names []string) {
	kinds, names = []ghostKind{noGhost, bestGhost}, []string{"none", "your best"}
	if len(level.Route) > 0 {
		kinds, names = append(kinds, expertGhost), append(names, "the expert")
	}
	if g.loaded != nil {
		name := g.loaded.Name
		if name == replayName {
			name = "the replay"
		}
		kinds, names = append(kinds, loadedGhost), append(names, name)
	}
	return kinds, names
}

func (p *Screen) chooseGhost(kind ghostKind) {
	p.ghosts.chosen, p.ghosts.byPlayer = kind, true
	p.race()
}

// race gives the session the chosen ghost. Left to itself, that is the player's
// best, or in a time trial the expert until there is one.
func (p *Screen) race() {
	g := &p.ghosts
	if !g.byPlayer {
		g.chosen = bestGhost
		if g.rivals.Best == nil && p.level.Drill != nil && p.level.IsTimeTrial() && len(p.level.Route) > 0 {
			g.chosen = expertGhost
		}
	}
	var ghost *game.Ghost
	switch expert := g.rivals.Expert; {
	case g.chosen == bestGhost && g.rivals.Best != nil:
		ghost = game.NewGhost("best", g.rivals.Best)
	case g.chosen == expertGhost && expert != nil && (expert.Result().Scored || p.level.Kind == levels.FreePlay):
		ghost = game.NewGhost("expert", expert)
	case g.chosen == loadedGhost:
		ghost = g.loaded
	}
	p.session.Race(ghost)
	p.env.Display.Redraw()
}

// WatchExpert shows the expert's run, once that has been worked out. The address may be "".
func WatchExpert(env *shell.Env, level *levels.Level, rules movement.Rules, address string) {
	if len(level.Route) == 0 {
		env.Toasts.Inform("This level has no route for the bots to follow.")
		return
	}
	env.Load("The expert is finding a way", func(monitor slow.Monitor) func() {
		expert := env.Career.Expert(level.File, rules, monitor)
		return func() {
			WatchLink(env, expert, "The expert", address)
			if !expert.Result().Scored && level.Kind != levels.FreePlay {
				env.Toasts.Warn("The expert does not get through this level. wishdir drills --verify says why.")
			}
		}
	})
}
