package compare

import (
	"fmt"
	"math"
	"strings"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/ledger"
	"wishdir/levels"
)

// Letters stand for the two runs, since their names may be long or alike.
var Letters = [2]string{"A", "B"}

// runNames are what sentences call the runs.
var runNames = [2]string{"Run " + Letters[0], "Run " + Letters[1]}

// decimals returns how many the runs' times are shown with.
func (c *Comparison) decimals() int {
	if c.Span != Whole {
		return game.UsualDecimals
	}
	decimals := 3 // as DeFRaG times a demo
	for _, t := range c.Tracks {
		if demo.TrackOf(t.run) == nil {
			decimals = min(decimals, game.TimeDecimals(t.run.Level.File))
		}
	}
	return decimals
}

// shownGap returns the difference of the two times as they are shown, and its size in words.
func (c *Comparison) shownGap() (gap float64, words string) {
	decimals := c.decimals()
	gap = game.RoundTime(c.Tracks[0].End().Seconds, decimals) - game.RoundTime(c.Tracks[1].End().Seconds, decimals)
	if c.Span != Whole { // those are not shown
		gap = game.RoundTime(c.Gap(), decimals)
	}
	return gap, fmt.Sprintf("%.*f s", decimals, math.Abs(gap))
}

// Headline says which run was ahead at the last place that is compared.
func (c *Comparison) Headline() string {
	where := "at the finish"
	if c.Span == FromStart {
		where = "at the last place that both reached"
	} else if c.Span == Shared {
		where = "after the stretch that they share"
	}
	switch gap, size := c.shownGap(); {
	case gap > 0:
		return fmt.Sprintf("Run A is %s behind run B %s.", size, where)
	case gap < 0:
		return fmt.Sprintf("Run A is %s ahead of run B %s.", size, where)
	}
	return "The two are level " + where + "."
}

// Findings says where run A lost most and won most, and why, the larger first.
func (c *Comparison) Findings() (sentences []string) {
	worst, best := c.Extremes()
	order := [...]int{worst, best}
	if best == c.Decisive() {
		order = [...]int{best, worst}
	}
	for _, i := range order {
		if i < 0 || i != c.Decisive() && math.Abs(c.Sections[i].Lost()) < leastBend {
			continue
		}
		s := &c.Sections[i]
		finding := fmt.Sprintf("Run A %s most in section %d, %.2f s.", [...]string{"lost", "won"}[s.Slower()], i+1, math.Abs(s.Lost()))
		if len(c.Sections) == 1 {
			finding = "No one place stands out."
		}
		sentences = append(sentences, finding+" "+s.Why())
	}
	return sentences
}

// Notes says what else there is to know about the comparison: how much is compared, and where the routes part.
func (c *Comparison) Notes() (sentences []string) {
	a, b := c.Tracks[0], c.Tracks[1]
	if c.Span == Shared {
		sentences = append(sentences, fmt.Sprintf("They have no start line in common, so both clocks start where the paths join: %.1f s into run A, and %.1f s into run B.", a.Began, b.Began))
	} else if c.Span == FromStart && a.finished != b.finished {
		unfinished := runNames[0]
		if a.finished {
			unfinished = runNames[1]
		}
		sentences = append(sentences, unfinished+" did not finish.")
	}
	if isOneLevel(a.run, b.run) && game.ScoreOf(a.run.Level.File) != levels.Time {
		sentences = append(sentences, "This drill is not scored by time, so the run that is ahead may have the lower score.")
	}
	if len(c.Partings) > 0 {
		const mostNamed = 3
		var spans []string
		for _, p := range c.Partings[:min(len(c.Partings), mostNamed)] {
			spans = append(spans, "from "+p.Legs[0].When())
		}
		if more := len(c.Partings) - len(spans); more > 0 {
			spans = append(spans, "in "+game.Count(float64(more), "more place"))
		}
		sentences = append(sentences, "The routes part "+listed(spans)+" on A's clock. The gap in between is only an estimate.")
	}
	return sentences
}

// listed joins parts, of which there is at least one, with commas and a last "and".
func listed(parts []string) string {
	if last := len(parts) - 1; last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
	return parts[0]
}

