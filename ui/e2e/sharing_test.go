//go:build linux

package e2e

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

const dash = `title = "Coach's dash"
ruleset = "quake"
solid = [{box = [-300, -100, 300, 1200]}]
gate = [{box = [-300, 500, 300, 530], label = "Finish"}]
[drill]
idea = "Forward is enough."
goal = "Reach the finish."
score = "time"
medals = [50, 40, 30]
time_limit = 60
`

// openProfile starts a Chromium with storage of its own, whose clipboard the test can read.
func openProfile(t *testing.T) *browser {
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(900, 640))
	b.skipWelcome()
	b.onEachPage(`if (navigator.clipboard) navigator.clipboard.writeText = async (text) => { window.copied = text; };`)
	return b
}

// copyLink presses the button, and returns the link's fragment with its "#".
func (b *browser) copyLink() string {
	b.t.Helper()
	b.click("Copy link")
	b.until("window.copied")
	return strings.TrimPrefix(ask[string](b, "window.copied"), b.url)
}

// giveBest stores a best run at the dash, and returns its score. One played here would
// not count if the machine were busy enough to drop ticks.
func (b *browser) giveBest() string {
	b.t.Helper()
	catalog, data := &levels.Catalog{}, store.Memory{}
	parsed, err := gametest.AddLevels(catalog, "dash.toml", []byte(dash))
	must(b.t, err)
	level, rules := parsed[0].Ready(), movement.Quake.Rules()
	run := game.NewAttempt(level, rules, level.Spawn(movement.Quake, level.Spots[0]), 90)
	for run.Outcome() == judge.Playing {
		run.Step(rules.Command(400, 0, 90, false))
	}
	player, err := career.Open(catalog, data)
	must(b.t, err)
	player.Note(run, coach.StudyOf(run), career.Rivals{}, 0, false, time.Now())
	err = player.Save()
	must(b.t, err)
	for name, file := range data {
		ask[bool](b, fmt.Sprintf("localStorage[%q] = %q, true", "wishdir/"+name, "base64:"+base64.StdEncoding.EncodeToString(file)))
	}
	return game.FormatScore(levels.Time, run.Score())
}

// runDash plays the open level to its finish after standing a while, and returns the score.
func (b *browser) runDash() string {
	b.t.Helper()
	// The click that opened the level may still be fresh enough to capture the mouse.
	if r := b.waitFor("the level", func(r report) bool { return r.Player.Level != "" }); !r.Captured {
		must(b.t, b.sendClick(float64(r.Width)/2, float64(r.Height)/2))
	}
	b.waitPlay(b.player().Level)
	run := b.recorded(func() {
		b.tap("W")
		b.waitTicks(b.ticksIn(2))
		b.hold("W")
	})
	b.release("W")
	return game.FormatScore(levels.Time, run.Score())
}

func (b *browser) waitStored(prefix string) {
	b.t.Helper()
	b.until(fmt.Sprintf("Object.keys(localStorage).some((key) => key.startsWith(%q))", "wishdir/"+prefix))
}

func TestBrowserCoachAndStudent(t *testing.T) {
	coach := openProfile(t)
	coach.load("")
	coach.drop("dash.toml", dash)
	coach.waitStored("levels/dash.toml")
	best := coach.giveBest()
	coach.load("")
	coach.click("Drills")
	coach.click("Yours")
	drill := coach.copyLink()

	student := openProfile(t)
	student.load(drill)
	student.waitWords("Coach's dash")
	student.look("browser-level-link")
	student.click("Play")
	score := student.runDash()
	student.reload()
	student.click("Keep under Yours")
	student.waitStored("levels/shared-")
	student.load("")
	student.click("Progress")
	student.waitWords("Coach's dash · Quake")
	student.click("Back · Esc")
	student.click("Replays")
	student.waitWords(score + " Coach's dash")
	student.click("More")
	run := student.copyLink()

	coach.paste(run)
	coach.click("Keep")
	coach.waitStored("replays/shared/")
	coach.load("")
	coach.click("Replays")
	coach.click("Kept")
	coach.waitWords(score + " shared")
	coach.click("More")

	// Text that no key gives, as from an input method, and then a key.
	const name = "Zoë #2 走"
	coach.click("Name")
	coach.until(`document.activeElement.id === "editor"`)
	_, err := send(coach, input.InsertText, input.InsertTextParams{Text: name})
	must(t, err)
	coach.waitWords("8 of 40 letters")
	coach.look("browser-naming")
	coach.tap("Enter")
	coach.waitFor("the named run", func(r report) bool { return r.shows("This run") && r.shows(name) })
	coach.until(`document.activeElement.tagName === "CANVAS"`)

	coach.click("Compare")
	coach.click("Your best")
	shown := coach.waitWords("behind run B at the finish")
	for _, want := range []string{score + " " + name, best + " Your best", "Run A stood still"} {
		if !shown.shows(want) {
			t.Errorf("the comparison lacks %q: %s", want, shown.text())
		}
	}
	coach.look("browser-compare")
}
