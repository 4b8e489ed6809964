package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A number is a cell of a row. Anything that is neither a finite number nor a
// boolean reads as NaN, so that the row's check can say which row is wrong.
type number float64

func (n *number) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseFloat(string(text), 64)
	switch word := string(text); {
	case word == "true" || word == "false":
		*n = bit(word == "true")
	case err != nil:
		*n = number(math.NaN())
	default:
		*n = number(value)
	}
	return nil
}

func bit(on bool) number {
	if on {
		return 1
	}
	return 0
}

// A flag is true or false, or 1 or 0.
type flag bool

func (f *flag) UnmarshalJSON(text []byte) error {
	var n number
	if err := n.UnmarshalJSON(text); err != nil || n != 0 && n != 1 {
		return fmt.Errorf(`"on_ground", "slick", "haste" and "entities" must be true or false, not %s`, textfile.Plain(string(text), 40))
	}
	*f = n == 1
	return nil
}

func isRow(row []number, length int) bool {
	return len(row) == length && !slices.ContainsFunc(row, func(n number) bool { return math.IsNaN(float64(n)) })
}

func vec(row []number) movement.Vec {
	return movement.Vec{X: float64(row[0]), Y: float64(row[1]), Z: float64(row[2])}
}

// explainJSON gives err, from decoding text, a line number, and takes Go's types out of it.
func explainJSON(text string, err error) error {
	line := func(offset int64) int { return strings.Count(text[:min(int(offset), len(text))], "\n") + 1 }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: this is not valid JSON: %v", line(syntax.Offset), syntax)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fmt.Errorf("the file holds a JSON %s, where an object is needed", mismatch.Value)
		}
		return fmt.Errorf("line %d: %q cannot be a JSON %s", line(mismatch.Offset), mismatch.Field, mismatch.Value)
	}
	return err
}
