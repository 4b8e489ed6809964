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

// pictures draws the levels of a page. Those on real maps are loaded in the background, one
// at a time, and dropped when they are off screen, since each keeps its map in memory.
type pictures struct {
	env   *shell.Env
	loads map[*levels.File]*loadResult
	busy  bool
	// ofMaps is what the catalog had when the faults were found.
	ofMaps []*levels.File
}

type loadResult struct {
	level *levels.Level
	fault error
	seen  float64
}

// loaded returns level ready to be drawn, or why it cannot be. Both are nil while it loads.
func (p *pictures) loaded(level *levels.File) (*levels.Level, error) {
	if ready := level.Ready(); ready != nil {
		return ready, nil
	}
	env := p.env
	if now := env.Career.Catalog.WholeMaps(); !slices.Equal(now, p.ofMaps) {
		p.ofMaps = now
		maps.DeleteFunc(p.loads, func(_ *levels.File, old *loadResult) bool { return old.fault != nil })
	}
	if done := p.loads[level]; done != nil {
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
		loaded, err := catalog.Load(level, monitor)
		return func() {
			if p.loads == nil {
				p.loads = map[*levels.File]*loadResult{}
			}
			// Whatever is on screen was drawn in the frame that began this job.
			maps.DeleteFunc(p.loads, func(_ *levels.File, old *loadResult) bool { return old.seen < began })
			if err == nil || slices.Equal(catalog.WholeMaps(), env.Career.Catalog.WholeMaps()) {
				p.loads[level] = &loadResult{loaded, err, env.Now}
			}
			p.busy = false
			env.Display.Redraw()
		}
	})
}

func (p *pictures) draw(f *widget.Form, r paint.Rect, level *levels.File) {
	loaded, err := p.loaded(level)
	if loaded != nil {
		p.drawLevel(f, r, loaded)
	} else {
		drawPlaceholder(f, r, level, err)
	}
}

func (p *pictures) drawLevel(f *widget.Form, r paint.Rect, level *levels.Level) {
	if terrain := p.env.TerrainSoon(level); terrain == nil {
		drawPlaceholder(f, r, level.File, nil)
	} else if f.Drawing {
		terrain.Overview(f.Canvas, r, nil, nil)
	}
}

// drawPlaceholder stands in for the picture of level, which err prevents or, if that is nil, is on its way.
func drawPlaceholder(f *widget.Form, r paint.Rect, level *levels.File, err error) {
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
