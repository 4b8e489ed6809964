package edit

import (
	"errors"
	"fmt"

	"wishdir/levels"
	"wishdir/movement"
)

// MostCheckpoints leaves room in a level for the finish.
const MostCheckpoints = levels.MostGates - 1

// ErrTooManyGates is why a course has no room for another checkpoint.
var ErrTooManyGates = fmt.Errorf("a course has at most %d checkpoints: delete one first", MostCheckpoints)

// A Course is a start, and the gates to pass in order.
type Course struct {
	Start levels.Spot
	Gates []Gate
	// HasFinish says that the last of the gates is the finish. Until then they are all checkpoints.
	HasFinish bool
}

// CourseOf returns the course that level states. It reports false if level is no course, or has anything that the
// marks of one cannot say, such as a round gate.
func CourseOf(level *levels.Level) (Course, bool) {
	if !level.IsCourse() || level.Race != nil {
		return Course{}, false
	}
	c := Course{Start: level.Spots[0], HasFinish: true}
	for _, stated := range level.Gates {
		gate, isPlain := gateOf(level, stated)
		if !isPlain {
			return Course{}, false
		}
		c.Gates = append(c.Gates, gate)
	}
	return c, true
}

// Checkpoints counts the gates before the finish.
func (c *Course) Checkpoints() int {
	if c.HasFinish {
		return len(c.Gates) - 1
	}
	return len(c.Gates)
}

// GateName returns the label of the gate with that index.
func (c *Course) GateName(gate int) string {
	if gate == c.Checkpoints() {
		return "Finish"
	}
	return fmt.Sprint("Checkpoint ", gate+1)
}

// Length returns the length of the straight lines from gate to gate on level. Where a gate stands at a teleporter, the
// next line begins at its exit.
func (c *Course) Length(level *levels.Level) (length float64) {
	for i, gate := range c.Gates {
		length += gate.Floor.Sub(c.LegStart(level, i)).Len()
	}
	return length
}

// LegStart returns where the way to the gate with that index begins on level: at the start or the gate before, or at
// the exit of a teleporter in that gate unless this leads further away.
func (c *Course) LegStart(level *levels.Level, gate int) movement.Vec {
	const further = 96
	if gate == 0 {
		return c.Start.Feet
	}
	before, to := c.Gates[gate-1], c.Gates[gate].Floor
	from, nearest, reach := before.Floor, to.Sub(before.Floor).Len()+further, before.Size/2
	// A teleporter that lies under the gate is for those who fall.
	for effect := range effectsNear(level, before.Floor.Add(movement.Vec{Z: reach}), reach) {
		if effect.Kind != movement.Teleport {
			continue
		}
		if exit := lastExit(level, effect); to.Sub(exit).Len() < nearest {
			from, nearest = exit, to.Sub(exit).Len()
		}
	}
	return from
}

// Measures gives the number of checkpoints and the length on level.
func (c *Course) Measures(level *levels.Level) string {
	count := fmt.Sprint(c.Checkpoints(), " checkpoints")
	if c.Checkpoints() == 0 {
		count = "no checkpoint"
	} else if c.Checkpoints() == 1 {
		count = "1 checkpoint"
	}
	return fmt.Sprintf("%s, %.0f long", count, c.Length(level))
}

// Check returns why the course cannot be played, or nil. Only the first gate must be clear of the start, so a lap may
// end where it began.
func (c *Course) Check() error {
	switch {
	case c.Checkpoints() > MostCheckpoints:
		return ErrTooManyGates
	case len(c.Gates) > 0 && c.Gates[0].admits(c.Start.Feet, c.Start.Feet) && c.Checkpoints() == 0:
		return errors.New("the start is on the finish: move one, make the finish smaller, or add a checkpoint for a lap")
	case len(c.Gates) > 0 && c.Gates[0].admits(c.Start.Feet, c.Start.Feet):
		return errors.New("the start is on checkpoint 1: move one, or make the checkpoint smaller")
	case !c.HasFinish:
		return ErrNoFinish
	}
	return nil
}

// ErrNoFinish is the fault of every course that is still being marked.
var ErrNoFinish = errors.New("the course has no finish: click on the floor where it should end")

// Level returns the course as a level on the map of base.
func (c *Course) Level(base *levels.Level) (Made, error) {
	if err := c.Check(); err != nil {
		return Made{}, err
	}
	gates := make([]levels.BoxGate, len(c.Gates))
	for i, gate := range c.Gates {
		gates[i].Label = c.GateName(i)
		gates[i].Low, gates[i].High = gate.Corners()
	}
	return madeOn(base, "course", c.Measures(base), c.Start, gates)
}
