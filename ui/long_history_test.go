package ui

import (
	"fmt"
	"testing"
	"time"

	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// veteran returns a game in which 300 jumps are marked on the whole map, with 100 attempts at each. They came after
// every drill had been played.
func veteran(b *testing.B) (r *rig, whole *levels.Level) {
	const jumps, attempts = 300, 100
	r = returning(b, "")
	whole = r.wholeMap("hall.bsp", maptest.Sample(maptest.BSP29), movement.Quake)
	when := r.env.Today().AddDate(-1, 0, 0)
	note := func(level *levels.File, score float64) {
		when = when.Add(15 * time.Minute)
		r.env.Career.Book.Note(progress.Entry{
			When: when, Level: level.ID, Print: level.Fingerprint(), Identity: level.Identity(), Score: &score, LowerIsBest: true, Counts: true,
			Possible: 300, Lost: map[string]float64{levels.Switch.String(): 40}, Technique: progress.Technique{Left: new(70.0), Jumps: 4, OnTime: 3},
		})
	}
	for _, drill := range r.env.Career.Catalog.Drills() {
		note(drill, 60)
	}
	for i := range jumps {
		jump := edit.Jump{Start: levels.Spot{Feet: beforePit, Yaw: float64(i)}, Landing: beyondPit, Size: 96}
		made, err := jump.Level(whole)
		must(b, err)
		made.Title = fmt.Sprint("Jump ", i)
		level, err := r.env.Open.KeepLevel(&made.MapLevel)
		must(b, err)
		for n := range attempts {
			note(level, 2+float64(n%17)/100)
		}
	}
	r.env.Save(r.env.Career)
	r.frame()
	return r, whole
}

// An operation is one frame of a screen, in which the pointer moves: it is laid out for the input, and again to draw.
func BenchmarkLongHistory(b *testing.B) {
	r, whole := veteran(b)
	progressPage := func() { r.press("Progress") }
	for _, screen := range []struct {
		name string
		open func()
	}{
		{"title", func() {}},
		{"drills", func() { r.showTab("Quake") }},
		{"yours", func() { r.showTab("Yours") }},
		{"maps", func() { r.showTab("Maps") }},
		{"progress", progressPage},
		{"hands", func() { progressPage(); r.press("Hands") }},
		{"overview", func() { r.overview(whole) }},
		{"jumps_and_spots", func() { r.overview(whole); r.press("Saved here") }},
		{"jump", func() { r.env.Play(r.env.Career.Catalog.Own()[0]) }},
		{"jump_paused", func() { r.env.Play(r.env.Career.Catalog.Own()[0]); r.settle(); r.wait(0.05); r.tap("Escape") }},
	} {
		b.Run(screen.name, func(b *testing.B) {
			r.env.Screens.Home()
			r.frame()
			screen.open()
			r.wait(1)
			r.jobs = noTurns // on desktop they have goroutines of their own
			for b.Loop() {
				r.next.Input.Moved = true
				r.frame()
			}
			r.jobs = wholeTurns
		})
	}
}
