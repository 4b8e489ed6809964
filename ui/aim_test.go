package ui

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// The range has a tower ahead, a ledge behind and a low roof to one side.
const firingRange = `
title = "Range"
solid = [{box = [-900, -1200, 900, 700]}, {box = [-200, 90, 200, 300], top = 320}, {box = [-260, -420, 260, -110], top = 160},
	{box = [300, -100, 600, 200], bottom = 48, top = 72}]
`

// lookDown moves the mouse towards the player by degrees.
func (r *rig) lookDown(degrees float64) {
	controls := &r.env.Config.Controls
	r.next.Input.Travel.Y = degrees / (controls.Sensitivity * math.Abs(controls.MousePitch))
	r.wait(0.05)
}

// toggleGear switches each of labels under Physics and places, and goes back to play.
func (r *rig) toggleGear(labels ...string) {
	r.tap("T")
	for _, label := range labels {
		r.press(label)
	}
	r.tap("T")
	r.wait(0.05)
}

func (r *rig) jumpAndFire() {
	r.hold("Space", true)
	r.tap("Mouse1")
	r.hold("Space", false)
}

func TestPicturesOfAiming(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.firstLaunch()
		for _, ruleset := range movement.Rulesets() {
			name := "aim-" + ruleset.String()
			t.env.Screens.Home()
			t.env.Config.Ruleset = ruleset
			t.drop("range.toml", []byte(firingRange))
			t.wait(0.1)
			t.toggleGear("Grenade launcher · 2", "Rocket launcher · 1")
			t.lookDown(76)
			t.checkAtRest(name, "ROCKET", "if you jump and fire", "76° down", "push ", "lands ", "fire", "1 2 weapon")
			if t.sees("health") == ruleset.IsQuake3() || t.sees("crouch") != ruleset.IsQuake3() {
				t.t.Errorf("%s: health is for Quake and crouching for Quake III, but the screen says: %s", ruleset, t.text())
			}
			t.jumpAndFire()
			t.wait(0.15)
			t.check(name+"-blast", "not ready")
			t.tap("R", "2")
			t.wait(0.6)
			t.tap("Mouse1")
			t.wait(2.1)
			t.check(name+"-grenade", "GRENADE", "if you jump now", "0.4 s")
		}

		t.tap("T")
		t.press("Plasma gun · 3")
		t.press("Haste")
		t.checkAtRest("aim-gear", "Your own shots never kill you")
		t.tap("T")
		t.hold("W", true)
		t.wait(0.7)
		t.lookDown(-5)
		t.check("aim-plasma", "PLASMA", "jump and hold fire", "haste")
		t.hold("Mouse1", true)
		t.tap("Space")
		t.wait(0.5)
		t.check("aim-climb", "if you hold fire")
		t.hold("W", false)
		t.hold("Mouse1", false)
		t.wait(0.5)
		t.env.Open.Watch(game.Opened{Attempt: t.playing().Attempt(), Who: "You"})
		t.wait(1.2)
		t.check("aim-viewer", "PLASMA", "71° down", "fire")
	})
}

func TestPicturesOfAimingBesideACard(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.firstLaunch()
		t.drop("ledge.toml", []byte(`ruleset = "quake"
			start = {weapons = ["rocket"]}
			solid = [{box = [-900, -900, 900, 900]}, {box = [-260, -420, 260, -110], top = 160}]
			gate = [{box = [-260, -420, 260, -110]}]
			route = [{to = [[0, -200]]}]
			drill = {idea = "Look down, jump and fire.", goal = "Get onto the ledge behind you.", medals = [20, 10, 5], time_limit = 45}`))
		t.wait(0.1)
		t.lookDown(76)
		t.checkAtRest("aim-card", "to begin", "ROCKET", "if you jump and fire")
	})
}

func TestPicturesOfAimingOnARealMap(t *testing.T) {
	folder := os.Getenv("WISHDIR_PAIRS")
	if folder == "" {
		t.Skip("WISHDIR_PAIRS names no folder")
	}
	data, err := os.ReadFile(filepath.Join(folder, "maps", "aerowalk.bsp"))
	must(t, err)
	takeTour(t, func(t *tour) {
		t.firstLaunch()
		t.drop("aerowalk.bsp", data)
		t.wait(0.5)
		t.app.opener.openLevel(t.env.Career.Catalog.WholeMaps()[0].ID)
		t.settle()
		t.wait(0.5)
		t.toggleGear("Rocket launcher · 1")
		t.lookDown(70)
		for i := range 4 {
			t.tap("T")
			t.focus("Start at")
			t.tap("ArrowRight", "T")
			t.checkAtRest(fmt.Sprint("aim-map-", i), "ROCKET", "70° down")
		}
		t.jumpAndFire()
		t.wait(0.15)
		t.check("aim-map-blast", "not ready")
	})
}

