package progress

import "wishdir/levels"

const (
	mostScore  = 1e9
	mostLedger = 1e15
	mostCount  = 1e9
	mostLag    = 1e4 // milliseconds
)

// A column is one of an entry's optional numbers, as it is checked and packed.
type column struct {
	name        string // its key in JSON
	least, most float64
	get         func(*Entry) (value float64, present bool)
	set         func(*Entry, float64)
	unset       func(*Entry)
}

// columns may be added to in any order, as packs know them by name. A value packs
// small if it has three decimals or fewer.
var columns = []column{
	number("step", 0, 100, func(e *Entry) *int { return &e.Step }),
	optional("score", 0, mostScore, func(e *Entry) **float64 { return &e.Score }),
	flag("lower_is_best", func(e *Entry) *bool { return &e.LowerIsBest }),
	number("medal", 0, float64(levels.Gold), func(e *Entry) *levels.Medal { return &e.Medal }),
	flag("counts", func(e *Entry) *bool { return &e.Counts }),
	flag("beat_expert", func(e *Entry) *bool { return &e.BeatExpert }),
	flag("bare", func(e *Entry) *bool { return &e.Bare }),
	number("possible", -mostLedger, mostLedger, func(e *Entry) *float64 { return &e.Possible }),
	optional("left", 0, 100, func(e *Entry) **float64 { return &e.Left }),
	optional("right", 0, 100, func(e *Entry) **float64 { return &e.Right }),
	optional("key_lag", -mostLag, mostLag, func(e *Entry) **float64 { return &e.KeyLag }),
	number("jumps", 0, mostCount, func(e *Entry) *int { return &e.Jumps }),
	number("on_time", 0, mostCount, func(e *Entry) *int { return &e.OnTime }),
	number("circle_jump", 0, mostScore, func(e *Entry) *float64 { return &e.CircleJump }),
	optional("habit", 0, mostCauses-1, func(e *Entry) **levels.Cause { return &e.Habit }), // a later release may know more
	number("worth", 0, mostScore, func(e *Entry) *float64 { return &e.Worth }),
	flag("eased", func(e *Entry) *bool { return &e.Eased }),
}

// allows reports whether value is in range, which NaN never is.
func (c *column) allows(value float64) bool { return value >= c.least && value <= c.most }

func number[T ~int | ~uint8 | ~float64](name string, least, most float64, field func(*Entry) *T) column {
	return column{name, least, most,
		func(e *Entry) (float64, bool) { return float64(*field(e)), *field(e) != 0 },
		func(e *Entry, value float64) { *field(e) = T(value) },
		func(e *Entry) { *field(e) = 0 }}
}

func optional[T ~uint8 | ~float64](name string, least, most float64, field func(*Entry) **T) column {
	return column{name, least, most,
		func(e *Entry) (float64, bool) {
			if *field(e) == nil {
				return 0, false
			}
			return float64(**field(e)), true
		},
		func(e *Entry, value float64) { *field(e) = new(T(value)) },
		func(e *Entry) { *field(e) = nil }}
}

func flag(name string, field func(*Entry) *bool) column {
	return column{name, 1, 1,
		func(e *Entry) (float64, bool) { return 1, *field(e) },
		func(e *Entry, _ float64) { *field(e) = true },
		func(e *Entry) { *field(e) = false }}
}
