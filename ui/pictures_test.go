package ui

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/paint"
)

var (
	pictures    = flag.String("pictures", "", "write every screen to this folder as PNG")
	pictureSize = flag.String("size", "1280x720", "the size of the pictures")
)

func save(t *testing.T, name string, write func(*os.File) error) {
	must(t, os.MkdirAll(*pictures, 0o755))
	file, err := os.Create(filepath.Join(*pictures, name))
	must(t, err)
	must(t, write(file))
	must(t, file.Close())
}

func (r *rig) demo(id string, who bot.Character, seed uint64) *game.Attempt {
	level := r.builtIn(id)
	return game.Demonstrate(level, level.Rules(r.config.Physics[r.config.Ruleset]), who, seed)
}

// tour visits every screen, and calls shoot on each.
func tour(t *testing.T, shoot func(r *rig, name string)) {
	r := newRig(t, store.Memory{})
	still := func(name string) {
		r.notices = nil
		r.wait(0.4)
		shoot(r, name)
	}
	tabs := func(name string, tab *int, count int) {
		for *tab = 0; *tab < count; *tab++ {
			still(fmt.Sprint(name, "-", *tab+1))
		}
		r.pop()
	}
	still("welcome")
	r.tap("Enter")
	still("welcome-device")
	r.tap("Enter")
	still("swipe")
	r.tap("Enter")
	still("first-drill")
	r.popTo(1)
	still("title")

	r.open(levels.GapsID)
	r.mimic(r.demo(levels.GapsID, bot.Expert(), 0), 60)
	r.tap("R")
	r.mimic(r.demo(levels.GapsID, bot.Learner(), 3), r.specimen().Attempt.Seconds())
	shoot(r, "play")
	r.tap("Escape")
	still("pause")
	r.openLevel(levels.FieldID)
	still("free-play")
	r.tap("T")
	still("tuning")

	today := r.today
	for seed := range uint64(9) {
		r.today = func() time.Time { return today().AddDate(0, 0, int(seed/3)) }
		p := r.open("bunny-hop")
		p.lesson.setStep(p, 1)
		r.mimic(r.demo("bunny-hop", []bot.Character{bot.Novice(), bot.Learner()}[seed/6], seed), 60)
	}
	still("results")
	r.tap("V")
	r.wait(5)
	shoot(r, "viewer")
	r.open("first-gaps")
	r.hold("W", true)
	r.wait(9)
	r.hold("W", false)
	still("failure")
	r.popTo(1)

	r.openCourses()
	tabs("courses", &on[*courses](r).tab, 6)
	r.push(r.menu(&settings{app: r.app}))
	tabs("settings", &on[*settings](r).tab, 6)
	r.push(r.menu(&help{app: r.app}))
	for _, instrument := range levels.AllInstruments.Members() {
		still("help-" + instrument.String())
		r.tap("ArrowDown")
	}
	tabs("help", &on[*help](r).tab, 3)
	r.openReplays()
	tabs("replays", &on[*replays](r).tab, 2)
	r.openProgress()
	on[*history](r).chosen = 1
	still("progress")
	r.drop("autoexec.cfg", []byte("sensitivity 2.2; exec binds.cfg\nbind e +forward\nbind mouse2 +jump\nbind r \"impulse 7;+jump\""))
	still("import")
	r.drop("notes.txt", nil)
	still("message")

	for _, level := range r.career.Catalog.Drills() {
		p := r.open(level.ID)
		p.lesson.setStep(p, level.Drill.MainStep())
		still("lesson-" + level.ID)
		demo := r.demo(level.ID, bot.Expert(), 0)
		r.mimic(demo, demo.Seconds()*0.3)
		shoot(r, "drill-"+level.ID)
	}
}

// The tour is a test of every screen. With -pictures it also keeps what it sees.
func TestPictures(t *testing.T) {
	var width, height int
	_, err := fmt.Sscanf(*pictureSize, "%dx%d", &width, &height)
	must(t, err)
	if *pictures == "" {
		width, height = 400, 300
	}
	tour(t, func(r *rig, name string) {
		r.resize(width, height, 1)
		r.stale = true
		r.draw()
		picture := r.canvas.Image()
		if colours := len(commonColours(256, picture)); colours < 40 {
			t.Errorf("%s is nearly blank: %d colours", name, colours)
		}
		if *pictures != "" {
			save(t, name+".png", func(file *os.File) error { return png.Encode(file, picture) })
		}
	})
}

