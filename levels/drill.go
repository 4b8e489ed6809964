package levels

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A Score is what a run is measured by.
type Score uint8

// The scores. Only Time is better when it is lower.
// Append-only: a level's fingerprint holds their numbers.
const (
	Time         Score = iota // seconds to the finish
	Speed                     // the least speed at the scored gates, or at the finish
	AverageSpeed              // from the first gate to the finish, as the crow flies between gates
	GatesPassed               // however the run ends
	CleanHops                 // jumps on the first tick after a landing
)

var scoreNames = []string{"time", "speed", "average_speed", "gates", "clean_hops"}

// Better reports whether a beats b.
func (s Score) Better(a, b float64) bool {
	if s == Time {
		return a < b
	}
	return a > b
}

// A Medal is earned by a score.
type Medal uint8

// The medals. Append-only: progress stores their numbers.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// String returns "none", "bronze", "silver" or "gold".
func (m Medal) String() string { return [...]string{"none", "bronze", "silver", "gold"}[m] }

// Pinned says which move speeds a drill plays with, whatever the player's own are.
type Pinned uint8

// The pinned moves.
const (
	OwnMoves   Pinned = iota
	WalkMoves         // always-run off: 200/350, and 400/700 with the run key
	PowerMoves        // always 400/700
)

var pinnedNames = []string{"own", "walk", "400/700"}

// A Drill is the lesson that a level teaches. Its texts may hold the names of
// actions in braces, such as {jump}, which stand for the player's own keys.
type Drill struct {
	Course string
	Order  int

	Idea, Goal string
	Quote      string // a figure that players quote for this skill
	Tip        string // the advice when no cause with a prompt explains a run
	FallTip    string // the advice after a fall, where speed is not what was lacking
	// Prompts are the cues for the causes that the drill is about. With none,
	// the coach uses its own.
	Prompts [CauseCount]string

	// GateName is what the words call a gate, such as "tile".
	GateName string

	Score     Score
	Marks     [3]float64 // the scores for bronze, silver and gold
	TimeLimit float64    // seconds

	// Assists and Moves are the drill's own terms, and cost no medal.
	Assists Set[Assist]
	Moves   Pinned
	Meter   Meter
	Steps   []Step

	// Treats lists the causes for which the coach recommends this drill.
	Treats []Cause
	Foil   Flaw
	// Allows lists the shortcuts that are the drill's own skill.
	Allows []Shortcut
}

// HasPrompts reports whether the drill has cues of its own.
func (d *Drill) HasPrompts() bool { return d.Prompts != [CauseCount]string{} }

// A Step is one way to play a drill. Later steps have less help.
type Step struct {
	Title, Text string
	Assists     Set[Assist] // on top of the drill's
	Pace        float64     // 1 is full speed
	Instruments Set[Instrument]
}

// Counts reports whether a run of the step can earn a medal.
func (s *Step) Counts() bool { return s.Assists == 0 && s.Pace == 1 }

// MainStep returns the index of the first step that counts.
func (d *Drill) MainStep() int {
	return slices.IndexFunc(d.Steps, func(s Step) bool { return s.Counts() })
}

// Medal returns the medal that score earns.
func (d *Drill) Medal(score float64) Medal {
	medal := NoMedal
	for medal < Gold && !d.Score.Better(d.Marks[medal], score) {
		medal++
	}
	return medal
}

const (
	// LongestRun is the greatest time limit, in seconds.
	LongestRun = 600
	// SlowestPace is the slowest slow motion.
	SlowestPace = 0.25
)

var (
	placeholder      = regexp.MustCompile(`\{([^{}]*)\}`)
	placeholderNames = []string{"forward", "back", "left", "right", "jump", "run", "turn_left", "turn_right", "restart", "rewind", TurnPlaceholder,
		"fire", "crouch", "look_up", "look_down", "rocket", "grenade", "plasma"}
)

const plainGateName = "gate"

// TurnPlaceholder is the name in braces that stands for what the player turns with, such as "the mouse".
const TurnPlaceholder = "turn"

// FillKeys replaces each action in braces in text with what label returns for its name.
func FillKeys(text string, label func(action string) string) string {
	return placeholder.ReplaceAllStringFunc(text, func(match string) string { return label(match[1 : len(match)-1]) })
}

// checkKeys records a fault in key for each name in braces in text that is no action.
func checkKeys(t *textfile.Table, key, text string) {
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		if !slices.Contains(placeholderNames, match[1]) {
			t.Fail(key, "%s is not an action; %s", match[0], textfile.Suggest(match[1], placeholderNames))
		}
	}
}

// readTextWithKeys reads text that may name actions in braces.
func readTextWithKeys(t *textfile.Table, key string, dst *string, letters int) {
	t.Text(key, dst, letters)
	checkKeys(t, key, *dst)
}

