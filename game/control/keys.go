package control

import "wishdir/movement"

// alwaysRunMove is what Quake's "Always Run" option makes of forward and back.
const alwaysRunMove = 400

// Keys are what a player or a bot holds on one tick: all of a command but the yaw, which assists and teleporters turn.
type Keys struct {
	Forward, Back, Left, Right, Jump, Run bool
	Crouch, Fire                          bool
	// Weapon is the one asked for, if any is.
	Weapon movement.Weapon
	// Pitch is how far down the view is, in degrees.
	Pitch float64
}

// StandardMoves are the game's own, with always-run on.
func StandardMoves() Moves {
	return Moves{Forward: 200, Back: 200, Side: 350, RunFactor: 2, AlwaysRun: true}
}

// Command returns what the ruleset's client sends for keys that were already held.
func (m Moves) Command(rules *movement.Rules, keys Keys, yaw float64) movement.Command {
	return m.CommandAfter(rules, keys, keys, yaw)
}

// CommandAfter returns what the ruleset's client sends for keys, when before were held on the last tick. Quake's
// counts a move key half on the tick of its press.
func (m Moves) CommandAfter(rules *movement.Rules, before, keys Keys, yaw float64) movement.Command {
	forward, back, side := m.Forward, m.Back, m.Side
	if rules.Ruleset().IsQuake3() {
		forward = movement.WalkMove
		if m.AlwaysRun != keys.Run {
			forward = movement.FullMove
		}
		back, side = forward, forward
	} else {
		if m.AlwaysRun && m.RunKind == ForwardOnly {
			forward, back = max(forward, alwaysRunMove), max(back, alwaysRunMove)
		}
		if keys.Run != (m.AlwaysRun && m.RunKind == EveryMove) {
			forward, back, side = forward*m.RunFactor, back*m.RunFactor, side*m.RunFactor
		}
	}
	share := func(was, is bool) float64 {
		if !was && rules.Ruleset() == movement.Quake {
			return ifHeld(is, 0.5)
		}
		return ifHeld(is, 1)
	}
	cmd := rules.Command(
		forward*share(before.Forward, keys.Forward)-back*share(before.Back, keys.Back),
		side*(share(before.Right, keys.Right)-share(before.Left, keys.Left)),
		yaw, keys.Jump)
	cmd.Pitch, cmd.Crouch, cmd.Fire, cmd.Weapon = rules.SentPitch(keys.Pitch), keys.Crouch, keys.Fire, keys.Weapon
	return cmd
}

// KeysOf returns the keys that cmd shows to have been held.
func KeysOf(cmd movement.Command) Keys {
	return Keys{
		Forward: cmd.Forward > 0, Back: cmd.Forward < 0, Left: cmd.Side < 0, Right: cmd.Side > 0, Jump: cmd.Jump,
		Crouch: cmd.Crouch, Fire: cmd.Fire, Weapon: cmd.Weapon, Pitch: cmd.Pitch,
	}
}

// MoveKeys returns k with only its four move keys.
func (k Keys) MoveKeys() Keys {
	return Keys{Forward: k.Forward, Back: k.Back, Left: k.Left, Right: k.Right}
}

// Moving reports whether any key is held that moves the player or works a weapon.
func (k Keys) Moving() bool {
	return k.Forward || k.Back || k.Left || k.Right || k.Jump || k.Crouch || k.Fire || k.Weapon != movement.NoWeapon
}

func ifHeld(held bool, move float64) float64 {
	if held {
		return move
	}
	return 0
}
