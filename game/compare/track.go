package compare

import (
	"slices"
	"sort"

	"wishdir/game"
	"wishdir/game/coach/holdup"
	"wishdir/game/demo"
	"wishdir/game/judge"
	"wishdir/movement"
)

// A Point is a run at one moment.
type Point struct {
	// Seconds is the time on the run's clock.
	Seconds float64
	// Distance is how far the player has travelled over the ground. A teleport or being put back adds none.
	Distance float64
	Speed    float64
	At       movement.Vec
	// Tick is the position in the attempt, or the one before if the moment lies between two.
	Tick int
	// PutBack says that the player did not move here from the point before. Fell says that it was a setback, and
	// no teleport on the way.
	PutBack, Fell bool

	// travel is Distance with heights, at the weight that they have in lining up.
	travel float64
}

// A Track is a run in seconds and units, so that its tick rate no longer matters.
type Track struct {
	// Points are a tick apart, and there is at least one.
	Points []Point
	// Began is the time in the attempt at which the clock shows 0.
	Began float64

	run     *game.Attempt
	holdups holdup.Holdups
	// started and finished say that the first point is at a start, and the last at a finish.
	started, finished bool
}

// heightWeight scales heights wherever two places are compared, since hops that are out of step differ in height.
const heightWeight = 0.5

func flattened(v movement.Vec) movement.Vec {
	v.Z *= heightWeight
	return v
}

// trackOf returns what the clock timed of run, or all of it if nothing was.
func trackOf(run *game.Attempt) *Track {
	t, recorded := &Track{run: run}, demo.TrackOf(run)
	if recorded == nil {
		from, started := run.ClockStart()
		t.started, t.finished = started, run.Outcome() == judge.Finished
		t.holdups = holdup.Of(run, 0)
		t.follow(from, run.Tick())
		return t
	}
	timed, isTimed := recorded.BestRun()
	if t.started, t.finished = isTimed, isTimed; !isTimed {
		t.follow(0, run.Tick())
		return t
	}
	t.follow(min(timed.From, run.Tick()), min(timed.To, run.Tick()))
	// Under lag a demo shows the finish late. The official time stands.
	official := float64(timed.Millis) / 1000
	t.Points = t.between(t.Points[0], t.AtTime(official))
	t.Points[len(t.Points)-1].Seconds = official
	return t
}

// follow sets the points to those of the run between the positions from and to.
func (t *Track) follow(from, to int) {
	samples, isDemo := t.run.Samples(), demo.TrackOf(t.run) != nil
	t.Points, t.Began = make([]Point, 0, to-from+1), t.run.SecondsAt(from)
	for tick := from; tick <= to; tick++ {
		s := &samples[tick]
		p := Point{Seconds: t.run.SecondsAt(tick) - t.Began, Speed: s.Speed(), At: s.Origin(), Tick: tick}
		if tick > from {
			before := t.End()
			p.Distance, p.travel, p.PutBack = before.Distance, before.travel, s.Respawned
			if step := p.At.Sub(before.At); !p.PutBack {
				p.Distance, p.travel = p.Distance+step.Len2D(), p.travel+flattened(step).Len()
			} else {
				p.Fell = s.PutBack() && !isDemo || t.leadsBack(p.At)
			}
		}
		t.Points = append(t.Points, p)
	}
}

// leadsBack reports whether a teleport from the last point to place undoes some of the way that was lately made.
func (t *Track) leadsBack(place movement.Vec) bool {
	const near, lately = 96, 4000 // units, and ticks
	return t.End().At.Sub(place).Len() > 2*near && slices.ContainsFunc(t.Points[max(len(t.Points)-lately, 0):], func(p Point) bool {
		return flattened(p.At.Sub(place)).Len() < near
	})
}

// between returns the points from from to to, which are moments of the track.
func (t *Track) between(from, to Point) []Point {
	first := sort.Search(len(t.Points), func(i int) bool { return t.Points[i].Seconds > from.Seconds })
	end := sort.Search(len(t.Points), func(i int) bool { return t.Points[i].Seconds >= to.Seconds })
	return slices.Concat([]Point{from}, t.Points[first:max(first, end)], []Point{to})
}

// cut keeps only the part between from and to, and starts the clock again at from.
func (t *Track) cut(from, to Point) {
	t.Points, t.Began = t.between(from, to), t.Began+from.Seconds
	for i := range t.Points {
		p := &t.Points[i]
		p.Seconds, p.Distance, p.travel = p.Seconds-from.Seconds, p.Distance-from.Distance, p.travel-from.travel
	}
}

// End returns the last point.
func (t *Track) End() Point { return t.Points[len(t.Points)-1] }

// AtTime returns the point at which the clock shows seconds, or the nearer end.
func (t *Track) AtTime(seconds float64) Point {
	return t.where(func(p *Point) float64 { return p.Seconds }, seconds)
}

func (t *Track) atTravel(travel float64) Point {
	return t.where(func(p *Point) float64 { return p.travel }, travel)
}

// where returns the point at which measure, which never falls, first reaches value. That may be
// between two ticks.
func (t *Track) where(measure func(*Point) float64, value float64) Point {
	i := sort.Search(len(t.Points), func(i int) bool { return measure(&t.Points[i]) >= value })
	if i == 0 || i == len(t.Points) || measure(&t.Points[i]) == value {
		return t.Points[min(i, len(t.Points)-1)]
	}
	a, b := &t.Points[i-1], &t.Points[i]
	share := (value - measure(a)) / (measure(b) - measure(a))
	mix := func(x, y float64) float64 { return x + (y-x)*share }
	p := Point{Seconds: mix(a.Seconds, b.Seconds), Distance: mix(a.Distance, b.Distance), Speed: a.Speed, At: a.At, Tick: a.Tick, travel: mix(a.travel, b.travel)}
	if !b.PutBack {
		p.Speed, p.At = mix(a.Speed, b.Speed), a.At.Lerp(b.At, share)
	}
	return p
}
