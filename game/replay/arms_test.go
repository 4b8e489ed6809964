package replay

import (
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"wishdir/movement"
)

const armsFields = "Weapons Weapon Wanted MissileCount Reload InFlight Recoil BodyRight Crouched Haste Phase ArmedMillis"

// arm sets each of armsFields in s.
func arm(s *movement.State) {
	s.Arm(movement.AllWeapons, movement.PlasmaGun)
	s.Wanted, s.Phase, s.Reload = movement.RocketLauncher, movement.WeaponFiring, movement.SpanOf(1.0/72)
	s.Recoil, s.BodyRight, s.Crouched, s.Haste = 1.3, [3]float32{0.6, -0.8, 0.01}, true, true
	s.ArmedMillis, s.MissileCount = 4008, 2
	s.InFlight[0] = movement.StoredMissile{Weapon: movement.GrenadeLauncher, Base: [3]float32{1, 2, 0.1}, Life: movement.Second, Lying: true}.Missile()
	s.InFlight[1] = movement.StoredMissile{Weapon: movement.RocketLauncher, Velocity: [3]float32{0, -900, 7}, FlownMillis: 58, Life: 14 * movement.Second}.Missile()
}

// armedRun has all that weapons add to format 3.
func armedRun() *Run {
	run := noisyRun(70)
	arm(&run.Start)
	for i := range run.Inputs {
		in := &run.Inputs[i]
		in.Pitch, in.Crouch, in.Fire, in.Weapon = int16(16000-i*i*6), i%20 > 12, i%9 < 2, movement.Weapon(i/10%4)
	}
	return run
}

func TestFormat3WithWeaponsStillReads(t *testing.T) {
	for field, value := range reflect.ValueOf(armedRun().Start).Fields() {
		if strings.Contains(armsFields, field.Name) && value.IsZero() {
			t.Errorf("the run does not set %s", field.Name)
		}
	}
	data, err := os.ReadFile("testdata/format3-armed.wishdir")
	if err != nil {
		t.Fatal(err)
	}
	run, err := Unmarshal(data)
	wantRun(t, "the fixture", armedRun(), run, err)
	run, err = Unmarshal(armedRun().Marshal())
	wantRun(t, "a new file", armedRun(), run, err)
}

func TestAnyUseOfTheNewColumnsTakesFormat3(t *testing.T) {
	for name, change := range map[string]func(*Run){
		"pitch":  func(r *Run) { r.Inputs[1].Pitch = -1 },
		"crouch": func(r *Run) { r.Inputs[1].Crouch = true },
		"fire":   func(r *Run) { r.Inputs[2].Fire = true },
		"weapon": func(r *Run) { r.Inputs[0].Weapon = movement.PlasmaGun },
		"haste":  func(r *Run) { r.Start.Haste = true },
		"a lean": func(r *Run) { r.Rules = movement.Quake.Rules(); _ = r.Rules.Set(movement.RollAngle, 2) },
	} {
		run := noisyRun(3)
		change(run)
		data := run.Marshal()
		if format := data[len(magic)]; format != editionFormat {
			t.Errorf("%s is written in format %d", name, format)
		}
		back, err := Unmarshal(data)
		wantRun(t, name, run, back, err)
	}
}

func TestImpossibleArmsAreRefused(t *testing.T) {
	for name, change := range map[string]func(*Run){
		"plasma in Quake": func(r *Run) { r.Rules = movement.Quake.Rules() },
		"no such phase":   func(r *Run) { r.Start.Phase = 4 },
		"no such weapon":  func(r *Run) { r.Inputs[5].Weapon = 4 },
		"no number":       func(r *Run) { r.Start.BodyRight[0] = float32(math.NaN()) },
		"no missile":      func(r *Run) { r.Start.MissileCount = 3 },
	} {
		run := armedRun()
		change(run)
		if _, err := Unmarshal(run.Marshal()); err == nil {
			t.Errorf("%s was read, want an error", name)
		}
	}
}
