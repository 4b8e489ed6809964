package terrain

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
)

func TestACacheSurveysAStageOnceForAllItsLevels(t *testing.T) {
	var cache Cache
	level, _ := gametest.OnHall(t, movement.Quake, false, "")
	other := *level
	if cache.IsQuick(level) {
		t.Error("a map is quick before it is surveyed")
	}
	if diff := cmp.Diff([]bool{true, false}, []bool{cache.Claim(level, 0), cache.Claim(&other, 0)}); diff != "" {
		t.Errorf("two claims on one stage (-want +got):\n%s", diff)
	}
	surveyed := Survey(level, nil)
	cache.Put(surveyed, 0)
	if !cache.IsQuick(&other) {
		t.Error("another level on the stage has to wait")
	}
	if got := cache.Get(&other, 0); got.ground != surveyed.ground || got.level != &other {
		t.Error("another level on the stage does not get the same ground, with itself as the level")
	}
}

func TestACacheForgetsWhatWasUsedLongestAgo(t *testing.T) {
	const most = 256
	var cache Cache
	onMap, _ := gametest.OnHall(t, movement.Quake, false, "")
	all := []*levels.Level{onMap}
	cache.Get(onMap, 0)
	small := parse(t, []byte("solid = [{box = [-99, -99, 99, 99]}]"))
	add := func(now float64) {
		level := *small
		all = append(all, &level)
		cache.Get(&level, now)
	}
	forgotten := func() (indices []int) {
		for i, level := range all {
			if cache.entries[keyOf(level)].terrain == nil {
				indices = append(indices, i)
			}
		}
		return indices
	}
	for i := range most + 1 {
		add(float64(i) / most)
	}
	if got := forgotten(); got != nil {
		t.Errorf("it forgot %v, which may still be showing", got)
	}
	cache.Get(all[1], 9)
	add(10)
	if diff := cmp.Diff([]int{2, 3}, forgotten()); diff != "" {
		t.Errorf("forgotten (-want +got):\n%s", diff)
	}
}
