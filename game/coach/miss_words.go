package coach

import (
	"fmt"
	"math"
	"strings"

	"wishdir/game"
	"wishdir/game/coach/circle"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// Remedy says what would have made a jump that was missed. It is for a level with a landing, and names no cure but f's.
func (f Fall) Remedy() string {
	switch s := f.Shot; {
	case s != nil && (f.Thrown || s.ChangeMakes) && (s.HasChange() || s.Goal.IsTarget() && !s.Made):
		return s.Headline + " " + s.Result
	case s != nil && f.Thrown:
		return s.Facts()
	case f.Unused != movement.NoWeapon:
		unused := f.Unused
		f.Unused = movement.NoWeapon
		return fmt.Sprintf("You did not use the %s's push. Without it: %s", unused.Title(), lowerFirst(f.Remedy()))
	case f.Cure == (Cure{}):
		return f.withNoCure()
	}
	text := f.name(f.Cure)
	if f.ToFoothold {
		text = "To reach the next floor on the way, " + lowerFirst(text)
	}
	if f.Other != (Cure{}) {
		text += " Or " + lowerFirst(f.name(f.Other))
	}
	return text
}

// name returns c, a cure for f, as a sentence.
func (f Fall) name(c Cure) string {
	if c == (Cure{Faster: c.Faster}) && c.Faster > 0 {
		return fmt.Sprintf("It needed %.0f u/s more: %.0f at the take-off, and you had %.0f.", c.Faster, f.Speed+c.Faster, f.Speed)
	}
	var parts []string
	switch {
	case c.Higher > 0:
		return fmt.Sprintf("It needed a take-off %.0f higher: more speed did not make that up.", c.Higher)
	case c.Jumps && f.Kind == WentRound:
		parts = append(parts, "press {jump} on the way")
	case c.Jumps:
		parts = append(parts, "press {jump} "+describeEdge(-c.Later))
	case f.Kind == Short && c.Later > f.Early:
		parts = append(parts, fmt.Sprintf("jump %.0f later, at the very last moment", c.Later))
	case c.Later != 0:
		parts = append(parts, fmt.Sprintf("jump %.0f %s", math.Abs(c.Later), bySign(c.Later, "later", "sooner")))
	}
	if c.Turn != 0 {
		parts = append(parts, fmt.Sprintf("aim %.0f° further %s", math.Abs(c.Turn), bySign(c.Turn, "left", "right")))
	}
	if c.Faster != 0 {
		parts = append(parts, fmt.Sprintf("take off at %.0f u/s where you had %.0f", f.Speed+c.Faster, f.Speed))
	}
	text := parts[len(parts)-1]
	if len(parts) > 1 {
		text = strings.Join(parts[:len(parts)-1], ", ") + ", and " + text
	}
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func bySign(x float64, positive, negative string) string {
	if x > 0 {
		return positive
	}
	return negative
}

// describeEdge names the place that is so far before where a player runs out of floor.
func describeEdge(before float64) string {
	const near = 4
	switch before -= overhang; {
	case before < -near:
		return "at the very last moment"
	case before <= near:
		return "at the edge"
	}
	return fmt.Sprintf("%.0f before the edge", before)
}

// withNoCure is [Fall.Remedy] where nothing that was played landed.
func (f Fall) withNoCure() string {
	switch {
	case f.Kind == NoFall:
		return "Anywhere on the marked landing counts."
	case f.Kind == FloorMoved:
		return "Leave that floor before it goes."
	case f.Kind == PushedOff:
		return "Keep out of its way, or be gone before it comes."
	case f.Kind == WentRound && f.Rode:
		return "A ride does not count: the landing takes a jump across a gap, or up or down a ledge."
	case f.AmongMovers && f.Kind != WentRound && !f.Thrown:
		return "Nothing that was tried from there landed at that moment. Part of the map moves there, so another moment may do."
	case f.Kind == WentRound:
		return "That way can be walked, so it does not count: the landing takes a jump across a gap, or up or down a ledge."
	case f.Kind == NoJump:
		return "It takes a jump, but not from that edge: none from there landed, even faster or aimed at the landing."
	case f.Thrown:
		return "That flight came from a pad, a teleporter or a start in the air, so it has no take-off to change."
	case math.Abs(f.Askew) > widestTurn:
		return fmt.Sprintf("You took off %.0f° to the %s of the landing.", math.Abs(f.Askew), bySign(f.Askew, "left", "right"))
	}
	return fmt.Sprintf("It is out of reach from that take-off: %d u/s more did not land it, nor did other timing, or aiming at it.", mostExtraSpeed)
}

// adviceOnJump returns the advice on a, an attempt at one jump, for when the study names no fault.
// One jump is seldom enough for it to go by.
func adviceOnJump(a *game.Attempt) (advice Advice) {
	advice.Headline = "Do the same again, until it comes off every time."
	if a.Outcome() != judge.Finished {
		advice.Headline = LatestFall(a).Remedy()
	}
	return advice
}

// SpeedTip says where to find the speed that a jump lacked, going by advice, which is that on the
// jump. It returns "" unless speed is the only cure.
func (f Fall) SpeedTip(advice Advice) string {
	switch {
	case f.Lacked() == 0:
		return ""
	case advice.Blames && advice.IsOnRunUp() && advice.Worth < f.Lacked():
		return advice.Headline + " That is not enough alone: hop and strafe on the way too."
	case advice.Blames:
		return advice.Headline
	case advice.Circle != nil && advice.Circle.Fault != circle.Unknown:
		return advice.Circle.Headline + " Bring more speed by hopping and strafing on the way."
	}
	return "Turn into the take-off with {forward} and a side key down, or hop and strafe on the way."
}

// DescribeMade gives the figures of a's last shot, or else the speed at its last take-off, or returns "" if there was neither.
func DescribeMade(a *game.Attempt) string {
	if shots := shotsOf(a, 0).All; len(shots) > 0 {
		return shots[len(shots)-1].Facts()
	}
	takeOff, jumped := a.LatestTakeOff()
	if !jumped {
		return ""
	}
	return fmt.Sprintf("You took off at %.0f u/s.", a.Samples()[min(takeOff+1, a.Tick())].Speed())
}

// FitAdvice returns advice, unless a is at a marked jump and advice names no fault, or only the
// timing of hops that there never were. It then returns advice on the jump itself.
func FitAdvice(a *game.Attempt, advice Advice) Advice {
	if a.Level.Kind != levels.Jump || a.Level.Drill != nil || advice.IsOnShot() {
		return advice
	}
	jumps := 0
	for _, sample := range a.Samples() {
		if sample.Jumped {
			jumps++
		}
	}
	if !advice.Blames || advice.Cause == levels.LateJump && jumps < 2 {
		onJump := adviceOnJump(a)
		onJump.RunUp, onJump.Circle, onJump.Shots, onJump.Shot = advice.RunUp, advice.Circle, advice.Shots, advice.Shot
		return onJump
	}
	return advice
}
