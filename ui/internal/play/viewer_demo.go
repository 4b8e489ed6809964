package play

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/ui/internal/overlay"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// This file holds what the viewer does for a demo.

// watchFrom opens the viewer a moment before a position.
func watchFrom(env *shell.Env, run game.Opened, tick int) {
	const leadIn = 1 // seconds
	env.Prepare(run.Attempt.Level, func() {
		v := newViewer(env, run)
		v.seek(float64(tick) - leadIn/run.Attempt.Rules().TickSeconds())
		env.Show(v)
	})
}

// instrumentsOnDemo are those of the player's that it can feed. The arc and the edges need its map.
func instrumentsOnDemo(env *shell.Env, run *game.Attempt) levels.Set[levels.Instrument] {
	fed := overlay.InstrumentsFor(demo.TrackOf(run))
	if run.Level.Stage != nil {
		fed = fed.With(levels.Edges, true).With(levels.JumpArc, demo.TrackOf(run).Keys != demo.NoKeys)
	}
	return env.Config.Instruments & fed
}

// describeHop says whether the hop under way is judged.
func (v *viewer) describeHop(footage *demo.Track) string {
	switch hop := footage.Hop(v.run.Ledger().Open.Number); {
	case hop == nil:
		return footage.Coverage()
	case footage.Keys == demo.NoKeys:
		return fmt.Sprintf("Hop %d of %d, from %.0f u/s to %.0f.", hop.Number, len(footage.Hops), hop.StartSpeed, hop.EndSpeed)
	case hop.Doubt != "":
		return fmt.Sprintf("Hop %d of %d is not judged: %s.", hop.Number, len(footage.Hops), hop.Doubt)
	default:
		return fmt.Sprintf("Hop %d of %d is judged.", hop.Number, len(footage.Hops))
	}
}

// drawSpans marks on the timeline the hops that are judged, and under it the timed runs.
func drawSpans(f *widget.Form, footage *demo.Track, track paint.Rect, along func(ticks float64) float64) {
	span := func(from, to int, y float64, color paint.Color) {
		f.Fill(paint.Box(along(float64(from)), y, max(along(float64(to))-along(float64(from)), 1), 3), color)
	}
	for i := range footage.Hops {
		if hop := &footage.Hops[i]; hop.Doubt == "" {
			span(hop.From, hop.To, track.Y-8, f.Theme.Text.Fade(0.8))
		}
	}
	for _, run := range footage.TimedRuns {
		span(run.From, run.To, track.Bottom()+5, f.Theme.Cap)
	}
}
