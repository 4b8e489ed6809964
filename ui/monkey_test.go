package ui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/ui/paint"
)

var monkeys = flag.Int("monkeys", 12, "how many seeds the monkey test plays")

// Random keys, clicks, drops and resizes never panic, and the keyboard always
// leads back to the title.
func TestMonkey(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(*monkeys) {
		random := rand.New(rand.NewPCG(seed, 1))
		r := newRig(t, store.Memory{}, func(_ *Options, h *fakeHost) { h.kind = traits{browser: seed%2 == 1, touchOnly: seed%12 == 11} })
		run := r.demo(levels.GapsID, bot.Novice(), seed).Recording(r.today()).Marshal()
		for step := range 2500 {
			r.misbehave(random, run)
			seen[fmt.Sprintf("%T %T", r.top(), r.page())] = true
			if step%500 == 499 {
				r.escape()
			}
		}
	}
	if len(seen) < 14 {
		t.Errorf("the monkeys saw only %v", seen)
	}
}

func (r *rig) misbehave(random *rand.Rand, run []byte) {
	pick := func(names ...string) string { return names[random.IntN(len(names))] }
	m, inMenu := r.top().(*menu)
	switch n := random.IntN(200); {
	case n < 50 && inMenu && len(m.form.widgets) > 0:
		r.click(m.form.widgets[random.IntN(len(m.form.widgets))].At(random.Float64(), 0.5))
	case n < 60:
		r.click(r.canvas.Bounds().At(random.Float64(), random.Float64()))
	case n < 95:
		r.tap(pick("Enter", "Escape", "Tab", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "R", "Q", "V", "T", "H", "Z", "X"))
	case n < 110:
		r.tap(control.Inputs()[random.IntN(len(control.Inputs()))].String())
	case n < 140:
		r.hold(pick("W", "A", "D", "Space", "Mouse1"), random.IntN(2) == 0)
	case n < 148:
		r.in.typed, r.in.wheel = []rune(pick("0", "1", "999", "-", ".", "1e9", "é")), random.NormFloat64()*3
		r.tap(pick("Enter", "F24"))
	case n < 151:
		sizes := [][2]int{{1280, 720}, {800, 600}, {2560, 1440}, {390, 800}, {480, 360}, {3000, 200}, {1, 1}}
		size := sizes[random.IntN(len(sizes))]
		r.resize(size[0], size[1], float64(1+random.IntN(2)))
	case n < 153:
		r.host.unfocused, r.host.refuses = random.IntN(5) == 0, random.IntN(5) == 0
	case n < 154:
		files := map[string]string{"a.cfg": "bind enter +jump", "a.wishdir": string(run), "a.toml": "[[solid]]\nbox = [-99, -99, 99, 99]", "b.toml": "[view]\nzoom = 2", "c.toml": "["}
		name := pick("a.cfg", "a.wishdir", "a.toml", "b.toml", "c.toml")
		r.drop(name, []byte(files[name]))
	default:
		for range 8 {
			r.in.shift = paint.Pt(random.NormFloat64()*40, random.NormFloat64()*40)
			r.frame()
		}
	}
}

func (r *rig) escape() {
	r.held, r.host.unfocused, r.host.refuses = control.InputSet{}, false, false
	for tries := 0; len(r.screens) > 1; tries++ {
		if tries > 100 {
			r.t.Fatalf("a dead end at %T, %T, in %d×%d", r.top(), r.page(), r.width, r.height)
		}
		r.wait(0.25)
		if _, paused := r.page().(*pause); !paused {
			r.tap("Escape")
			continue
		}
		// Escape would resume. Leave is the last button of the left column.
		f := &r.top().(*menu).form
		leave := slices.IndexFunc(f.widgets, func(w paint.Rect) bool { return w.X != f.widgets[0].X }) - 1
		for range (leave - f.focus + len(f.widgets)) % len(f.widgets) {
			r.tap("Tab")
		}
		r.tap("Enter")
	}
}
