package maps_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// A bspBytes is a map to be damaged.
type bspBytes []byte

func (b bspBytes) table() int {
	if string(b[:4]) == "IBSP" {
		return 8
	}
	return 4
}

func (b bspBytes) lump(index int) []byte {
	entry := b[b.table()+8*index:]
	return b[binary.LittleEndian.Uint32(entry):][:binary.LittleEndian.Uint32(entry[4:])]
}

// poke returns a copy with fields written at the offset at in the lump index.
func (b bspBytes) poke(index, at int, fields ...any) bspBytes {
	b = slices.Clone(b)
	copy(b.lump(index)[at:], fieldBytes(fields...))
	return b
}

func (b bspBytes) withSpan(index, offset, length int) bspBytes {
	b = slices.Clone(b)
	copy(b[b.table()+8*index:], fieldBytes(offset, length))
	return b
}

func (b bspBytes) withLump(index int, data []byte) bspBytes {
	return append(b.withSpan(index, len(b), len(data)), data...)
}

// fieldBytes writes an int in 32 bits, and anything else at its own size.
func fieldBytes(fields ...any) (data []byte) {
	for _, field := range fields {
		if n, isInt := field.(int); isInt {
			field = int32(n)
		}
		data, _ = binary.Append(data, binary.LittleEndian, field)
	}
	return data
}

// records returns a lump of count records, each padded to size bytes.
func records(count, size int, fields func(i int) []any) []byte {
	data := make([]byte, count*size)
	for i := range count {
		copy(data[i*size:], fieldBytes(fields(i)...))
	}
	return data
}

// chain returns a lump of count nodes that each lead to the next, and by both children if explodes is set.
func chain(count, size int, explodes bool) []byte {
	return records(count, size, func(i int) []any {
		switch {
		case i == count-1:
			return []any{0, -1, -1}
		case explodes:
			return []any{0, i + 1, i + 1}
		}
		return []any{0, i + 1, -1}
	})
}

// refusal returns why a file's first map cannot be read, having checked what it cost to find out.
func refusal(t *testing.T, name string, data []byte) string {
	const mostBytes = 1 << 30 // allocated in all, garbage included
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	file, err := maps.Open(name, bytes.NewReader(data), int64(len(data)))
	if err == nil {
		data, err = file.Read(file.Names()[0])
	}
	if err == nil {
		_, err = maps.Parse(name, data, nil)
	}
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > mostBytes {
		t.Errorf("it allocated %d MiB", (after.TotalAlloc-before.TotalAlloc)>>20)
	}
	return fmt.Sprint(err)
}

