package demo

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels/edit"
	"wishdir/movement"
)

// firstBlast returns the index of the first tick on which track's player pushed themselves, or −1.
func firstBlast(track *Track) int {
	for tick := range track.ticks.Len() {
		if played := track.ticks.Tick(tick); played.Blasted() {
			return tick
		}
	}
	return -1
}

func TestRealRocketJumpsBecomeDrillsThatTheirOwnCommandsPass(t *testing.T) {
	known, demos, passed := pairedLevels{}, gametest.PairedDemos(t, "2[0-46]_*j*_aerowalk_*"), 0
	for name, data := range gametest.PairedDemos(t, "19_*") {
		demos[name] = data
	}
	for name, data := range demos {
		track := TrackOf(coachDemo(t, name, data))
		base, blast := known.of(t, track), firstBlast(track)
		if blast < 0 {
			t.Errorf("%s shows no push", name)
			continue
		}
		start, landing, err := track.JumpAt(base, blast+1)
		gametest.Must(t, err)
		gametest.Equal(t, name+": the weapon", start.Gear.InHand, movement.RocketLauncher)
		level := gametest.Marked(t, base, edit.Jump{Start: start, Landing: landing, Size: edit.UsualLanding})
		takeOff, _ := track.takeOffNear(base, blast+1)
		rules := level.Standard(level.Ruleset)
		a := game.NewAttempt(level, rules, level.Spawn(level.Ruleset, level.Spots[0]), start.Yaw)
		from, worst := track.startFor(base, takeOff, landing), 0.0
		for tick := from; tick < track.ticks.Len() && a.Outcome() == judge.Playing; tick++ {
			a.Step(rules.Sent(track.ticks.Sent(tick)))
			worst = max(worst, a.State().Origin.Sub(track.ticks.Origin(tick+1)).Len())
		}
		t.Logf("%s: %s, at most %.0f from the demo.", name, a.Verdict(), worst)
		if a.Outcome() == judge.Finished && slices.ContainsFunc(a.Samples(), func(s game.Sample) bool { return s.Blasted }) {
			passed++
		}
	}
	gametest.Equal(t, "the demos", len(demos), 7)
	gametest.AtLeast(t, "the drills passed", passed, 5)
}

func TestRealRocketJumpsAreReplayedOnTheirMapsAndTakenOver(t *testing.T) {
	known, replayed := pairedLevels{}, 0
	for name, data := range gametest.PairedDemos(t, "*_rocketjump_aerowalk_*") {
		a := coachDemo(t, name, data)
		track := TrackOf(a)
		level, blast := known.of(t, track), firstBlast(track)
		ShowOn(a, level)
		advice := coach.Advise(a, gametest.Catalog(t))
		t.Logf("%s: %s", name, advice.Text())
		if gametest.Equal(t, name+": leading with the shot", advice.IsOnShot(), true); advice.Shot.Replayed {
			replayed++
		}
		h, err := track.HandOver(level, blast-20)
		gametest.Must(t, err)
		gametest.Equal(t, name+": the weapon handed over", h.Start.Weapon, movement.RocketLauncher)
	}
	gametest.AtLeast(t, "the shots that a replay explains, of six", replayed, 5)
}

func TestHasteIsHandedOverAsHaste(t *testing.T) {
	path := filepath.Join(os.Getenv("WISHDIR_DEMOS"), "df-cpm-haste.dm_68")
	data, err := os.ReadFile(path)
	if err != nil {
		t.Skip("WISHDIR_DEMOS does not name the real demos")
	}
	track := TrackOf(coachDemo(t, path, data))
	for tick := range track.ticks.Len() {
		if track.ticks.RulesAt(tick).Get(movement.MaxSpeed) == 416 {
			level := gametest.ParseLevel(t, "ruleset = \"cpm\"\n[[solid]]\nbox = [-16, -16, 16, 16]")
			h, err := track.HandOver(level, tick+100)
			gametest.Must(t, err)
			gametest.Equal(t, "haste, and the rules' own speed", []any{h.Start.Haste, h.Rules.Get(movement.MaxSpeed)}, []any{true, 320.0})
			return
		}
	}
	t.Error("the demo shows no haste")
}
