package review

import (
	"cmp"

	"wishdir/game/judge"
	"wishdir/game/practice"
	"wishdir/game/showme"
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/runview"
	"wishdir/ui/internal/scene"
	"wishdir/ui/internal/widget"
)

// A playedRun is the viewer's subject for a run that was played here, by anyone.
type playedRun struct {
	*viewer
	fall     string // how the fall that ended on fallTick came about
	fallTick int
}

func newPlayedRun(v *viewer) *playedRun {
	run := v.whole
	v.goal, v.rules, v.aids = run.Level.About, runview.DescribeRules(run.Rules(), run.IsStandard()), practice.DescribeAids(run.Aids)
	v.scene.Instruments |= instrument.ForStudy
	if v.opened.Who == showme.Who {
		v.goal, v.scene.Line = "A program found this. Nobody played it.", scene.NewLine(run, &v.env.Keys)
	}
	if drill := run.Level.Drill; drill != nil {
		v.goal = v.env.Keys.Fill(drill.Goal)
		if run.Aids.Bot { // a demonstration shows what the drill teaches
			v.scene.Instruments = (v.env.Config.Instruments & drill.Steps[drill.MainStep()].Instruments).With(levels.KeysHeld, true)
		}
	}
	return &playedRun{viewer: v}
}

func (r *playedRun) follow() {
	r.scene.Hint = r.fallHint()
	r.scene.HintFirst = r.scene.Hint != ""
}

// fallHint explains a fall for a while after it, or returns "".
func (r *playedRun) fallHint() string {
	samples, since := r.run.Samples(), r.run.Tick()-int(runview.FallSeconds/r.run.Rules().TickSeconds())
	for tick := r.run.Tick(); tick > max(since, 0); tick-- {
		if !samples[tick].PutBack() && r.run.Outcome() != judge.Fell {
			continue
		}
		if tick != r.fallTick {
			r.fall, r.fallTick = runview.FallHint(r.run), tick
		}
		return r.fall
	}
	return ""
}

func (*playedRun) hasLevel() bool { return true }

func (r *playedRun) takeOver(tick int) { r.env.Open.TakeOver(r.whole, tick) }

func (r *playedRun) actions() []widget.Action {
	return []widget.Action{
		r.takeOverAction(), {Label: "Race it", Do: func() { r.env.Open.Race(r.whole) }},
		{Label: "Save file", Do: func() { r.env.GiveRun(r.opened) }},
		{Label: "Copy link", Do: func() { r.opened.Address = cmp.Or(r.env.GiveRunLink(r.opened), r.opened.Address) }},
	}
}

func (*playedRun) markTimeline(*widget.Form, paint.Rect, func(float64) float64) {}
