package play

import "wishdir/game"

type ghostKind uint8

const (
	noGhost ghostKind = iota
	bestGhost
	expertGhost
	loadedGhost
)

// ghosts is the choice of whom to race.
type ghosts struct {
	chosen ghostKind
	loaded *game.Attempt // nil unless a replay was opened to race against
}

// open races the player's best, or in a time trial the expert until there is one.
func (g *ghosts) open(p *Screen) {
	g.choose(p, bestGhost)
	if p.session.Ghost() == nil && p.level.Drill != nil && p.level.IsTimeTrial() {
		g.choose(p, expertGhost)
	}
}

func (g *ghosts) names() []string {
	names := []string{"none", "your best", "the expert"}
	if g.loaded != nil {
		names = append(names, "the replay")
	}
	return names
}

func (g *ghosts) choose(p *Screen, kind ghostKind) {
	var run *game.Attempt
	g.chosen = kind
	switch kind {
	case bestGhost:
		run = p.env.Career.Best(p.level, p.ruleset())
	case expertGhost:
		run = p.env.Career.Expert(p.level, p.session.Terms().Rules)
	case loadedGhost:
		run = g.loaded
	}
	p.session.Race(nil)
	if run != nil {
		p.session.Race(game.NewGhost([...]string{bestGhost: "best", expertGhost: "expert", loadedGhost: "replay"}[kind], run))
	}
}

func (g *ghosts) newBest(p *Screen) {
	if g.chosen == bestGhost {
		g.choose(p, bestGhost)
	}
}
