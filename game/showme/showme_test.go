package showme

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/judge"
	"wishdir/game/line/along"
	"wishdir/game/proof"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

const testEffort = 0.04

// gap returns a jump northwards over a gap of width, whose near edge is at y = 400.
func gap(t *testing.T, ruleset movement.Ruleset, width float64) *levels.Level {
	return gametest.ParseLevel(t, fmt.Sprintf(`title = "Gap"
ruleset = %q
solid = [{box = [-300, -100, 300, 400]}, {box = [-300, %[2]g, 300, 2400]}]
gate = [{box = [-300, %[2]g, 300, 2400], when = "landing", above = -18, below = 18}]`, ruleset, 400+width))
}

// lane returns a course of 3000 units on level ground.
func lane(t *testing.T, ruleset movement.Ruleset) *levels.Level {
	return gametest.ParseLevel(t, fmt.Sprintf(`title = "Lane"
ruleset = %q
solid = [{box = [-600, -200, 600, 3400]}]
gate = [{box = [-600, 1500, 600, 1560]}, {box = [-600, 3000, 600, 3100]}]`, ruleset))
}

// runAndJump holds forward at level, and jumps as it passes y.
func runAndJump(level *levels.Level, y float64) *game.Attempt {
	s := gametest.SessionAt(level)
	for a := s.Attempt(); a.Outcome() == judge.Playing; {
		s.Tick(control.StandardMoves(), control.Keys{Forward: true, Jump: a.State().Origin.Y >= y}, 90)
	}
	return s.Attempt()
}

func open(t *testing.T, data store.Store) *career.Career {
	player, err := career.Open(gametest.Catalog(t), data)
	gametest.Must(t, err)
	return player
}

func finderAt(player *career.Career, level *levels.Level, moves control.Moves, guides ...*game.Attempt) *Finder {
	f := NewFinder(QuestionOf(gametest.SessionAt(level).Attempt(), moves), player.Lines, guides...)
	f.Effort = testEffort
	return f
}

func answer(t *testing.T, f *Finder) *Answer {
	t.Helper()
	gametest.Must(t, f.Run(false, nil))
	return f.Answer()
}

func TestTheMarksAreTheSameForEveryone(t *testing.T) {
	level, own := gap(t, movement.QuakeWorld, 150), control.Moves{Forward: 320, Back: 320, Side: 800, RunFactor: 1}
	var all []career.Marks
	for i, c := range []struct {
		moves control.Moves
		guide *game.Attempt
	}{{control.StandardMoves(), nil}, {own, nil}, {control.StandardMoves(), runAndJump(level, 380)}} {
		player := open(t, store.Memory{})
		got := answer(t, finderAt(player, level, c.moves, c.guide))
		gametest.Equal(t, "whether it was guided", got.Guided, c.guide != nil)
		marks, has := player.Marks(level.File, level.Ruleset)
		all = append(all, marks)
		gametest.Equal(t, "whether there are marks", has, true)
		gametest.Equal(t, fmt.Sprint("the marks of player ", i), marks, all[0])
	}
}

