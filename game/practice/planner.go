package practice

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// basicDrills are the drills that every plan in a ruleset can count on.
var basicDrills = map[movement.Ruleset]struct{ strafing, circleJump, trial string }{
	movement.Quake:      {"bunny-hop", "circle-jump", "quake-final"},
	movement.QuakeWorld: {"build-speed", "circle-jump-quakeworld", "quakeworld-final"},
	movement.VQ3:        {"full-beat", "q3-circle-jump", "strafe-pads"},
	movement.ProMode:    {"full-beat-promode", "q3-circle-jump-promode", "promode-final-promode"},
	movement.CPM:        {"full-beat-cpm", "q3-circle-jump-cpm", "promode-final-cpm"},
}

const (
	// A plan is made from the latest recentRuns of the last recentDays, and needs leastRuns.
	recentRuns, recentDays, leastRuns = 20, 30, 4

	assessmentSeconds = 120
	// At least these shares of a plan's time go to its other parts, and the rest to the sets.
	warmUpShare, revisitShare, trialShare = 0.12, 0.08, 0.2
)

// A Planner makes plans for a player. That is slow, since bots time the drills.
type Planner struct {
	Career *career.Career
	// Catalog is a copy of the career's, which the screens may change meanwhile.
	Catalog *levels.Catalog
	Ruleset movement.Ruleset
	Now     time.Time
	// Monitor may be nil. If it stops the work, the plan is not to be used.
	Monitor slow.Monitor

	knownSeconds map[*levels.File]float64
}

// Plan returns a plan that lasts for about minutes, or only its assessment if there are too few
// recent runs to go by.
func (p *Planner) Plan(minutes int) *Plan {
	plan, strafing := &Plan{Began: p.Now, Ruleset: p.Ruleset, Minutes: minutes}, p.level(basicDrills[p.Ruleset].strafing)
	if p.teach(plan) {
		return plan
	}
	if len(p.recent()) < leastRuns {
		hops := p.part(Assessment, strafing, 0.75*assessmentSeconds, leastRuns, "There are no recent runs to go by. These show your turns, your keys and your jumps.")
		plan.Parts = []Part{hops, p.part(Assessment, p.level(basicDrills[p.Ruleset].circleJump), assessmentSeconds-p.seconds(hops), 2,
			"These show your start. The rest of the plan is made from what you do in both.")}
		return plan
	}
	seconds := 60 * float64(minutes)
	plan.Parts = []Part{p.part(WarmUp, strafing, warmUpShare*seconds, 2, "Loosen your hand on plain hops. Do not try for a best yet.")}
	p.fill(plan, seconds)
	return plan
}

// Complete returns plan with all that follows its assessment.
func (p *Planner) Complete(plan Plan) *Plan {
	plan.Parts = slices.Clone(plan.Parts)
	if !p.teach(&plan) {
		p.fill(&plan, 60*float64(plan.Minutes))
	}
	return &plan
}

// teach fills plan with the First steps from where the player is, and reports false if they are past those. Sets of
// hops are of no use to someone who cannot hop yet.
func (p *Planner) teach(plan *Plan) bool {
	const secondsEach = 90 // twice what the modelled newcomer needs
	drills, why := StepsToLearn(p.Career, p.Catalog), "This is where you are in First steps."
	if len(plan.Parts) > 0 {
		why = "You did not pass those hops yet, so this goes back to where they are taught."
	}
	count := max(2, int((60*float64(plan.Minutes)-p.seconds(plan.Parts...))/secondsEach))
	for _, level := range drills[:min(len(drills), count)] {
		set := Set{Name: partNames[FirstStep], Level: level, Ruleset: level.Ruleset, Size: 1}
		plan.Parts, why = append(plan.Parts, Part{Set: set, Kind: FirstStep, Why: strings.TrimSpace(level.About + ". " + why)}), ""
	}
	return len(drills) > 0
}

// fill adds the sets, the revisits and the time trial to plan, so that it lasts for seconds.
func (p *Planner) fill(plan *Plan, seconds float64) {
	left := seconds - p.seconds(plan.Parts...)
	trial := p.trial(trialShare * left)
	left -= p.seconds(trial)

	// However long the plan, a habit gets only so many sets before it bores.
	cures, mostSets := p.cures(), 1+plan.Minutes/5
	for i := 0; i < mostSets; i++ {
		set := cures[i%len(cures)]
		if i > 0 && left-p.seconds(set) < revisitShare*seconds {
			break
		}
		if i >= len(cures) {
			set.Why = "Once more, so that it sticks."
		}
		plan.Parts, left = append(plan.Parts, set), left-p.seconds(set)
	}
	for i, other := range p.otherDrills(append(slices.Clone(plan.Parts), trial)) {
		if i > 0 && left < 2*p.attemptSeconds(other.Level) {
			break
		}
		other = p.part(other.Kind, other.Level, left, 1, other.Why)
		plan.Parts, left = append(plan.Parts, other), left-p.seconds(other)
	}
	plan.Parts = append(plan.Parts, p.trial(p.seconds(trial)+left))
}

func (p *Planner) level(id string) *levels.File {
	level, err := p.Catalog.Find(id)
	if err != nil {
		panic(err) // the IDs are constants, and the levels are embedded
	}
	return level
}

func (p *Planner) medal(level *levels.File) levels.Medal {
	return p.Career.Standing(level, p.Ruleset).Medal
}

