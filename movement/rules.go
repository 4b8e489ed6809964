package movement

import "math"

// Rules are a ruleset with a value for each of its settings. Make them with
// [Ruleset.Rules]. They are a plain value: copy and compare them freely.
type Rules struct {
	ruleset Ruleset
	values  [settingCount]float64
}

// Rules returns r with the game's own settings.
func (r Ruleset) Rules() Rules {
	rules := Rules{ruleset: r}
	for s := range settingCount {
		if r.Has(s) {
			rules.values[s] = settingTable[s].defaults[r]
		}
	}
	return rules
}

// Ruleset returns the game that the rules belong to.
func (r *Rules) Ruleset() Ruleset { return r.ruleset }

// Get returns the value of s: 0 or 1 for a switch, and 0 if the ruleset lacks s.
func (r *Rules) Get(s Setting) float64 { return r.values[s] }

// On reports whether s is anything but 0.
func (r *Rules) On(s Setting) bool { return r.values[s] != 0 }

// Set changes s. If the ruleset lacks s or the value does not suit it, the
// error says what is allowed and nothing changes.
func (r *Rules) Set(s Setting, value float64) error {
	if err := s.check(r.ruleset, value); err != nil {
		return err
	}
	r.values[s] = value
	return nil
}

// PlaysLike reports whether r and other differ only in settings that have no effect.
func (r Rules) PlaysLike(other Rules) bool {
	idle := KTJump
	if r.On(ServerRules) {
		idle = FixDudJump
	}
	r.values[idle] = other.values[idle]
	return r == other
}

// TickSeconds returns the length of a tick at the rules' [TickRate]. All but
// Quake cut it to whole milliseconds, so 72 gives 13 ms there.
func (r *Rules) TickSeconds() float64 {
	rate := r.values[TickRate]
	switch {
	case !r.ruleset.mechanisms().wholeMillis:
		return 1 / rate
	case rate == 77 && !r.ruleset.IsQuake3():
		return 0.013 // 76.9 ticks a second, which QuakeWorld calls 77
	}
	return math.Floor(1000/rate) / 1000
}

// TicksPerSecond returns the rate at which ticks of [Rules.TickSeconds] keep
// pace with the clock on the wall.
func (r *Rules) TicksPerSecond() int { return int(math.Round(1 / r.TickSeconds())) }

func (r *Rules) get32(s Setting) float32 { return float32(r.values[s]) }
