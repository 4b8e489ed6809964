package review

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A stretchChoice is the viewer's subject while the player chooses the stretch of a demo that is to be a course.
type stretchChoice struct {
	*demoRun
	level   *levels.Level // on the map of the stretch
	mapName string
	stretch demo.Stretch
	likely  []demo.NamedStretch
	// words describe the stretch, or say why it cannot be a course if fault is set.
	words string
	fault error
}

// chooseStretch opens another viewer over this one, with the likeliest stretch at this moment chosen.
func (v *demoRun) chooseStretch() {
	v.paused = true
	level, tick := v.shownMap.level, v.run.Tick()
	v.env.Load("Finding the hops", func(slow.Monitor) func() {
		likely := v.track.StretchesAt(level, tick)
		return func() {
			over := newViewer(v.env, v.opened)
			c := &stretchChoice{demoRun: over.subject.(*demoRun), level: level, mapName: v.shownMap.name, likely: likely}
			over.subject, over.paused, over.who, c.shownMap = c, true, "A COURSE FROM THIS DEMO", v.shownMap
			c.showOn(level)
			c.jumpTo(likely[0].Stretch)
			v.env.Show(over)
		}
	})
}

// jumpTo chooses s, and shows its beginning.
func (c *stretchChoice) jumpTo(s demo.Stretch) {
	c.choose(s)
	c.seek(float64(s.From))
}

func (c *stretchChoice) choose(s demo.Stretch) {
	at := func(tick int) float64 { return game.RoundTime(c.whole.SecondsAt(tick), game.UsualDecimals) }
	c.stretch, c.words = s, fmt.Sprintf("From %.2f s to %.2f s. To change that, go to a moment, and press From here or To here.", at(s.From), at(s.To))
	if c.fault = c.track.CheckStretch(c.level, s); c.track.MapAt(s.From) != c.mapName {
		c.fault = fmt.Errorf("that stretch is not on %s: go back, and make the course from a moment on its own map", c.level.Map.Name)
	}
	if c.fault != nil {
		c.words = shell.Sentence(c.fault.Error()) + "."
	}
}

// fromHere begins the stretch at the moment shown. If that is past its end, it runs on as far as it can.
func (c *stretchChoice) fromHere() {
	s := demo.Stretch{From: c.run.Tick(), To: c.stretch.To}
	if s.To <= s.From {
		s.To = c.track.UnbrokenRound(c.level, s.From).To
	}
	c.choose(s)
}

// toHere is the reverse of [stretchChoice.fromHere].
func (c *stretchChoice) toHere() {
	s := demo.Stretch{From: c.stretch.From, To: c.run.Tick()}
	if s.To <= s.From {
		s.From = c.track.UnbrokenRound(c.level, s.To).From
	}
	c.choose(c.track.Trimmed(c.level, s))
}

func (c *stretchChoice) makeCourse() {
	if c.warn(c.fault) {
		return
	}
	c.paused = true
	stretch := c.stretch
	c.env.Load("Placing the checkpoints", func(monitor slow.Monitor) func() {
		course, err := c.track.CourseOver(c.level, stretch, monitor)
		return func() {
			if !c.warn(err) {
				c.env.Open.MakeCourse(c.level, course, game.NewGhostFrom(c.opened.Who, c.whole, course.From))
			}
		}
	})
}

func (c *stretchChoice) follow() {
	c.followMap()
	c.goal = c.words
}

func (c *stretchChoice) actions() []widget.Action {
	return []widget.Action{{Label: "Make the course", Do: c.makeCourse}, {Label: "From here", Do: c.fromHere}, {Label: "To here", Do: c.toHere}}
}

// shortcuts returns a button for each of the likely stretches.
func (c *stretchChoice) shortcuts() (actions []widget.Action) {
	for _, s := range c.likely {
		actions = append(actions, widget.Action{Label: s.Name, Do: func() { c.jumpTo(s.Stretch) }})
	}
	return actions
}

// markTimeline brackets the stretch.
func (c *stretchChoice) markTimeline(f *widget.Form, bar paint.Rect, along func(ticks float64) float64) {
	from, to, ink := along(float64(c.stretch.From)), along(float64(c.stretch.To)), f.Theme.Cap
	if c.fault != nil {
		ink = f.Theme.Loss
	}
	span := paint.Box(from, bar.Y-8, max(to-from, 3), bar.H+16)
	f.Fill(span, ink.Fade(0.25))
	f.Border(span, 2, 2, ink)
}
