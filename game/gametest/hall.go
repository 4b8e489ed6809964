package gametest

import (
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// oneMap is a player's shelf of maps.
type oneMap struct{ *maps.Map }

func (m oneMap) FindMap(ref levels.MapRef, _ slow.Monitor) (*maps.Map, error) {
	if ref.Hash != m.Hash {
		return nil, &levels.MissingMap{MapRef: ref}
	}
	return m.Map, nil
}

// OnHall returns a level on the hall, and a catalog that has the map and the level.
func OnHall(t testing.TB, ruleset movement.Ruleset, timed bool, more string, changes ...func(*maptest.Map)) (*levels.Level, *levels.Catalog) {
	t.Helper()
	format := maptest.BSP29
	if ruleset.IsQuake3() {
		format = maptest.IBSP
	}
	hall := maptest.Hall(format)
	for _, change := range changes {
		change(&hall)
	}
	m, err := maps.Parse("hall", hall.Bytes(format), nil)
	must(t, err)
	file := levels.MapLevel{
		ID: "hall", Title: "Hall", Map: levels.MapRef{Name: m.Name, Hash: m.Hash, Timed: timed},
		Rulesets: []movement.Ruleset{ruleset}, Spots: []levels.Spot{HallStart},
	}
	catalog := &levels.Catalog{Maps: oneMap{m}}
	parsed, err := levels.Parse("hall.toml", []byte(file.Text()+more), nil)
	must(t, err)
	catalog.SetOwn(parsed)
	level, err := catalog.Load(parsed[0], nil)
	must(t, err)
	return level, catalog
}

func SessionFrom(level *levels.Level, spot levels.Spot) *game.Session {
	s := SessionAt(level)
	s.StartAt(spot)
	return s
}

// HoldUntil holds keys with the view that the session hands back, and fails if nothing comes of it.
func HoldUntil(t *testing.T, s *game.Session, keys control.Keys, yaw float64, done func(*game.Attempt) bool) float64 {
	t.Helper()
	for ticks := 0; !done(s.Attempt()); ticks++ {
		if ticks == 3000 {
			t.Fatalf("nothing came of it: %s at %v", s.Attempt().Verdict(), s.Attempt().State().Origin)
		}
		yaw = s.Tick(control.StandardMoves(), keys, yaw)
	}
	return yaw
}

func HasEnded(a *game.Attempt) bool { return a.Outcome() != judge.Playing }

func HasTeleported(a *game.Attempt) bool { return a.Last().Report.Teleported }

func Past(y float64) func(*game.Attempt) bool {
	return func(a *game.Attempt) bool { return a.State().Origin.Y > y }
}

func Reopen(t *testing.T, a *game.Attempt, catalog *levels.Catalog) *game.Attempt {
	t.Helper()
	run, err := replay.Unmarshal(a.Recording(Noon).Marshal())
	must(t, err)
	again, _, err := game.Open(run, catalog, nil)
	must(t, err)
	if again.State() != a.State() || again.Outcome() != a.Outcome() {
		t.Errorf("the replay ends with %q at %+v, and not %q at %+v", again.Verdict(), again.State(), a.Verdict(), a.State())
	}
	return again
}

// Places in maptest's hall.
var (
	HallStart      = levels.Spot{Name: "Start", Feet: movement.Vec{Y: 64}, Yaw: 90}
	BeforeTeleport = levels.Spot{Name: "Teleporter", Feet: movement.Vec{X: 416, Y: 1160}, Yaw: 90}
	BeforePad      = levels.Spot{Name: "Pad", Feet: movement.Vec{X: -416, Y: 1440}, Yaw: -90}
	BeforeLava     = levels.Spot{Name: "Lava", Feet: movement.Vec{X: -352, Y: 300}, Yaw: 90}

	Forward = control.Keys{Forward: true}
)
