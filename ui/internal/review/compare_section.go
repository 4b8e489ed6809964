package review

import (
	"fmt"
	"math"

	"wishdir/game"
	"wishdir/game/compare"
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/scene"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A sectionPage plays two runs through a section together, again and again. They enter it side by side.
type sectionPage struct {
	*comparePage
	index int

	run     *game.Attempt // the subject, at the moment shown
	scene   *scene.Scene
	closeUp pathPicture

	at     float64 // seconds into the section. It runs a little past the end, to rest there
	speed  int     // an index into sectionSpeeds
	paused bool
}

var sectionSpeeds = []float64{1, 0.5, 0.25}

func newSectionPage(p *comparePage, index int) *sectionPage {
	whole := p.runs[p.subject].Attempt
	s := &sectionPage{comparePage: p, run: whole.Clone(), scene: p.env.NewScene(whole.Level)}
	s.scene.Attempt, s.scene.Whole = s.run, whole
	s.scene.Instruments = levels.SetOf(levels.Speedometer, levels.Trail, levels.KeysHeld)
	if track := demo.TrackOf(whole); track != nil {
		s.scene.Instruments &= instrument.ForDemo(track)
	}
	s.show(index)
	return s
}

// show goes to the section with that index.
func (s *sectionPage) show(index int) {
	s.index, s.marked, s.paused = index, index, false
	s.scene.Ghost = s.ghostFor(s.entered(s.subject), "run "+compare.Letters[1-s.subject])
	s.restart()
}

func (s *sectionPage) section() *compare.Section { return &s.comparison.Sections[s.index] }

// entered returns the time, in the attempt of the run with that index, at which it entered the section.
func (s *sectionPage) entered(run int) float64 {
	return s.comparison.Tracks[run].Began + s.section().Legs[run].From.Seconds
}

// ghostFor returns the other run as a ghost called name, which enters the section as the player's attempt has lasted for seconds.
func (s *sectionPage) ghostFor(seconds float64, name string) *game.Ghost {
	return game.NewGhostAbreast(name, s.runs[1-s.subject].Attempt, s.entered(1-s.subject), seconds)
}

// length returns how long the slower run takes.
func (s *sectionPage) length() float64 { return s.section().Legs[s.section().Slower()].Seconds() }

// pointOf returns the run with that index at the moment shown.
func (s *sectionPage) pointOf(run int) compare.Point {
	return s.comparison.Tracks[run].AtTime(s.section().Legs[run].From.Seconds + min(s.at, s.length()))
}

func (s *sectionPage) restart() {
	s.at = 0
	s.scene.Camera.Cut()
	s.follow()
}

// seconds is how much of the runs this frame covers.
func (s *sectionPage) seconds() float64 {
	if s.paused {
		return 0
	}
	return s.env.Elapsed * sectionSpeeds[s.speed]
}

// BeginFrame advances both runs.
func (s *sectionPage) BeginFrame() {
	const rests = 1 // second
	if s.at += s.seconds(); s.at > s.length()+rests {
		s.restart()
	}
	s.follow()
}

// follow brings the scene to the moment shown.
func (s *sectionPage) follow() {
	whole, before := s.scene.Whole, s.run.Tick()
	tick, now := s.pointOf(s.subject).Tick, s.entered(s.subject)+min(s.at, s.length())
	ticks := float64(tick) + (now-whole.SecondsAt(tick))/max(whole.SecondsAt(tick+1)-whole.SecondsAt(tick), 1e-3)
	game.SeekAlong(s.run, whole, min(tick+1, whole.Tick()))
	for _, sample := range s.run.Samples()[min(before, s.run.Tick())+1:] {
		if sample.Respawned {
			s.scene.Camera.Cut()
		}
	}
	// Behind may be negative: the ghost goes on after the subject has finished.
	s.scene.Pose, s.scene.Behind = s.run.Pose(ticks), (s.run.Seconds()-now)/s.run.Rules().TickSeconds()
}

func (s *sectionPage) Layout(f *widget.Form) {
	const gap, narrow = 10, 640
	if f.In.Take(control.Space) {
		s.paused = !s.paused
	}
	f.Requests.Animate = !s.paused
	area, section := f.Bounds().Inset(24, 16), s.section()
	title := fmt.Sprintf("Section %d of %d · %s", s.index+1, len(s.comparison.Sections), section.Legs[0].When())
	f.Flow(&area, paint.Heading, f.Theme.Text, title, 2)
	f.Flow(&area, paint.Body, f.Theme.Text, section.Summary()+" "+section.Why(), 4)
	if s.level == nil {
		f.Flow(&area, paint.Small, f.Theme.Quiet, s.lacksMap(), 4)
	}
	area.CutTop(4, 0)
	s.layOutButtons(f, &area)

	var side paint.Rect
	if area.W < narrow {
		side = area.CutBottom(area.H*0.45, gap)
	} else {
		side = area.CutRight(area.W*0.36, gap)
	}
	seconds := 0.0
	if f.Drawing {
		seconds = s.seconds()
	}
	s.scene.DrawWorld(f.Canvas, area, seconds)
	if s.scene.Instruments.Has(levels.KeysHeld) && area.W > narrow/2 {
		s.scene.DrawPanel(paint.Box(area.X+8, area.Y+8, 160, instrument.PanelHeight(levels.KeysHeld)), levels.KeysHeld)
	}
	f.Border(area, 4, 1.5, f.Theme.Grid)
	s.drawFromAbove(f.Canvas, side)
}

// layOutButtons cuts the buttons from the foot of area.
func (s *sectionPage) layOutButtons(f *widget.Form, area *paint.Rect) {
	count, toggle := len(s.comparison.Sections), "Pause"
	if s.paused {
		toggle = "Play"
	}
	ways := []widget.Action{{Label: "Back · Esc", Do: func() { f.Requests.Close = true }}}
	if !s.env.Host.Traits().TouchOnly {
		ways = append([]widget.Action{{Label: "Practise this section", Do: s.practise}}, ways...)
	}
	f.Buttons(area.CutBottom(widget.RowHeight, 8), true, ways...)
	controls := []widget.Action{
		{Label: toggle, Do: func() { s.paused = !s.paused }},
		{Label: fmt.Sprintf("%g×", sectionSpeeds[s.speed]), Do: func() { s.speed = (s.speed + 1) % len(sectionSpeeds) }},
	}
	if count > 1 {
		controls = append(controls,
			widget.Action{Label: "‹ Earlier", Do: func() { s.show((s.index + count - 1) % count) }},
			widget.Action{Label: "Later ›", Do: func() { s.show((s.index + 1) % count) }})
	}
	f.SmallButtons(area.CutBottom(28, 10), controls...)
}

// drawFromAbove draws the whole section in r, with each run's place, speed and time.
func (s *sectionPage) drawFromAbove(c *paint.Canvas, r paint.Rect) {
	c.Panel(r)
	r = r.Inset(12, 8)
	for run := range s.runs {
		row, color := r.CutTop(24, 2), runColor(&c.Theme, run)
		c.Figures(row.CutRight(64, 0).At(1, 0.5), paint.Right, paint.Small, color, "%.2f s", min(s.at, s.section().Legs[run].Seconds()))
		c.Figures(row.CutRight(72, 6).At(1, 0.5), paint.Right, paint.Small, color, "%.0f u/s", math.Round(s.pointOf(run).Speed))
		c.Label(row.CutLeft(16, 4), paint.Left, paint.Strong, color, compare.Letters[run])
		c.Label(row, paint.Left, paint.Small, color, s.runs[run].Who)
	}
	r.CutTop(4, 0)
	view := s.drawMap(c, r, &s.closeUp, s.index, true)
	for _, run := range [...]int{1, 0} {
		if at := view.Show(s.pointOf(run).At); r.Inset(8, 8).Holds(at) {
			c.Disc(at, 8, c.Theme.Void)
			c.Disc(at, 6, runColor(&c.Theme, run))
		}
	}
}

func (s *sectionPage) lacksMap() string {
	return fmt.Sprintf("To practise this section, you need the map %q that the demo was played on. Drop it here.", s.mapName())
}

// practise goes into play where the subject entered the section, with the other run as a ghost.
func (s *sectionPage) practise() {
	whole, tick, name := s.scene.Whole, s.section().Legs[s.subject].From.Tick, s.runs[1-s.subject].Who
	track := demo.TrackOf(whole)
	if track == nil {
		s.env.Open.Rehearse(whole, tick, s.ghostFor(s.entered(s.subject), name))
		return
	} else if s.level == nil {
		s.env.Toasts.Warn(s.lacksMap())
		return
	}
	h, err := track.HandOver(s.level, tick)
	if err != nil {
		s.env.Toasts.Warn(shell.Sentence(err.Error()) + ".")
		return
	}
	s.env.Open.TakeOverDemo(s.level, h, s.ghostFor(s.entered(s.subject)-whole.SecondsAt(h.From), name))
}
