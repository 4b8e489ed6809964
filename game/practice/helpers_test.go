package practice

import (
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.Local)

type player struct {
	t *testing.T
	*career.Career
}

func newPlayer(t *testing.T) player {
	opened, err := career.Open(gametest.Catalog(t), store.Memory{})
	gametest.Must(t, err)
	return player{t, opened}
}

func (p player) level(id string) *levels.Level {
	level, err := p.Catalog.Find(id)
	if err != nil {
		p.t.Fatal(err)
	}
	return level.Ready()
}

// play records a bot's run as the player's own.
func (p player) play(id string, step int, who bot.Character, when time.Time) *game.Attempt {
	level := p.level(id)
	run := game.Demonstrate(level, level.Standard(level.Ruleset), who, 1, nil)
	run.Aids = replay.Aids{SlowMotion: level.Drill.Steps[step].Pace < 1}
	p.Note(run, coach.StudyOf(run), career.Rivals{Best: p.Best(run.Level.File, run.Rules().Ruleset(), nil), Expert: p.Expert(run.Level.File, *run.Rules(), nil)}, step, false, when)
	if err := p.Save(); err != nil {
		p.t.Fatal(err)
	}
	return run
}

// gapLevel has gates, and a gap from y 0 to 160 with a start 400 before it.
func gapLevel(t *testing.T, gates string) *levels.Level {
	return gametest.ParseLevel(t, `ruleset = "quakeworld"
		start = {at = [0, -400]}
		solid = [{box = [-200, -2000, 200, 0]}, {box = [-200, 160, 200, 900]}]
		`+gates)
}

// runAndJump runs along +y until the attempt ends. Each time that it comes up to the gap it jumps,
// at the next y in jumps, and it stops once it has been put back after the last.
func runAndJump(level *levels.Level, jumps ...float64) *game.Attempt {
	s := gametest.SessionAt(level)
	a := s.Attempt()
	for jumped := 0; !gametest.HasEnded(a) && a.Judge().Falls() < len(jumps); {
		jump := jumped == a.Judge().Falls() && a.State().Origin.Y >= jumps[jumped]
		if jump {
			jumped++
		}
		gametest.Hold(s, control.Keys{Forward: true, Jump: jump}, 1)
	}
	return a
}
