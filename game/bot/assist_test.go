package bot

import (
	"testing"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
)

// Each mix of assists makes a player who does only the rest gain speed.
func TestAssists(t *testing.T) {
	field := builtIn(t, levels.FieldID)
	for _, ruleset := range movement.Rulesets() {
		for assists := levels.Set[levels.Assist](1); assists <= levels.AllAssists; assists++ {
			rules, moves := field.Standard(ruleset), control.StandardMoves()
			helper, state, yaw := Assistant{Assists: assists}, field.Spawn(ruleset, field.Spots[0]), 90.0
			for seconds := 0.0; seconds < 8; seconds += rules.TickSeconds() {
				keys := control.Keys{Forward: true, Jump: state.OnGround && seconds > 0.3 && (seconds < 0.35 || !assists.Has(levels.AutoHop))}
				if seconds > 0.3 && !assists.Has(levels.AutoKeys) {
					keys.Left, keys.Forward = true, ruleset.IsQuake3()
				}
				if seconds > 0.3 && !assists.Has(levels.AutoTurn) {
					turnRate := 150.0
					if ruleset.IsQuake3() {
						turnRate = 30
					}
					yaw += turnRate * rules.TickSeconds()
				}
				keys, yaw = helper.Help(&rules, moves, &state, keys, yaw)
				state, _ = movement.Step(&rules, field.World, state, moves.Command(&rules, keys, yaw))
			}
			if speed := state.Velocity.Speed(); speed < 420 {
				t.Errorf("%s with %v: only %.0f u/s", ruleset, assists.Members(), speed)
			}
		}
	}
}