func TestALineAndItsMedalOutlastARestart(t *testing.T) {
	level, data := gap(t, movement.VQ3, 150), store.Memory{}
	player, best := open(t, data), runAndJump(level, 380)
	player.Note(best, coach.StudyOf(best), career.Rivals{}, 0, false, time.Now())
	gametest.Equal(t, "the medal before there is a line", player.Standing(level.File, level.Ruleset).Medal, levels.NoMedal)
	first := answer(t, finderAt(player, level, control.StandardMoves()))
	gametest.Must(t, player.Save())
	gametest.Must(t, player.Lines.Save())

	player = open(t, data)
	gametest.AtLeast(t, "the medal of the earlier best", int(player.Standing(level.File, level.Ruleset).Medal), int(levels.Bronze))
	gametest.Equal(t, "the medal on another jump of that name", player.Standing(gap(t, movement.VQ3, 151).File, level.Ruleset).Medal, levels.NoMedal)
	f := finderAt(player, level, control.StandardMoves())
	gametest.Must(t, f.Run(false, func(float64) error {
		if stage := f.Answer().Stage; stage == Searching || stage == SettingMedals {
			t.Fatal("it searched again")
		}
		return nil
	}))
	for style, want := range first.Lines {
		got := f.Answer().Lines[style]
		gametest.Equal(t, "the stored line", got.Run.Inputs(), want.Run.Inputs())
		gametest.Equal(t, "its words", fmt.Sprint(got.How, got.Facts), fmt.Sprint(want.How, want.Facts))
		gametest.Equal(t, "whether it counts as a player's", got.Run.Result().Counts, false)
	}

	names, err := data.List("lines")
	gametest.Must(t, err)
	for _, name := range names {
		data[name] = []byte("damaged")
	}
	player = open(t, data)
	again := answer(t, finderAt(player, level, control.StandardMoves()))
	gametest.Equal(t, "the line after damage", again.Lines[Fastest].Run.Inputs(), first.Lines[Fastest].Run.Inputs())
	gametest.Must(t, player.Lines.Save())
	gametest.AtLeast(t, "the medal after damage", int(open(t, data).Standing(level.File, level.Ruleset).Medal), int(levels.Bronze))
}

func TestAStoppedSearchKeepsItsLineAndSetsNoMedals(t *testing.T) {
	level, player := gap(t, movement.VQ3, 150), open(t, store.Memory{})
	f := finderAt(player, level, control.StandardMoves())
	gametest.Must(t, f.Run(false, func(float64) error {
		if isWhole(f.Answer().SoFar) {
			f.Stop()
		}
		return nil
	}))
	_, found := f.Answer().Line(Easiest)
	_, hasMarks := player.Marks(level.File, level.Ruleset)
	gametest.Equal(t, "whether there are a line and marks", [2]bool{found, hasMarks}, [2]bool{true, false})
	gametest.Says(t, "the reason", f.Answer().WhyNoMedals(), "run to its end")
	answer(t, finderAt(player, level, control.StandardMoves()))
	_, hasMarks = player.Marks(level.File, level.Ruleset)
	gametest.Equal(t, "whether asking again brings marks", hasMarks, true)
}

func TestNoLineIsNoProof(t *testing.T) {
	got := answer(t, finderAt(open(t, store.Memory{}), gap(t, movement.VQ3, 1500), control.StandardMoves()))
	headline, detail := got.Status()
	gametest.Equal(t, "the headline", headline, "No line found")
	gametest.Says(t, "the detail", detail, "units of the landing. There may still be a way")
}

func TestAShutDoorIsNamed(t *testing.T) {
	const landing = "[[gate]]\nwhen = \"landing\"\nbox = [-48, 400, 48, 496]\nabove = -18\nbelow = 18\n"
	level, _ := gametest.OnHall(t, movement.QuakeWorld, false, landing, func(m *maptest.Map) {
		door := maptest.Box{Low: movement.Vec{X: -512, Y: 200}, High: movement.Vec{X: 512, Y: 216, Z: 384}}
		m.Entities = append(m.Entities, maptest.Entity{Keys: map[string]string{"classname": "func_door", "targetname": "never"}, Model: &door})
	})
	_, detail := answer(t, finderAt(open(t, store.Memory{}), level, control.StandardMoves())).Status()
	gametest.Says(t, "the detail", detail, "A shut door is in the way to the landing")
}

