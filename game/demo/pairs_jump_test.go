package demo

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"wishdir/game"
	"wishdir/game/coach/circle"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
)

// endOfHop returns the position at which the demo itself shows that the jump at takeOff is over. It reports false if that is by
// anything but a landing. level serves only to tell a jump from a steep face.
func endOfHop(track *Track, level *levels.Level, takeOff int) (int, bool) {
	for tick := takeOff + 1; tick < track.ticks.Len() && !track.ticks.Event(tick).Breaks(); tick++ {
		if played := track.ticks.Tick(tick); tick > takeOff+1 && (played.Before.OnGround || played.Report.Jumped) && !track.onlySeemsToJumpAt(level, tick) {
			return tick, true
		}
	}
	return 0, false
}

// isMidCircle reports whether start is on the move, at some moment of a circle jump of a from a standstill.
func isMidCircle(a *game.Attempt, runUps []circle.RunUp, start levels.Spot) bool {
	for _, r := range runUps {
		for _, s := range a.Samples()[r.From:r.To] {
			if r.IsCircle() && a.Samples()[r.From].Speed() < 50 && start.Speed > 100 && s.Origin().Sub(start.Feet).Len2D() < 1 {
				return true
			}
		}
	}
	return false
}

func TestEveryRealHopIsMarkedWhereItEnded(t *testing.T) {
	type tally struct{ Hops, WrongLandings, MidCircle, NotMade int }
	known, tallies := pairedLevels{}, map[bool]*tally{false: {}, true: {}}
	for name, data := range gametest.PairedDemos(t, "*") {
		a := coachDemo(t, name, data)
		track := TrackOf(a)
		level := known.of(t, track)
		if level == nil {
			continue
		}
		runUps, count := circle.Find(a, 0, a.Tick()), tallies[level.Ruleset.IsQuake3()]
		for tick := range track.ticks.Len() {
			if !track.jumpsAt(level, tick) {
				continue
			}
			end, lands := endOfHop(track, level, track.leapAfter(level, tick))
			start, landing, err := track.JumpAt(level, tick)
			if !lands {
				continue
			}
			if count.Hops++; err != nil || landing.Sub(track.feetAt(end)).Len() > 48 {
				count.WrongLandings++
				t.Logf("%s at %.2f s: marked %.0f, and came down at %.0f: %v", name, track.ticks.Seconds(tick), landing, track.feetAt(end), err)
				continue
			}
			marked := gametest.Marked(t, level, edit.Jump{Start: start, Landing: landing, Size: edit.UsualLanding})
			if verdict, at := judgeDemo(track, marked, track.startFor(level, tick, landing), end+8); verdict != "Finished" || at < tick {
				count.NotMade++
				t.Logf("%s at %.2f s: the player's own jump is %q at %.2f s", name, track.ticks.Seconds(tick), verdict, track.ticks.Seconds(at))
			}
			if isMidCircle(a, runUps, start) {
				count.MidCircle++
				t.Logf("%s at %.2f s: starts at %.0f u/s", name, track.ticks.Seconds(tick), start.Speed)
			}
		}
	}
	for quake3, count := range tallies {
		t.Logf("in Quake III, %v: %+v", quake3, *count)
		gametest.AtLeast(t, "the hops", count.Hops, 100)
		gametest.AtMost(t, "the wrong landings", count.WrongLandings, count.Hops/25)
		gametest.AtMost(t, "the starts in mid-circle", count.MidCircle, count.Hops/100)
		gametest.AtMost(t, "the jumps that their own players do not make", count.NotMade, count.Hops/25)
	}
}

// pairedTrack returns the track of the real demo called name, and a level on its map.
func pairedTrack(t *testing.T, known pairedLevels, name string) (*Track, *levels.Level) {
	track := TrackOf(coachDemo(t, name, gametest.PairedDemos(t, name)[name]))
	return track, known.of(t, track)
}

