package line

import (
	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// briefSearch is the ticks for a pass or two at one obstacle.
const briefSearch = 400_000

// Expert returns the expert's run at level, which has a route, under rules. That is the bot's, unless the route has tricks.
// Then it is the search's, which is stored for the built-in drills. It returns nil if monitor stops it.
func Expert(level *levels.Level, rules movement.Rules, monitor slow.Monitor) *game.Attempt {
	if !level.RouteHasTricks() || level.Kind == levels.FreePlay {
		return game.Demonstrate(level, rules, bot.Expert(), 0, monitor)
	} else if stored := game.StoredLine(level, rules); stored != nil {
		return stored
	}
	return AlongRoute(level, rules, monitor)
}

// AlongRoute returns the fastest run that a short search finds through level under rules, with the shots of its route and no
// others. Failing that it is the nearest miss. It returns nil if monitor stops it.
func AlongRoute(level *levels.Level, rules movement.Rules, monitor slow.Monitor) *game.Attempt {
	moves := control.StandardMoves()
	moves.RunFactor = 1 // no lesson asks for the run key
	p := FromStart(level, rules, moves)
	p.KeepsToRoute = true
	return p.playBest(Budget{Fastest: p.Budget().Fastest, Enough: briefSearch}, monitor)
}

// Foil returns the best run that a short search finds at the drill level with flaw. It may make any other shot, anywhere.
func Foil(level *levels.Level, flaw levels.Flaw) *game.Attempt {
	p := FromStart(level, level.Standard(level.Ruleset), control.StandardMoves())
	p.Flaw = flaw
	return p.playBest(Budget{Fastest: briefSearch}, nil)
}

// playBest plays the fastest line of p that budget finds, or else the nearest miss. It returns nil if monitor stops it.
func (p *Problem) playBest(budget Budget, monitor slow.Monitor) *game.Attempt {
	result, err := New(*p).Run(budget, monitor)
	switch {
	case err != nil:
		return nil
	case result.Fastest == nil:
		return p.Play(&result.Nearest.Line)
	}
	return p.Play(result.Fastest)
}