func TestDamagedMaps(t *testing.T) {
	narrow, wide, quake3 := bspBytes(maptest.Sample(maptest.BSP29)), bspBytes(maptest.Sample(maptest.BSP2)), bspBytes(maptest.Sample(maptest.IBSP))
	nan, infinity := float32(math.NaN()), float32(math.Inf(1))
	patchAt := bytes.Index(quake3.lump(13), fieldBytes(0, -1, 2))
	same := func(fields ...any) func(int) []any { return func(int) []any { return fields } }
	text := func(b bspBytes, entities string) bspBytes { return b.withLump(0, []byte(entities)) }
	const start = `{"classname" "worldspawn"}{"classname" "info_player_start"}`
	manySides := quake3.withLump(9, records(50_000, 8, same(0, 0)))
	for name, c := range map[string]struct {
		data bspBytes
		want string
	}{
		"empty":                 {nil, "empty or cut short"},
		"text":                  {[]byte("this is no map at all"), "this file cannot be read"},
		"Half-Life":             {fieldBytes(30, 0, 0), "a Half-Life map"},
		"Quake II":              {fieldBytes([]byte("IBSP"), 38, 0), "a Quake II map"},
		"2PSB":                  {fieldBytes([]byte("2PSB"), 0, 0), "forerunner of BSP2"},
		"only a header":         {narrow[:20], "cut short"},
		"cut short":             {quake3[:len(quake3)/2], "cut short"},
		"a lump before it":      {narrow.withSpan(1, -20, 40), "planes lie outside it"},
		"a lump past it":        {narrow.withSpan(1, math.MaxInt32, math.MaxInt32), "planes lie outside it"},
		"half a record":         {narrow.withSpan(9, 200, 12), "clip nodes are not a whole number"},
		"nodes over the text":   {wide.withSpan(5, 124, 440), "it refers to"},
		"planes over the text":  {quake3.withSpan(2, 144, 160), "it has the number"},
		"no models":             {narrow.withSpan(14, 0, 0), "no world"},
		"no nodes":              {quake3.withSpan(3, 0, 0), "no world"},
		"a node's plane":        {narrow.poke(5, 0, 99999), "number 99999 of its"},
		"a negative plane":      {wide.poke(9, 0, -1), "number -1 of its"},
		"a child":               {wide.poke(9, 4, 99999), "clip nodes"},
		"a leaf":                {quake3.poke(3, 4, math.MinInt32), "leaves"},
		"a root":                {narrow.poke(14, 40, 99999), "clip nodes"},
		"an edge":               {narrow.poke(13, len(narrow.lump(13))-4, math.MinInt32), "edges"},
		"a model's faces":       {narrow.poke(14, 56, 1, math.MaxInt32), "faces"},
		"a brush's sides":       {quake3.poke(8, 0, math.MaxInt32, 6), "sides"},
		"an open brush":         {quake3.poke(8, 4, 2), "only 2 sides"},
		"a material":            {quake3.poke(8, 8, -5), "materials"},
		"a leaf's brush":        {quake3.poke(6, 0, 99999), "brushes"},
		"a triangle's corner":   {quake3.poke(11, len(quake3.lump(11))-4, 99999), "vertices"},
		"an even patch":         {quake3.poke(13, patchAt+96, 2, 3), "2 points by 3"},
		"a vast patch":          {quake3.poke(13, patchAt+96, 65537, 65537), "65537 points"},
		"a normal is NaN":       {narrow.poke(1, 0, nan), "NaN"},
		"a distance is endless": {quake3.poke(2, 12, infinity), "+Inf"},
		"bounds are NaN":        {wide.poke(14, 4, nan), "NaN"},
		"a vertex is NaN":       {narrow.poke(3, len(narrow.lump(3))-4, nan), "NaN"},
		"a point tree loops":    {narrow.poke(5, 4, int16(0)), "leads back into itself"},
		"a box tree loops":      {wide.poke(9, 12+8, 0), "leads back into itself"},
		"Quake III's loops":     {quake3.poke(3, 36+4, 0), "leads back into itself"},
		"a tree explodes":       {wide.withLump(9, chain(1000, 12, true)), "shares too many branches"},
		"Quake III's explodes":  {quake3.withLump(3, chain(100, 36, true)), "shares too many branches"},
		"a tree is a thread":    {quake3.withLump(3, chain(100_000, 36, false)), "over 2000 deep"},
		"brushes share sides":   {manySides.withLump(8, records(50_000, 12, same(0, 50_000, 0))), "too intricate"},
		"a leaf repeats a brush": {
			manySides.poke(8, 0, 0, 50_000).withLump(6, make([]byte, 4*50_000)).poke(4, 40, 0, 50_000), "shares too many branches or brushes",
		},
		"leaves share a list": {
			quake3.withLump(6, make([]byte, 4*50_000)).withLump(4, records(5000, 48, same([10]int32{}, 0, 50_000))), "too intricate",
		},
		"surfaces share triangles": {
			quake3.withLump(11, records(30_000, 12, same(0, 1, 2))).withLump(13, records(5000, 104, same(0, 0, 1, 0, 4, 0, 90_000))), "too intricate",
		},
		"entities share a model": {text(narrow, start+strings.Repeat(`{"classname" "func_wall" "model" "*1"}`, 9000)), "too intricate"},
		"endless entities":       {text(narrow, strings.Repeat("{}", 60_000)), "over 50000 entities"},
		"endless text":           {text(narrow, start+strings.Repeat(" ", 9<<20)), "over 8 MiB"},
		"an unfinished entity":   {text(narrow, start+`{"classname" "light`), "entities are missing or cut short"},
		"a key with no value":    {text(quake3, `{"classname"}`), "entity 1 is not a list"},
		"no start":               {text(quake3, `{"classname" "worldspawn"}`), "no start"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := refusal(t, "damaged.bsp", c.data); !strings.Contains(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

// playIfSound reports whether data is a map that can be read, and if so plays it under each of its rulesets.
func playIfSound(t *testing.T, data []byte) (sound bool) {
	m, err := maps.Parse("fuzzed", data, nil)
	if err != nil {
		return false
	}
	for i, ruleset := range m.Rulesets() {
		stage, err := m.Stage(maps.Setup{Ruleset: ruleset, Edition: edition.Newest, NoDoors: i == 1})
		if err != nil {
			t.Fatal(err)
		}
		stage.Notes()
		places := []movement.Vec{stage.Starts[0].Origin}
		for _, trigger := range stage.Triggers[:min(len(stage.Triggers), 8)] {
			places = append(places, trigger.Low.Lerp(trigger.High, 0.5))
		}
		rules := ruleset.Rules()
		for _, origin := range places {
			stage.World.Drop(ruleset, origin)
			stage.World.GroundBelow(origin)
			state := movement.State{Origin: origin, Velocity: movement.Vec{X: 900, Y: 500, Z: -200}}
			for tick := range 30 {
				state, _ = movement.Step(&rules, stage.World, state, rules.Command(400, 0, float64(7*tick), tick%8 < 4))
				if sum := state.Origin.Len() + state.Velocity.Len(); math.IsNaN(sum) || math.IsInf(sum, 0) {
					t.Fatalf("%s, tick %d from %v: %+v", ruleset, tick, origin, state)
				}
			}
		}
	}
	return true
}

// Most damage that a fuzzer does ends at the first check. This changes one field at a time, so that much gets through.
func TestSlightlyDamagedMapsPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	fields := []any{0, 1, 2, 5, -1, -2, -7, 300, math.MaxInt32, math.MinInt32, float32(0.7), float32(-1), float32(2), float32(1e-30), float32(250_000), float32(-250_000), []byte("9e6 "), []byte(`" "`)}
	for format := range maptest.IBSP + 1 {
		sample, sound := bspBytes(maptest.Sample(format)), 0
		for range 150 {
			data := sample
			for range 3 {
				if index := random.IntN(15); len(sample.lump(index)) >= 4 {
					data = data.poke(index, 4*random.IntN(len(sample.lump(index))/4), fields[random.IntN(len(fields))])
				}
			}
			if playIfSound(t, data) {
				sound++
			}
		}
		if sound < 15 {
			t.Errorf("only %d maps of format %d were played", sound, format)
		}
	}
}

// smallHall returns the hall's entities and patch round one floor and one pool, since a fuzzer does best with a small
// seed.
func smallHall(format maptest.Format) []byte {
	m := maptest.Hall(format)
	m.Boxes = []maptest.Box{
		{Low: movement.Vec{X: -512, Z: -64}, High: movement.Vec{X: 512, Y: 2048}},
		{Low: movement.Vec{X: 32}, High: movement.Vec{X: 200, Y: 200, Z: 40}, Material: maptest.Water},
	}
	return m.Bytes(format)
}

func fuzzMap(f *testing.F, format maptest.Format) {
	f.Add(smallHall(format))
	f.Fuzz(func(t *testing.T, data []byte) { playIfSound(t, data) })
}

func FuzzVersion29(f *testing.F) { fuzzMap(f, maptest.BSP29) }

func FuzzBSP2(f *testing.F) { fuzzMap(f, maptest.BSP2) }

func FuzzIBSP(f *testing.F) { fuzzMap(f, maptest.IBSP) }

func TestATreeMayBeAsDeepAsTheLimit(t *testing.T) {
	for depth, refused := range map[int]bool{2000: false, 2001: true} {
		data := bspBytes(maptest.Sample(maptest.IBSP)).withLump(3, chain(depth, 36, false))
		if _, err := maps.Parse("deep.bsp", data, nil); (err != nil) != refused {
			t.Errorf("%d deep: got %v, want refused to be %t", depth, err, refused)
		}
	}
}
