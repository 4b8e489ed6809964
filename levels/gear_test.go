package levels

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/movement"
)

const gearFloor = "[[solid]]\nbox = [-500, -500, 500, 500]\n"

func parseGear(t *testing.T, text string) *File {
	t.Helper()
	files, err := Parse("gear.toml", []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return files[0]
}

func TestADescriptionNamesASpotsGear(t *testing.T) {
	file := parseGear(t, gearFloor+"[start]\nweapons = [\"plasma\", \"rocket\"]\nhaste = true\n")
	if got := file.Describe(file.FallZ); !strings.Contains(got, "speed 0, weapons [plasma rocket], haste\n") {
		t.Error(got)
	}
}

func TestSpotsGiveTheStartsGearUnlessTheyStateTheirOwn(t *testing.T) {
	file := parseGear(t, gearFloor+`[start]
weapons = ["plasma", "grenade"]
haste = true
[[spot]]
at = [9, 9]
[[spot]]
weapons = []
[[gate]]
box = [100, 100, 200, 200]
respawn = { at = [150, 150] }
[[gate]]
box = [300, 300, 400, 400]
`)
	all := Gear{movement.WeaponsOf(movement.PlasmaGun, movement.GrenadeLauncher), movement.PlasmaGun, true}
	spawned := func(ruleset movement.Ruleset, spot Spot) Gear { return GearOf(new(file.Ready().Spawn(ruleset, spot))) }
	want := []Gear{all, all, {Haste: true}, all, {movement.WeaponsOf(movement.GrenadeLauncher), movement.GrenadeLauncher, false}}
	got := []Gear{
		spawned(movement.CPM, file.Spots[0]), spawned(movement.CPM, file.Spots[1]), spawned(movement.CPM, file.Spots[2]),
		spawned(movement.CPM, file.Gates[0].Respawn), spawned(movement.Quake, file.Spots[0]),
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyGearThatIsGivenChangesTheHashes(t *testing.T) {
	plain := parseGear(t, gearFloor)
	for keys, same := range map[string]bool{"weapons = []\nhaste = false": true, `weapons = ["rocket"]`: false, "haste = true": false} {
		file := parseGear(t, gearFloor+"[start]\n"+keys)
		if (file.Fingerprint() == plain.Fingerprint()) != same || (file.Identity() == plain.Identity()) != same {
			t.Errorf("%s: want the same hashes to be %v", keys, same)
		}
	}
}

func TestBadGearIsNamed(t *testing.T) {
	for keys, says := range map[string]string{
		`weapons = ["roket"]`:  `did you mean "rocket"?`,
		`weapons = ["plasma"]`: "only Quake III's rulesets have the plasma gun",
		"haste = true":         "start.haste: only Quake III's",
	} {
		if _, err := Parse("gear.toml", []byte("ruleset = \"quake\"\n"+gearFloor+"[start]\n"+keys), nil); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: %v, want %s", keys, err, says)
		}
	}
}

func TestAMapLevelKeepsItsGear(t *testing.T) {
	both := Gear{movement.WeaponsOf(movement.RocketLauncher, movement.PlasmaGun), movement.PlasmaGun, true}
	spots := []Spot{{Name: "a", Gear: both}, {Name: "b"}, {Name: "c", Gear: both}}
	level := MapLevel{ID: "m", Map: MapRef{Name: "m", Hash: 1}, Rulesets: []movement.Ruleset{movement.CPM}, Spots: spots}
	if diff := cmp.Diff(spots, parseGear(t, level.Text()).Spots); diff != "" {
		t.Error(diff)
	}
}