// commonColours returns up to so many of the pictures' colours, the commonest first.
func commonColours(most int, pictures ...*image.RGBA) color.Palette {
	counts := map[color.RGBA]int{}
	for _, picture := range pictures {
		for pixel := range slices.Chunk(picture.Pix, 4) {
			counts[color.RGBA{pixel[0] &^ 3, pixel[1] &^ 3, pixel[2] &^ 3, 255}]++
		}
	}
	var palette color.Palette
	for c := range counts {
		palette = append(palette, c)
	}
	slices.SortFunc(palette, func(a, b color.Color) int { return counts[b.(color.RGBA)] - counts[a.(color.RGBA)] })
	return palette[:min(most, len(palette))]
}

func needPictures(t *testing.T) {
	if *pictures == "" {
		t.Skip("name a folder with -pictures")
	}
}

func TestPicturesOfTheContactSheet(t *testing.T) {
	needPictures(t)
	const across, width, height = 5, 400, 250
	r := returning(t, "")
	drills := r.career.Catalog.Drills()
	c := &r.canvas
	c.Begin(across*width, (len(drills)+across-1)/across*height, 1)
	for i, level := range drills {
		cell := paint.Box(float64(i%across*width), float64(i/across*height), width, height).Inset(4, 4)
		c.Label(cell.CutTop(20, 0), paint.Left, paint.Strong, c.Theme.Text, level.ID)
		r.terrain(level).Overview(c, cell, r.demo(level.ID, bot.Expert(), 0), nil)
	}
	save(t, "contact-sheet.png", func(file *os.File) error { return png.Encode(file, c.Image()) })
}

// Runs of frames at three speeds, for judging the camera and the grid.
func TestPicturesOfTheCamera(t *testing.T) {
	needPictures(t)
	for _, speed := range []float64{400, 800, 1500} {
		r := returning(t, `ruleset = "quakeworld"`)
		r.drop("open.toml", fmt.Appendf(nil, "[start]\nspeed = %g\n[[solid]]\nbox = [-9e4, -9e4, 9e4, 9e4]\n[[route]]\nto = [[0, 8e4]]", speed-20))
		r.wait(0.1)
		p, frames := on[*play](r), 0
		r.mimic(game.Demonstrate(p.level, *p.attempt().Rules(), bot.Expert(), 0), 1.7, func() {
			if frames++; frames > 80 && frames%8 == 0 {
				save(t, fmt.Sprintf("camera-%g-%03d.png", speed, frames), func(file *os.File) error { return png.Encode(file, r.canvas.Image()) })
			}
		})
	}
}

func TestPicturesOfTheAnimation(t *testing.T) {
	needPictures(t)
	const ticksAFrame = 3 // 24 frames a second
	r := returning(t, "")
	r.resize(960, 540, 1)
	r.open(levels.GapsID)
	var frames []*image.RGBA
	r.mimic(game.Demonstrate(r.builtIn(levels.GapsID), movement.Quake.Rules(), bot.Learner(), 3), 6, func() {
		if tick := on[*play](r).attempt().Tick(); tick > 100 && tick%ticksAFrame == 0 {
			frames = append(frames, r.canvas.Image())
		}
	})
	save(t, "play.gif", func(file *os.File) error { return gif.EncodeAll(file, animate(frames)) })
}

// animate leaves transparent whatever has not changed since the frame before.
func animate(frames []*image.RGBA) *gif.GIF {
	colours := commonColours(255, frames[0], frames[len(frames)/2], frames[len(frames)-1])
	palette, unchanged := append(slices.Clone(colours), color.RGBA{}), uint8(len(colours))
	nearest, shown := map[[3]uint8]uint8{}, slices.Repeat([]uint8{unchanged}, len(frames[0].Pix)/4)
	film := &gif.GIF{}
	for _, frame := range frames {
		picture := image.NewPaletted(frame.Rect, palette)
		for i := range picture.Pix {
			rgb := [3]uint8(frame.Pix[4*i:])
			index, known := nearest[rgb]
			if !known {
				index = uint8(colours.Index(color.RGBA{rgb[0], rgb[1], rgb[2], 255}))
				nearest[rgb] = index
			}
			if picture.Pix[i] = index; shown[i] == index {
				picture.Pix[i] = unchanged
			}
			shown[i] = index
		}
		film.Image, film.Delay = append(film.Image, picture), append(film.Delay, 4)
	}
	return film
}
