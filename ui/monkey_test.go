package ui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
)

var monkeys = flag.Int("monkeys", 12, "how many seeds the monkey test plays")

// Random keys, clicks, drops and resizes never panic, and the keyboard always
// leads back to the title.
func TestMonkey(t *testing.T) {
	skipIfShort(t, "it plays for a minute")
	seen := map[string]bool{}
	for seed := range uint64(*monkeys) {
		random := rand.New(rand.NewPCG(seed, 1))
		r := newRig(t, store.Memory{}, func(_ *Options, h *fakeHost) { h.traits = shell.Traits{Browser: seed%2 == 1, TouchOnly: seed%12 == 11} })
		run := r.botRun(levels.GapsID, bot.Novice(), seed).Recording(r.env.Today()).Marshal()
		for step := range 2500 {
			r.actAtRandom(random, run)
			seen[r.screenName()] = true
			if step%500 == 499 {
				r.returnToTitle()
			}
		}
	}
	if len(seen) < 14 {
		t.Errorf("the monkeys saw only %v", seen)
	}
}

// The same holds among demos and maps, which these monkeys are led to again and again.
func TestMonkeyWithDemosAndMaps(t *testing.T) {
	skipIfShort(t, "it plays for a while")
	seen := map[string]bool{}
	for seed := range uint64(*monkeys) {
		random := rand.New(rand.NewPCG(seed, 2))
		r := returning(t, "")
		r.drop("hall.bsp", maptest.Sample([]maptest.Format{maptest.BSP29, maptest.IBSP}[seed%2]))
		for range 12 {
			r.returnToTitle()
			if demos := []string{"miss.qwd", "lane.dm_68", "server.mvd", "slow.dem", "match.dm_68"}; random.IntN(2) == 0 {
				r.dropDemos(demos[random.IntN(len(demos))], demos[seed%2])
			} else if onMaps := r.env.Career.Catalog.WholeMaps(); len(onMaps) > 0 {
				r.env.LoadLevel(onMaps[random.IntN(len(onMaps))], r.env.Open.Explore)
			}
			for range 80 {
				r.actAtRandom(random, nil)
				seen[r.screenName()] = true
			}
		}
	}
	for _, screen := range []string{"*review.demoTable", "*review.demoReport", "*review.viewer", "*play.Screen"} {
		if !seen[screen] {
			t.Errorf("the monkeys never came to %s, but only to %v", screen, seen)
		}
	}
}

// These monkeys stay in the overview, and mostly mark, drag and undo the gates of a course.
func TestMonkeyWithACourse(t *testing.T) {
	skipIfShort(t, "it plays for a while")
	for seed := range uint64(*monkeys) {
		random := rand.New(rand.NewPCG(seed, 3))
		r := returning(t, "")
		level := r.wholeMap("hall.bsp", maptest.Sample(maptest.BSP29), movement.QuakeWorld)
		keys := strings.Fields("C C C F S L M Z Z Delete Comma Period Space PageUp PageDown Tab Enter")
		for at, step := paint.Pt(300, 300), 0; step < 400; step++ {
			switch n := random.IntN(20); {
			case step%100 == 0:
				r.returnToTitle()
				r.env.Open.Explore(level)
				r.settle()
			case n < 6:
				at = r.env.Display.Canvas.Bounds().At(0.3+0.25*random.Float64(), random.Float64())
				r.click(at)
			case n < 9:
				r.pointTo(at)
				r.hold("Mouse1", true)
				r.frame()
				r.tap(keys[random.IntN(len(keys))])
				r.pointTo(at.Add(paint.Pt(30*random.NormFloat64(), 30*random.NormFloat64())))
				r.hold("Mouse1", false)
			case n < 18:
				r.tap(keys[random.IntN(len(keys))])
			default:
				r.actAtRandom(random, nil)
			}
		}
	}
}

func (r *rig) actAtRandom(random *rand.Rand, run []byte) {
	pick := func(names ...string) string { return names[random.IntN(len(names))] }
	m, inMenu := r.env.Screens.Top().(*shell.Menu)
	switch n := random.IntN(200); {
	case n < 50 && inMenu && len(m.Form.Widgets()) > 0:
		r.click(m.Form.Widgets()[random.IntN(len(m.Form.Widgets()))].At(random.Float64(), 0.5))
	case n < 60:
		r.click(r.env.Display.Canvas.Bounds().At(random.Float64(), random.Float64()))
	case n < 95:
		r.tap(pick("Enter", "Escape", "Tab", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "R", "Q", "V", "T", "H", "Z", "X"))
	case n < 110:
		r.tap(control.Inputs()[random.IntN(len(control.Inputs()))].String())
	case n < 140:
		r.hold(pick("W", "A", "D", "Space", "Mouse1"), random.IntN(2) == 0)
	case n < 148:
		r.next.Input.Typed, r.next.Input.Wheel = []rune(pick("0", "1", "999", "-", ".", "1e9", "é")), random.NormFloat64()*3
		r.tap(pick("Enter", "F24"))
	case n < 151:
		sizes := [][2]int{{1280, 720}, {800, 600}, {2560, 1440}, {390, 800}, {480, 360}, {3000, 200}, {1, 1}}
		size := sizes[random.IntN(len(sizes))]
		r.env.Display.Resize(size[0], size[1], float64(1+random.IntN(2)))
	case n < 153:
		r.host.unfocused, r.host.refusesMouse = random.IntN(5) == 0, random.IntN(5) == 0
	case n < 154:
		files := map[string]string{"a.cfg": "bind enter +jump", "a.wishdir": string(run), "a.toml": "[[solid]]\nbox = [-99, -99, 99, 99]", "b.toml": "[view]\nzoom = 2", "c.toml": "["}
		name := pick("a.cfg", "a.wishdir", "a.toml", "b.toml", "c.toml")
		r.drop(name, []byte(files[name]))
	default:
		for range 8 {
			r.next.Input.Travel = paint.Pt(random.NormFloat64()*40, random.NormFloat64()*40)
			r.frame()
		}
	}
}

func (r *rig) returnToTitle() {
	r.held, r.host.unfocused, r.host.refusesMouse = control.InputSet{}, false, false
	for tries := 0; r.env.Screens.Len() > 1; tries++ {
		if tries > 100 {
			r.t.Fatalf("a dead end at %s, in %d×%d", r.screenName(), r.env.Display.Width, r.env.Display.Height)
		}
		r.wait(0.25)
		if from := r.screenName(); from != "*play.pause" {
			if r.tap("Escape"); from == "*overview.explorer" && r.screenName() == "*shell.dialog" {
				r.tap("Tab", "Enter") // it asks before a course is lost
			}
			continue
		}
		r.env.Display.Resize(1280, 720, 1) // so that the label can be read
		r.focus("Leave")                   // Escape would resume
		r.tap("Enter")
	}
}

func (r *rig) screenName() string {
	if menu, ok := r.env.Screens.Top().(*shell.Menu); ok {
		return fmt.Sprintf("%T", menu.Page)
	}
	return fmt.Sprintf("%T", r.env.Screens.Top())
}
