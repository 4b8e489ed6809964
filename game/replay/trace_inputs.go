package replay

import (
	"errors"
	"fmt"
	"math"

	"wishdir/movement"
)

// The columns of an input row. Those from pitch on may be left off its end.
const (
	secondsColumn = iota
	forwardColumn
	sideColumn
	yawColumn
	jumpColumn
	pitchColumn
	crouchColumn
	fireColumn
	weaponColumn
	columnCount
)

// rowOf returns cmd as a row, which is short unless it needs the later columns.
func rowOf(cmd movement.Command) []number {
	row := []number{
		number(cmd.Seconds), number(cmd.Forward), number(cmd.Side), number(cmd.Yaw), bit(cmd.Jump),
		number(cmd.Pitch), bit(cmd.Crouch), bit(cmd.Fire), number(cmd.Weapon),
	}
	if [columnCount - pitchColumn]number(row[pitchColumn:]) == [columnCount - pitchColumn]number{} {
		return row[:pitchColumn]
	}
	return row
}

func (f *traceFile) readInputs(t *Trace) (err error) {
	t.Commands = make([]movement.Command, len(f.Inputs))
	for i, row := range f.Inputs {
		if t.Commands[i], err = commandOf(row, t.Rules.Ruleset()); err != nil {
			return fmt.Errorf("input %d: %w", i+1, err)
		}
	}
	return nil
}

func commandOf(cells []number, ruleset movement.Ruleset) (movement.Command, error) {
	if !isRow(cells, min(max(len(cells), pitchColumn), columnCount)) {
		return movement.Command{}, errors.New("a row must be 5 numbers: seconds, forward, side, yaw, jump; and may go on with pitch, crouch, fire, weapon")
	}
	var row [columnCount]number
	copy(row[:], cells)
	for column, key := range [columnCount]string{jumpColumn: "jump", crouchColumn: "crouch", fireColumn: "fire"} {
		if key != "" && row[column] != 0 && row[column] != 1 {
			return movement.Command{}, fmt.Errorf("%s must be 0 or 1, not %g", key, row[column])
		}
	}
	weapon, err := weaponOf(row[weaponColumn], ruleset)
	if err != nil {
		return movement.Command{}, err
	}
	cmd := movement.Command{
		Seconds: float64(row[secondsColumn]), Forward: float64(row[forwardColumn]), Side: float64(row[sideColumn]),
		Yaw: float64(row[yawColumn]), Pitch: float64(row[pitchColumn]),
		Jump: row[jumpColumn] == 1, Crouch: row[crouchColumn] == 1, Fire: row[fireColumn] == 1, Weapon: weapon,
	}
	return cmd, checkCommand(ruleset, cmd)
}

func checkCommand(ruleset movement.Ruleset, cmd movement.Command) error {
	shortest, largestMove, steepest := 0.001, float64(math.MaxInt16), 90.0
	if ruleset == movement.Quake {
		shortest = 0.0001
	} else if ruleset.IsQuake3() {
		largestMove, steepest = movement.FullMove, 1e9 // its tick limits the pitch
	}
	if cmd.Seconds < shortest || cmd.Seconds > 1 {
		return fmt.Errorf("a tick must last from %g to 1 seconds, not %g", shortest, cmd.Seconds)
	}
	for _, move := range [...]float64{cmd.Forward, cmd.Side} {
		if math.Abs(move) > largestMove {
			return fmt.Errorf("a move in %s must be within ±%g, not %g", ruleset, largestMove, move)
		}
		if ruleset.IsQuake3() && move != math.Trunc(move) {
			return fmt.Errorf("a move in %s must be a whole number, not %g", ruleset, move)
		}
	}
	if math.Abs(cmd.Yaw) > 1e9 {
		return fmt.Errorf("the yaw must be within ±1e9 degrees, not %g", cmd.Yaw)
	}
	if math.Abs(cmd.Pitch) > steepest {
		return fmt.Errorf("the pitch must be within ±%g degrees, not %g", steepest, cmd.Pitch)
	}
	return nil
}
