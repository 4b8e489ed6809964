package shot

import (
	"cmp"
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
	case s.Goal.IsTarget() && s.hasBurst:
		s.Headline, s.Result = "Put the grenade in another place, or come at another speed.", "Where it lay, no timing or place that was tried reaches "+s.target()+"."
	case s.Goal.IsTarget():
		s.Headline, s.Result = "Fire from another place, or at another speed.", "From there, no timing or aim that was tried reaches "+s.target()+"."
	case s.hasBurst && s.Push == 0:
		s.Headline = "Put the grenade where you can get to it."
	case s.hasBurst:
		s.Headline = fmt.Sprintf("A sound grenade jump: no small change of timing or place adds much %s.", s.Goal)
	default:
		s.Headline = fmt.Sprintf("A sound shot: no small change of timing or pitch adds much %s.", s.Goal)
	}
}

func (s *Study) target() string { return "the " + s.Goal.String() }

// instruction returns the change as a sentence. It gives the figure to aim at too, since "sooner" alone chases one try's wobble.
func (s *Study) instruction() string {
	c, isGrenade := s.Change, s.hasBurst
	var parts []string
	millis, when := math.Abs(s.LaterMillis), bySign(s.LaterMillis, "later", "sooner")
	switch {
	case c.Jumps && isGrenade:
		parts = append(parts, "jump "+describeDelay(-s.DelayMillis, "the burst"))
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
	if c.Move != (movement.Vec{}) {
		parts = append(parts, s.describeMove())
	}
	text := strings.Join(parts, ", and ")
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

// describeMove words the change of place.
func (s *Study) describeMove() string {
	move := s.Moved.describe(1, "further forward", "further back", "to the left", "to the right")
	move = strings.Replace(move, " ", " units ", 1)
	if s.running {
		return fmt.Sprintf("be %s when the grenade bursts, with it %s", move, s.BestLie)
	}
	return fmt.Sprintf("stand %s, with the grenade %s", move, s.BestLie)
}

// String says where a grenade at o is, as in "24 behind you and 10 to your left".
func (o Offset) String() string {
	return cmp.Or(o.describe(placeStep/2, "in front of you", "behind you", "to your left", "to your right"), "right under you")
}

// Brief is [Offset.String] for a table, as in "24 behind, 10 left".
func (o Offset) Brief() string {
	return cmp.Or(strings.Replace(o.describe(placeStep/2, "in front", "behind", "left", "right"), " and", ",", 1), "right under you")
}

// describe words the parts of o with the names of the four ways. It leaves out one under least, or slight beside the other.
func (o Offset) describe(least float64, ahead, behind, left, right string) string {
	const slight = 0.1
	var parts []string
	if least = max(least, min(placeStep/2, slight*math.Hypot(o.Ahead, o.Left))); math.Abs(o.Ahead) >= least {
		parts = append(parts, fmt.Sprintf("%.0f %s", math.Abs(o.Ahead), bySign(o.Ahead, ahead, behind)))
	}
	if math.Abs(o.Left) >= least {
		parts = append(parts, fmt.Sprintf("%.0f %s", math.Abs(o.Left), bySign(o.Left, left, right)))
	}
	return strings.Join(parts, " and ")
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
	if s.hasBurst {
		text = fmt.Sprintf("The grenade burst %s, %s", s.Timing(), s.Lie)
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