func (p *Planner) recent() []*progress.Entry {
	results := ResultsIn(p.Career, p.Catalog, p.Ruleset)
	return results[max(firstAfter(results, p.Now.AddDate(0, 0, -recentDays)), len(results)-recentRuns):]
}

// attemptSeconds returns how long a person needs for an attempt at level, with the pause before it.
func (p *Planner) attemptSeconds(level *levels.File) float64 {
	const slower, pause = 1.4, 3
	if p.knownSeconds == nil {
		p.knownSeconds = map[*levels.File]float64{}
	}
	if p.knownSeconds[level] == 0 {
		p.knownSeconds[level] = pause
		if expert := p.Career.Expert(level, level.Standard(p.Ruleset), p.Monitor); expert != nil {
			p.knownSeconds[level] += slower * expert.Seconds()
		}
	}
	return p.knownSeconds[level]
}

func (p *Planner) seconds(parts ...Part) (seconds float64) {
	for _, part := range parts {
		seconds += float64(part.Size) * p.attemptSeconds(part.Level)
	}
	return seconds
}

// part returns a part at level that lasts for about seconds. Its attempts are no fewer than least,
// and no more than a full set.
func (p *Planner) part(kind PartKind, level *levels.File, seconds float64, least int, why string) Part {
	size := min(max(int(math.Round(seconds/p.attemptSeconds(level))), least), SetSize)
	return Part{Set: Set{Name: partNames[kind], Level: level, Ruleset: p.Ruleset, Size: size}, Kind: kind, Why: why}
}

// trial returns a time trial of about seconds: the course's own, unless the player has yet to pass
// plain strafing.
func (p *Planner) trial(seconds float64) Part {
	level := p.level(basicDrills[p.Ruleset].trial)
	if p.medal(level) == levels.NoMedal && p.medal(p.level(basicDrills[p.Ruleset].strafing)) == levels.NoMedal {
		level = p.level(levels.GapsID)
	}
	return p.part(TimeTrial, level, seconds, 1, "Put it all together against the clock, and see whether it holds.")
}

// cures returns the sets worth playing, the most useful first. There is always one.
func (p *Planner) cures() (sets []Part) {
	strafing := p.level(basicDrills[p.Ruleset].strafing)
	add := func(level *levels.File, habit coach.Habit, why string) {
		set := p.part(Cure, level, 0, SetSize, why)
		set.Instruction, set.Side = habit.Instruction, habit.Side
		sets = append(sets, set)
	}
	habits := coach.HabitsOf(p.recent(), p.Ruleset)
	_, fromDemos := SplitByPlace(p.recent())
	for _, habit := range habits[:min(len(habits), 2)] {
		why := habit.Evidence
		if habit.Worth >= 1 {
			why += fmt.Sprintf(" It is worth about %.0f u/s.", habit.Worth)
		}
		if len(fromDemos) > 0 {
			why += fmt.Sprintf(" That goes by %s from the real game too.", coach.CountOf(len(fromDemos), "run"))
		}
		// A drill about the habit alone comes first, until it has nothing left to teach.
		if alone := p.Catalog.DrillFor(habit.Cause, p.Ruleset); habit.Side == 0 && alone != nil && alone != strafing && alone.Ruleset == p.Ruleset && p.medal(alone) < levels.Gold {
			add(alone, habit, why)
			why = "Now the same in plain hops, with everything else to do as well."
		}
		add(strafing, habit, why)
	}
	if len(sets) == 0 {
		add(strafing, coach.Habit{}, "No one habit stands out, so work on doing the same every time: see how narrow the spread can be.")
	}
	return sets
}

// otherDrills returns the ruleset's drills that are in none of the parts taken: those that have
// been passed, the stalest first, and then new ones in their order.
func (p *Planner) otherDrills(taken []Part) []Part {
	last := map[string]time.Time{}
	for _, level := range p.Catalog.Drills() {
		if e := p.Career.Latest(level); e != nil {
			last[level.ID] = e.When
		}
	}
	strafes := p.medal(p.level(basicDrills[p.Ruleset].strafing)) > levels.NoMedal
	var stale, fresh, today []Part
	for _, level := range p.Career.Syllabus(p.Catalog, nil) {
		if level.Ruleset != p.Ruleset || slices.ContainsFunc(taken, func(part Part) bool { return part.Level == level }) {
			continue
		}
		course, _ := p.Catalog.CourseOf(level)
		part, medal := Part{Set: Set{Level: level}, Kind: Revisit}, p.medal(level)
		switch days := int(math.Round(dateOf(p.Now).Sub(dateOf(last[level.ID])).Hours() / 24)); {
		case course.Gentle && strafes && (medal == levels.NoMedal || medal == levels.Gold): // they are past it
		case medal == levels.NoMedal:
			part.Kind, part.Why = Fresh, "You have no medal here yet, and nothing else has gone stale."
			fresh = append(fresh, part)
		case days < 1:
			part.Why = fmt.Sprintf("You have %s here. See whether it comes again.", medal)
			today = append(today, part)
		default:
			part.Why = fmt.Sprintf("You last played it %s. See whether your %s is still there.", daysAgo(days), medal)
			stale = append(stale, part)
		}
	}
	slices.SortStableFunc(stale, func(a, b Part) int { return last[a.Level.ID].Compare(last[b.Level.ID]) })
	return slices.Concat(stale, fresh, today)
}

func daysAgo(days int) string {
	if days == 1 {
		return "yesterday"
	}
	return fmt.Sprintf("%d days ago", days)
}
