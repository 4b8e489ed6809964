package line_test

import (
	"fmt"
	"hash/fnv"
	"math"
	"runtime"
	"slices"
	"testing"

	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/line"
	"wishdir/game/line/explain"
	"wishdir/game/replay"
	"wishdir/movement"
)

// An armed pass plays about three times as many ticks.
var armedBudget = line.Budget{Fastest: 700_000}

// anyLine stops as soon as there is one.
var anyLine = line.Budget{Fastest: 3_000_000, Enough: 1}

// armedJump returns a jump in ruleset, with weapons, across width units and on to a floor at height.
func armedJump(t testing.TB, ruleset movement.Ruleset, weapons string, width, height int) line.Problem {
	level := gametest.ParseLevel(t, fmt.Sprintf(`title = "Armed"
ruleset = %q
[start]
at = [0, -200]
yaw = 90
weapons = [%s]
[[solid]]
box = [-200, -300, 200, 0]
[[solid]]
box = [-200, %d, 200, %d]
top = %d
[[gate]]
when = "ground"
box = [-200, %d, 200, %d]
`, ruleset, weapons, width, width+300, height, width+20, width+300))
	return line.FromStart(level, level.Standard(ruleset), control.StandardMoves())
}

func fires(l *line.Line) bool {
	return slices.ContainsFunc(l.Commands, func(cmd movement.Command) bool { return cmd.Fire })
}

func TestRocketJumpsUpALedgeAndOverAGap(t *testing.T) {
	gametest.Slow(t)
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		for _, jump := range [][2]int{{0, 200}, {700, 0}} {
			p := armedJump(t, ruleset, `"grenade", "rocket"`, jump[0], jump[1])
			l := fastest(t, &p, armedBudget)
			t.Logf("%d across and %d up: %.2f s", jump[0], jump[1], l.Seconds)
			gametest.Equal(t, "it fires", fires(l), true)
		}
	})
}

func TestGrenadeJumpsUpALedgeAndOverAGap(t *testing.T) {
	gametest.Slow(t)
	for _, ruleset := range []movement.Ruleset{movement.Quake, movement.QuakeWorld, movement.VQ3, movement.CPM} {
		for _, jump := range [][2]int{{0, 160}, {260, 100}} {
			p := armedJump(t, ruleset, `"grenade"`, jump[0], jump[1])
			how, err := explain.How(p.Play(fastest(t, &p, anyLine)), nil)
			gametest.Must(t, err)
			t.Logf("%s, %d across and %d up: %s", ruleset, jump[0], jump[1], how)
			gametest.Says(t, "how", how, "ire a grenade")
		}
	}
}

func TestAddsARocketToAGrenadeWhereOneIsTooLittle(t *testing.T) {
	gametest.Slow(t)
	level := gametest.ParseLevel(t, `ruleset = "quakeworld"
start = {at = [0, -200], weapons = ["grenade", "rocket"]}
solid = [{box = [-200, -600, 200, 0]}, {box = [-200, 40, 200, 400], bottom = 434, top = 450}]
gate = [{box = [-200, 40, 200, 400], when = "ground", above = 440}]`)
	p := line.FromStart(level, level.Standard(movement.QuakeWorld), control.StandardMoves())
	how, err := explain.How(p.Play(fastest(t, &p, anyLine)), nil)
	gametest.Must(t, err)
	gametest.Says(t, "how", how, "fire it at your feet as you jump")
}

func TestAHandCanCopyTheEasiestGrenadeJump(t *testing.T) {
	gametest.Slow(t)
	for _, ruleset := range []movement.Ruleset{movement.QuakeWorld, movement.VQ3} {
		p, budget := armedJump(t, ruleset, `"grenade"`, 0, 160), anyLine
		budget.Easiest = 2_500_000
		result, err := line.New(p).Run(budget, nil)
		gametest.Must(t, err)
		checkLine(t, &p, result.Easiest)
		t.Logf("%s: a slack of %.2f", ruleset, result.Easiest.Slack)
		gametest.AtLeast(t, "the slack", result.Easiest.Slack, 0.5)
	}
}

func TestClimbsAWallWithPlasma(t *testing.T) {
	for _, ruleset := range []movement.Ruleset{movement.VQ3, movement.CPM} {
		p := armedJump(t, ruleset, `"plasma"`, 0, 300)
		gametest.Equal(t, "it fires", fires(fastest(t, &p, armedBudget)), true)
	}
}

func TestCrouchesUnderALowCeiling(t *testing.T) {
	for _, ruleset := range []movement.Ruleset{movement.VQ3, movement.CPM} {
		level := gametest.ParseLevel(t, fmt.Sprintf(`title = "Low"
ruleset = %q
[start]
at = [0, -200]
yaw = 90
[[solid]]
box = [-100, -300, 100, 300]
[[solid]]
box = [-900, 0, 900, 64]
bottom = 48
top = 400
[[gate]]
box = [-100, 150, 100, 300]
`, ruleset))
		p := line.FromStart(level, level.Standard(ruleset), control.StandardMoves())
		l := fastest(t, &p, small)
		gametest.Equal(t, "it crouches", slices.ContainsFunc(l.Commands, func(cmd movement.Command) bool { return cmd.Crouch }), true)
		p.Guide = l.Path
		fastest(t, &p, small)
	}
}

// The wanted value changes with any change to the search. .ci/run checks it on other targets.
func TestSameBitsEverywhereWhenArmed(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 5} {
		if cores > 1 && runtime.GOARCH == "wasm" {
			continue
		}
		runtime.GOMAXPROCS(cores)
		sum := fnv.New64a()
		for _, ruleset := range []movement.Ruleset{movement.Quake, movement.CPM} {
			p := armedJump(t, ruleset, `"rocket"`, 0, 200)
			result, err := line.New(p).Run(line.Budget{Fastest: 300_000, Easiest: 200_000}, nil)
			if gametest.Must(t, err); result.Easiest == nil {
				t.Fatalf("%s has no line", ruleset)
			}
			for _, l := range []*line.Line{result.Fastest, result.Easiest} {
				checkLine(t, &p, l)
				t.Logf("%s: %.2f s, with a slack of %.2f", ruleset, l.Seconds, l.Slack)
				for _, cmd := range l.Commands {
					fmt.Fprint(sum, replay.InputOf(cmd))
				}
				fmt.Fprint(sum, math.Float64bits(l.Slack), result.Ticks)
			}
		}
		gametest.Equal(t, fmt.Sprintf("the digest on %d cores", cores), fmt.Sprintf("%016x", sum.Sum64()), "3af4444256601af1")
	}
}
