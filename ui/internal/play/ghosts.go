package play

import (
	"cmp"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/shell"
)

type ghostKind uint8

const (
	noGhost ghostKind = iota
	bestGhost
	expertGhost
	loadedGhost
	lineGhost
)

const replayName = "replay"

// ghosts holds the choice of whom to race, and the runs to choose from.
type ghosts struct {
	chosen ghostKind
	// byPlayer says that the player chose, so the game leaves the choice alone.
	byPlayer bool
	rivals   career.Rivals
	loaded   *game.Ghost // nil unless a replay or a demo was opened to race against

	job     *shell.Job
	finding bool // the rivals are not all known yet
}

// findRivals works out the best run and the expert's under the present rules, in the
// background. Play does not wait for them.
func (s *sitting) findRivals() {
	g, player, level, rules := &s.ghosts, s.env.Career, s.level, s.session.Terms().Rules
	g.job.Cancel()
	g.rivals, g.finding = career.Rivals{}, true
	s.applyGhost()
	findExpert := func(monitor slow.Monitor) func() {
		expert := player.Expert(level.File, rules, monitor)
		return func() {
			g.rivals.Expert, g.finding = expert, false
			if player.Credit(g.rivals, s.env.Today()) {
				s.env.Save(player)
				s.env.Toasts.Inform("Your best run beats the expert.")
			}
			s.applyGhost()
		}
	}
	g.job = s.env.Jobs.Start(func(monitor slow.Monitor) func() {
		best := player.Best(level.File, rules.Ruleset(), monitor)
		return func() {
			g.rivals.Best = cmp.Or(g.rivals.Best, best) // a best that was set meanwhile is better than the stored one
			g.job = s.env.Jobs.Start(findExpert)
			s.applyGhost()
		}
	})
}

// ghostChoices returns the kinds of ghost that the level has, and their names.
func (s *sitting) ghostChoices() (kinds []ghostKind, names []string) {
	g := &s.ghosts
	kinds, names = []ghostKind{noGhost, bestGhost}, []string{"none", "your best"}
	if len(s.level.Route) > 0 {
		kinds, names = append(kinds, expertGhost), append(names, "the expert")
	}
	if s.shown.run != nil {
		kinds, names = append(kinds, lineGhost), append(names, "the line")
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

func (s *sitting) chooseGhost(kind ghostKind) {
	s.ghosts.chosen, s.ghosts.byPlayer = kind, true
	s.applyGhost()
}

// applyGhost gives the session the chosen ghost. Unless the player has chosen, that is their
// best, or in a time trial the expert until there is one.
func (s *sitting) applyGhost() {
	g := &s.ghosts
	if !g.byPlayer {
		g.chosen = bestGhost
		if g.rivals.Best == nil && s.level.Drill != nil && s.level.IsTimeTrial() && len(s.level.Route) > 0 {
			g.chosen = expertGhost
		}
	}
	var ghost *game.Ghost
	switch expert := g.rivals.Expert; {
	case g.chosen == bestGhost && g.rivals.Best != nil:
		ghost = game.NewGhost("best", g.rivals.Best)
	case g.chosen == expertGhost && expert != nil && (expert.Result().Scored || s.level.Kind == levels.FreePlay):
		ghost = game.NewGhost("expert", expert)
	case g.chosen == loadedGhost:
		ghost = g.loaded
	case g.chosen == lineGhost:
		ghost = game.NewGhost("line", s.shown.run)
	}
	s.session.Race(ghost)
	s.env.Display.Redraw()
}

// raceAgainst adds ghost, which may be nil, to the pause menu's choice, and chooses it.
func (s *sitting) raceAgainst(ghost *game.Ghost) {
	if s.ghosts.loaded = ghost; ghost != nil {
		s.chooseGhost(loadedGhost)
	}
}
