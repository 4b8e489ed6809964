package shot

import (
	"fmt"
	"math"
	"strings"

	"wishdir/movement"
)

// Detail returns the result and the facts together.
func (s *Study) Detail() string {
	if !s.Replayed { // the facts are the headline
		return s.Result
	}
	return strings.TrimSpace(s.Result + " " + s.Facts())
}

// word fills in the texts of s.
func (s *Study) word() {
	switch {
	case s.HasChange():
		s.Headline, s.Result = s.instruction(), s.result()
	case !s.Replayed:
		s.Headline, s.Result = s.Facts(), "Playing it again does not give the same push, so there is no change to name."
		if s.OnOpenGround {
			s.Result = "A level floor alone does not explain that push, so there is no change to name without the map."
		}
	case s.Made:
		s.Headline = "That shot reaches " + s.target() + ": do the same again."
	case s.Goal.IsTarget():
		s.Headline, s.Result = "Fire from another place, or at another speed.", "From there, no timing or aim that was tried reaches "+s.target()+"."
	case s.Weapon == movement.GrenadeLauncher:
		s.Headline = fmt.Sprintf("A sound grenade jump: no small change of the jump's timing adds much %s.", s.Goal)
	default:
		s.Headline = fmt.Sprintf("A sound shot: no small change of timing or pitch adds much %s.", s.Goal)
	}
}

func (s *Study) target() string { return "the " + s.Goal.String() }

// instruction returns the change as a sentence. It gives the figure to aim at too, since "sooner" alone chases one try's wobble.
func (s *Study) instruction() string {
	c, isGrenade := s.Change, s.Weapon == movement.GrenadeLauncher
	var parts []string
	millis, when := math.Abs(s.LaterMillis), bySign(s.LaterMillis, "later", "sooner")
	switch {
	case c.Jumps && isGrenade:
		parts = append(parts, "jump just before the grenade bursts")
	case c.Jumps:
		parts = append(parts, "jump just before you fire")
	case c.Later != 0 && isGrenade:
		parts = append(parts, fmt.Sprintf("jump %.0f ms %s, %s", millis, when, describeDelay(-s.DelayMillis, "the burst")))
	case c.Later != 0 && s.IsTimed():
		parts = append(parts, fmt.Sprintf("fire %.0f ms %s, %s", millis, when, describeDelay(s.DelayMillis, "the jump")))
	case c.Later != 0:
		parts = append(parts, fmt.Sprintf("fire %.0f ms %s", millis, when))
	}
	if c.Down != 0 {
		parts = append(parts, fmt.Sprintf("look %.0f° %s, at %s", math.Abs(c.Down), bySign(c.Down, "lower", "higher"), DescribePitch(s.BestPitch)))
	}
	if c.Left != 0 {
		parts = append(parts, fmt.Sprintf("aim the shot %.0f° further %s", math.Abs(c.Left), bySign(c.Left, "left", "right")))
	}
	text := strings.Join(parts, ", and ")
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

// result says what the change did in the replay.
func (s *Study) result() string {
	own, changed := math.Round(s.Goal.Of(&s.Own)), math.Round(s.Goal.Of(&s.Changed))
	opening := "With that, the same inputs"
	if s.OnOpenGround {
		opening = "With that, on open ground, the same inputs"
	}
	switch {
	case s.Made:
		return "You made it with little to spare, and that leaves more room for error."
	case s.ChangeMakes:
		return fmt.Sprintf("%s reach %s.", opening, s.target())
	case s.Goal.IsTarget():
		return fmt.Sprintf("%s come %.0f nearer, and still miss by %.0f.", opening, s.Own.Miss-s.Changed.Miss, s.Changed.Miss)
	case s.Goal == Speed:
		return fmt.Sprintf("%s give %.0f u/s in place of %.0f.", opening, changed, own)
	case s.Goal == Distance:
		return fmt.Sprintf("%s fly %.0f in place of %.0f.", opening, changed, own)
	}
	return fmt.Sprintf("%s rise %.0f in place of %.0f.", opening, changed, own)
}

// Facts says how s went.
func (s *Shot) Facts() string {
	text := fmt.Sprintf("You fired %s, at %s", s.Timing(), DescribePitch(s.Pitch))
	if s.Weapon == movement.GrenadeLauncher {
		text = "The grenade burst " + s.Timing()
	}
	switch {
	case s.Push == 0:
		return text + ", and it did not push you."
	case s.Health > 0:
		text += fmt.Sprintf(": %.0f%% of a full push, for %d health.", 100*s.Share, s.Health)
	default:
		text += fmt.Sprintf(": %.0f%% of a full push.", 100*s.Share)
	}
	if s.Jump == Lost {
		text += " The blast lifted you first, so the jump was lost."
	}
	return text
}

// Timing says when s was fired, or when a grenade burst, as in "28 ms after the jump".
func (s *Shot) Timing() string {
	switch s.Jump {
	case Standing:
		return "with no jump"
	case Flying:
		return "in flight"
	}
	return describeDelay(s.Millis(), "the jump")
}

// describeDelay names the moment that is millis after event.
func describeDelay(millis float64, event string) string {
	if millis == 0 {
		return "with " + event
	}
	return fmt.Sprintf("%.0f ms %s %s", math.Abs(millis), bySign(millis, "after", "before"), event)
}

// DescribePitch writes pitch in whole degrees, as in "80° down".
func DescribePitch(pitch float64) string {
	return fmt.Sprintf("%.0f° %s", math.Abs(math.Round(pitch)), bySign(pitch+0.5, "down", "up"))
}

func bySign(x float64, positive, negative string) string {
	if x > 0 {
		return positive
	}
	return negative
}
