package paint

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The atlas begins with a block of solid texels, which plain shapes sample.
const (
	solidBlock = 4
	solidTexel = solidBlock / 2
)

// Beside that block are the cross-sections of lines, one a row. Row n fades in over
// its first n+1 texels and out over its last, and has clear texels at either end.
const (
	profileLeft  = solidBlock + 2
	profileWidth = 192
	profileRows  = profileWidth / 2
)

// profileRow returns the middle of the row in which each fade takes share of the width.
func profileRow(share float64) float32 {
	return float32(min(max(int(share*profileWidth+0.5), 1), profileRows)) - 0.5
}

func (a *atlas) drawProfiles() {
	for row := range profileRows {
		for x := range profileWidth {
			inside := float64(min(x, profileWidth-1-x)) + 0.5
			a.coverage.Pix[a.coverage.PixOffset(profileLeft+x, row)] = uint8(255*min(inside/float64(row+1), 1) + 0.5)
		}
	}
}

// A sprite is a shape's place in the atlas, in pixels.
type sprite struct {
	known  bool
	source image.Rectangle
	offset image.Point // from the pen on the baseline
}

// A glyph is a letter. Its outline is made when it is first needed.
type glyph struct {
	sprite
	advance int
	outline sprite
}

// A typeface is one font at the present scale.
type typeface struct {
	face   font.Face
	ascii  [128]glyph
	others map[rune]*glyph
}

// An atlas holds the letters drawn so far, packed in rows.
type atlas struct {
	scale     float64
	coverage  *image.Alpha
	typefaces [fontCount]typeface
	pen       image.Point
	rowHeight int
	full      bool

	texture *ebiten.Image
	stale   image.Rectangle // where the texture lags behind
}

// prepare empties the atlas if scale has changed or the last frame ran out of room.
func (a *atlas) prepare(scale float64) {
	if a.scale == scale && !a.full {
		return
	}
	side := 1024
	if scale > 2 {
		side = 2048
	}
	*a = atlas{scale: scale, texture: a.texture, coverage: image.NewAlpha(image.Rect(0, 0, side, side))}
	a.stale = image.Rect(0, 0, profileLeft+profileWidth+2, profileRows)
	a.pen, a.rowHeight = image.Pt(a.stale.Max.X, 0), profileRows
	draw.Draw(a.coverage, image.Rect(0, 0, solidBlock, solidBlock), image.Opaque, image.Point{}, draw.Src)
	a.drawProfiles()
	for f, style := range fontStyles {
		file := goregular.TTF
		if style.bold {
			file = gobold.TTF
		}
		// Neither step can fail on the embedded fonts.
		parsed, _ := opentype.Parse(file)
		a.typefaces[f].face, _ = opentype.NewFace(parsed, &opentype.FaceOptions{Size: style.size * scale, DPI: 72, Hinting: font.HintingNone})
		a.typefaces[f].others = map[rune]*glyph{}
	}
}

func (a *atlas) glyph(f Font, letter rune) *glyph {
	t := &a.typefaces[f]
	var g *glyph
	if letter < rune(len(t.ascii)) {
		g = &t.ascii[letter]
	} else if g = t.others[letter]; g == nil {
		g = &glyph{}
		t.others[letter] = g
	}
	if !g.known {
		a.add(g, t.face, letter)
	}
	return g
}

func (a *atlas) add(g *glyph, face font.Face, letter rune) {
	bounds, mask, from, advance, _ := face.Glyph(fixed.Point26_6{}, letter)
	*g = glyph{sprite: a.reserve(bounds), advance: int(advance)}
	if !g.source.Empty() {
		draw.Draw(a.coverage, g.source, mask, from, draw.Src)
	}
}

// reserve finds room for a shape the size of bounds. If there is none, the sprite is empty.
func (a *atlas) reserve(bounds image.Rectangle) sprite {
	s := sprite{known: true, offset: bounds.Min}
	if a.pen.X+bounds.Dx() >= a.coverage.Rect.Dx() {
		a.pen, a.rowHeight = image.Pt(0, a.pen.Y+a.rowHeight+1), 0
	}
	a.full = a.full || a.pen.Y+bounds.Dy() >= a.coverage.Rect.Dy()
	if a.full || bounds.Empty() {
		return s
	}
	s.source = image.Rectangle{a.pen, a.pen.Add(bounds.Size())}
	a.stale = a.stale.Union(s.source)
	a.pen.X, a.rowHeight = a.pen.X+bounds.Dx()+1, max(a.rowHeight, bounds.Dy())
	return s
}

// outline returns the shape of g, a letter of font f, grown all round.
func (a *atlas) outline(g *glyph, f Font) *sprite {
	if g.outline.known || g.source.Empty() {
		return &g.outline
	}
	radius := (1.2 + fontStyles[f].size/36) * a.scale
	reach := int(radius + 0.99)
	g.outline = a.reserve(g.source.Sub(g.source.Min).Add(g.offset).Inset(-reach))
	if g.outline.source.Empty() {
		return &g.outline
	}
	pixels, width := a.coverage.Pix, g.source.Dx()
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			weight := int(256 * min(radius+1-Pt(float64(dx), float64(dy)).Len(), 1))
			corner := g.outline.source.Min.Add(image.Pt(reach+dx, reach+dy))
			for y := 0; y < g.source.Dy() && weight > 0; y++ {
				to := pixels[a.coverage.PixOffset(corner.X, corner.Y+y):][:width]
				for x, ink := range pixels[a.coverage.PixOffset(g.source.Min.X, g.source.Min.Y+y):][:width] {
					to[x] = max(to[x], uint8(int(ink)*weight>>8))
				}
			}
		}
	}
	return &g.outline
}

// upload returns the texture, brought up to date.
func (a *atlas) upload() *ebiten.Image {
	if a.texture == nil || a.texture.Bounds() != a.coverage.Rect {
		if a.texture != nil {
			a.texture.Deallocate()
		}
		a.texture = ebiten.NewImage(a.coverage.Rect.Dx(), a.coverage.Rect.Dy())
	}
	if !a.stale.Empty() {
		white := image.NewRGBA(a.stale)
		draw.Draw(white, a.stale, a.coverage, a.stale.Min, draw.Src)
		a.texture.SubImage(a.stale).(*ebiten.Image).WritePixels(white.Pix)
		a.stale = image.Rectangle{}
	}
	return a.texture
}
