package ui

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/movement"
)

func demoFile(t testing.TB, name string) []byte {
	data, err := os.ReadFile("../game/demo/testdata/" + name)
	must(t, err)
	return data
}

func (r *rig) dropDemos(names ...string) {
	for _, name := range names {
		r.next.Files = append(r.next.Files, intake.Bytes(name, demoFile(r.t, name)))
	}
	r.settle()
}

func TestPicturesOfDemos(t *testing.T) { takeTour(t, (*tour).demos) }

func (t *tour) demos() {
	t.press("I know how to strafe")
	t.env.Screens.Home()
	t.frame()
	t.press("Demos")
	t.checkAtRest("demos", "Open demos", "defrag/demos", ".qwd in qw", ".dem in id1")
	t.dropDemos("timed.dm_68")
	t.checkAtRest("demo-report", "runway · model", "100% of air time explained", "The keys were recorded", "Let go of", "Practise: Let go of jump")
	t.press("Every hop in detail")
	t.checkAtRest("demo-hops", "THE AVERAGE PLAIN HOP", "jump held")
	t.press("Back")
	t.press("Watch it fixed")
	t.wait(4)
	t.check("demo-fixed", "You, letting go of jump")
	t.env.Screens.Home()

	t.dropDemos("match.dm_68")
	t.checkAtRest("demo-match", "runway · ../{jump}%s", "The keys are inferred")
	t.press("Best and worst")
	t.checkAtRest("demo-chains", "BEST", "WORST", "of the gain")
	t.tap("Enter")
	t.wait(2)
	t.check("demo-viewer", "keys inferred")
	t.press("Compare")
	t.press("runway · model")
	t.checkAtRest("demo-compare", "WHERE TIME WENT", "timed.dm_68", "no start line in common")
	t.env.Screens.Home()

	t.dropDemos("server.mvd")
	t.checkAtRest("demo-server", "Speeds only", "no cause can be named")
	t.press("Other players")
	t.checkAtRest("demo-players", "model", "rival", "Slot 1")
	t.press("rival")
	t.settle()
	t.expect("runway · rival")
	t.env.Screens.Home()

	t.dropDemos("late.qwd", "slow.dem", "server.mvd", "timed.dm_68")
	t.checkAtRest("demo-table", "4 demos", "CHANGE ONE THING", "speeds only", "QuakeWorld")
	t.press("These are mine")
	t.press("Yes, add them")
	t.env.Screens.Home()
	t.frame()
	t.press("Progress")
	t.press("Hands")
	t.checkAtRest("demo-progress", "real game")
}

func TestADemoLeadsToItsDrill(t *testing.T) {
	r := returning(t, "")
	r.dropDemos("timed.dm_68")
	r.tap("Enter")
	if id := r.playing().Attempt().Level.ID; id != "let-go" {
		t.Errorf("the drill is %s", id)
	}
}

func TestOwnDemosShapeTodaysPractice(t *testing.T) {
	r := returning(t, `ruleset = "quakeworld"`)
	r.drop("match.qwd", bytes.Repeat(demoFile(t, "late.qwd"), 6))
	r.press("This is me")
	r.press("Yes, add them")
	r.settle()
	if r.expect("It is yours"); r.sees("This is me") {
		t.Error("it can be claimed twice")
	}
	r.env.Screens.Home()
	r.frame()
	r.press("Today's practice")
	r.press("5 minutes")
	r.expect("from the real game")
}

func TestNothingOfADemoIsKeptOrShownButItsFigures(t *testing.T) {
	data := store.Memory{}
	r := newRig(t, data)
	r.press("I know how to strafe")
	for _, name := range []string{"timed.dm_68", "match.dm_68", "late.qwd", "slow.dem"} {
		r.env.Screens.Home()
		r.dropDemos(name)
		if r.sees("secret") || r.sees("192.0.2") {
			t.Errorf("%s shows: %s", name, r.text())
		}
		r.press("This is me")
		r.press("Yes, add them")
		r.settle()
	}
	for name, content := range data {
		if !strings.HasPrefix(name, "progress/") && !slices.Contains([]string{"config.toml", "levels-are-utf8.txt"}, name) {
			t.Errorf("%s was kept, want only progress and settings", name)
		}
		if len(content) > 8000 {
			t.Errorf("%s has %d bytes, want at most 8000", name, len(content))
		}
	}
}

func TestDemosThatCannotBeReadSayWhy(t *testing.T) {
	r := returning(t, "")
	for name, want := range map[string]string{"a.qwz": "Qizmo", "a.dz": "dzip", "a.dm_91": "Quake Live", "a.qwd": "no movement could be read"} {
		r.env.Screens.Home()
		r.drop(name, []byte("nothing of the kind"))
		r.expect(name, want)
	}
	r.env.Screens.Home()
	whole := demoFile(t, "late.qwd")
	r.drop("cut.qwd", whole[:len(whole)*3/4])
	r.expect("cut short", "Judged")
}

func TestATeleportInAServersDemoIsNoGain(t *testing.T) {
	run := gametest.Weave(t, movement.QuakeWorld, 150, 0)
	d := demotest.Demo{Rules: *run.Rules(), Map: "runway", Name: "model", Ticks: gametest.TicksOf(run)[:400], FTEX: demotest.Wide}
	for i := 200; i < len(d.Ticks); i++ { // they come out far away, at twice the speed
		d.Ticks[i].After.Origin = d.Ticks[i].After.Origin.Scale(2).Add(movement.Vec{X: 999})
	}
	r := returning(t, "")
	r.drop("a.mvd", d.MVD())
	r.expect("EACH PLAIN HOP'S GAIN")
	if large := regexp.MustCompile(`\+\d{3}`).FindString(r.text()); large != "" {
		t.Errorf("the report shows a gain of %s", large)
	}
}
