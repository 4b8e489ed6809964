package practice

import (
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/progress"
	"wishdir/game/proof"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

// A student is the modelled hand at its practice.
type student struct {
	player
	ruleset    movement.Ruleset
	now        time.Time
	weaknesses []coach.Weakness
}

func (s *student) planner() *Planner {
	return &Planner{Career: s.Career, Ruleset: s.ruleset, Now: s.now}
}

func (s *student) attempt(level *levels.Level) {
	const breath = 3 * time.Second
	run := proof.PlayWith(level, level.Rules(s.ruleset.Rules()), uint64(len(s.Book.Entries())), s.weaknesses...)
	run.Aids.Bot = false
	s.now = s.now.Add(breath + time.Duration(run.Seconds()*float64(time.Second)))
	entry, _ := career.EntryOf(run, coach.StudyOf(run), s.now)
	s.Book.Note(entry)
}

// follow plays the parts that the plan has.
func (s *student) follow(plan *Plan) {
	for plan.Follow(s.Book); plan.Current() != nil; plan.Follow(s.Book) {
		s.attempt(plan.Current().Level.Ready())
	}
}

func kindsOf(plan *Plan) (kinds []PartKind) {
	for _, part := range plan.Parts {
		kinds = append(kinds, part.Kind)
	}
	return slices.Compact(kinds)
}

func firstSet(plan *Plan) Part {
	return plan.Parts[slices.IndexFunc(plan.Parts, func(p Part) bool { return p.Kind == Cure })]
}

func TestAPlantedWeaknessGetsItsPlanUntilItIsCured(t *testing.T) {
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
			s := &student{newPlayer(t), c.ruleset, noon, []coach.Weakness{c.weakness}}
			plan := s.planner().Plan(5)
			s.follow(plan)
			plan = s.planner().Complete(*plan)
			before := firstSet(plan)
			if before.Level.ID != c.level || before.Instruction != c.says || before.Side != c.weakness.Side || before.Size != SetSize {
				t.Fatalf("the set is at %s: %q, because %q", before.Level.ID, before.Instruction, before.Why)
			}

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
	if testing.Short() {
		t.Skip("it plays whole plans in every ruleset")
	}
	for _, ruleset := range movement.Rulesets() {
		t.Run(ruleset.String(), func(t *testing.T) {
			t.Parallel()
			s := &student{player: newPlayer(t), ruleset: ruleset, now: noon}
			assessment := s.planner().Plan(20)
			s.follow(assessment)
			if took := s.now.Sub(noon).Minutes(); !slices.Equal(kindsOf(assessment), []PartKind{Assessment}) || math.Abs(took-2) > 0.5 {
				t.Errorf("the assessment %v took %.1f minutes", kindsOf(assessment), took)
			}
			for _, minutes := range PlanLengths {
				s.now = s.now.AddDate(0, 0, 2)
				plan := s.planner().Plan(minutes)
				s.follow(plan)
				kinds := slices.DeleteFunc(kindsOf(plan), func(kind PartKind) bool { return kind == Fresh })
				took := s.now.Sub(plan.Began).Minutes()
				t.Logf("%d minutes took %.1f, in %d parts", minutes, took, len(plan.Parts))
				if !slices.Equal(kinds, []PartKind{WarmUp, Cure, Revisit, TimeTrial}) || math.Abs(took/float64(minutes)-1) > 0.25 {
					t.Errorf("%d minutes took %.1f, as %v", minutes, took, kindsOf(plan))
				}
				for _, part := range plan.Parts {
					if part.Why == "" || part.Level.FixedRuleset && part.Level.Ruleset != ruleset {
						t.Errorf("%s is there because %q", part.Level.ID, part.Why)
					}
				}
			}
			s.now = s.now.AddDate(0, 0, recentDays+1)
			if !s.planner().Plan(5).IsOpenEnded() {
				t.Error("old runs were gone by")
			}
		})
	}
}

func TestTheStalestDrillIsRevisited(t *testing.T) {
	s := &student{player: newPlayer(t), ruleset: movement.Quake, now: noon}
	for _, id := range []string{"wall-strafe", "zig-zag", "bunny-hop"} {
		for range leastRuns {
			s.attempt(s.level(id))
		}
		s.now = s.now.AddDate(0, 0, 3)
	}
	plan := s.planner().Plan(5)
	if part := plan.Parts[2]; part.Kind != Revisit || part.Level.ID != "wall-strafe" || !strings.Contains(part.Why, "9 days ago") {
		t.Errorf("got %s of %s: %s", part.Kind, part.Level.ID, part.Why)
	}
}

func TestAStoredPlan(t *testing.T) {
	catalog := newPlayer(t).Catalog
	fixture, err := os.ReadFile("testdata/plan-format1.json")
	if err != nil {
		t.Fatal(err)
	}
	data := store.Memory{PlanFile: fixture}
	plan, err := LoadPlan(data, catalog)
	if err != nil || plan.Minutes != 5 || plan.Ruleset != movement.Quake || len(plan.Parts) != 3 || plan.Parts[1].Side != -1 || plan.Parts[1].Size != 10 {
		t.Fatalf("got %+v, %v", plan, err)
	}
	if err := plan.Saver(data)(); err != nil {
		t.Fatal(err)
	}
	if again, _ := LoadPlan(data, catalog); !reflect.DeepEqual(again, plan) {
		t.Errorf("saved again, it is %+v", again)
	}
	for edit, says := range map[[2]string]string{
		{`"format":1`, `"format":2`}: "newer", {`"attempts":10`, `"attempts":1000`}: "damaged", {`]}`, ``}: "damaged", {"quake-final", "gone"}: `no drill or level "gone"`,
	} {
		data[PlanFile] = []byte(strings.Replace(string(fixture), edit[0], edit[1], 1))
		if _, err := LoadPlan(data, catalog); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("with %s: %v", edit[1], err)
		}
	}
}

