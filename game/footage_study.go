package game

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"strings"
	"time"

	"wishdir/game/internal/rebuild"
	"wishdir/game/ledger"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
)

// footageCauses are all that a demo can be blamed for. It cannot tell why its player
// stopped, or what they touched, and a side key alone is a choice.
var footageCauses = strafingCauses &^ levels.SetOf(levels.OnFoot, levels.WeakerKeys)

// mostStudied judged hops at the end of a demo are what its advice is about.
const mostStudied = 400

// study goes through some of the judged hops.
func (f *Footage) study(terms ledger.GaugeTerms, hops []DemoHop) *study {
	hops = hops[max(0, len(hops)-mostStudied):]
	s := newStudy(&f.film.Rules, terms, footageCauses)
	s.footage = f
	for i, hop := range hops {
		s.account.Add(&hop.Account)
		if i > 0 && slices.ContainsFunc(f.Hops[hops[i-1].Number:hop.Number-1], endsChain) {
			s.run.StartAfresh()
		}
		from := hop.From
		if i == 0 || hops[i-1].To != from {
			s.interrupt()
			from-- // its take-off
		}
		for tick := from; tick < hop.To; tick++ {
			t := f.film.Tick(tick)
			s.rules = f.film.RulesAt(tick)
			s.run.Under(s.rules)
			s.addWitnessed(&t, f.film.Witnessed(&t))
			s.ticks = append(s.ticks, tick)
		}
	}
	return s
}

// largestLoss stands in for a demo's best cure where none adds much. A real player steers
// by what they see, which a replay of their hand does not, so it can miss what the ledger shows.
func (s *study) largestLoss() (levels.Cause, bool) {
	const leastShare = 0.08 // of the possible gain
	for _, cause := range s.account.Ranked(leastShare*s.account.Possible, nil) {
		if s.allowed.Has(cause) && s.account.Lines[cause] > 0 {
			return cause, true
		}
	}
	return 0, false
}

func (f *Footage) adviseOnLoss(s *study, catalog *levels.Catalog) Advice {
	cause, found := s.largestLoss()
	if !found {
		return plainAdvice(nothingAdvice)
	}
	mean := f.MeanHop()
	advice := Advice{
		Headline: "Your largest loss is " + f.Title(cause, &mean) + ".", Drill: catalog.Treating(cause, s.rules.Ruleset()),
		Detail: "It took " + percent(s.account.Lines[cause]/s.account.Possible) + " of the possible gain. No one change to this run would add much, so work on it in the drill.",
	}
	advice.Cause, advice.Blames = cause, true
	return advice
}

// circleJump looks at every take-off between two positions, since the hop that follows
// one often turns too far to be judged.
func (f *Footage) circleJump(samples []Sample, from, to int) float64 {
	var best runUp
	for tick := from; tick < to && f.Keys != NoKeys; tick++ {
		before, after := &samples[tick], &samples[tick+1]
		if f.film.Event(tick) >= rebuild.JumpPad || !before.OnGround {
			best.interrupt()
			continue
		}
		best.add(after.Speed(), f.film.RulesAt(tick).Get(movement.MaxSpeed), f.film.Command(tick).Seconds, after.Jumped)
	}
	return best.takeOff
}

// hands leaves out what a demo cannot show.
func (f *Footage) hands(s *study, circleJump float64) Hands {
	h := s.hands()
	if h.CircleJump = math.Round(circleJump); f.seesOnlyPushes() {
		h.KeyLag = nil
	}
	return h
}

// noAdvice says why there can be none, or returns "".
func (f *Footage) noAdvice(judged int) string {
	switch {
	case len(f.Hops) == 0:
		return "This demo has no hops to coach."
	case f.Keys == NoKeys:
		return "This demo shows speeds and no causes, so there is no advice. One that the player recorded in their own game would show more."
	case judged < leastJudged:
		return fmt.Sprintf("Advice needs %d hops of plain strafing, and this demo has %d.", leastJudged, judged)
	}
	return ""
}

// reword puts advice in the terms of what the demo shows.
func (f *Footage) reword(cause levels.Cause, s *study, w wording) wording {
	switch h := &s.habits; {
	case cause == levels.JumpHeldDown && f.MeanHop().Crouched:
		return wording{"Let go of crouch in the air.", "It was down for " + percent(h.JumpDown) + " of each flight, which weakens your push.", "without the crouch"}
	case cause == levels.NoKey && f.seesOnlyPushes():
		return wording{"Hold only the side key that you are turning towards.",
			"Nothing pushed for " + percent(h.NoSideKey) + " of your flights. This demo cannot tell whether that was no key, the wrong key or {forward} held.", "with a push"}
	case cause == levels.Switch && f.seesOnlyPushes():
		return wording{"Change key and turn together.", fmt.Sprintf("When you changed sides, nothing pushed for about %.0f ms.", 10*math.Round(100*h.KeyError)), w.cured}
	}
	return w
}

// mayCue reports whether the hops with the numbers from one up to another show the keys as
// they were, and are all judged.
func (f *Footage) mayCue(from, to int) bool {
	for number := max(from, 1); number < to; number++ {
		if hop := f.Hop(number); hop == nil || hop.Doubt != "" || hop.Crouched {
			return false
		}
	}
	return !f.seesOnlyPushes()
}

// Is reports whether both are of one player in the same file.
func (f *Footage) Is(other *Footage) bool { return f.mark() == other.mark() }

// mark tells a player of one demo from all others.
func (f *Footage) mark() uint64 {
	hash := fnv.New64a()
	hash.Write(binary.LittleEndian.AppendUint64([]byte{byte(f.Demo.Players[f.Player].Slot)}, f.Demo.hash))
	return hash.Sum64()
}

// DemoResults returns a demo's figures as results for [Career.Claim]: one for about every drill's
// length of judged hops, so that a match weighs more than a single run. There are none if
// there is too little to judge, or the attempt is not from a demo.
func (a *Attempt) DemoResults() (results []progress.Entry) {
	const hopsEach, mostResults = 8, 8
	f := a.footage
	if f == nil || f.noAdvice(len(f.Judged())) != "" {
		return nil
	}
	judged, from := f.Judged(), 0
	parts := min(max(len(judged)/hopsEach, 1), mostResults)
	for i := range parts {
		hops := judged[len(judged)*i/parts : len(judged)*(i+1)/parts]
		s, to := f.study(a.GaugeTerms, hops), min(hops[len(hops)-1].To, a.Tick())
		e := progress.Entry{Level: Key(a.Level, a.Rules().Ruleset()), Print: f.mark(), Hands: f.hands(s, f.circleJump(a.samples, from, to)).Hands}
		s.noteHabit(&e)
		results, from = append(results, e), to
	}
	return results
}

// HasClaimed reports whether a demo's figures are in the book.
func (c *Career) HasClaimed(f *Footage) bool {
	mark := f.mark()
	return slices.ContainsFunc(c.Book.Entries(), func(e *progress.Entry) bool { return e.Print == mark && IsFromDemo(e) })
}

// Claim notes the results of a demo that is the player's own, unless the book has them.
// They earn nothing. [Career.Save] writes them.
func (c *Career) Claim(f *Footage, results []progress.Entry, now time.Time) {
	if !c.HasClaimed(f) {
		for _, e := range results {
			e.When = now
			c.Book.Note(e)
		}
	}
}

// IsFromDemo reports whether a result is from the real game.
func IsFromDemo(e *progress.Entry) bool { return strings.HasPrefix(e.Level, DemoID+".") }