func TestThePanelForetellsTheJump(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		r := returning(t, fmt.Sprintf("ruleset = %q", ruleset))
		r.drop("flat.toml", []byte("[start]\nweapons = [\"rocket\"]\n[[solid]]\nbox = [-2000, -2000, 2000, 2000]"))
		r.wait(0.1)
		r.lookDown(70)
		foretold, a := r.text(), r.playing().Attempt()
		start, peak := a.State().Origin, 0.0
		r.jumpAndFire()
		for ; !a.State().OnGround; r.frame() {
			peak = max(peak, a.State().Origin.Z-start.Z)
		}
		want := []string{fmt.Sprintf("%.0f high", peak), fmt.Sprintf("lands %.0f away", a.State().Origin.Sub(start).Len2D())}
		if !ruleset.IsQuake3() {
			want = append(want, fmt.Sprintf("costs %d health", a.Blasts()[0].Health))
		}
		for _, words := range want {
			if peak < 200 || !strings.Contains(foretold, words) {
				t.Errorf("%s: the jump rose %.0f and gave %q, but the screen had said: %s", ruleset, peak, words, foretold)
			}
		}
	}
}

func TestWithoutAWeaponTheViewStaysLevelAndFireDoesNothing(t *testing.T) {
	for _, id := range []string{levels.FieldID, "bunny-hop", "out-of-the-pool", "out-of-the-pool-vq3"} {
		r := returning(t, "")
		p := r.open(id)
		r.lookDown(60)
		r.tap("Mouse1", "F", "1")
		gametest.Equal(t, id+": the pitch and the ticks played", [2]float64{p.Pitch(), float64(p.Attempt().Len())}, [2]float64{})
		r.expectNo("fire", "crouch", "° down")
	}
}

func TestAWanderingMouseDoesNotSpoilTheWaterDrills(t *testing.T) {
	for _, id := range []string{"out-of-the-pool", "out-of-the-pool-vq3"} {
		r := returning(t, "")
		r.openMainStep(id)
		a := r.playing().Attempt()
		r.mimic(r.botRun(id, bot.Expert(), 0), 60, func() { r.next.Input.Travel.Y = 30 })
		gametest.Equal(t, id, a.Outcome(), judge.Finished)
	}
}

func TestASwimmerDivesAlongTheViewAndLandsLevel(t *testing.T) {
	r := returning(t, "[mouse]\nm_pitch = -0.022")
	r.drop("well.toml", []byte("start = {z = -400}\nsolid = [{box = [-900, -900, 900, 900], top = -400}]\nliquid = [{box = [-900, -200, 900, 300], top = 0}]"))
	r.wait(0.1)
	p := r.playing()
	r.hold("W", true)
	r.wait(0.1)
	r.lookDown(45) // which is up, as it is inverted
	r.wait(0.5)
	if r.expect("45° up", "dive"); p.Attempt().State().Velocity.Z < 100 {
		t.Errorf("looking up, the swimmer's velocity is %v", p.Attempt().State().Velocity)
	}
	r.wait(3)
	gametest.Equal(t, "the pitch on land", p.Pitch(), 0)
}

func TestPicturesOfSwimmingAlongTheViewInADrill(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.firstLaunch()
		t.drop("sump.toml", []byte(`ruleset = "vq3"
			start = {z = -400}
			solid = [{box = [-900, -900, 900, 900], top = -400}]
			liquid = [{box = [-900, -900, 900, 900], top = 0}]
			gate = [{box = [-200, 700, 200, 800]}]
			route = [{to = [[0, 750]]}]
			drill = {idea = "Swim where you look.", goal = "Swim across.", medals = [20, 10, 5], time_limit = 45, instruments = ["speed"]}`))
		t.wait(0.1)
		t.hold("W", true)
		t.wait(0.1)
		t.lookDown(-45)
		t.wait(1)
		t.check("aim-swim", "45° up", "under water")
		gametest.AtLeast(t.t, "the swimmer's rise", t.playing().Attempt().State().Velocity.Z, 100)
	})
}

func TestChosenWeaponsMakeATimedRunPractice(t *testing.T) {
	r := returning(t, "")
	p := r.open(levels.GapsID)
	r.toggleGear("Rocket launcher · 1")
	gametest.Equal(t, "practice with a launcher", p.Attempt().Aids.Practice, true)
	r.toggleGear("Rocket launcher · 1")
	gametest.Equal(t, "practice without it", p.Attempt().Aids.Practice, false)
}

func TestChosenWeaponsLastThroughAFallAndAMove(t *testing.T) {
	r := returning(t, "")
	r.drop("isles.toml", []byte("solid = [{box = [-90, -90, 90, 90]}]\nspot = [{name = \"Corner\", at = [50, 50]}]\n"+
		"gate = [{box = [-90, 70, 90, 80], respawn = {at = [0, 0]}}, {box = [-90, -90, 90, -80]}]"))
	r.wait(0.1)
	r.toggleGear("Grenade launcher · 2")
	r.tap("T")
	r.choose("Start at", "Corner")
	r.tap("T")
	r.hold("W", true)
	r.wait(4)
	a := r.playing().Attempt()
	if a.Judge().Falls() == 0 || a.State().Weapon != movement.GrenadeLauncher {
		t.Errorf("after %d falls the player has %s", a.Judge().Falls(), a.State().Weapon.Title())
	}
}
