package coach_test

import (
	"path/filepath"
	"testing"

	"wishdir/game/coach"
	"wishdir/game/gametest"
)

func TestTheCuredRunIsFasterOnRealPhysicsToo(t *testing.T) {
	catalog := gametest.Catalog(t)
	paths, _ := filepath.Glob("testdata/advice/*_[1-5].json.gz")
	for _, path := range paths {
		advice := coach.StudyTrace(gametest.ReadTrace(t, path)).Advice(catalog, 0)
		was, cured := advice.Cured.OnOpenGround()
		if gain := gametest.LaterSpeed(cured) - gametest.LaterSpeed(was); gain < advice.Worth/3 || was.Tick() != cured.Tick() {
			t.Errorf("%s: the cure is worth %.0f, and adds %.0f to %.0f", path, advice.Worth, gain, gametest.LaterSpeed(was))
		}
	}
}
