package compare

import (
	"fmt"
	"math"
	"strings"

	"wishdir/game/ledger"
	"wishdir/levels"
)

// Letters are what the words call the two runs, since their names may be long or alike.
var Letters = [2]string{"A", "B"}

func capital(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// Headline says which run was ahead at the last place that both reached.
func (c *Comparison) Headline() string {
	if len(c.Stretches) == 0 {
		return "One of these runs went nowhere, so there is no time to compare."
	}
	where := fmt.Sprintf("after %.0f units", c.Stretches[len(c.Stretches)-1].Legs[0].To.Distance)
	if c.lastGate != "" {
		where = "at " + strings.Replace(c.lastGate, "finish", "the finish", 1)
	}
	switch lost := c.Lost(); {
	case lost > Noticeable:
		return fmt.Sprintf("Run A is %.2f s behind run B %s.", lost, where)
	case lost < -Noticeable:
		return fmt.Sprintf("Run A is %.2f s ahead of run B %s.", -lost, where)
	}
	return "The two are level " + where + "."
}

// Findings says where the first run lost most and won most, and why, the larger first.
func (c *Comparison) Findings() (sentences []string) {
	say := func(verb string, s *Stretch) string {
		return strings.TrimSpace(fmt.Sprintf("Run A %s most from %s: %.2f s. %s", verb, strings.ToLower(s.Name), math.Abs(s.Lost()), s.Why()))
	}
	worst, best := c.Extremes()
	if worst >= 0 {
		sentences = append(sentences, say("lost", &c.Stretches[worst]))
	}
	if best >= 0 {
		sentences = append(sentences, say("won", &c.Stretches[best]))
	}
	if len(sentences) == 2 && c.Stretches[worst].Lost() < -c.Stretches[best].Lost() {
		sentences[0], sentences[1] = sentences[1], sentences[0]
	}
	return sentences
}

// Why says what held the slower run back, or returns "" if nothing stands out. What
// accounts for half of the time or more comes before the ledgers' causes.
func (s *Stretch) Why() string {
	const leastSpeed = 5 // u/s: a smaller difference explains nothing
	slower, faster, who := &s.Legs[0], &s.Legs[1], "Run "+Letters[0]
	if s.Lost() < 0 {
		slower, faster, who = faster, slower, "Run "+Letters[1]
	}
	half, further := math.Abs(s.Lost())/2, slower.Distance()-faster.Distance()
	cause, cost := costliest(slower, faster)
	entry := faster.From.Speed - slower.From.Speed
	switch {
	case math.Abs(s.Lost()) <= Noticeable:
		return ""
	case slower.falls > max(faster.falls, 1):
		return fmt.Sprintf("%s fell %d times.", who, slower.falls)
	case slower.falls > faster.falls:
		return who + " fell, and was put back."
	case slower.standing-faster.standing >= half:
		return fmt.Sprintf("%s stood still for %.2f s longer.", who, slower.standing-faster.standing)
	case further >= 1 && further >= half*faster.meanSpeed():
		return fmt.Sprintf("%s took a path %.0f units longer.", who, further)
	case entry >= leastSpeed && entry > cost && cost >= leastSpeed:
		return fmt.Sprintf("%s came in %.0f u/s slower, and lost %.0f u/s more to “%s”.", who, entry, cost, ledger.Title(cause))
	case entry >= leastSpeed && entry > cost:
		return fmt.Sprintf("%s came in %.0f u/s slower.", who, entry)
	case cost >= leastSpeed:
		return fmt.Sprintf("%s lost %.0f u/s more to “%s”.", who, cost, ledger.Title(cause))
	case slower.onFoot-faster.onFoot >= slower.Seconds()/4:
		return fmt.Sprintf("%s stayed on the ground for %.2f s longer.", who, slower.onFoot-faster.onFoot)
	}
	return ""
}

// costliest returns the cause that took most from slower beyond what it took from faster.
func costliest(slower, faster *Leg) (worst levels.Cause, cost float64) {
	for cause := range levels.CauseCount {
		if more := slower.lost[cause] - max(faster.lost[cause], 0); more > cost {
			worst, cost = cause, more
		}
	}
	return worst, cost
}
