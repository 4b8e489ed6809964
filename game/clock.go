package game

import (
	"fmt"
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// ClockStart returns the position at which the clock last started, and 0 and false if it is still
// waiting for a map's start line. Without such a line it starts with the attempt.
func (a *Attempt) ClockStart() (int, bool) {
	if !a.Level.Timers.Start {
		return 0, true
	}
	return a.now.Judge.ClockStart()
}

// ClockSeconds returns the time on the clock, which differs from [Attempt.Seconds] only on a
// map with a start line.
func (a *Attempt) ClockSeconds() float64 {
	from, started := a.ClockStart()
	switch {
	case !a.Level.Timers.Start:
		return a.Seconds()
	case !started:
		return 0
	}
	return float64(a.now.Tick-from) * a.run.Rules.TickSeconds()
}

// Split returns the clock's time at the map's checkpoint with that number, and false if it has not
// been passed.
func (a *Attempt) Split(checkpoint int) (float64, bool) {
	ticks, passed := a.now.Judge.Split(checkpoint)
	return float64(ticks) * a.run.Rules.TickSeconds(), passed
}

// UsualDecimals is how many decimals a time has, unless [TimeDecimals] gives its level more.
const UsualDecimals = 2

// TimeDecimals returns the number of decimals to which level's times are kept and shown. DeFRaG's
// and KTX's are milliseconds.
func TimeDecimals(level *levels.File) int {
	if level.Kind == levels.Timed && level.Ruleset.IsQuake3() || level.Race != nil {
		return 3
	}
	return UsualDecimals
}

// FormatTime writes seconds as a time at level, with its unit.
func FormatTime(level *levels.File, seconds float64) string {
	return formatSeconds(seconds, TimeDecimals(level))
}

func formatSeconds(seconds float64, decimals int) string {
	return fmt.Sprintf("%.*f s", decimals, RoundTime(seconds, decimals))
}

// RoundTime rounds seconds to decimals as a score is, with a half going up. Every time that is
// shown goes through it, since formatting alone takes 1.625 to 1.62.
func RoundTime(seconds float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(seconds*scale) / scale
}

// SecondsBehind returns the time mine less theirs, as the two are shown at level.
func SecondsBehind(level *levels.File, mine, theirs float64) float64 {
	decimals := TimeDecimals(level)
	return RoundTime(mine, decimals) - RoundTime(theirs, decimals)
}

// DescribeGap says how the time mine at level stands against theirs, which is that of rival.
func DescribeGap(level *levels.File, mine, theirs float64, rival string) string {
	switch behind := SecondsBehind(level, mine, theirs); {
	case behind > 0:
		return fmt.Sprintf("%.*f behind %s", TimeDecimals(level), behind, rival)
	case behind < 0:
		return fmt.Sprintf("%.*f ahead of %s", TimeDecimals(level), -behind, rival)
	}
	return "level with " + rival
}

// startsFairly reports whether a began where a run that counts may begin: at the level's own start,
// or at any standstill if a start line starts the clock.
func startsFairly(a *Attempt) bool {
	level, start := a.Level, &a.run.Start
	return level.Kind == levels.FreePlay || level.Timers.Start && isFairStandstill(a, start) || *start == level.Spawn(a.run.Rules.Ruleset(), level.Spots[0])
}

// isFairStandstill reports whether the player in s stands still, with no more than a's level gives to one who is put there or at
// its start: nothing picked up, and nothing set off.
func isFairStandstill(a *Attempt, s *movement.State) bool {
	if !isStandstill(*s) {
		return false
	}
	level, ruleset := a.Level, a.run.Rules.Ruleset()
	here := level.Spawn(ruleset, levels.Spot{Feet: s.Origin.Sub(movement.Vec{Z: ruleset.RestHeight()}), Airborne: true, Gear: level.Spots[0].Gear})
	return !level.World.IsAhead(s, &here) || level.World.Moves() && !level.World.IsAhead(s, new(level.Settled(ruleset, level.Spots[0])))
}

// startsWithOwnGear reports whether a began with the weapons and the haste that its level's start gives.
func startsWithOwnGear(a *Attempt) bool {
	given := a.Level.Spots[0].Gear.In(a.run.Rules.Ruleset())
	return a.run.Start.Weapons == given.Weapons && a.run.Start.Haste == given.Haste
}

func isStandstill(s movement.State) bool {
	return s.OnGround && s.Velocity == movement.Vec{} && s.LandingMillis == 0 && s.JumpMillis == 0 && !s.KnockedBack && s.MissileCount == 0
}
