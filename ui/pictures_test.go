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

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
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

func savePNG(t *testing.T, name string, picture image.Image) {
	save(t, name+".png", func(file *os.File) error { return png.Encode(file, picture) })
}

// commonColours returns the colours of pictures, the commonest first, and no more than most.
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
	slices.SortFunc(palette, func(x, y color.Color) int {
		a, b := x.(color.RGBA), y.(color.RGBA)
		// Ties go by the colour, so that a picture is the same each time.
		return slices.Compare([]int{counts[b], int(a.R), int(a.G), int(a.B)}, []int{counts[a], int(b.R), int(b.G), int(b.B)})
	})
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
	drills := r.env.Career.Catalog.Drills()
	c := &r.env.Display.Canvas
	c.Begin(across*width, (len(drills)+across-1)/across*height, 1)
	for i, level := range drills {
		cell := paint.Box(float64(i%across*width), float64(i/across*height), width, height).Inset(4, 4)
		c.Label(cell.CutTop(20, 0), paint.Left, paint.Strong, c.Theme.Text, level.ID)
		r.env.Terrain(level.Ready()).Overview(c, cell, r.botRun(level.ID, bot.Expert(), 0), nil)
	}
	savePNG(t, "contact-sheet", c.Image())
}

// Runs of frames at three speeds, on open ground and on a strip in the void, for
// judging the camera, the grid and the streaks.
func TestPicturesOfTheCamera(t *testing.T) {
	needPictures(t)
	for ground, halfWidth := range map[string]float64{"open": 9e4, "strip": 400} {
		for _, speed := range []float64{400, 800, 1500} {
			r := returning(t, `ruleset = "quakeworld"`)
			r.drop("open.toml", fmt.Appendf(nil, "[start]\nspeed = %g\n[[solid]]\nbox = [%g, -9e4, %g, 9e4]\n[[route]]\nto = [[0, 8e4]]", speed-20, -halfWidth, halfWidth))
			r.wait(0.1)
			p, frames := r.playing(), 0
			r.mimic(game.Demonstrate(p.Attempt().Level, *p.Attempt().Rules(), bot.Expert(), 0, nil), 1.3, func() {
				frames++
				if frames > 90 && frames%2 == 0 {
					savePNG(t, fmt.Sprintf("camera-%s-%g-%03d", ground, speed, frames), r.env.Display.Canvas.Image())
				}
			})
		}
	}
}

// The yard's route goes under a bridge, round a railed bend, up a ramp and over the bridge.
const yard = `
solid = [{box = [-400, -200, 400, 1400]}, {arc = [600, 1400, 600, 180, 0], width = 800}, {box = [800, 400, 1600, 1400]},
	{path = [[400, 1400], [400, -200], [-400, -200], [-400, 1400]], width = 32, top = 64},
	{arc = [600, 1400, 1000, 180, 0], width = 32, top = 64}, {arc = [600, 1400, 200, 180, 0], width = 32, top = 64},
	{box = [-300, 150, -180, 270], top = 84}, {box = [180, 120, 300, 240], top = 32}, {disc = [220, 1100, 70], top = 256},
	{box = [1000, 800, 1400, 1300], top = 125, slope = [0, -0.25]}, {box = [1000, 500, 1400, 800], top = 125},
	{box = [-900, 500, 1000, 800], bottom = 109, top = 125}]
route = [{to = [[0, 1400], [300, 1950], [900, 1950], [1200, 1400], [1200, 700], [-600, 650]]}]`

// Frames from along the expert's run, where heights matter.
func TestPicturesOfHeights(t *testing.T) {
	needPictures(t)
	const shots = 6
	for _, id := range []string{"yard", "zig-zag", "double-jump-cpm", "ramp-jump-cpm", "overbounce", "keep-speed", "quake-final", "promode-final-cpm"} {
		r := returning(t, "")
		if id == "yard" {
			r.drop("yard.toml", []byte(yard))
			r.wait(0.1)
		} else {
			r.openMainStep(id)
		}
		a, frames := r.playing().Attempt(), 0
		run := game.Demonstrate(a.Level, *a.Rules(), bot.Expert(), 0, nil)
		every := run.Tick()/shots - 1
		r.env.Toasts.Clear()
		r.mimic(run, run.Seconds(), func() {
			if frames++; frames%every == every/3 {
				savePNG(t, fmt.Sprintf("heights-%s-%d", id, frames/every), r.env.Display.Canvas.Image())
			}
		})
	}
}

func TestPicturesOfTheAnimation(t *testing.T) {
	needPictures(t)
	const ticksAFrame = 3 // 24 frames a second
	r := returning(t, "")
	r.sizeForTheReadme()
	r.open(levels.GapsID)
	var frames []*image.RGBA
	r.mimic(game.Demonstrate(r.env.BuiltIn(levels.GapsID), movement.Quake.Rules(), bot.Learner(), 3, nil), 6, func() {
		if tick := r.playing().Attempt().Tick(); tick > 100 && tick%ticksAFrame == 0 {
			frames = append(frames, r.env.Display.Canvas.Image())
		}
	})
	save(t, "play.gif", func(file *os.File) error { return gif.EncodeAll(file, animate(frames)) })
}

// animate leaves transparent whatever has not changed since the frame before.
func animate(frames []*image.RGBA) *gif.GIF {
	colours := commonColours(255, frames[0], frames[len(frames)/2], frames[len(frames)-1])
	palette, unchanged := append(slices.Clone(colours), color.RGBA{}), uint8(len(colours))
	nearest, shown := map[[3]uint8]uint8{}, slices.Repeat([]uint8{unchanged}, len(frames[0].Pix)/4)
	animation := &gif.GIF{}
	for _, frame := range frames {
		picture := image.NewPaletted(frame.Rect, palette)
		for i := range picture.Pix {
			rgb := [3]uint8(frame.Pix[4*i:])
			index, known := nearest[rgb]
			if !known {
				index = uint8(colours.Index(color.RGBA{rgb[0], rgb[1], rgb[2], 255}))
				nearest[rgb] = index
			}
			picture.Pix[i] = index
			if shown[i] == index {
				picture.Pix[i] = unchanged
			}
			shown[i] = index
		}
		animation.Image, animation.Delay = append(animation.Image, picture), append(animation.Delay, 4)
	}
	return animation
}
