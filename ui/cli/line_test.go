package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// lineAndSim runs line with args and the maps in folder, and has sim play the result, which must end as the line did.
func lineAndSim(t *testing.T, folder string, args ...string) (trace *replay.Trace, end replay.Motion) {
	t.Helper()
	text := succeed(t, append([]string{"line", "--maps", folder}, args...)...)
	trace, err := replay.ParseTrace("the line", []byte(text))
	must(t, err)
	rows := strings.Fields(succeed(t, "sim", "--maps", folder, file(t, "line.json", text)))
	var cells [8]float64
	for i, cell := range strings.Split(rows[len(rows)-1], ",") {
		cells[i], err = strconv.ParseFloat(cell, 64)
		must(t, err)
	}
	end = replay.Motion{Origin: movement.Vec{X: cells[1], Y: cells[2], Z: cells[3]}, Velocity: movement.Vec{X: cells[4], Y: cells[5], Z: cells[6]}, OnGround: cells[7] == 1}
	gametest.Equal(t, fmt.Sprint("where sim ends ", args), end, trace.States[len(trace.States)-1])
	return trace, end
}

func gapOf(t *testing.T, width int) string {
	return file(t, "gap.toml", fmt.Sprintf("title = \"Gap\"\n[start]\nat = [0, -150]\nyaw = 90\n[[solid]]\nbox = [-200, -300, 200, 0]\n"+
		"[[solid]]\nbox = [-100, %[1]d, 100, %[2]d]\n[[gate]]\nwhen = \"ground\"\nbox = [-100, %[1]d, 100, %[2]d]\n", width, width+200))
}

func TestLineOfALevel(t *testing.T) {
	for _, more := range [][]string{{"--ruleset", "quakeworld"}, {"--ruleset", "cpm", "--easiest"}} {
		trace, end := lineAndSim(t, t.TempDir(), append(more, "--ticks", "100000", gapOf(t, 270))...)
		gametest.Equal(t, "the ruleset", trace.Rules.Ruleset().String(), more[1])
		gametest.AtLeast(t, "how far north it ends", end.Origin.Y, 270)
	}
}

func TestLineCarriesTheMapsSetUp(t *testing.T) {
	hall := maptest.Sample(maptest.BSP29)
	level := fmt.Sprintf("title = \"Door\"\nruleset = \"quakeworld\"\n[map]\nname = \"hall\"\nhash = \"%016x\"\nno_doors = true\n"+
		"[start]\nat = [320, 1520]\nyaw = 90\n[[gate]]\nbox = [300, 1660, 340, 1700]\n", maps.HashOf(hall))
	trace, _ := lineAndSim(t, folderOf(t, contents{"hall.bsp": hall}), "--ticks", "50000", file(t, "door.toml", level))
	gametest.Equal(t, "without doors", trace.Setup.NoDoors, true)
	gametest.AtMost(t, "the ticks through the doorway", len(trace.Commands), 40)
}

func TestLineNamesAShutDoor(t *testing.T) {
	hall := maptest.Hall(maptest.BSP29)
	hall.Entities = append(hall.Entities, maptest.Entity{
		Keys:  map[string]string{"classname": "func_door", "targetname": "never"},
		Model: &maptest.Box{Low: movement.Vec{X: -512, Y: 200}, High: movement.Vec{X: 512, Y: 216, Z: 384}},
	})
	data := hall.Bytes(maptest.BSP29)
	level := fmt.Sprintf("edition = 3\nruleset = \"quake\"\n[map]\nname = \"hall\"\nhash = \"%016x\"\n[start]\nat = [0, 64]\n[[gate]]\nbox = [-64, 300, 64, 340]\n", maps.HashOf(data))
	o := run(t, t.TempDir(), "line", "--maps", folderOf(t, contents{"hall.bsp": data}), "--ticks", "50000", file(t, "door.toml", level))
	expect(t, "the miss", o.errors, "A shut door is in the way")
}

