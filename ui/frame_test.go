package ui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/levels"
	"wishdir/movement"
)

// An operation is one frame: a tick and a picture with every instrument and a ghost.
func benchmarkFrames(b *testing.B, r *rig, level *levels.Level) {
	b.ReportAllocs()
	player := benchOf(r.app, level)
	r.push(player)
	for b.Loop() {
		if player.attempt().Tick() == player.script.Tick()-1 {
			b.StopTimer()
			player.session.Restart()
			b.StartTimer()
		}
		r.frame()
	}
}

func BenchmarkFrame(b *testing.B) {
	b.Run("heaviest", func(b *testing.B) {
		r := returning(b, "")
		benchmarkFrames(b, r, r.heaviest())
	})
	b.Run("1000_solids", func(b *testing.B) {
		r, random := returning(b, ""), rand.New(rand.NewPCG(1, 1))
		level := r.heaviest()
		text := level.Source
		for count := len(level.Solids); count < 1000; {
			x, y := random.IntN(14000)-8000, random.IntN(14000)-4000
			if !level.World.Blocked(level.Ruleset, movement.Vec{X: float64(x), Y: float64(y), Z: -100}) {
				text += fmt.Sprintf("[[solid]]\nbox = [%d, %d, %d, %d]\ntop = -400\nbottom = -464\n", x, y, x+96, y+96)
				count++
			}
		}
		crowded, err := levels.Parse("crowded.toml", []byte(strings.Replace(text, "format = 1", "fall_z = -230", 1)))
		must(b, err)
		benchmarkFrames(b, r, crowded[0])
	})
	for _, minutes := range []int{0, 60} {
		b.Run(fmt.Sprintf("free_play_after_%d_minutes", minutes), func(b *testing.B) {
			b.ReportAllocs()
			r := returning(b, "")
			p := r.open(levels.FieldID)
			terms := p.session.Terms()
			terms.Assists = levels.SetOf(levels.AutoHop, levels.AutoKeys)
			p.setTerms(terms)
			p.session.Race(game.NewGhost("expert", r.demo(levels.FieldID, bot.Expert(), 0)))
			r.hold("W", true)
			r.hold("ArrowLeft", true)
			for r.in.Down = r.held; p.attempt().Seconds() < float64(60*minutes+10); {
				r.update(&r.in)
			}
			for b.Loop() {
				r.frame()
			}
		})
	}
}

func TestBenchReports(t *testing.T) {
	r := returning(t, "", func(o *Options, _ *fakeHost) { o.Bench = true })
	b := on[*bench](r)
	for r.top() == screen(b) {
		r.beginFrame(r.now + 0.008)
		b.measure(0, func() { r.update(&r.in) })
		b.measure(1, func() { r.draw() })
	}
	if !strings.Contains(r.host.reported, "Draw: median") || !r.host.quitted || b.attempt().Result() != (game.Result{Score: b.script.Score(), Scored: true, Counts: true, Medal: levels.Gold}) {
		t.Errorf("it reported %q after %+v", r.host.reported, b.attempt().Result())
	}
	if len(r.career.Book.Entries()) > 0 {
		t.Error("the benchmark was recorded as the player's")
	}
}
