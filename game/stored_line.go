package game

import (
	"embed"

	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

//go:generate go test ./line -run StoredLines -store

// storedLines has a replay for each built-in drill whose route has tricks: the line that the search finds there.
//
//go:embed lines
var storedLines embed.FS

// StoredLine returns the search's run at level under rules, if that ships with the game, and otherwise nil.
func StoredLine(level *levels.Level, rules movement.Rules) *Attempt {
	if !level.RouteHasTricks() {
		return nil
	}
	data, err := storedLines.ReadFile("lines/" + level.ID + ".wishdir")
	if err != nil {
		return nil
	}
	run, err := replay.Unmarshal(data)
	if err != nil || run.Rules != rules || !IsOn(run, level.File) {
		return nil
	}
	a, err := PlayBack(run, level, nil)
	if err != nil {
		return nil
	}
	return a
}
