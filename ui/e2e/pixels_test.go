//go:build linux

package e2e

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
)

var pictures = flag.String("pictures", "", "keep the screenshots in this folder")

// Colours of the default theme.
const (
	textWhite  = 0xE8ECF1
	capYellow  = 0xF4F07A
	gainGreen  = 0x4FE0C0
	warningRed = 0xFF6B7A
)

// look takes a screenshot, which may be of a frame before the latest report.
func (d *driver) look(name string) image.Image {
	d.t.Helper()
	data, err := d.device.screenshot()
	must(d.t, err)
	return d.keep(name, data)
}

// keep decodes a screenshot, and saves it if -pictures asks.
func (d *driver) keep(name string, data []byte) image.Image {
	d.t.Helper()
	if *pictures != "" {
		must(d.t, os.MkdirAll(*pictures, 0o755))
		must(d.t, os.WriteFile(filepath.Join(*pictures, name+".png"), data, 0o644))
	}
	picture, err := png.Decode(bytes.NewReader(data))
	must(d.t, err)
	return picture
}

// waitPicture waits until shows is true of a screenshot.
func (d *driver) waitPicture(name string, shows func(image.Image) bool) {
	d.t.Helper()
	d.eventually("the picture "+name, func() bool { return shows(d.look(name)) })
}

// pixelsOf counts the pixels near the colour rgb in a part of picture, whose edges are given as shares of its size.
func pixelsOf(picture image.Image, rgb uint32, left, top, right, bottom float64) (count int) {
	size := picture.Bounds().Size()
	near := func(got, want uint32) bool { return math.Abs(float64(got>>8)-float64(want&0xFF)) < 24 }
	for y := int(top * float64(size.Y)); y < int(bottom*float64(size.Y)); y++ {
		for x := int(left * float64(size.X)); x < int(right*float64(size.X)); x++ {
			if r, g, b, _ := picture.At(x, y).RGBA(); near(r, rgb>>16) && near(g, rgb>>8) && near(b, rgb) {
				count++
			}
		}
	}
	return count
}
