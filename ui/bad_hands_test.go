package ui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/practice"
	"wishdir/game/proof"
	"wishdir/levels"
	"wishdir/movement"
)

var beginners = flag.Int("beginners", 1, "how many times to give each bad hand a First steps drill, a set and a plan's screens")

// contradictions are pairs of patterns that must never be on one screen.
var contradictions = [][2]string{
	{`Not yet`, `Passed|NEW BEST|[Nn]ew best|Finished|gold: this skill`},
	{`Not yet|PASSED 0 of`, `A clean run|No bad habit|Nothing to change|[Kk]eep the same|passed every time`},
	{`Change keys? |new side key`, `, crisp`},
	{`Change keys a little sooner`, `Key timing \d+ ms early`},
	{`Change keys a little later`, `Key timing \d+ ms late`},
	{`Turn a little faster`, `left \d+%, too fast Turning right \d+%, too fast`},
	{`Turn a little slower`, `left \d+%, too slow Turning right \d+%, too slow`},
	{`You did not jump`, `Jumps on time|HOP'S GAIN`},
	{`too little hopping to (judge|measure)|no result`, `HANDS`},
}

var (
	jumpsOnTime = regexp.MustCompile(`Jumps on time (\d+) of (\d+)`)
	nearMiss    = regexp.MustCompile(`Not yet:? (\d+) of (\d+)`)
)

// expectTruth checks that the screen agrees with itself, and names no device but the player's.
func (r *rig) expectTruth(where string) {
	r.t.Helper()
	text := r.text()
	says := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(text) }
	var faults []string
	for _, pair := range contradictions {
		if says(pair[0]) && says(pair[1]) {
			faults = append(faults, fmt.Sprintf("%q beside %q", pair[0], pair[1]))
		}
	}
	if m := jumpsOnTime.FindStringSubmatch(text); m != nil && m[1] == m[2] && says(`again before you land|came late`) {
		faults = append(faults, "late jumps, with all on time")
	}
	if m := nearMiss.FindStringSubmatch(text); m != nil {
		got, _ := strconv.Atoi(m[1])
		if needed, _ := strconv.Atoi(m[2]); got >= needed {
			faults = append(faults, "a failure that has all it needs")
		}
	}
	for device, name := range map[config.Device]string{config.Mouse: `(?i)mouse`, config.Trackpad: `(?i)trackpad`} {
		if device != r.env.Config.Device && says(name) {
			faults = append(faults, "another device")
		}
	}
	if faults = append(faults, r.layoutFaults()...); len(faults) > 0 {
		r.t.Errorf("%s: %s. The screen says: %s", where, strings.Join(faults, "; "), text)
	}
}

// playBadly plays the open drill's step as hand does, giving up where it does.
func (r *rig) playBadly(hand proof.BadHand, step int, seed uint64) *game.Attempt {
	r.wait(0.05)
	a := r.playing().Attempt()
	if run := hand.Play(a.Level, step, seed); run.Len() > 0 {
		r.mimic(run, 60)
	} else { // it has none of the keys that begin this drill
		r.holdForward(2)
	}
	if r.isPlaying() && r.playing().Attempt() == a {
		r.tap("R")
	}
	r.wait(0.4)
	return a
}

// aBadPlayer returns a game for hand, which turns with the device that it has, or else with one chosen by random.
func aBadPlayer(t *testing.T, hand proof.BadHand, random *rand.Rand) *rig {
	r := returning(t, "")
	device := config.Device(random.IntN(2))
	if hand.TurnsWithKeys() {
		device = config.KeysOnly
	}
	r.env.Change(func(c *config.Config) { c.Device = device })
	return r
}

// someBadHands returns every hand, or in a short run a few.
func someBadHands() (hands []proof.BadHand) {
	all := proof.BadHands()
	for i, hand := range all {
		if !testing.Short() || i%20 == 0 || i >= len(all)-2 {
			hands = append(hands, hand)
		}
	}
	return hands
}

func TestEveryScreenIsTrueOfABadHandsDrill(t *testing.T) {
	t.Parallel()
	random, drill := rand.New(rand.NewPCG(23, 2)), 0
	for round := range *beginners {
		for _, hand := range someBadHands() {
			r := aBadPlayer(t, hand, random)
			course := r.env.Career.Catalog.Course("first-steps", movement.Quake)
			drill++
			file, step := course[(drill+round)%len(course)], 0
			if random.IntN(3) > 0 {
				step = file.Drill.MainStep()
				r.openMainStep(file.ID)
			} else {
				r.open(file.ID)
			}
			where := fmt.Sprintf("%s, step %d, by a hand that %s", file.ID, step+1, hand.Name)
			r.expectTruth(where)
			a := r.playBadly(hand, step, random.Uint64())
			if r.expectTruth(where); r.isPlaying() {
				continue // it has given up
			}
			if passed := practice.Passed(a); r.sees("Passed") != passed || !passed && !r.sees("CHANGE ONE THING") {
				t.Errorf("%s: passed is %v, and the screen says: %s", where, passed, r.text())
			}
			r.press("Details")
			r.wait(0.4)
			r.expectTruth(where)
		}
	}
}

func TestEveryScreenIsTrueOfABadHandsPlan(t *testing.T) {
	skipIfShort(t, "it plays whole sets")
	t.Parallel()
	random, hands := rand.New(rand.NewPCG(23, 3)), proof.BadHands()
	for range *beginners {
		// The last four are not mixes of faults.
		for _, hand := range append([]proof.BadHand{hands[random.IntN(len(hands))], hands[random.IntN(len(hands))], hands[random.IntN(len(hands))]}, hands[len(hands)-4:]...) {
			r, where := aBadPlayer(t, hand, random), "a plan, by a hand that "+hand.Name
			r.press("Today's practice")
			r.settle()
			r.press("5 minutes")
			r.settle()
			passes := 0
			for r.sees("Play: Bunny hop") && r.sees("The rest of the plan") || r.sees("Play: Circle jump") {
				r.tap("Enter")
				for r.wait(0.05); r.isPlaying(); r.expectTruth(where) {
					a := r.playBadly(hand, r.playing().Attempt().Level.Drill.MainStep(), random.Uint64())
					if a.Result().Medal > levels.NoMedal {
						passes++
					}
				}
				r.press("Carry on")
				r.wait(0.05)
				r.settle()
			}
			if r.expectTruth(where); r.sees("First steps · Run, turn and stop") != (passes == 0) {
				t.Errorf("%s: after %d passes the screen says: %s", where, passes, r.text())
			}
			for !r.sees("Done for today") {
				r.press("Skip it")
			}
			r.expectTruth(where)
			r.expectNo("Nothing has been played")
		}
	}
}

func TestNoDrillNamesADeviceThatThePlayerDidNotChoose(t *testing.T) {
	r := returning(t, "[mouse]\ndevice = \"keys\"")
	for _, level := range r.env.Career.Catalog.Drills() {
		if text := r.env.Keys.Fill(level.Describe(0)); regexp.MustCompile(`(?i)mouse[^-]|trackpad`).MatchString(text) {
			t.Errorf("%s names a device:\n%s", level.ID, text)
		}
	}
}

func TestProgressNamesWhatTheCoachDidOnADayOfLateJumps(t *testing.T) {
	r := returning(t, "")
	r.recordDaysAgo("bunny-hop", 0, 6, lateJumps)
	r.press("Progress")
	r.expect("100% late jump")
	r.expectNo("switching")
}
