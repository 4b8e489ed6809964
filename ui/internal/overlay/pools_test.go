package overlay

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"wishdir/game/config"
	"wishdir/levels"
	"wishdir/movement"
)

// The lido's water is 16 deep to the west and 160 to the east, with an island and a low bank to the north.
const lido = `
solid = [{box = [-300, -300, 0, 200], top = -16}, {box = [0, -300, 300, 200], top = -160}, {box = [160, 0, 240, 80], top = 90},
	{box = [-300, 200, 300, 300], top = 8}]
liquid = [{box = [-300, -300, 300, 250], top = 0}, {box = [-100, -100, 100, 100], top = 0}]
`

func TestSheetsCoverTheOpenSurfaceOnce(t *testing.T) {
	var area, shores float64
	for _, s := range Survey(parse(t, []byte(lido+"start = {at = [-100, 0]}")), nil).sheets {
		area += areaOf(s.outline)
		for _, shore := range s.shores {
			shores += shore.to.Sub(shore.from).Len()
		}
	}
	if math.Abs(area-(600*500-80*80)) > 1 || math.Abs(shores-(2*(600+500)+4*80)) > 1 {
		t.Errorf("they cover %g, with shores of %g", area, shores)
	}
}

func TestDeepWaterIsDarkerAndAnIslandIsDry(t *testing.T) {
	const start = "start = {at = [-60, -60]}"
	wet, dry := shoot(t, lido+start, config.Config{}), shoot(t, lido[:strings.Index(lido, "liquid")]+start, config.Config{})
	if shallow, deep := wet.at(-200, 64), wet.at(70, 64); luminance(shallow) < 1.3*luminance(deep) || deep.B < 1.5*deep.R {
		t.Errorf("the shallows are %v, and the deep end %v", shallow, deep)
	}
	if wet.at(180, 20) != dry.at(180, 20) || wet.at(-200, 230) != dry.at(-200, 230) {
		t.Error("the island or the bank is under water")
	}
	if !slices.Contains(wet.texts, "water, 160 deep") || wet.scene.dip.afloat || wet.scene.dip.liquid != movement.Water {
		t.Errorf("a wader is afloat: %v, and sees %q", wet.scene.dip.afloat, wet.texts)
	}
}

func TestASwimmerIsShownOnlyTheLedgesThatWork(t *testing.T) {
	s := shoot(t, lido+"start = {at = [100, -60], z = -160}", config.Config{})
	s.scene.Instruments = levels.AllInstruments
	draw := func() {
		s.canvas.Begin(640, 480, 1)
		s.scene.DrawWorld(&s.canvas, s.canvas.Bounds(), 0)
	}
	draw()
	found := 0
	for at, leads := range s.scene.dip.ledges.tried {
		if leads {
			found++
		}
		if byTheBank := at.X > 16 && at.Y == 166; leads != byTheBank {
			t.Errorf("at %v it is shown: %v", at, leads)
		}
	}
	if found < 3 || s.scene.swimmingCue() != "hold {jump} to swim up" {
		t.Errorf("there are %d, and the cue is %q", found, s.scene.swimmingCue())
	}
	s.canvas.Observe = nil
	if count := testing.AllocsPerRun(3, draw); count > 0 {
		t.Errorf("a swimmer's frame makes %g allocations", count)
	}
}

func TestHeapsOfLiquidsAndSolidsMakeFewSheets(t *testing.T) {
	var text strings.Builder
	text.WriteString("[[solid]]\nbox = [-9000, -9000, 9000, 9000]\n")
	for i := range 2000 {
		fmt.Fprintf(&text, "[[solid]]\ndisc = [%d, %d, 30]\ntop = %d\n", 100+i%50*70, i/50*70, 1+i%90)
	}
	for i := range 256 {
		fmt.Fprintf(&text, "[[liquid]]\ndisc = [%d, 0, 4000]\ntop = %d\n", i, 20+i%2*i)
	}
	if sheets := len(Survey(parse(t, []byte(text.String())), nil).sheets); sheets == 0 || sheets > mostSheets+256 {
		t.Errorf("there are %d", sheets)
	}
}
