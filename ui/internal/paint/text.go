package paint

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Font is one of the few sizes and weights of type.
type Font uint8

// The fonts.
const (
	Small Font = iota
	Body
	Strong
	Heading
	Huge
	Large // between Heading and Huge
	fontCount
)

var fontStyles = [fontCount]struct {
	size, line float64
	bold       bool
}{
	Small: {13, 18, false}, Body: {15, 22, false}, Strong: {15, 22, true}, Heading: {23, 30, true}, Huge: {54, 60, true},
	Large: {38, 44, true},
}

// Line returns the distance from one line of the font to the next.
func (f Font) Line() float64 { return fontStyles[f].line }

// An Align is the share of a text's width that lies left of its point.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Text draws text on one line, with its capitals centred on at.Y, and returns its width.
func (c *Canvas) Text(at Point, align Align, f Font, color Color, text string) float64 {
	c.letters = append(c.letters[:0], text...)
	return c.drawLetters(at, align, f, color, false)
}

// Figures is [Canvas.Text] for format filled with values, and does not
// allocate. It knows %% and the verbs %.Nf and %+.Nf, for one digit N.
func (c *Canvas) Figures(at Point, align Align, f Font, color Color, format string, values ...float64) float64 {
	c.letters = appendFigures(c.letters[:0], format, values)
	return c.drawLetters(at, align, f, color, false)
}

// FiguresWidth returns how wide [Canvas.Figures] would be.
func (c *Canvas) FiguresWidth(f Font, format string, values ...float64) float64 {
	c.letters = appendFigures(c.letters[:0], format, values)
	return c.atlas.pixelWidth(f, c.letters) / c.atlas.scale
}

func appendFigures(text []byte, format string, values []float64) []byte {
	for {
		plain, verb, found := strings.Cut(format, "%")
		text = append(text, plain...)
		if !found {
			return text
		}
		if rest, ok := strings.CutPrefix(verb, "%"); ok {
			text, format = append(text, '%'), rest
			continue
		}
		verb, signed := strings.CutPrefix(verb, "+")
		decimals, value := int(verb[1]-'0'), values[0]
		switch shown := math.Round(value * math.Pow10(decimals)); {
		case shown < 0:
			text = append(text, "−"...)
		case shown > 0 && signed:
			text = append(text, '+')
		}
		text = strconv.AppendFloat(text, math.Abs(value), 'f', decimals, 64)
		format, values = verb[len(".0f"):], values[1:]
	}
}

// subpixels is the fixed-point unit of a glyph's advance.
const subpixels = 64

// Width returns how wide text is on one line.
func (c *Canvas) Width(f Font, text string) float64 {
	advance := 0
	for _, letter := range text {
		advance += c.atlas.glyph(f, letter).advance
	}
	return float64(advance) / subpixels / c.atlas.scale
}

// pixelWidth returns how many pixels wide letters are.
func (a *atlas) pixelWidth(f Font, letters []byte) float64 {
	advance := 0
	for rest := letters; len(rest) > 0; {
		letter, size := utf8.DecodeRune(rest)
		advance, rest = advance+a.glyph(f, letter).advance, rest[size:]
	}
	return float64(advance) / subpixels
}

func (c *Canvas) drawLetters(at Point, align Align, f Font, color Color, shortened bool) float64 {
	const capHeight = 0.72 // of the Go fonts, as a share of the size
	width, zoom := c.atlas.pixelWidth(f, c.letters), c.scale/c.atlas.scale
	// Letters sit on whole pixels, which keeps them sharp.
	pen := math.Round(at.X*c.scale - width*zoom*float64(align))
	if size := fontStyles[f].size; c.Observe != nil && len(c.letters) > 0 {
		box := Rect{pen / c.scale, at.Y - size*capHeight/2, width / c.atlas.scale, size * capHeight}
		c.observe(Mark{Box: box, Color: color, Text: string(c.letters), Shortened: shortened})
	}
	baseline := float32(math.Round((at.Y + fontStyles[f].size*capHeight/2) * c.scale))
	if c.Outlined && color.R+color.G+color.B > 1 {
		c.stampLetters(f, true, pen, baseline, c.Theme.Void.Fade(0.9*float64(color.A)))
	}
	c.stampLetters(f, false, pen, baseline, color)
	return width / c.atlas.scale
}