// judgeDemo has the judge of level watch track between the positions from and to. It returns where it stopped.
func judgeDemo(track *Track, level *levels.Level, from, to int) (verdict string, tick int) {
	j := judge.New(level)
	for tick = from; tick < min(to, track.ticks.Len()) && j.Outcome() == judge.Playing; tick++ {
		played := track.ticks.Tick(tick)
		played.Before, _ = track.stateOn(level, tick)
		played.After, _ = track.stateOn(level, tick+1)
		if floor, down := track.touchDownAt(level, tick+1); down {
			played.After.Origin, played.After.OnGround = floor.Add(movement.Vec{Z: level.Ruleset.RestHeight()}), true
		}
		j.Watch(level, &played, tick+1-from)
	}
	return j.Verdict(level), tick
}

func TestRealPlayersMakeTheJumpsThatWereMarkedFromThem(t *testing.T) {
	text, err := os.ReadFile(gametest.Pairs(t, "jumps", "facts.json"))
	gametest.Must(t, err)
	var facts []struct {
		Name, Demo string
		From, To   float64
	}
	gametest.Must(t, json.Unmarshal(text, &facts))
	known := pairedLevels{}
	for _, fact := range facts {
		track, _ := pairedTrack(t, known, fact.Demo)
		level := gametest.ReadLevel(t, gametest.Pairs(t, "jumps", fact.Name+".toml"))
		verdict, tick := judgeDemo(track, level, track.ticks.TicksAt(fact.From), track.ticks.TicksAt(fact.To+0.1))
		gametest.Equal(t, fmt.Sprintf("%s at %.2f s", fact.Name, track.ticks.Seconds(tick)), verdict, "Finished")
		gametest.Near(t, fact.Name+": when it is made", track.ticks.Seconds(tick), fact.To, 0.8) // a hop sooner, at most
	}
}

func TestTheJumpsThatTheFirstReleaseMarkedWrongly(t *testing.T) {
	known := pairedLevels{}
	mark := func(name string, seconds float64) (*Track, *levels.Level) {
		track, base := pairedTrack(t, known, name)
		start, landing, err := track.JumpAt(base, track.ticks.TicksAt(seconds))
		gametest.Must(t, err)
		return track, gametest.Marked(t, base, edit.Jump{Start: start, Landing: landing, Size: edit.UsualLanding})
	}
	track, _ := pairedTrack(t, known, "st1-mdf.vq3-00.07.528.dm_68")
	for _, hop := range track.PlainHops() {
		_, level := mark("st1-mdf.vq3-00.07.528.dm_68", track.ticks.Seconds(hop.From+5))
		gametest.AtMost(t, "from the end of an online hop to its landing", level.Landing().Middle().Sub(track.feetAt(hop.To)).Len(), 48)
	}
	_, level := mark("9_strafejump_ztricks_5.qwd", 1.4)
	gametest.Equal(t, "the speed at the start of a circle jump", level.Spots[0].Speed, 0)
	_, level = mark("2_bunnyhop_ssj_2.qwd", 5.8)
	gametest.Equal(t, "landing in a teleporter", level.Platform().IsTeleporter(), true)

	// Slower than the demo, and so on the right platform short of the mark.
	track, level = mark("5_bunnyhop_ztricks_1.qwd", 3.86)
	takeOff, _ := track.takeOffNear(level, track.ticks.TicksAt(3.86))
	state, _ := track.stateOn(level, takeOff)
	rules, yaw := level.Standard(level.Ruleset), level.Landing().Middle().Sub(state.Origin).Yaw()
	state.Velocity, state.JumpLatched = movement.Direction(yaw).Scale(360), false
	a := game.NewAttempt(level, rules, state, yaw)
	for a.Outcome() == judge.Playing {
		a.Step(rules.Command(0, 0, yaw, a.State().OnGround))
	}
	gametest.Equal(t, "hopping at 360 u/s", a.Verdict(), "Finished")
	gametest.AtLeast(t, "how far from the mark", level.Landing().Middle().Sub(a.State().Origin).Len2D(), edit.UsualLanding/2)
}

func TestOnlyRealJumpsMakeASound(t *testing.T) {
	known := pairedLevels{}
	for name, data := range gametest.PairedDemos(t, "*.qwd") {
		track, jumps := TrackOf(coachDemo(t, name, data)), 0
		for tick := range track.ticks.Len() {
			if track.jumpsAt(known.of(t, track), tick) {
				jumps++
			}
		}
		gametest.Equal(t, name, jumps, track.File.file.Players[0].JumpSounds)
	}
}