func TestAPlanLastsTheDayAndThroughMidnight(t *testing.T) {
	plan := Plan{Began: noon.Add(11 * time.Hour), Ruleset: movement.Quake}
	for after, want := range map[time.Duration]bool{0: true, 2 * time.Hour: true, 10 * time.Hour: false, -time.Hour: false} {
		if plan.IsFor(plan.Began.Add(after), movement.Quake) != want {
			t.Errorf("after %v it is not %t", after, want)
		}
	}
	if plan.IsFor(plan.Began, movement.CPM) {
		t.Error("it is for another ruleset")
	}
}

func TestGivingUpCountsAsTheWorstOfASet(t *testing.T) {
	p := newPlayer(t)
	for id, want := range map[string]float64{"bunny-hop": 10, "quake-final": 30} {
		set := NewSet(p.level(id).File, movement.Quake)
		set.Results = []*progress.Entry{{Score: new(10.0)}, {}, {Score: new(30.0)}, {}, {Score: new(20.0)}}
		if got, has := set.Median(); !has || got != want {
			t.Errorf("%s: the median is %v, %t", id, got, has)
		}
		set.Results = append(set.Results, &progress.Entry{})
		if got, has := set.Median(); has {
			t.Errorf("%s: with half given up the median is %v", id, got)
		}
	}
}

func TestDaysHaveTheirMedianAndRange(t *testing.T) {
	var results []*progress.Entry
	for i, score := range []float64{1, 9, 5, 400, 410, 500, 420} {
		results = append(results, &progress.Entry{When: noon.AddDate(0, 0, 2*min(i/3, 1)).Add(time.Duration(i) * time.Minute), Score: &score, Counts: true})
	}
	results = append(results, &progress.Entry{When: noon.AddDate(0, 0, 3), Score: new(999.0)})
	days := DaysOf(results, progress.CountedScore, 5)
	if len(days) != 2 || days[0].Spread != (progress.Spread{Low: 1, Median: 5, High: 9}) || days[1].Spread != (progress.Spread{Low: 400, Median: 415, High: 500}) {
		t.Fatalf("got %v", days)
	}
	if now := noon.AddDate(0, 0, 2); days[0].Name(now) != "Sun" || days[1].Name(now) != "today" || days[0].Name(now.AddDate(0, 0, 5)) != "1 Mar" {
		t.Errorf("they are called %s and %s", days[0].Name(now), days[1].Name(now))
	}
}
