package menus

import (
	"errors"
	"maps"
	"slices"

	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// pictures draws the levels of a page. Those on real maps are put on them in the background, one
// at a time, and let go when they are out of sight, since each keeps its map in memory.
type pictures struct {
	env      *shell.Env
	placings map[*levels.File]*placing
	busy     bool
	// ofMaps is what the catalog had when the faults were found.
	ofMaps []*levels.File
}

type placing struct {
	level *levels.Level
	fault error
	seen  float64
}

// placed returns a level that can be drawn, or why there is none, or for now neither.
func (p *pictures) placed(level *levels.File) (*levels.Level, error) {
	if ready := level.Ready(); ready != nil {
		return ready, nil
	}
	env := p.env
	if now := env.Career.Catalog.OfMaps(); !slices.Equal(now, p.ofMaps) {
		p.ofMaps = now
		maps.DeleteFunc(p.placings, func(_ *levels.File, old *placing) bool { return old.fault != nil })
	}
	if done := p.placings[level]; done != nil {
		done.seen = env.Now
		return done.level, done.fault
	}
	if !p.busy {
		p.start(level)
	}
	return nil, nil
}

func (p *pictures) start(level *levels.File) {
	env, catalog, began := p.env, *p.env.Career.Catalog, p.env.Now
	p.busy = true
	env.Jobs.Start(func(monitor slow.Monitor) func() {
		placed, err := catalog.Load(level, monitor)
		return func() {
			if p.placings == nil {
				p.placings = map[*levels.File]*placing{}
			}
			// Whatever is in sight was drawn in the frame that began this.
			maps.DeleteFunc(p.placings, func(_ *levels.File, old *placing) bool { return old.seen < began })
			if err == nil || slices.Equal(catalog.OfMaps(), env.Career.Catalog.OfMaps()) {
				p.placings[level] = &placing{placed, err, env.Now}
			}
			p.busy = false
			env.Display.Redraw()
		}
	})
}

func (p *pictures) draw(f *widget.Form, r paint.Rect, level *levels.File) {
	placed, err := p.placed(level)
	if placed != nil {
		p.drawLevel(f, r, placed)
	} else {
		drawAbsent(f, r, level, err)
	}
}

func (p *pictures) drawLevel(f *widget.Form, r paint.Rect, level *levels.Level) {
	if terrain := p.env.TerrainSoon(level); terrain == nil {
		drawAbsent(f, r, level.File, nil)
	} else if f.Drawing {
		terrain.Overview(f.Canvas, r, nil, nil)
	}
}

// drawAbsent stands in for the picture of level, which err prevents or, if that is nil, is on its way.
func drawAbsent(f *widget.Form, r paint.Rect, level *levels.File, err error) {
	if level.Map == nil {
		return
	}
	f.Fill(r, f.Theme.Void)
	lines := r.Inset(8, 0).Centred(r.W, 40)
	words, ink := "Reading the map", f.Theme.Quiet
	if missing, is := errors.AsType[*levels.MissingMap](err); is && missing.Different {
		words, ink = "Needs another version of", f.Theme.Loss
	} else if is {
		words, ink = "Needs the map", f.Theme.Loss
	} else if err != nil {
		words, ink = "Cannot be played on", f.Theme.Loss
	}
	f.Label(lines.CutTop(18, 0), paint.Centre, paint.Small, ink, words)
	f.Label(lines, paint.Centre, paint.Strong, ink, level.Map.Name)
}
