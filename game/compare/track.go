package compare

import (
	"cmp"
	"slices"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A Point is a run at the end of one tick.
type Point struct {
	Seconds float64
	// Distance is how far the player has travelled over the ground. Being put back
	// after a fall adds none.
	Distance float64
	Speed    float64
	At       movement.Vec
	// PutBack says that the player did not move here from the point before. Teleported says that it was no fall.
	PutBack, Teleported bool

	onGround, fell bool
}

// A Track is a run in seconds and units, so that its tick rate no longer matters.
type Track struct {
	// Points begin with the start, so there is always one.
	Points []Point
	hops   []timedHop
}

// A timedHop has what a hop lost to each cause, and when.
type timedHop struct {
	from, to float64
	lines    [levels.CauseCount]float64
}

// trackOf returns all that this package needs of run, apart from its gates. Of a demo it takes the
// highlight, and the causes of only the hops that are judged. Of a run on a map it takes what the
// clock timed.
func trackOf(run *game.Attempt) *Track {
	t, samples, demoTrack, first := &Track{}, run.Samples(), demo.TrackOf(run), 0
	if demoTrack != nil {
		from, to := demoTrack.Highlight()
		samples = samples[:min(to+1, len(samples))]
		first = min(from, len(samples)-1)
	} else if from, started := run.ClockStart(); started {
		first = from
	}
	secondsAt := func(tick int) float64 { return run.SecondsAt(tick) - run.SecondsAt(first) }
	var takeOffs []float64
	for tick := first; tick < len(samples); tick++ {
		s := &samples[tick]
		p := Point{Seconds: secondsAt(tick), Speed: s.Speed(), At: s.Origin(), PutBack: s.Respawned, Teleported: s.Teleported, onGround: s.OnGround}
		if tick > first {
			before := t.End()
			p.Distance, p.fell = before.Distance, s.PutBack() && demoTrack == nil
			if !p.PutBack {
				p.Distance += p.At.Sub(before.At).Len2D()
			}
		}
		if s.Jumped {
			takeOffs = append(takeOffs, p.Seconds)
		}
		t.Points = append(t.Points, p)
	}
	if demoTrack != nil {
		for _, hop := range demoTrack.PlainHops() {
			if hop.Crouched {
				hop.Lines[levels.JumpHeldDown] = 0 // a crouch is no held jump
			}
			t.hops = append(t.hops, timedHop{secondsAt(hop.From), secondsAt(hop.To), hop.Lines})
		}
		return t
	}
	// The last take-off began the hop that is still open.
	hops, end := append(slices.Clip(run.Hops()), run.Ledger().Closed().Open), t.End().Seconds
	for back := 1; back <= min(len(hops), len(takeOffs)); back++ {
		from := takeOffs[len(takeOffs)-back]
		t.hops, end = append(t.hops, timedHop{from, end, hops[len(hops)-back].Lines}), from
	}
	return t
}

// End returns the last point.
func (t *Track) End() Point { return t.Points[len(t.Points)-1] }

func (t *Track) atTime(seconds float64) Point {
	return t.where(func(p Point) float64 { return p.Seconds }, seconds)
}

func (t *Track) atDistance(distance float64) Point {
	return t.where(func(p Point) float64 { return p.Distance }, distance)
}

// where returns the point at which measure, which never falls, first reaches value. That may be
// between two ticks.
func (t *Track) where(measure func(Point) float64, value float64) Point {
	i, _ := slices.BinarySearchFunc(t.Points, value, func(p Point, value float64) int { return cmp.Compare(measure(p), value) })
	if i == 0 || i == len(t.Points) {
		return t.Points[max(i-1, 0)]
	}
	a, b := t.Points[i-1], t.Points[i]
	share := (value - measure(a)) / (measure(b) - measure(a))
	between := func(x, y float64) float64 { return x + (y-x)*share }
	return Point{Seconds: between(a.Seconds, b.Seconds), Distance: between(a.Distance, b.Distance), Speed: between(a.Speed, b.Speed), At: a.At.Lerp(b.At, share)}
}

// A Leg is one run's part of a stretch.
type Leg struct {
	From, To Point

	falls            int
	standing, onFoot float64 // seconds on the ground: all but still, and moving
	lost             [levels.CauseCount]float64
}

// Seconds returns how long the leg took.
func (l *Leg) Seconds() float64 { return l.To.Seconds - l.From.Seconds }

// Distance returns how long its path was.
func (l *Leg) Distance() float64 { return l.To.Distance - l.From.Distance }

func (l *Leg) meanSpeed() float64 { return l.Distance() / max(l.Seconds(), 1e-9) }

// leg returns the part of the track between from and to. A hop that lies across either end is
// shared out by its time.
func (t *Track) leg(from, to Point) Leg {
	const still = 30 // u/s
	l := Leg{From: from, To: to}
	for i, p := range t.Points[1:] {
		if p.Seconds <= from.Seconds || p.Seconds > to.Seconds {
			continue
		}
		switch seconds := p.Seconds - t.Points[i].Seconds; {
		case p.fell:
			l.falls++
		case p.onGround && p.Speed < still:
			l.standing += seconds
		case p.onGround:
			l.onFoot += seconds
		}
	}
	for _, hop := range t.hops {
		within := min(hop.to, to.Seconds) - max(hop.from, from.Seconds)
		for cause := range levels.CauseCount {
			if within > 0 && (ledger.Curable(cause) || cause == levels.Water) {
				l.lost[cause] += hop.lines[cause] * within / (hop.to - hop.from)
			}
		}
	}
	return l
}