// The modelled hand follows a route, so it is given the plain one: to the edge and over, or down the lane.
func TestTheModelledHandEarnsBronze(t *testing.T) {
	gametest.Slow(t)
	const tries = 20
	for _, ruleset := range []movement.Ruleset{movement.QuakeWorld, movement.VQ3, movement.CPM} {
		for _, c := range []struct {
			level *levels.Level
			route []levels.Leg
		}{
			{gap(t, ruleset, 150), []levels.Leg{{To: movement.Vec{Y: 370}, How: levels.Leap}, {To: movement.Vec{Y: 1200}, How: levels.StraightHop}}},
			{lane(t, ruleset), []levels.Leg{{To: movement.Vec{Y: 3200}, How: levels.Hop, Weave: 30}}},
		} {
			player := open(t, store.Memory{})
			answer(t, finderAt(player, c.level, control.StandardMoves()))
			routed := *c.level
			routed.File = c.level.WithID(c.level.ID)
			routed.Route = c.route
			for name, who := range map[string]playermodel.Character{"newcomer": playermodel.Newcomer(), "veteran": playermodel.Veteran()} {
				var made int
				var earned [levels.Gold + 1]int
				for seed := range uint64(tries) {
					a, _ := proof.PlayModel(&routed, c.level.Standard(ruleset), who, proof.HeedingAll, seed, 30)
					if a.Aids.Bot = false; a.Result().Scored {
						made++
						earned[player.Earned(a)]++
					}
				}
				what := fmt.Sprintf("the %s's medals at %s in %s", name, c.level.Title, ruleset)
				t.Logf("%s: %v of %d made", what, earned, made)
				gametest.AtLeast(t, what, made-earned[levels.NoMedal], max(made, tries-1))
				gametest.Equal(t, what+" that are gold", earned[levels.Gold], 0)
			}
		}
	}
}

func improve(t *testing.T, run *game.Attempt) *Improvement {
	t.Helper()
	m, err := Improve(run, control.StandardMoves())
	gametest.Must(t, err)
	m.Effort = testEffort
	gametest.Must(t, m.Run(nil))
	return m.Improvement()
}

func TestARunIsDoneBetterOrSaidNotToBe(t *testing.T) {
	level := gap(t, movement.VQ3, 150)
	own := runAndJump(level, 380)
	better := improve(t, own)
	gametest.Equal(t, "whether it is better, and a bot's", [2]bool{better.IsBetter, better.SoFar.Aids.Bot}, [2]bool{true, true})
	gametest.AtMost(t, "its time", better.SoFar.Score(), own.Score()-0.1)

	made := improve(t, runAndJump(level, 280))
	gametest.Says(t, "the words for a miss", made.Detail, "makes the jump in")

	m, err := Improve(own, control.StandardMoves())
	gametest.Must(t, err)
	m.Effort, m.theirs = testEffort, 0.5 // as with a rocket
	gametest.Must(t, m.Run(nil))
	gametest.Equal(t, "whether it beats that", m.Improvement().IsBetter, false)
	gametest.Equal(t, "the headline", m.Improvement().Headline, "The search found nothing faster")
}

func TestARunWithNoFinishIsSearchedToWhereItLastStood(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.QuakeWorld, false, "")
	s := gametest.SessionAt(level)
	gametest.Hold(s, control.Keys{Jump: true}, 80)
	_, err := Improve(s.Attempt(), control.StandardMoves())
	gametest.Says(t, "the refusal", err, "never stands far from where it began")

	s.Restart()
	gametest.Hold(s, gametest.Forward, 200)
	better := improve(t, s.Attempt())
	gametest.Equal(t, "whether it is better", better.IsBetter, true)
	gametest.AtMost(t, "how far from the run's end it ends", better.SoFar.State().Origin.Sub(s.Attempt().State().Origin).Len(), 48)
}

func TestAGuideLeavesOutWhatEndedInAFall(t *testing.T) {
	level := gametest.ParseLevel(t, `title = "Pit"
ruleset = "vq3"
solid = [{box = [-300, -100, 300, 400]}, {box = [-300, 550, 300, 900]}]
gate = [{box = [-300, 100, 300, 160], respawn = {at = [0, 130], yaw = 90}}, {box = [-300, 800, 300, 900]}]`)
	s := gametest.SessionAt(level)
	for a := s.Attempt(); a.Outcome() == judge.Playing; {
		s.Tick(control.StandardMoves(), control.Keys{Forward: true, Jump: a.Judge().Falls() > 0 && a.State().Origin.Y > 380}, 90)
	}
	run := s.Attempt()
	gametest.Equal(t, "the falls", run.Judge().Falls(), 1)
	gametest.Equal(t, "whether the guide goes into the pit", slices.ContainsFunc(along.GuideOf(run.Samples()), func(at movement.Vec) bool { return at.Z < 0 }), false)
}
