package review

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A demoRun is the viewer's subject for a demo.
type demoRun struct {
	*viewer
	track    *demo.Track
	shownMap demoMap
	// judged are the spans of the judged hops, joined where they would touch on the timeline.
	judged [][2]int
}

func newDemoRun(v *viewer, track *demo.Track) *demoRun {
	v.scene.Instruments = instrumentsOnDemo(v.env, v.whole)
	v.rules, v.aids = v.whole.Rules().Ruleset().Title()+" · a demo", demo.DescribeKeys(track)
	return &demoRun{viewer: v, track: track, judged: judgedSpans(track, v.whole.Tick())}
}

// judgedSpans returns the positions between which the hops of track, which has ticks, are judged.
func judgedSpans(track *demo.Track, ticks int) (spans [][2]int) {
	const finest = 1000 // parts of the timeline that can be told apart
	for _, hop := range track.JudgedHops(track.Runs...) {
		if last := len(spans) - 1; last >= 0 && hop.From-spans[last][1] <= ticks/finest {
			spans[last][1] = hop.To
		} else {
			spans = append(spans, [2]int{hop.From, hop.To})
		}
	}
	return spans
}

func (v *demoRun) follow() {
	v.followMap()
	v.goal = v.describeHop()
}

func (v *demoRun) hasLevel() bool { return v.shownMap.level != nil }

// instrumentsOnDemo returns those of the player's instruments for which the demo run has data.
// The arc and the edges need its map.
func instrumentsOnDemo(env *shell.Env, run *game.Attempt) levels.Set[levels.Instrument] {
	fed := instrument.ForDemo(demo.TrackOf(run))
	if run.Level.Stage != nil {
		fed = fed.With(levels.Edges, true).With(levels.JumpArc, demo.TrackOf(run).Keys != demo.NoKeys)
	}
	return (env.Config.Instruments | instrument.ForStudy) & fed
}

// describeHop says whether the hop under way is judged.
func (v *demoRun) describeHop() string {
	switch hop := v.track.Hop(v.run.Ledger().Open.Number); {
	case hop == nil:
		return v.track.Coverage(v.track.MainRun())
	case v.track.Keys == demo.NoKeys && !hop.IsDisturbed():
		return fmt.Sprintf("Hop %d of %d, from %.0f u/s to %.0f.", hop.Number, len(v.track.Hops), hop.StartSpeed, hop.EndSpeed)
	case v.track.WhyNotJudged(hop, v.track.Runs...) != "":
		return fmt.Sprintf("Hop %d of %d is not judged: %s.", hop.Number, len(v.track.Hops), v.track.WhyNotJudged(hop, v.track.Runs...))
	default:
		return fmt.Sprintf("Hop %d of %d is judged.", hop.Number, len(v.track.Hops))
	}
}

// markTimeline shows the hops that are judged over the bar, and the timed runs under it.
func (v *demoRun) markTimeline(f *widget.Form, bar paint.Rect, along func(ticks float64) float64) {
	span := func(from, to int, y float64, color paint.Color) {
		f.Fill(paint.Box(along(float64(from)), y, max(along(float64(to))-along(float64(from)), 1), 3), color)
	}
	for _, hops := range v.judged {
		span(hops[0], hops[1], bar.Y-8, f.Theme.Text.Fade(0.8))
	}
	for _, run := range v.track.TimedRuns {
		span(run.From, run.To, bar.Bottom()+5, f.Theme.Cap)
	}
}
