package demo

import (
	"fmt"
	"strings"
	"testing"

	"wishdir/game/coach"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

func TestACoarseDemGivesLandingsAndNoCauses(t *testing.T) {
	level := gametest.Runway(t)
	rules := gametest.Standard(level, movement.Quake)
	d, state := demotest.Demo{Rules: rules, Map: "runway"}, level.Spawn(movement.Quake, levels.Spot{Yaw: 90, Speed: 320})
	for range 100 {
		tick := ledger.Play(&rules, level.World, state, movement.Command{Seconds: 0.05, Yaw: 90, Forward: 400, Jump: state.OnGround})
		d.Ticks, state = append(d.Ticks, tick), tick.After
	}
	track := TrackOf(demFormat.coach(t, d))
	gametest.Equal(t, "the keys", track.Keys, NoKeys)
	gametest.Equal(t, "showing landings", track.ShowsLandings(), true)
	gametest.AtLeast(t, "the number of hops", len(track.Hops), 5)
	gametest.Equal(t, "the number that are judged", len(track.PlainHops()), 0)
	for _, hop := range track.Hops {
		what := fmt.Sprint("hop ", hop.Number)
		gametest.Equal(t, what+" being plain", hop.IsPlain(), true)
		gametest.Near(t, what+"'s speed", hop.StartSpeed, 320, 3)
		gametest.Near(t, what+"'s gain", hop.Net(), 0, 5)
	}
}

func TestTheWorldIsNeverBlamedOnStrafing(t *testing.T) {
	const hit = 5 // the hop
	for _, format := range []demoFormat{defragFormat, quake3Format, qwdFormat} {
		run, clean := handDemo(t, format.ruleset, playermodel.Veteran(), 8)
		if doubt := TrackOf(format.coach(t, clean)).Hop(hit).Doubt; doubt != "" {
			t.Fatalf("%s: left alone, the hop has the doubt %q", format.extension, doubt)
		}
		for want, disturb := range map[string]func(*movement.State){
			"it touched something":  func(s *movement.State) { s.Velocity.X, s.Velocity.Y = s.Velocity.X*0.8, s.Velocity.Y*0.8 },
			"something pushed":      func(s *movement.State) { s.Velocity.Y += 200 },
			"a teleport or respawn": func(s *movement.State) { s.Origin.X += 2000 },
		} {
			d, state, jumps, since := clean, clean.Ticks[0].Before, 0, 0
			d.Ticks = nil
			for _, original := range clean.Ticks {
				tick := ledger.Play(run.Rules(), run.Level.World, state, original.Command)
				if since++; tick.Report.Jumped {
					jumps, since = jumps+1, 0
				}
				if jumps == hit && since == 20 {
					disturb(&tick.After)
				}
				d.Ticks, state = append(d.Ticks, tick), tick.After
			}
			track := TrackOf(format.coach(t, d))
			if track.Hop(hit).Doubt != want || track.Hop(hit-1).Doubt != "" {
				t.Errorf("%s: the hop has the doubt %q, want %q; the one before has %q", format.extension, track.Hop(hit).Doubt, want, track.Hop(hit-1).Doubt)
			}
			if marked := len(track.Marks) == 1 && track.Marks[0].Kind == TeleportMark; marked != strings.Contains(want, "teleport") {
				t.Errorf("%s, %s: the marks are %v", format.extension, want, track.Marks)
			}
		}
	}
}

func TestACrouchIsNotCalledAHeldJump(t *testing.T) {
	catalog := gametest.Catalog(t)
	_, d := handDemo(t, movement.VQ3, holdingHand, 10)
	for crouch, want := range map[bool]string{false: "jump", true: "crouch"} {
		d.Crouch = crouch
		a := defragFormat.coach(t, d)
		mean := TrackOf(a).MeanHop(TrackOf(a).MainRun(), nil)
		if title, advice := TrackOf(a).Title(levels.JumpHeldDown, &mean), coach.Advise(a, catalog); title != want+" held" || !strings.Contains(advice.Headline, want) {
			t.Errorf("a held %s is called %q, with the advice %q", want, title, advice.Text())
		}
	}
}

func TestAShortDemoSaysWhatItLacks(t *testing.T) {
	catalog := gametest.Catalog(t)
	for _, format := range demoFormats {
		_, d := handDemo(t, format.ruleset, playermodel.Veteran(), 10)
		data := format.write(d)
		whole, cut := TrackOf(coachDemo(t, "a"+format.extension, data)), TrackOf(coachDemo(t, "a"+format.extension, data[:len(data)*2/3+5]))
		gametest.AtLeast(t, format.extension+", cut short: the number of hops", len(cut.Hops), 4)
		gametest.AtMost(t, format.extension+", cut short: the number of hops", len(cut.Hops), len(whole.Hops)-1)
		gametest.Says(t, format.extension+", cut short: the caveats", cut.Caveats(), "cut short")
		d.Ticks = d.Ticks[:20]
		if a := format.coach(t, d); coach.Advise(a, catalog).Text() != "This demo has no hops to coach." || Results(a) != nil {
			t.Errorf("%s, with no hops: %s", format.extension, coach.Advise(a, catalog).Text())
		}
	}
}

func TestATimeFromSamplesThatSkipTicksSaysAbout(t *testing.T) {
	_, d := handDemo(t, movement.VQ3, playermodel.Veteran(), 2)
	d.Timed, d.Ticks = true, d.Ticks[:200]
	for _, c := range []struct {
		every  int
		online bool
		want   string
	}{{1, false, "1.592 s"}, {2, false, "about 1.584 s"}, {2, true, "1.584 s"}} {
		d.Every, d.Online = c.every, c.online
		gametest.Equal(t, fmt.Sprintf("the time of %+v", c), RunTime(TrackOf(defragFormat.coach(t, d))), c.want)
	}
}

func TestADemoIsRebuiltAndTakenOverUnderItsServersRules(t *testing.T) {
	d := pitDemo(t, movement.QuakeWorld, 440)
	d.Settings = `\*version\2.40\pm_ktjump\0.5\pm_airstep\1`
	a := qwdFormat.coach(t, d)
	h, err := TrackOf(a).HandOver(hallFor(t, movement.QuakeWorld), 40)
	gametest.Must(t, err)
	for _, rules := range []*movement.Rules{a.Rules(), &h.Rules} {
		gametest.Equal(t, "server_rules and kt_jump", [2]float64{rules.Get(movement.ServerRules), rules.Get(movement.KTJump)}, [2]float64{1, 0.5})
	}
	gametest.Says(t, "the caveats", TrackOf(a).Caveats(), "other physics: its server had pm_airstep on")
}
