package coach

import (
	"fmt"

	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/levels"
)

// A waterLoss sums up what liquids did to a run.
type waterLoss struct {
	seconds, swum float64
	// lost is the speed that they took from hopping or running: a swimmer's own stops and starts
	// are not in it.
	lost float64

	leastSpeed float64 // since going in
	inLiquid   bool
}

func (w *waterLoss) add(t *ledger.Tick) {
	if !t.Wet() {
		// Bobbing up for a moment is not getting out.
		w.inLiquid = w.inLiquid && !t.After.OnGround && !t.Report.Jumped
		return
	}
	if !w.inLiquid {
		w.inLiquid, w.leastSpeed = true, t.Before.Velocity.Speed()
	}
	if speed := max(t.After.Velocity.Speed(), swimmingSpeed); speed < w.leastSpeed {
		w.lost, w.leastSpeed = w.lost+w.leastSpeed-speed, speed
	}
	w.seconds += t.Command.Seconds
	if t.Afloat() {
		w.swum += t.Command.Seconds
	}
}

// swimmingSpeed is about the fastest that any ruleset swims, in u/s.
const swimmingSpeed = 220

// blamesWater reports whether there is more to say of the water than of the technique. If hasFault
// says that there is a fault to name, that takes a run which was mostly wet.
func (s *analysis) blamesWater(hasFault bool) bool {
	w := &s.water
	switch {
	case !s.allowed.Has(levels.Water) || w.seconds == 0:
		return false
	case hasFault:
		return w.seconds > s.habits.Hopping+s.habits.OnFoot
	}
	return w.seconds >= 0.2*s.habits.Seconds || w.lost >= 0.1*max(s.habits.MeanSpeed, judge.RunningSpeed)
}

func (s *analysis) adviseOnWater(catalog *levels.Catalog) Advice {
	w := &s.water
	advice := Advice{Headline: "Keep out of the water: jump over it, or go round."}
	advice.Detail = fmt.Sprintf("It slowed you for %.1f s, whatever your keys did.", w.seconds)
	if w.swum > w.seconds/2 {
		advice.Detail = fmt.Sprintf("You swam for %.1f s, where strafing does not help. To get out, hold {forward} and {jump}, and face a low ledge.", w.swum)
		advice.Drill = catalog.DrillFor(levels.Water, s.rules.Ruleset())
	}
	advice.Cause, advice.Blames = levels.Water, true
	return advice
}
