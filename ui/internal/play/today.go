package play

import (
	"fmt"
	"strings"

	"wishdir/game/intake"
	"wishdir/game/practice"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// today is the page of today's practice: the choice of a length, then the plan as it is
// played, and at last how the day compares.
type today struct {
	env  *shell.Env
	plan *practice.Plan // nil until one has been chosen
	// isNewcomer says that a plan made now would be of First steps.
	isNewcomer bool

	// These are set once it is finished.
	technique, scores []practice.Change
	day               string
	// asked says that planning the rest has begun, so that it does not begin again if the player cancels it.
	asked bool
}

// OpenToday shows today's plan, or offers to make one. With playsOn it also opens the part that is under way.
func OpenToday(env *shell.Env, playsOn bool) {
	catalog := *env.Career.Catalog
	env.Jobs.InOrder(func(slow.Monitor) func() {
		plan, err := practice.LoadPlan(env.Plan, &catalog)
		return func() {
			env.Toasts.Fault(err)
			if plan != nil && !plan.IsFor(env.Today(), env.Config.Ruleset) {
				plan = nil
			}
			env.Show(&today{env: env, plan: plan})
			if playsOn && plan != nil && plan.Current() != nil {
				openPart(env, plan.Current())
			}
		}
	})
}

// Address implements [shell.Addresser].
func (t *today) Address() string { return intake.TodayLink }

// Enter implements [shell.Enterer].
func (t *today) Enter() {
	t.isNewcomer = len(practice.StepsToLearn(t.env.Career, t.env.Career.Catalog)) > 0
	if t.plan == nil {
		return
	}
	t.plan.Follow(t.env.Career)
	if t.plan.IsFinished() {
		t.technique, t.scores = t.plan.Review(t.env.Career)
		t.day = t.plan.DescribeDay(t.env.Career)
	}
}

// BeginFrame implements [shell.Framer].
func (t *today) BeginFrame() {
	if t.plan != nil && t.plan.Current() == nil && t.plan.IsOpenEnded() && !t.asked {
		t.planTheRest()
	}
}

func (t *today) planTheRest() {
	assessed := *t.plan
	t.asked = true
	t.makePlan(func(p *practice.Planner) *practice.Plan { return p.Complete(assessed) })
}

func (t *today) makePlan(plan func(*practice.Planner) *practice.Plan) {
	planner := &practice.Planner{Career: t.env.Career, Catalog: new(*t.env.Career.Catalog), Ruleset: t.env.Config.Ruleset, Now: t.env.Today()}
	t.env.Load("Making your plan", func(monitor slow.Monitor) func() {
		planner.Monitor = monitor
		made := plan(planner)
		return func() {
			t.plan, t.asked = made, false
			t.changed()
		}
	})
}

// forget drops the plan after the layout, which is still drawing it.
func (t *today) forget() { t.env.Screens.Later(func() { t.plan = nil }) }

func (t *today) changed() {
	t.env.Toasts.Fault(t.plan.PutIn(t.env.Plan))
	t.env.Save(t.env.Plan)
	t.Enter()
}

func (t *today) Layout(f *widget.Form) {
	f.Page("Today's practice", 860, func(body *paint.Rect) {
		switch {
		case t.plan == nil:
			t.layOutLengths(f, body)
		case t.plan.IsFinished():
			t.layOutReview(f, body)
		default:
			t.layOutPlan(f, body)
		}
	})
}

func (t *today) layOutLengths(f *widget.Form, body *paint.Rect) {
	about := fmt.Sprintf("A plan in %s, made from your recent runs. It warms you up, works on the habit that costs you most, "+
		"goes back to something that you have not played lately, and ends with a time trial.", t.env.Config.Ruleset.Title())
	abouts := [len(practice.PlanLengths)]string{"One habit, briefly", "One habit, and time for it to stick", "Two habits, and more to revisit"}
	if t.isNewcomer {
		about = "You are still learning to hop, so today's plan carries on with First steps from where you are."
		abouts = [...]string{"A short sitting", "A longer one", "As far as you can get"}
	}
	f.Flow(body, paint.Body, f.Theme.Text, about+" You can leave it at any moment, and carry on later today.", 20)
	for i, minutes := range practice.PlanLengths {
		if f.Tile(body.CutTop(60, widget.RowGap), fmt.Sprintf("%d minutes", minutes), abouts[i], i == 0) {
			t.makePlan(func(p *practice.Planner) *practice.Plan { return p.Plan(minutes) })
		}
	}
}

func (t *today) layOutPlan(f *widget.Form, body *paint.Rect) {
	plan := t.plan
	actions := []widget.Action{{Label: "Make the rest of the plan", Do: t.planTheRest}}
	if part := plan.Current(); part != nil {
		verb := "Play: "
		if len(part.Results) > 0 {
			verb = "Carry on: "
		}
		actions = []widget.Action{{Label: verb + part.Level.Title, Do: func() { openPart(t.env, part) }}, {Label: "Skip it", Do: func() { plan.Skip(); t.changed() }}}
	}
	f.Buttons(body.CutTop(44, 16), true, append(actions, widget.Action{Label: "New plan", Do: t.forget})...)
	f.Heading(body, fmt.Sprintf("%s · about %d minutes", plan.Ruleset.Title(), plan.Minutes))
	for i := range plan.Parts {
		t.drawPart(f, body, i, plan.Reached())
	}
	if plan.IsOpenEnded() {
		f.Note(body, "The rest of the plan follows, once these have shown what you need.")
	}
}

// drawPart draws the plan's part at index. reached is the index of the one under way.
func (t *today) drawPart(f *widget.Form, body *paint.Rect, index, reached int) {
	const margin, numberWidth, line = 14, 36, 22
	part := &t.plan.Parts[index]
	why, state := t.env.Keys.Fill(strings.TrimSpace(part.Instruction+" "+part.Why)), part.State()
	if part.Done() {
		why = ""
	}
	card := body.CutTop(line+18+f.Height(paint.Small, body.W-2*margin-numberWidth, why), 6)
	f.Panel(card)
	ink, number := f.Theme.Text, f.Theme.Quiet
	if index == reached {
		number = f.Theme.Gain
		f.Border(card, 10, 1.5, number.Fade(0.6))
	}
	inside := card.Inset(margin, 9)
	mark := inside.CutLeft(numberWidth, 0)
	at := paint.Pt(mark.X+line/2, mark.Y+line/2)
	if part.Done() {
		ink = f.Theme.Quiet
		f.Stroke(false, 2, f.Theme.Gain, at.Add(paint.Pt(-6, 0)), at.Add(paint.Pt(-2, 4)), at.Add(paint.Pt(6, -5)))
	} else {
		f.Figures(at, paint.Centre, paint.Strong, number, "%.0f", float64(index+1))
	}
	head := inside.CutTop(line, 0)
	head.CutRight(f.Label(head, paint.Right, paint.Small, f.Theme.Quiet, state), 12)
	f.Label(head, paint.Left, paint.Strong, ink, part.Name+" · "+part.Level.Title)
	f.Flow(&inside, paint.Small, f.Theme.Text.Fade(0.75), why, 0)
}

func (t *today) layOutReview(f *widget.Form, body *paint.Rect) {
	f.Buttons(body.CutTop(44, 16), true,
		widget.Action{Label: "Done for today", Do: func() { f.Requests.Close = true }}, widget.Action{Label: "New plan", Do: t.forget})
	if len(t.technique)+len(t.scores) == 0 {
		f.Flow(body, paint.Body, f.Theme.Text, t.day, 0)
		return
	}
	drawChanges(f, body, "YOUR HANDS", t.technique)
	drawChanges(f, body, "YOUR SCORES", t.scores)
	f.Note(body, "Each figure is a median: today's, and that of the last seven days on which you played it.")
}

func drawChanges(f *widget.Form, body *paint.Rect, title string, changes []practice.Change) {
	const line = 26
	if len(changes) == 0 {
		return
	}
	panel := body.CutTop(float64(len(changes)+1)*line+20, 10)
	f.Panel(panel)
	panel = panel.Inset(16, 10)
	row := func(font paint.Font, color, todays paint.Color, cells ...string) {
		r := panel.CutTop(line, 0)
		f.Label(r.CutLeft(r.W*0.34, 0), paint.Left, font, color, cells[0])
		for i, ink := range [...]paint.Color{f.Theme.Quiet, color, todays} {
			f.Label(r.Column(i, 3, 8), paint.Right, font, ink, cells[i+1])
		}
	}
	row(paint.Small, f.Theme.Quiet, f.Theme.Quiet, title, "EARLIER DAYS", "TODAY", "")
	for _, c := range changes {
		verdict, color := "much the same", f.Theme.Quiet
		switch {
		case c.Until == "":
			c.Until, verdict = "none", "a first mark"
		case c.Better > 0:
			verdict, color = "better", f.Theme.Gain
		case c.Better < 0:
			verdict, color = "worse", f.Theme.Loss
		}
		row(paint.Body, f.Theme.Text, color, c.Title, c.Until, c.Today, verdict)
	}
}
