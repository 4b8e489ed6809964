package edit

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/levels"
	"wishdir/movement"
)

func TestAJumpIsALevelThatReadsBack(t *testing.T) {
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		jump := Jump{levels.Spot{Name: "Start", Feet: movement.Vec{X: -352, Y: 200, Z: 30.25}, Yaw: 90, Speed: 412.5, Airborne: true}, movement.Vec{X: -352, Y: 660}, 80}
		file, err := jump.Level(level)
		must(t, err)
		file.Title = "a \"pit\"\n[drill]"
		made := load(t, &file.MapLevel, level.Stage.Map)
		rules := made.Standard(made.Ruleset)
		type summary struct {
			Jump                    Jump
			Identity                uint64
			IsDrill, Timed, NoDoors bool
			Gravity                 float64
		}
		back, _ := JumpOf(made.File)
		got := summary{back, made.Identity(), made.Drill != nil, made.Map.Timed, made.Map.NoDoors, rules.Get(movement.Gravity)}
		if diff := cmp.Diff(summary{Jump: jump, Identity: file.Identity, NoDoors: true, Gravity: 700}, got); diff != "" {
			t.Errorf("read back (-want +got):\n%s\nfrom\n%s", diff, made.Source)
		}
		jump.Size++
		if other, _ := jump.Level(level); other.ID == file.ID {
			t.Errorf("two jumps have the ID %s", file.ID)
		}
		jump.Start = levels.Spot{Feet: movement.Vec{X: -352, Y: 200}}
		for want, landing := range map[string]movement.Vec{
			"460 away, on the level. The gap on that line takes a flight of about 1": {X: -352, Y: 660}, "Walking round does not count": {X: -352, Y: 700},
			"There is no gap: you could walk there": {Y: 200}, "and 128 up": {X: -200, Y: 1088, Z: 128}, "The start is on the landing": {X: -340, Y: 210},
		} {
			jump.Landing = landing
			if note, playable := jump.Survey(level, jump.Platform(level)); !strings.Contains(note, want) || playable == strings.HasPrefix(want, "The start") {
				t.Errorf("got %q, %v; want %q", note, playable, want)
			}
		}
	})
}

func TestFreeName(t *testing.T) {
	if got := FreeName("Spot", []string{"spot 1", "Spot 3"}); got != "Spot 2" {
		t.Errorf("got %q", got)
	}
}