// readDrill reads the [drill] of file. It returns the drill that variants build on, and a copy for each of
// rulesets with that ruleset's medals.
func readDrill(file *textfile.Table, rulesets []movement.Ruleset, variants []variant, gates []Gate) (*Drill, map[movement.Ruleset]*Drill) {
	t := file.Table("drill")
	d := Drill{TimeLimit: 60}
	t.Require("idea", "goal", "medals")
	d.readCourse(t)
	d.readTexts(t)
	textfile.Choice(t, "score", &d.Score, scoreNames)
	t.Number("time_limit", &d.TimeLimit, 1, LongestRun)
	readSet(t, "assists", &d.Assists, assistNames)
	textfile.Choice(t, "moves", &d.Moves, pinnedNames)
	textfile.Choice(t, "meter", &d.Meter, meterNames)
	textfile.Choices(t, "treats", &d.Treats, causeNames)
	textfile.Choice(t, "foil", &d.Foil, flawNames)
	textfile.Choices(t, "allows", &d.Allows, shortcutNames)
	instruments := AllInstruments
	readSet(t, "instruments", &instruments, instrumentNames)

	prompts := file.Table("prompts")
	for cause := range CauseCount {
		readTextWithKeys(prompts, cause.String(), &d.Prompts[cause], 80)
	}
	d.Steps = readSteps(file.Tables("step", 6), instruments, d.Assists)
	if d.MainStep() < 0 {
		file.Fail("step", "no step can earn a medal: one needs pace = 1 and no assists of its own")
	}

	for _, v := range variants {
		for _, ruleset := range v.rulesets {
			t.Refuse(marksKey(ruleset), "the medals for %s belong in its [[variant]]", ruleset)
		}
	}
	return &d, d.readMedals(t, rulesets, gates)
}

func (d *Drill) readCourse(t *textfile.Table) {
	t.Text("course", &d.Course, 32)
	t.Int("order", &d.Order, 0, math.MaxInt16)
}

func (d *Drill) readTexts(t *textfile.Table) {
	readTextWithKeys(t, "idea", &d.Idea, 480)
	readTextWithKeys(t, "goal", &d.Goal, 80)
	readTextWithKeys(t, "tip", &d.Tip, 200)
	readTextWithKeys(t, "fall_tip", &d.FallTip, 200)
	t.Text("quote", &d.Quote, 160)
	t.Text("gate_name", &d.GateName, 16)
	d.GateName = cmp.Or(d.GateName, plainGateName)
}

// readMedals returns a copy of d for each of rulesets, with the medals that t gives it.
func (d Drill) readMedals(t *textfile.Table, rulesets []movement.Ruleset, gates []Gate) map[movement.Ruleset]*Drill {
	d.readMarks(t, "medals", gates)
	drills := map[movement.Ruleset]*Drill{}
	for _, ruleset := range rulesets {
		own := d
		own.readMarks(t, marksKey(ruleset), gates)
		drills[ruleset] = &own
	}
	return drills
}

func marksKey(ruleset movement.Ruleset) string { return "medals_" + ruleset.String() }

func (d *Drill) readMarks(t *textfile.Table, key string, gates []Gate) {
	if !t.Numbers(key, d.Marks[:], 1e6) {
		return
	}
	scored := len(slices.DeleteFunc(slices.Clone(gates), func(g Gate) bool { return !g.Scored }))
	switch bronze, silver, gold := d.Marks[0], d.Marks[1], d.Marks[2]; {
	case !d.Score.Better(silver, bronze) || !d.Score.Better(gold, silver):
		t.Fail(key, "list bronze, silver and gold, each a better %s than the one before", scoreNames[d.Score])
	case d.Score == GatesPassed && len(gates) > 0 && gold > float64(cmp.Or(scored, len(gates))):
		t.Fail(key, "gold needs %g gates, and the level can score only %d", gold, cmp.Or(scored, len(gates)))
	case d.Score == Time && gold <= 0:
		t.Fail(key, "nobody can finish in %g s", gold)
	}
}

// readSteps reads tables, or returns one step at full speed if there are none. instruments is a step's default,
// and given holds the assists that the whole drill has.
func readSteps(tables []*textfile.Table, instruments Set[Instrument], given Set[Assist]) []Step {
	if len(tables) == 0 {
		return []Step{{Title: "Full speed", Pace: 1, Instruments: instruments}}
	}
	steps := make([]Step, len(tables))
	for i, t := range tables {
		s := Step{Pace: 1, Instruments: instruments}
		t.Require("title")
		t.Text("title", &s.Title, 24)
		readTextWithKeys(t, "text", &s.Text, 140)
		t.Number("pace", &s.Pace, SlowestPace, 1)
		readSet(t, "assists", &s.Assists, assistNames)
		readSet(t, "instruments", &s.Instruments, instrumentNames)
		s.Assists &^= given
		steps[i] = s
	}
	return steps
}

func readSet[T Instrument | Assist](t *textfile.Table, key string, dst *Set[T], names []string) {
	var members []T
	if textfile.Choices(t, key, &members, names) {
		*dst = SetOf(members...)
	}
}
