package proof

import (
	"os"
	"regexp"
	"testing"

	"wishdir/game/config"
	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/levels"
)

func examples(t *testing.T, page, language string) (blocks []string) {
	text, err := os.ReadFile("../../docs/" + page)
	gametest.Must(t, err)
	for _, match := range regexp.MustCompile("(?s)```"+language+"\r?\n(.*?)```").FindAllSubmatch(text, -1) {
		blocks = append(blocks, string(match[1]))
	}
	if len(blocks) == 0 {
		t.Fatalf("%s has no %s example", page, language)
	}
	return blocks
}

func TestTheManualsLevelWorksAtEveryStage(t *testing.T) {
	var level *levels.Level
	text := ""
	for _, block := range append(examples(t, "levels.md", "toml"), examples(t, "reference/level-file.md", "toml")...) {
		text += block
		parsed, err := levels.Parse("long-jump.toml", []byte(text), nil)
		gametest.Must(t, err)
		level = parsed[0].Ready()
	}
	gametest.Must(t, Verify(level, false).Check())
}

func TestTheManualsOtherExamples(t *testing.T) {
	trace, err := replay.ParseTrace("formats.md", []byte(examples(t, "reference/formats.md", "json")[0]))
	gametest.Must(t, err)
	if !trace.Run()[0].OnGround || trace.Run()[1].OnGround {
		t.Error("the trace should run for a tick, and then jump")
	}
	defaults, err := config.Defaults(nil)
	gametest.Must(t, err)
	_, err = defaults.With("settings.md", []byte(examples(t, "reference/settings.md", "toml")[0]))
	gametest.Must(t, err)
}