// When says from when to when the leg lasts, on its run's clock.
func (l *Leg) When() string { return fmt.Sprintf("%.1f to %.1f s", l.From.Seconds, l.To.Seconds) }

// Summary says what run A lost or won in the section, and how that splits into line and speed.
func (s *Section) Summary() string {
	outcome := func(lost float64) string {
		if math.Abs(lost) <= Noticeable {
			return "lost nothing"
		} else if lost < 0 {
			return fmt.Sprintf("won %.2f s", -lost)
		}
		return fmt.Sprintf("lost %.2f s", lost)
	}
	return fmt.Sprintf("Run A %s here: it %s by its line, and %s by its speed.", outcome(s.Lost()), outcome(s.Line), outcome(s.Speed))
}

// Why says what held the slower run back.
func (s *Section) Why() string {
	if math.Abs(s.Lost()) <= Noticeable {
		return "The two are level here."
	}
	why := runNames[s.Slower()] + " " + s.fault()
	if r := s.Reason; r.before != nil {
		why += fmt.Sprintf(": in section %d it %s", r.since, r.before.happening())
	} else if r.Cause == Entry && r.since > 0 {
		why += fmt.Sprint(", mostly carried over from section ", r.since)
	} else if r.Cause == Entry && r.since == 0 && s.Legs[0].From.Seconds > 0 {
		why += ", mostly carried over from the start"
	}
	return why + "."
}

// fault says what the slower run did, in words that can follow any name. If no cause stands out, it says what was measured.
func (s *Section) fault() string {
	r, slower, quicker := s.Reason, &s.Legs[s.Slower()], &s.Legs[1-s.Slower()]
	switch r.Cause {
	case Fall:
		if slower.falls > 1 {
			return fmt.Sprintf("had to go back %d times", slower.falls)
		}
		return "had to go back and try again"
	case Standing:
		return fmt.Sprintf("stood still for %.2f s longer", r.Amount)
	case Mover:
		return fmt.Sprintf("spent %.2f s longer on a door, a lift or a moving floor", r.Amount)
	case AnotherRoute:
		if r.Amount < 0 {
			return fmt.Sprintf("took another route, %.0f units shorter but slower", -r.Amount)
		}
		return fmt.Sprintf("took another route, %.0f units longer", r.Amount)
	case Climb:
		return fmt.Sprintf("took %.2f s longer over a climb or a drop", r.Amount)
	case LongerLine:
		return fmt.Sprintf("took a line %.0f units longer", r.Amount)
	case Entry:
		if slower.From.Seconds == 0 {
			return fmt.Sprintf("started %.0f u/s slower", r.Amount)
		}
		return fmt.Sprintf("came in %.0f u/s slower", r.Amount)
	case Wall, Push, Water, Ground, Air:
		return r.happening()
	}
	if slowerBy := quicker.MeanSpeed() - slower.MeanSpeed(); s.Speed*s.Lost() >= s.Line*s.Lost() && slowerBy >= 0.5 {
		return fmt.Sprintf("went %.0f u/s slower on average", slowerBy)
	}
	return fmt.Sprintf("took %.2f s longer", math.Abs(s.Lost()))
}

// happening says what changed the speed, for a reason whose cause did that.
func (r Reason) happening() string {
	switch {
	case r.Cause == Wall:
		return fmt.Sprintf("lost %.0f u/s more by hitting something", r.Amount)
	case r.Cause == Push:
		return r.change() + " from a pad or a weapon"
	case r.Cause == Water:
		return r.change() + " in water"
	case r.Cause == Ground:
		return r.change() + " on the ground"
	case r.hasHabit:
		return fmt.Sprintf("%s in the air, mostly by “%s”", r.change(), ledger.Title(r.habit))
	}
	return r.change() + " in the air"
}

// change says what the cause did to the slower run's speed, against the quicker's.
func (r Reason) change() string {
	switch mine, theirs := math.Round(r.changes[0]), math.Round(r.changes[1]); {
	case mine >= 0:
		return fmt.Sprintf("gained %.0f u/s less", r.Amount)
	case theirs <= 0:
		return fmt.Sprintf("lost %.0f u/s more", r.Amount)
	default:
		return fmt.Sprintf("lost %.0f u/s, against a gain of %.0f,", -mine, theirs)
	}
}
