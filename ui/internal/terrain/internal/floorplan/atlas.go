package floorplan

import (
	"math"
	"slices"

	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/movement/slow"
)

const (
	smallestTile = 256
	// Tiles grow until a map has no more of them than mostTiles, and they list no more than mostListed.
	mostTiles, mostListed = 1 << 13, 1 << 21
	// An edge that lies along a tile's side is not found. border is the margin round a map, and is
	// odd so as to put those sides where no edge is likely to lie.
	border = 16.37
	// plansKept covers the one shown, the one that fades out or is being made, and the pictures beside them.
	plansKept = 5
)

// An Atlas is a map sorted into tiles, with its latest plans. It is for one goroutine at a time.
type Atlas struct {
	quake  *movement.QuakeMap
	quake3 *movement.Quake3Map

	faces    []face // from the lowest up
	surfaces []Surface
	bodies   []body

	bounds        box
	size          float64 // of a tile
	columns, rows int
	// For each tile, these have the indices of what reaches into it.
	facesIn, bodiesIn [][]int32

	plans  []*Plan // the latest first
	cutter cutter
}

// An extent is a box with a range of heights.
type extent struct {
	box
	bottom, top float64
}

func extentOf(low, high movement.Vec) extent {
	return extent{box{Point{low.X, low.Y}, Point{high.X, high.Y}}, low.Z, high.Z}
}

type face struct {
	extent
	sides   []line // which face outwards
	surface int32
	liquid  movement.Liquid
	source  *maps.Face
	room    room
}

// A body is a solid entity of Quake's, or a brush of Quake III's.
type body struct {
	extent
	offset movement.Vec
	root   int32
	brush  *movement.Brush
}

// blocks reports whether b has an inside that is solid. A piece of a patch has none.
func (b *body) blocks() bool { return b.brush == nil || b.brush.Blocks && !b.brush.Facet }

// New sorts the faces and solids of stage into tiles. It returns nil if monitor stops it.
func New(stage *maps.Stage, ruleset movement.Ruleset, monitor slow.Monitor) *Atlas {
	a := &Atlas{}
	a.cutter.Atlas = a
	a.quake, a.quake3 = stage.Trees()
	known := map[Surface]int32{}
	for i := range stage.Faces {
		if i%128 == 0 && monitor.Report(0) != nil {
			return nil
		}
		// Most clips end in a ceiling, in another clip, or outside the map.
		if f := &stage.Faces[i]; !f.Invisible || a.cutter.canStandOn(f, stage.World, ruleset) {
			a.addFace(f, known)
		}
	}
	a.listBodies()
	low, high := stage.Map.Low, stage.Map.High
	a.divide(box{Point{low.X - border, low.Y - border}, Point{max(low.X, high.X) + border, max(low.Y, high.Y) + border}})
	for i := range a.faces {
		if a.list(a.facesIn, i, a.faces[i].box); i%1024 == 0 && monitor.Report(0) != nil {
			return nil
		}
	}
	for i := range a.bodies {
		if a.list(a.bodiesIn, i, a.bodies[i].box); i%1024 == 0 && monitor.Report(0) != nil {
			return nil
		}
	}
	return a
}

func (a *Atlas) addFace(f *maps.Face, known map[Surface]int32) {
	const floorNormalZ, shortestSide = 0.7, 0.05
	added := face{extent: extentOf(f.Low, f.High), liquid: f.Liquid, source: f}
	for i, from := range f.Corners {
		if along := f.Corners[(i+1)%len(f.Corners)].Sub(from); along.Len2D() > shortestSide {
			out := Point{along.Y / along.Len2D(), -along.X / along.Len2D()}
			side := line{out, out.X*from.X + out.Y*from.Y}
			if last := len(added.sides) - 1; last < 0 || added.sides[last] != side {
				added.sides = append(added.sides, side)
			}
		}
	}
	if len(added.sides) < 3 {
		return
	}
	// Rounding lets the faces of one plane share a surface.
	round := func(x, parts float64) float64 { return math.Round(x*parts)/parts + 0 }
	surface := Surface{Steep: f.Normal.Z < floorNormalZ, Slick: f.Slick, Invisible: f.Invisible}
	surface.Slope = Point{round(-f.Normal.X/f.Normal.Z, 4096), round(-f.Normal.Y/f.Normal.Z, 4096)}
	surface.Base = round(f.Corners[0].Z-surface.At(Point{f.Corners[0].X, f.Corners[0].Y}), 4)
	index, found := known[surface]
	if !found {
		index = int32(len(a.surfaces))
		known[surface], a.surfaces = index, append(a.surfaces, surface)
	}
	added.surface = index
	a.faces = append(a.faces, added)
}

