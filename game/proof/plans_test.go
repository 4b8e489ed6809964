package proof

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/practice"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

// A student is the modelled hand at its practice.
type student struct {
	*career.Career
	ruleset    movement.Ruleset
	now        time.Time
	weaknesses []coach.Weakness
}

func newStudent(t *testing.T, ruleset movement.Ruleset, weaknesses ...coach.Weakness) *student {
	player, err := career.Open(gametest.Catalog(t), store.Memory{})
	gametest.Must(t, err)
	return &student{player, ruleset, time.Date(2026, 3, 1, 12, 0, 0, 0, time.Local), weaknesses}
}

func (s *student) planner() *practice.Planner {
	return &practice.Planner{Career: s.Career, Catalog: s.Catalog, Ruleset: s.ruleset, Now: s.now}
}

func (s *student) attempt(level *levels.Level) {
	const pause = 3 * time.Second
	run := PlayWith(level, level.Standard(s.ruleset), uint64(len(s.Book.Entries())), s.weaknesses...)
	run.Aids.Bot = false
	s.now = s.now.Add(pause + time.Duration(run.Seconds()*float64(time.Second)))
	entry, _ := career.EntryOf(run, coach.StudyOf(run), s.now)
	s.Book.Note(entry)
}

// follow plays the parts that the plan has.
func (s *student) follow(plan *practice.Plan) {
	for plan.Follow(s.Career); plan.Current() != nil; plan.Follow(s.Career) {
		s.attempt(plan.Current().Level.Ready())
	}
}

func kindsOf(plan *practice.Plan) (kinds []practice.PartKind) {
	for _, part := range plan.Parts {
		kinds = append(kinds, part.Kind)
	}
	return slices.Compact(kinds)
}

func firstSet(plan *practice.Plan) practice.Part {
	return plan.Parts[slices.IndexFunc(plan.Parts, func(p practice.Part) bool { return p.Kind == practice.Cure })]
}

func TestAPlantedWeaknessGetsItsPlanUntilItIsCured(t *testing.T) {
	gametest.Slow(t)
	for _, c := range []struct {
		ruleset     movement.Ruleset
		weakness    coach.Weakness
		level, says string
	}{
		{movement.Quake, coach.Weakness{Cause: levels.LateJump}, "jump-again", "Press {jump} again before you land."},
		{movement.Quake, coach.Weakness{Cause: levels.ForwardHeld}, "keys-only", "Let go of {forward} in the air."},
		{movement.Quake, coach.Weakness{Cause: levels.Switch}, "switch-sides", "Change keys a little sooner."},
		{movement.Quake, coach.Weakness{Cause: levels.UnderTurn}, "mouse-only", "Turn a little faster."},
		{movement.Quake, coach.Weakness{Cause: levels.UnderTurn, Side: -1}, "bunny-hop", "To the right, turn a little faster."},
		{movement.QuakeWorld, coach.Weakness{Cause: levels.LateJump}, "keep-speed", "Press {jump} again before you land."},
		{movement.QuakeWorld, coach.Weakness{Cause: levels.OverTurn}, "build-speed", "Turn a little slower."},
		{movement.QuakeWorld, coach.Weakness{Cause: levels.UnderTurn, Side: 1}, "build-speed", "To the left, turn a little faster."},
		{movement.VQ3, coach.Weakness{Cause: levels.JumpHeldDown}, "let-go", "Let go of {jump} in the air."},
		{movement.VQ3, coach.Weakness{Cause: levels.UnderTurn, Side: -1}, "full-beat", "To the right, look further out."},
		{movement.ProMode, coach.Weakness{Cause: levels.NoKey}, "full-beat-promode", "Hold {forward} and a side key, and turn that way."},
		{movement.CPM, coach.Weakness{Cause: levels.UnderTurn}, "full-beat-cpm", "Look further out."},
	} {
		t.Run(fmt.Sprint(c.ruleset, c.weakness), func(t *testing.T) {
			t.Parallel()
			s := newStudent(t, c.ruleset, c.weakness)
			plan := s.planner().Plan(5)
			s.follow(plan)
			plan = s.planner().Complete(*plan)
			before := firstSet(plan)
			type set struct {
				Level, Instruction string
				Side, Size         int
			}
			gametest.Equal(t, "the first set", set{before.Level.ID, before.Instruction, before.Side, before.Size}, set{c.level, c.says, c.weakness.Side, practice.SetSize})

			s.weaknesses = nil
			s.follow(plan)
			s.now = s.now.AddDate(0, 0, 1)
			s.follow(s.planner().Plan(5))
			s.now = s.now.AddDate(0, 0, 1)
			if after := firstSet(s.planner().Plan(5)); after.Instruction == before.Instruction {
				t.Errorf("once cured, the set is still %q, because %q; was %q", after.Instruction, after.Why, before.Why)
			}
		})
	}
}

func TestAPlanTakesAsLongAsItSaysAndHasEveryPart(t *testing.T) {
	gametest.Slow(t)
	for _, ruleset := range movement.Rulesets() {
		t.Run(ruleset.String(), func(t *testing.T) {
			t.Parallel()
			s := newStudent(t, ruleset)
			assessment := s.planner().Plan(20)
			s.follow(assessment)
			if took := s.now.Sub(assessment.Began).Minutes(); !slices.Equal(kindsOf(assessment), []practice.PartKind{practice.Assessment}) || math.Abs(took-2) > 0.5 {
				t.Errorf("the assessment %v took %.1f minutes", kindsOf(assessment), took)
			}
			for _, minutes := range practice.PlanLengths {
				s.now = s.now.AddDate(0, 0, 2)
				plan := s.planner().Plan(minutes)
				s.follow(plan)
				kinds := slices.DeleteFunc(kindsOf(plan), func(kind practice.PartKind) bool { return kind == practice.Fresh })
				took := s.now.Sub(plan.Began).Minutes()
				t.Logf("%d minutes took %.1f, in %d parts", minutes, took, len(plan.Parts))
				if !slices.Equal(kinds, []practice.PartKind{practice.WarmUp, practice.Cure, practice.Revisit, practice.TimeTrial}) || math.Abs(took/float64(minutes)-1) > 0.25 {
					t.Errorf("%d minutes took %.1f, as %v", minutes, took, kindsOf(plan))
				}
				for _, part := range plan.Parts {
					if part.Why == "" {
						t.Errorf("%s is there for no reason", part.Level.ID)
					}
					if part.Level.FixedRuleset {
						gametest.Equal(t, part.Level.ID+"'s ruleset", part.Level.Ruleset, ruleset)
					}
				}
			}
		})
	}
}
