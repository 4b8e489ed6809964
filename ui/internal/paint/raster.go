package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Image draws the frame without a graphics card, for pictures and for tests that
// have no display.
func (c *Canvas) Image() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: c.Pixels()})
	for i := 0; i < len(c.indices); i += 3 {
		rasterise(picture, c.ink().coverage, &c.vertices[c.indices[i]], &c.vertices[c.indices[i+1]], &c.vertices[c.indices[i+2]])
	}
	return picture
}

// rasterise draws the triangle a, b, d on picture, with its texels from atlas.
func rasterise(picture *image.RGBA, atlas *image.Alpha, a, b, d *ebiten.Vertex) {
	// Whole 256ths of a pixel make the test of an edge exact, so that two
	// triangles never both claim a pixel on the edge that they share.
	const fine = 256
	type point struct{ x, y int64 }
	at := func(v *ebiten.Vertex) point { return point{int64(v.DstX * fine), int64(v.DstY * fine)} }
	leftOf := func(p, q, r point) int64 { return (q.x-p.x)*(r.y-p.y) - (q.y-p.y)*(r.x-p.x) }
	inside := func(side int64, p, q point) bool {
		return side > 0 || side == 0 && (q.y < p.y || q.y == p.y && q.x > p.x)
	}
	if leftOf(at(a), at(b), at(d)) < 0 {
		b, d = d, b
	}
	pa, pb, pd := at(a), at(b), at(d)
	area := float32(leftOf(pa, pb, pd))
	box := image.Rect(
		int(min(pa.x, pb.x, pd.x)/fine), int(min(pa.y, pb.y, pd.y)/fine),
		int(max(pa.x, pb.x, pd.x)/fine)+1, int(max(pa.y, pb.y, pd.y)/fine)+1).Intersect(picture.Rect)

	for y := box.Min.Y; y < box.Max.Y && area > 0; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p := point{int64(x)*fine + fine/2, int64(y)*fine + fine/2}
			sa, sb, sd := leftOf(pb, pd, p), leftOf(pd, pa, p), leftOf(pa, pb, p)
			if !inside(sa, pb, pd) || !inside(sb, pd, pa) || !inside(sd, pa, pb) {
				continue
			}
			wa, wb, wd := float32(sa)/area, float32(sb)/area, float32(sd)/area
			mix := func(fromA, fromB, fromD float32) float32 { return fromA*wa + fromB*wb + fromD*wd }
			coverage := atlas.AlphaAt(int(mix(a.SrcX, b.SrcX, d.SrcX)), int(mix(a.SrcY, b.SrcY, d.SrcY))).A
			alpha := mix(a.ColorA, b.ColorA, d.ColorA) * float32(coverage) / 255
			pixel := picture.Pix[picture.PixOffset(x, y):]
			for i, part := range [...]float32{mix(a.ColorR, b.ColorR, d.ColorR), mix(a.ColorG, b.ColorG, d.ColorG), mix(a.ColorB, b.ColorB, d.ColorB), 1} {
				pixel[i] = uint8(min(255, part*255*alpha+float32(pixel[i])*(1-alpha)+0.5))
			}
		}
	}
}
