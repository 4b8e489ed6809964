package levels

import (
	"strings"
	"testing"

	"wishdir/movement"
)

const pond = floor + "[[liquid]]\nbox = [100, 100, 300, 300]\n"

func TestLiquidsReachTheWorld(t *testing.T) {
	level := parse(t, pond+`top = 40
[[liquid]]
Kind = "SLIME"
disc = [-200, -200, 100]
bottom = 10
top = 20
[[liquid]]
kind = "lava"
path = [[-400, 400], [-200, 400], [-200, 200]]
width = 40
top = 5`)
	for at, want := range map[movement.Vec]movement.Liquid{
		{X: 200, Y: 200, Z: 1}: movement.Water, {X: 200, Y: 200, Z: 41}: movement.NoLiquid, {Z: 1}: movement.NoLiquid,
		{X: -200, Y: -200, Z: 15}: movement.Slime, {X: -200, Y: -200, Z: 5}: movement.NoLiquid, {X: -200, Y: 250, Z: 1}: movement.Lava,
	} {
		if got := level.World.LiquidAt(at); got != want {
			t.Errorf("at %v there is %s, want %s", at, got, want)
		}
	}
	const line = "liquid: water, outline [[100 100] [300 100] [300 300] [100 300]], bottom -128, top 40\n"
	if text := level.Describe(level.FallZ); !strings.Contains(text, line) || strings.Count(text, "liquid: lava") != 2 {
		t.Errorf("it is described as:\n%s", text)
	}
}

func TestFaultsOfLiquids(t *testing.T) {
	for text, want := range map[string]string{
		pond:                                "line 3: liquid[1]: top is missing",
		pond + "top = 9\nkind = \"watr\"":   `line 6: liquid[1].kind: "watr" is not allowed; did you mean "water"?`,
		pond + "top = 9\nkind = \"none\"":   `"none" is not allowed`,
		pond + "top = 9\nbottom = 9":        "the top (9) must be above the bottom (9)",
		pond + "top = 9\nslope = [0, 1]":    "a liquid's surface is level",
		pond + "top = 9\nslick = true":      "only a solid can be slick",
		pond + "top = nan":                  "not NaN",
		pond + "top = -8":                   "wholly inside a solid",
		pond + "top = -64":                  "a player has fallen at -64, before reaching it",
		pond + "top = 9\ndisc = [0, 0, 50]": "exactly one of",
		floor + "[[liquid]]\ntop = 9\noutline = [[0, 0], [90, 0], [9, 9], [0, 90]]":   "concave at [9 9]",
		floor + "[[liquid]]\ntop = 9\noutline = [[0, 0], [90, 0]]":                    "at least 3 corners",
		floor + "[[liquid]]\ntop = 9\npath = [[0, 0], [0, 300], [9, 0]]":              "turns too sharply",
		floor + "[[liquid]]\ntop = 9\nkind = \"lava\"\ndisc = [0, 0, 50]":             "a player at [0, 0] is in lava",
		floor + strings.Repeat("[[liquid]]\ntop = 9\ndisc = [0, 0, 50]\n", 257):       "there are 257, and the limit is 256",
		floor + strings.Repeat("[[liquid]]\ntop = 9\narc = [0, 0, 200, 0, 360]\n", 9): "at most 256 liquids, counting each piece",
		"[[liquid]]\ntop = 9\ndisc = [0, 0, 50]":                                      "solid is missing",
		"ruleset = \"quake\"\n[map]\nname = \"m\"\nhash = \"1\"\n[start]\n[[liquid]]": "a level on a map has no liquids of its own",
	} {
		if _, err := Parse("test.toml", []byte(text), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.200s\ngave %v, want %q", text, err, want)
		}
	}
}
