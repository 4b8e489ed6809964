package circle

import "wishdir/movement"

// Percentiles are the 10th, the 50th and the 90th of some figure.
type Percentiles struct{ Low, Median, High float64 }

// Players are the figures of the circle jumps in one game's real demos. docs/dev/coach.md says which.
type Players struct {
	Ruleset movement.Ruleset
	// Speed is that of the take-off, and Rate is as [RunUp.Rate].
	Speed, Rate Percentiles
}

var (
	quakeWorldPlayers = Players{movement.QuakeWorld, Percentiles{376, 422, 473}, Percentiles{143, 251, 318}}
	vq3Players        = Players{movement.VQ3, Percentiles{366, 390, 400}, Percentiles{234, 296, 342}}
	cpmPlayers        = Players{movement.CPM, Percentiles{397, 442, 467}, Percentiles{242, 357, 426}}
)

// PlayersUnder returns the real players whose floor is that of rules. For Quake they are QuakeWorld's, and for ProMode
// Quake III's. It reports false if there are none, as with haste.
func PlayersUnder(rules *movement.Rules) (Players, bool) {
	for _, players := range [...]Players{quakeWorldPlayers, vq3Players, cpmPlayers} {
		theirs := players.Ruleset.Rules()
		same := players.Ruleset.IsQuake3() == rules.Ruleset().IsQuake3()
		for _, setting := range [...]movement.Setting{movement.MaxSpeed, movement.Friction, movement.Accelerate} {
			same = same && theirs.Get(setting) == rules.Get(setting)
		}
		if same {
			return players, true
		}
	}
	return Players{}, false
}
