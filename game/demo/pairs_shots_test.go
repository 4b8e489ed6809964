package demo

import (
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/demo/internal/demofile"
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

// rocketJumps returns the real ones on aerowalk.
func rocketJumps(t *testing.T) map[string][]byte {
	demos := gametest.PairedDemos(t, "*_rocketjump_aerowalk_*")
	maps.Copy(demos, gametest.PairedDemos(t, "*_telerj_aerowalk_*"))
	return demos
}

func TestRealRocketJumpsBecomeDrillsThatTheirOwnCommandsPass(t *testing.T) {
	known, demos := pairedLevels{}, rocketJumps(t)
	gametest.Equal(t, "the demos", len(demos), 7)
	for name, data := range demos {
		track := TrackOf(coachDemo(t, name, data))
		base, blast := known.of(t, track), firstBlast(track)
		start, landing, err := track.JumpAt(base, blast+1)
		gametest.Must(t, err)
		gametest.Equal(t, name+": the weapon", start.Gear.InHand, movement.RocketLauncher)
		takeOff, _ := track.takeOffNear(base, blast+1)
		late, _ := track.takeOffNear(base, track.endOfFlight(base, takeOff)-1)
		gametest.Equal(t, name+": the take-off, as seen from the end of the flight", late, takeOff)

		level := gametest.Marked(t, base, edit.Jump{Start: start, Landing: landing, Size: edit.UsualLanding})
		play := func(fires bool) (verdict string, strayed float64) {
			rules := level.Standard(level.Ruleset)
			a := game.NewAttempt(level, rules, level.Spawn(level.Ruleset, level.Spots[0]), start.Yaw)
			for tick := track.startFor(base, takeOff, landing); tick < track.ticks.Len() && a.Outcome() == judge.Playing; tick++ {
				cmd := track.ticks.Sent(tick)
				cmd.Fire = cmd.Fire && fires
				a.Step(rules.Sent(cmd))
				strayed = max(strayed, a.State().Origin.Sub(track.ticks.Origin(tick+1)).Len())
			}
			return a.Verdict(), strayed
		}
		verdict, strayed := play(true)
		gametest.Equal(t, name, verdict, "Finished")
		gametest.AtMost(t, name+": the distance from the demo", strayed, 4)
		if verdict, _ := play(false); verdict == "Finished" {
			t.Errorf("%s is passed without its rocket", name)
		}
	}
}

// realTrack returns the first player of the demo called name in WISHDIR_DEMOS.
func realTrack(t *testing.T, name string) *Track {
	data, err := os.ReadFile(filepath.Join(os.Getenv("WISHDIR_DEMOS"), name))
	if err != nil {
		t.Skip("WISHDIR_DEMOS does not name the real demos")
	}
	return TrackOf(coachDemo(t, name, data))
}

// No specification names the launchers' sounds or Quake III's numbers for weapons. Each weapon has its own rate of fire.
func TestRealShotsComeAtTheirWeaponsRates(t *testing.T) {
	for _, c := range []struct {
		demo   string
		weapon movement.Weapon
		rest   float64
	}{
		{"qw-match.qwd", movement.RocketLauncher, 0.8}, {"qw-match.qwd", movement.GrenadeLauncher, 0.6},
		{"qw-team.mvd", movement.RocketLauncher, 0.8}, {"q1-15.dem", movement.GrenadeLauncher, 0.6},
		{"q3-cpma-duel.dm_68", movement.RocketLauncher, 0.8}, {"q3-cpma-duel.dm_68", movement.PlasmaGun, 0.1},
	} {
		track := realTrack(t, c.demo)
		latest, shortest := math.Inf(-1), math.Inf(1)
		for _, s := range track.File.file.Players[track.Player].Samples {
			if s.Fired == c.weapon {
				latest, shortest = s.Time, min(shortest, s.Time-latest)
			}
		}
		gametest.Near(t, c.demo+": the rest of the "+c.weapon.Title(), shortest, c.rest, 0.09)
	}
}

// An .mvd and a .dem have only the damage to go by. A .qwd has the velocities too, except across a teleport.
func TestARealPushIsEightTimesItsDamage(t *testing.T) {
	for name, data := range gametest.PairedDemos(t, "*_rocketjump_aerowalk_*") {
		track := TrackOf(coachDemo(t, name, data))
		hits := track.File.file.Players[0].Hits
		gametest.Near(t, name, track.ticks.Tick(firstBlast(track)).Report.Burst.Push.Len(), 8*(float64(hits[0].Damage)-0.5), 12)
	}
}

func TestAnEnemysRocketIsNotThePlayersOwn(t *testing.T) {
	track := realTrack(t, "qw-match.qwd")
	pushesAt := func(seconds float64) int {
		sample := slices.IndexFunc(track.File.file.Players[0].Samples, func(s demofile.Sample) bool { return s.Time >= seconds })
		return len(track.ticks.Blasts(track.ticks.TicksTo(sample-8), track.ticks.TicksTo(sample+8)))
	}
	gametest.Equal(t, "the pushes of a hit for 47 from 55 away, and of one for 84 from 85", []int{pushesAt(59), pushesAt(162.8)}, []int{1, 0})
}

func TestARealSwimIsNotTakenForOtherPhysics(t *testing.T) {
	track, _ := pairedTrack(t, pairedLevels{}, "dm2_get_out_of_lava.qwd")
	gametest.Says(t, "the caveats", track.Caveats(), "as in water or lava")
	gametest.Equal(t, "doubting the physics", track.doubtsPhysics(), false)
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
	track := realTrack(t, "df-cpm-haste.dm_68")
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
