package review

import (
	"fmt"
	"slices"

	"wishdir/game/demo"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A chainsPage lists a demo's best and worst chains of hops, to watch.
type chainsPage struct {
	env    *shell.Env
	demo   *demo.Report
	chains []demo.Chain // the best first
}

func (p *chainsPage) Layout(f *widget.Form) {
	const most = 6 // of each
	f.Page("Best and worst chains of hops", 960, func(body *paint.Rect) {
		best := p.chains[:min(most, (len(p.chains)+1)/2)]
		worst := slices.Clone(p.chains[max(len(best), len(p.chains)-most):])
		slices.Reverse(worst)
		f.Flow(body, paint.Body, f.Theme.Quiet, p.demo.Title()+". A chain is hops in a row that carry the speed on, and its gain is that of the plain strafing in it. Choose one to watch it.", 12)
		bottom := body.Y
		for i, chains := range [...][]demo.Chain{best, worst} {
			column := body.Column(i, 2, 16)
			f.Heading(&column, [...]string{"Best", "Worst"}[i])
			for _, chain := range chains {
				p.layOutChain(f, column.CutTop(56, 6), chain)
			}
			bottom = max(bottom, column.Y)
		}
		body.Y = bottom
	})
}

func (p *chainsPage) layOutChain(f *widget.Form, r paint.Rect, chain demo.Chain) {
	first, last := chain.Hops[0], chain.Hops[len(chain.Hops)-1]
	about := fmt.Sprintf("at %s · %+.0f u/s a hop", demo.FormatClock(p.demo.Attempt.SecondsAt(first.From)), chain.Gain())
	if p.demo.Track().Keys != demo.NoKeys {
		about += fmt.Sprintf(" · %.0f%% of the gain", 100*max(chain.Share, 0))
	}
	if f.Tile(r, fmt.Sprintf("%d hops, %.0f → %.0f u/s", len(chain.Hops), first.StartSpeed, last.EndSpeed), about, false) {
		WatchFrom(p.env, p.demo.Opened, first.From)
	}
}