// The demo's player fires later on.
func TestLineAlongStrafingHasNoWeapon(t *testing.T) {
	demo := gametest.Pairs(t, "demos", "dm2_bunny_to_gl.qwd")
	trace, _ := lineAndSim(t, gametest.Pairs(t, "maps"), "--ticks", "200000", "--from", "4.1", "--to", "5.3", demo)
	gametest.Equal(t, "the weapons", trace.Start.Weapons, 0)
}

func TestLineAlongAReplay(t *testing.T) {
	played, seconds := replayOf(t, "bunny-hop", bot.Learner())
	whole, _ := lineAndSim(t, t.TempDir(), "--ticks", "600000", played)
	gametest.AtMost(t, "the seconds", float64(len(whole.Commands))*whole.Rules.TickSeconds(), seconds)

	part, end := lineAndSim(t, t.TempDir(), "--ticks", "100000", "--from", "1.5", "--to", "2.6", played)
	gametest.AtLeast(t, "the speed at the start", part.Start.Velocity.Speed(), 300)
	gametest.Equal(t, "on the ground at the end", end.OnGround, true)
}

func TestLineSaysWhatIsWrong(t *testing.T) {
	played, _ := replayOf(t, "bunny-hop", bot.Expert())
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"--ticks", "50000", gapOf(t, 900)}, 1, "though there may be one. The nearest try came within"},
		{nil, 2, "one level, replay or demo"},
		{[]string{"--from", "1", played}, 2, "go together"},
		{[]string{"--from", "2", "--to", "1", played}, 2, "the earlier first"},
		{[]string{"--from", "NaN", "--to", "1", played}, 2, "take seconds"},
		{[]string{"--from", "1", "--to", "900", played}, 1, "before --to"},
		{[]string{"--from", "1", "--to", "2", gapOf(t, 100)}, 2, "for a demo or a replay"},
		{[]string{"--ticks", "lots", played}, 2, "whole number"},
		{[]string{"--ruleset", "cpm", played}, 2, "has its own"},
		{[]string{demos + "late.qwd"}, 1, "no timed run"},
		{[]string{"--from", "0.5", "--to", "1", demos + "late.qwd"}, 1, "it needs the map"},
		{[]string{file(t, "open.toml", "title = \"Open\"\n[start]\nat = [0, 0]\n[[solid]]\nbox = [-99, -99, 99, 99]\n")}, 1, "no finish"},
	} {
		o := run(t, t.TempDir(), append([]string{"line"}, c.args...)...)
		o.ends(t, c.args, c.status, c.says)
		gametest.Equal(t, fmt.Sprint("the output of ", c.args), o.out, "")
	}
}

// The budget is that of the same jumps in the tests of game/line, which have the long ones too.
func TestSimPlaysTheLinesOfRealDemos(t *testing.T) {
	gametest.Slow(t)
	facts, err := os.ReadFile(gametest.Pairs(t, "jumps", "facts.json"))
	must(t, err)
	var jumps []struct {
		Demo            string
		From, To, Human float64
	}
	must(t, json.Unmarshal(facts, &jumps))
	for _, j := range jumps {
		folder := gametest.Pairs(t, "maps")
		if strings.HasPrefix(j.Demo, "dm3") {
			folder = gametest.Pairs(t, "..", "maps", "files")
		}
		if j.Human < 4.5 {
			_, end := lineAndSim(t, folder, "--ticks", "1000000", "--from", fmt.Sprint(j.From), "--to", fmt.Sprint(j.To), gametest.Pairs(t, "demos", j.Demo))
			gametest.Equal(t, j.Demo+" ends on the ground", end.OnGround, true)
		}
	}
	for _, timed := range []string{"demos/st1-df.vq3-00.07.360.dm_68", "demos/mlctf1beta-mfc.cpm.1-00.05.976.dm_68", "maps/race1.route"} {
		lineAndSim(t, gametest.Pairs(t, "maps"), "--ticks", "800000", gametest.Pairs(t, filepath.FromSlash(timed)))
	}
}