func (a *Atlas) listBodies() {
	if a.quake != nil {
		for _, m := range a.quake.Models[1:] {
			a.bodies = append(a.bodies, body{extent: extentOf(m.Low.Add(m.Offset), m.High.Add(m.Offset)), offset: m.Offset, root: m.PointRoot})
		}
		return
	}
	listed, reached := make([]bool, len(a.quake3.Brushes)), make([]bool, len(a.quake3.Leaves))
	add := func(brushes []int32, offset movement.Vec) {
		for _, i := range brushes {
			if b := &a.quake3.Brushes[i]; !listed[i] && len(b.Sides) > 0 && (b.Blocks || b.Liquid != movement.NoLiquid) {
				listed[i] = true
				a.bodies = append(a.bodies, body{extent: extentOf(b.Low.Add(offset), b.High.Add(offset)), offset: offset, brush: b})
			}
		}
	}
	for _, m := range a.quake3.Models {
		add(m.Brushes, m.Offset)
	}
	// Compilers also write a leaf for each entity, triggers included, to which no node leads.
	for _, node := range a.quake3.Nodes {
		for _, child := range [...]int32{node.Front, node.Back} {
			if child < 0 && !reached[-1-child] {
				reached[-1-child] = true
				add(a.quake3.Leaves[-1-child].Brushes, movement.Vec{})
			}
		}
	}
}

// divide chooses the size of the tiles that cover world.
func (a *Atlas) divide(world box) {
	const farthest = 2 * movement.MaxCoordinate
	within := func(x float64) float64 { return min(max(x, -farthest), farthest) }
	low, high := Point{within(world.low.X), within(world.low.Y)}, Point{within(world.high.X), within(world.high.Y)}
	for a.size = smallestTile; ; a.size *= 2 {
		a.columns, a.rows = int((high.X-low.X)/a.size)+1, int((high.Y-low.Y)/a.size)+1
		a.bounds = box{low, Point{low.X + a.size*float64(a.columns), low.Y + a.size*float64(a.rows)}}
		if tiles := a.columns * a.rows; tiles <= 1 || tiles <= mostTiles && a.listed() <= mostListed {
			break
		}
	}
	a.facesIn, a.bodiesIn = make([][]int32, a.columns*a.rows), make([][]int32, a.columns*a.rows)
}

// listed returns how long the tiles' lists would be in all.
func (a *Atlas) listed() (count int) {
	add := func(b box) {
		left, right, first, last := a.span(b)
		count += (right - left + 1) * (last - first + 1)
	}
	for i := range a.faces {
		add(a.faces[i].box)
	}
	for i := range a.bodies {
		add(a.bodies[i].box)
	}
	return count
}

// list adds index to the entry in lists of each tile that b reaches.
func (a *Atlas) list(lists [][]int32, index int, b box) {
	left, right, first, last := a.span(b)
	for row := first; row <= last; row++ {
		for tile := row*a.columns + left; tile <= row*a.columns+right; tile++ {
			lists[tile] = append(lists[tile], int32(index))
		}
	}
}

// span returns the columns and the rows that b reaches, or that are nearest to it.
func (a *Atlas) span(b box) (left, right, first, last int) {
	index := func(x float64, count int) int {
		if !(x > 0) {
			return 0
		}
		return int(min(x/a.size, float64(count-1)))
	}
	low := a.bounds.low
	return index(b.low.X-low.X, a.columns), index(b.high.X-low.X, a.columns), index(b.low.Y-low.Y, a.rows), index(b.high.Y-low.Y, a.rows)
}

func (a *Atlas) tileAt(p Point) int {
	column, _, row, _ := a.span(box{p, p})
	return row*a.columns + column
}

func (a *Atlas) boxOf(tile int) box {
	low := Point{a.bounds.low.X + a.size*float64(tile%a.columns), a.bounds.low.Y + a.size*float64(tile/a.columns)}
	return box{low, Point{low.X + a.size, low.Y + a.size}}
}

// Bounds returns the corners of all the tiles together.
func (a *Atlas) Bounds() (low, high movement.Vec) { return a.bounds.low.Vec(), a.bounds.high.Vec() }

// BoxRound returns the corners of the box round tiles, of which there is at least one.
func (a *Atlas) BoxRound(tiles []int) (low, high movement.Vec) {
	all := a.boxOf(tiles[0])
	for _, tile := range tiles[1:] {
		all = all.with(a.boxOf(tile))
	}
	return all.low.Vec(), all.high.Vec()
}

// AppendTiles appends to tiles those in the box from low to high that pass wanted, which is
// given the circle round each.
func (a *Atlas) AppendTiles(tiles []int, low, high movement.Vec, wanted func(centre movement.Vec, radius float64) bool) []int {
	left, right, first, last := a.span(extentOf(low, high).box)
	for row := first; row <= last; row++ {
		for tile := row*a.columns + left; tile <= row*a.columns+right; tile++ {
			if b := a.boxOf(tile); wanted(b.low.lerp(b.high, 0.5).Vec(), a.size/math.Sqrt2) {
				tiles = append(tiles, tile)
			}
		}
	}
	return tiles
}

// Plan returns the plan of cut. It is valid until a few others have been asked for.
func (a *Atlas) Plan(cut Cut) *Plan {
	i := slices.IndexFunc(a.plans, func(p *Plan) bool { return p.Cut == cut })
	if i < 0 {
		if len(a.plans) < plansKept {
			a.plans = append(a.plans, a.NewPlan(cut))
		}
		i = len(a.plans) - 1
		a.plans[i].reset(cut)
	}
	plan := a.plans[i]
	copy(a.plans[1:], a.plans[:i])
	a.plans[0] = plan
	return plan
}

// NewPlan returns a plan of cut that is the caller's to keep.
func (a *Atlas) NewPlan(cut Cut) *Plan {
	return &Plan{Cut: cut, atlas: a, tiles: make([]Tile, a.columns*a.rows)}
}