// stampLetters draws c.letters, or their outlines, from the pixel (pen, baseline).
func (c *Canvas) stampLetters(f Font, outlines bool, pen float64, baseline float32, color Color) {
	ink := c.ink()
	for rest := c.letters; len(rest) > 0; {
		letter, size := utf8.DecodeRune(rest)
		g := ink.glyph(f, letter)
		shape := &g.sprite
		if outlines {
			shape = ink.outline(g, f)
		}
		c.stamp(shape, float32(math.Floor(pen+0.5)), baseline, color)
		pen, rest = pen+float64(g.advance)/subpixels, rest[size:]
	}
}

func (c *Canvas) stamp(s *sprite, x, y float32, color Color) {
	if s.source.Empty() {
		return
	}
	left, top, right, bottom := float32(s.source.Min.X), float32(s.source.Min.Y), float32(s.source.Max.X), float32(s.source.Max.Y)
	dx, dy, alpha := x+float32(s.offset.X)-left, y+float32(s.offset.Y)-top, color.A*float32(c.Opacity)
	vertices, indices, first := c.grow(4, 6)
	set := func(v *ebiten.Vertex, x, y float32) {
		v.DstX, v.DstY, v.SrcX, v.SrcY = x+dx, y+dy, x, y
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = color.R, color.G, color.B, alpha
	}
	set(&vertices[0], left, top)
	set(&vertices[1], right, top)
	set(&vertices[2], right, bottom)
	set(&vertices[3], left, bottom)
	quad(indices, first, first+1, first+2, first+3)
}

// Label draws text on one line in r, cut short with an ellipsis if need be. It returns its width.
func (c *Canvas) Label(r Rect, align Align, f Font, color Color, text string) float64 {
	c.letters = append(c.letters[:0], text...)
	shortened := c.Width(f, text) > r.W+0.5
	if shortened {
		c.letters = append(c.letters[:c.atlas.fitting(f, text, r.W-c.Width(f, "…"))], "…"...)
	}
	return c.drawLetters(r.At(float64(align), 0.5), align, f, color, shortened)
}

// fitting returns how many bytes of text fit in width: at least one letter.
func (a *atlas) fitting(f Font, text string, width float64) int {
	room := int((width + 0.5) * a.scale * subpixels)
	for i, letter := range text {
		if room -= a.glyph(f, letter).advance; room < 0 && i > 0 {
			return i
		}
	}
	return len(text)
}

// breakLine returns the first line of text that fits in width, and the rest.
func (a *atlas) breakLine(f Font, text string, width float64) (line, rest string) {
	fits := a.fitting(f, text, width)
	if i := strings.IndexByte(text[:fits], '\n'); i >= 0 {
		return text[:i], text[i+1:]
	}
	if i := strings.LastIndexByte(text[:min(fits+1, len(text))], ' '); fits < len(text) && i > 0 {
		return text[:i], text[i+1:]
	}
	return text[:fits], text[fits:]
}

// Height returns how tall text is when it is wrapped to width.
func (c *Canvas) Height(f Font, width float64, text string) (height float64) {
	for ; text != ""; height += f.Line() {
		_, text = c.atlas.breakLine(f, text, width)
	}
	return height
}

// Paragraph draws wrapped text from the top of r, and returns its height.
func (c *Canvas) Paragraph(r Rect, align Align, f Font, color Color, text string) (height float64) {
	for ; text != ""; height += f.Line() {
		var line string
		line, text = c.atlas.breakLine(f, text, r.W)
		c.Text(Point{r.X + r.W*float64(align), r.Y + height + f.Line()/2}, align, f, color, line)
	}
	return height
}

// Flow draws text as a paragraph at the top of r, and takes its height and gap off r.
func (c *Canvas) Flow(r *Rect, f Font, color Color, text string, gap float64) {
	if text != "" {
		r.CutTop(c.Paragraph(*r, Left, f, color, text), gap)
	}
}
