package terrain

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/movement"
)

// The lido's water is 16 deep to the west and 160 to the east, with an island and a low bank to the north.
const lido = `
solid = [{box = [-300, -300, 0, 200], top = -16}, {box = [0, -300, 300, 200], top = -160}, {box = [160, 0, 240, 80], top = 90},
	{box = [-300, 200, 300, 300], top = 8}]
liquid = [{box = [-300, -300, 300, 250], top = 0}, {box = [-100, -100, 100, 100], top = 0}]
`

func TestPatchesCoverTheOpenSurfaceOnce(t *testing.T) {
	var area, shores float64
	for _, s := range prismsOf(parse(t, []byte(lido+"start = {at = [-100, 0]}"))).patches {
		area += areaOf(s.outline)
		for _, shore := range s.shores {
			shores += shore.To.Sub(shore.From).Len()
		}
	}
	if diff := cmp.Diff([]float64{600*500 - 80*80, 2*(600+500) + 4*80}, []float64{area, shores}, cmpopts.EquateApprox(0, 1)); diff != "" {
		t.Errorf("their area, and the length of their shores (-want +got):\n%s", diff)
	}
}

func TestDeepWaterIsDarkerAndAnIslandIsDry(t *testing.T) {
	const start = "start = {at = [-60, -60]}"
	wet, dry := shoot(t, lido+start), shoot(t, lido[:strings.Index(lido, "liquid")]+start)
	shallow, deep := wet.at(-200, 64), wet.at(70, 64)
	checkLuminance(t, "the shallow end", shallow, deep, 1.3, unlimited)
	if deep.B < 1.5*deep.R {
		t.Errorf("the deep end is %v, want it blue", deep)
	}
	if wet.at(180, 20) != dry.at(180, 20) || wet.at(-200, 230) != dry.at(-200, 230) {
		t.Error("the island or the bank is under water")
	}
	if want := "water, 160 deep"; !slices.Contains(wet.texts, want) {
		t.Errorf("%q is not among %q", want, wet.texts)
	}
	if diff := cmp.Diff(SwimState{Liquid: movement.Water}, wet.Swim); diff != "" {
		t.Errorf("a wader (-want +got):\n%s", diff)
	}
}

func TestHeapsOfLiquidsAndSolidsMakeFewPatches(t *testing.T) {
	var text strings.Builder
	text.WriteString("[[solid]]\nbox = [-9000, -9000, 9000, 9000]\n")
	for i := range 2000 {
		fmt.Fprintf(&text, "[[solid]]\ndisc = [%d, %d, 30]\ntop = %d\n", 100+i%50*70, i/50*70, 1+i%90)
	}
	for i := range 256 {
		fmt.Fprintf(&text, "[[liquid]]\ndisc = [%d, 0, 4000]\ntop = %d\n", i, 20+i%2*i)
	}
	if patches := len(prismsOf(parse(t, []byte(text.String()))).patches); patches == 0 || patches > mostPatches+256 {
		t.Errorf("there are %d, want from 1 to %d", patches, mostPatches+256)
	}
}
