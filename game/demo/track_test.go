package demo

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/ledger"
	"wishdir/game/proof"
	"wishdir/levels"
	"wishdir/movement"
)

// coachDemo plays a demo's first player, and checks what holds for any demo.
func coachDemo(t testing.TB, name string, data []byte) *game.Attempt {
	t.Helper()
	d, err := Read(name, data, nil)
	must(t, err)
	a, err := Play(d, 0, nil)
	must(t, err)
	for _, hop := range TrackOf(a).Hops {
		if math.Abs(hop.StartSpeed+hop.Net()-hop.EndSpeed) > 1e-3 {
			t.Errorf("%s: hop %d goes from %.3f to %.3f, but its lines add %.3f", name, hop.Number, hop.StartSpeed, hop.EndSpeed, hop.Net())
		}
	}
	return a
}

// handDemo returns a run of the modelled hand on open ground, and the same to be written as a demo.
func handDemo(t testing.TB, ruleset movement.Ruleset, who playermodel.Character, seconds float64) (*game.Attempt, demotest.Demo) {
	level := gametest.Runway(t)
	a, _ := proof.PlayModel(level, gametest.Standard(level, ruleset), who, proof.Heeding{}, 1, seconds)
	d := demotest.Demo{Rules: *a.Rules(), Map: "runway", Name: "model", Chat: "a secret", Address: "192.0.2.7:27500"}
	a.Source().Revisit(a, 0, a.Tick(), func(tick *ledger.Tick) { d.Ticks = append(d.Ticks, *tick) }, func() {})
	for i := range d.Ticks { // the older formats end at ±4096
		d.Ticks[i].Before.Origin.Y -= 4000
		d.Ticks[i].After.Origin.Y -= 4000
	}
	return a, d
}

func changed(who playermodel.Character, change func(*playermodel.Character)) playermodel.Character {
	change(&who)
	return who
}

var (
	lateHand    = changed(playermodel.Veteran(), func(c *playermodel.Character) { c.KeyLag = 0.14 })
	slowHand    = changed(playermodel.Veteran(), func(c *playermodel.Character) { c.Rate *= 0.5 })
	holdingHand = changed(playermodel.Veteran(), func(c *playermodel.Character) { c.Jumps = playermodel.Held })
)

type demoFormat struct {
	extension string
	ruleset   movement.Ruleset
	write     func(demotest.Demo) []byte
}

var (
	defragFormat = demoFormat{".dm_68", movement.VQ3, func(d demotest.Demo) []byte { return d.DeFRaG() }}
	quake3Format = demoFormat{".dm_68", movement.VQ3, func(d demotest.Demo) []byte { return d.Quake3() }}
	qwdFormat    = demoFormat{".qwd", movement.QuakeWorld, func(d demotest.Demo) []byte { return d.QWD() }}
	mvdFormat    = demoFormat{".mvd", movement.QuakeWorld, func(d demotest.Demo) []byte { return d.MVD() }}
	demFormat    = demoFormat{".dem", movement.Quake, func(d demotest.Demo) []byte { return d.DEM() }}
	demoFormats  = []demoFormat{defragFormat, quake3Format, qwdFormat, mvdFormat, demFormat}
)

func (f demoFormat) coach(t testing.TB, d demotest.Demo) *game.Attempt {
	return coachDemo(t, "run"+f.extension, f.write(d))
}

func TestADemoIsCoachedAsItsRunWas(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	for _, c := range []struct {
		format demoFormat
		who    playermodel.Character
		every  int
		keys   KeySource
		within float64 // u/s
	}{
		{defragFormat, holdingHand, 1, RecordedKeys, 0.01}, {defragFormat, holdingHand, 2, RecordedKeys, 2}, {quake3Format, holdingHand, 4, InferredKeys, 4},
		{qwdFormat, lateHand, 1, RecordedKeys, 1.5}, {demFormat, slowHand, 1, InferredKeys, 8}, {mvdFormat, slowHand, 2, NoKeys, 12},
	} {
		t.Run(fmt.Sprint(c.format.extension, "/", c.keys, "/", c.every), func(t *testing.T) {
			run, d := handDemo(t, c.format.ruleset, c.who, 12)
			d.Every = c.every
			a := c.format.coach(t, d)
			f, advice, want := TrackOf(a), coach.Advise(a, catalog), coach.Advise(run, catalog)
			if f.Keys != c.keys || len(f.Hops) != len(run.Hops()) || len(f.Hops) < 10 {
				t.Fatalf("the keys are %s, and there are %d hops of %d", f.Keys, len(f.Hops), len(run.Hops()))
			}
			for i, hop := range run.Hops() {
				if math.Abs(f.Hops[i].StartSpeed-hop.StartSpeed) > c.within {
					t.Errorf("hop %d starts at %.2f, want %.2f", hop.Number, f.Hops[i].StartSpeed, hop.StartSpeed)
				}
			}
			switch {
			case c.keys == NoKeys && (advice.Blames || len(f.Judged()) > 0):
				t.Errorf("with no keys: %s %s", f.Coverage(), advice.Text())
			case c.keys == NoKeys:
			case f.AirExplained < 0.9 || 2*len(f.Judged()) < len(f.Hops):
				t.Error(f.Coverage())
			case !want.Blames || advice.Cause != want.Cause || advice.Drill == nil:
				t.Errorf("the run is told %q, and its demo %q", want.Text(), advice.Text())
			}
		})
	}
}

func TestACoarseDemGivesLandingsAndNoCauses(t *testing.T) {
	level := gametest.Runway(t)
	rules := gametest.Standard(level, movement.Quake)
	d, state := demotest.Demo{Rules: rules, Map: "runway"}, level.Spawn(movement.Quake, levels.Spot{Yaw: 90, Speed: 320})
	for range 100 {
		tick := ledger.Play(&rules, level.World, state, movement.Command{Seconds: 0.05, Yaw: 90, Forward: 400, Jump: state.OnGround})
		d.Ticks, state = append(d.Ticks, tick), tick.After
	}
	f := TrackOf(demFormat.coach(t, d))
	if f.Keys != NoKeys || !f.ShowsLandings() || len(f.Hops) < 5 || len(f.Judged()) > 0 {
		t.Fatalf("the keys are %s: %s", f.Keys, f.Coverage())
	}
	for _, hop := range f.Hops {
		if !hop.IsPlain() || math.Abs(hop.StartSpeed-320) > 3 || math.Abs(hop.Net()) > 5 {
			t.Errorf("hop %d: %.0f to %.0f u/s, %s", hop.Number, hop.StartSpeed, hop.EndSpeed, hop.Doubt)
		}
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
			f := TrackOf(format.coach(t, d))
			if f.Hop(hit).Doubt != want || f.Hop(hit-1).Doubt != "" {
				t.Errorf("%s: the hop has the doubt %q, want %q; the one before has %q", format.extension, f.Hop(hit).Doubt, want, f.Hop(hit-1).Doubt)
			}
			if marked := len(f.Marks) == 1 && f.Marks[0].Kind == TeleportMark; marked != strings.Contains(want, "teleport") {
				t.Errorf("%s, %s: the marks are %v", format.extension, want, f.Marks)
			}
		}
	}
}

func TestACrouchIsNotCalledAHeldJump(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	_, d := handDemo(t, movement.VQ3, holdingHand, 10)
	for crouch, want := range map[bool]string{false: "jump", true: "crouch"} {
		d.Crouch = crouch
		a := defragFormat.coach(t, d)
		mean := TrackOf(a).MeanHop()
		if title, advice := TrackOf(a).Title(levels.JumpHeldDown, &mean), coach.Advise(a, catalog); title != want+" held" || !strings.Contains(advice.Headline, want) {
			t.Errorf("a held %s is called %q, with the advice %q", want, title, advice.Text())
		}
	}
}

func TestAShortDemoSaysWhatItLacks(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	for _, format := range demoFormats {
		_, d := handDemo(t, format.ruleset, playermodel.Veteran(), 10)
		data := format.write(d)
		whole, cut := TrackOf(coachDemo(t, "a"+format.extension, data)), TrackOf(coachDemo(t, "a"+format.extension, data[:len(data)*2/3+5]))
		if len(cut.Hops) < 4 || len(cut.Hops) >= len(whole.Hops) || !strings.Contains(strings.Join(cut.Caveats(), " "), "cut short") {
			t.Errorf("%s, cut short, has %d hops of %d, and says %q", format.extension, len(cut.Hops), len(whole.Hops), cut.Caveats())
		}
		d.Ticks = d.Ticks[:20]
		if a := format.coach(t, d); coach.Advise(a, catalog).Text() != "This demo has no hops to coach." || Results(a) != nil {
			t.Errorf("%s, with no hops: %s", format.extension, coach.Advise(a, catalog).Text())
		}
	}
}

var writeDemos = flag.Bool("write-demos", false, "write testdata again")

// The tests of the screens cannot import the writers, so they read these files.
func TestTheDemoFilesAreWhatTheWritersGive(t *testing.T) {
	_, holding := handDemo(t, movement.VQ3, holdingHand, 8)
	_, sound := handDemo(t, movement.VQ3, playermodel.Veteran(), 8)
	_, late := handDemo(t, movement.QuakeWorld, lateHand, 8)
	_, rival := handDemo(t, movement.QuakeWorld, playermodel.Veteran(), 8)
	_, quake := handDemo(t, movement.Quake, slowHand, 8)
	lane := pitDemo(t, movement.VQ3, 440)
	lane.Timed = true
	holding.Timed, holding.Every, late.Every, rival.Every = true, 2, 1, 1
	sound.Name, sound.Every, rival.Name = "../{jump}%s", 4, "rival"
	for i := len(sound.Ticks) / 2; i < len(sound.Ticks); i++ { // a teleport makes two chains
		sound.Ticks[i].After.Origin.X += 1000
	}
	for name, data := range map[string][]byte{
		"timed.dm_68": holding.DeFRaG(), "match.dm_68": sound.Quake3(), "late.qwd": late.QWD(), "server.mvd": late.MVD(rival), "slow.dem": quake.DEM(),
		"miss.qwd": pitDemo(t, movement.QuakeWorld, 290).QWD(), "lane.dm_68": lane.DeFRaG(),
	} {
		path := filepath.Join("testdata", name)
		if *writeDemos {
			must(t, os.WriteFile(path, data, 0o644))
		}
		if kept, err := os.ReadFile(path); err != nil || !bytes.Equal(kept, data) {
			t.Errorf("%s is not what is written now: run this test with -write-demos", path)
		}
	}
}

func FuzzCoachDemo(f *testing.F) {
	_, catalog := gametest.BuiltIn(f, levels.FieldID)
	for i, format := range demoFormats {
		_, d := handDemo(f, format.ruleset, playermodel.Veteran(), 4)
		f.Add(uint8(i), format.write(d))
	}
	f.Fuzz(func(t *testing.T, format uint8, data []byte) {
		d, err := Read("a"+demoFormats[int(format)%len(demoFormats)].extension, data, nil)
		if err != nil {
			return
		}
		a, err := Play(d, len(d.Players)-1, nil)
		must(t, err)
		track := TrackOf(a)
		said := fmt.Sprint(coach.Advise(a, catalog).Text(), coach.Advise(a, catalog).Worth, coach.StudyOf(a).Technique().CircleJump, track.AirExplained, track.Seconds, track.Hops, track.Chains(), len(Results(a)))
		if strings.Contains(said, "NaN") || strings.Contains(said, "Inf") || len(track.Hops) != len(a.Hops()) {
			t.Errorf("%d hops of %d: %s", len(track.Hops), len(a.Hops()), said)
		}
	})
}

// BenchmarkDemos reads and coaches a run and a match. The match is the run over and over, from teleport to teleport.
func BenchmarkDemos(b *testing.B) {
	const seconds = 20
	for i, format := range demoFormats {
		_, run := handDemo(b, format.ruleset, playermodel.Veteran(), seconds)
		run.Every = [...]int{1, 4, 1, 2, 1}[i]
		for _, times := range []int{1, 30, 90} {
			d := run
			for range times - 1 {
				d.Ticks = append(d.Ticks, run.Ticks...)
			}
			b.Run(fmt.Sprintf("%s/every%d/%ds", format.extension[1:], d.Every, seconds*times), func(b *testing.B) { benchmarkCoaching(b, "a"+format.extension, format.write(d)) })
		}
	}
}

func benchmarkCoaching(b *testing.B, name string, data []byte) {
	_, catalog := gametest.BuiltIn(b, levels.FieldID)
	b.ReportAllocs()
	for b.Loop() {
		a := coachDemo(b, name, data)
		coach.StudyOf(a).Technique()
		coach.Advise(a, catalog)
	}
}

func TestADemoIsRacedByItsOwnTimes(t *testing.T) {
	data, err := os.ReadFile("testdata/slow.dem")
	must(t, err)
	file, err := Read("slow.dem", data, nil)
	must(t, err)
	run, err := Play(file, 0, nil)
	must(t, err)
	from := run.Len() / 3
	ghost := game.NewGhostFrom("them", run, from)
	level, _ := gametest.OnHall(t, movement.Quake, false, "")
	s := gametest.SessionAt(level)
	s.Race(ghost)
	gametest.Hold(s, gametest.Forward, 10)
	for tick := from; tick <= run.Len(); tick++ {
		if at := ghost.At(run.SecondsAt(tick) - run.SecondsAt(from)).Origin; at.Sub(run.Samples()[tick].Origin()).Len() > 1e-3 {
			t.Fatalf("at tick %d it is at %v, and not %v", tick, at, run.Samples()[tick].Origin())
		}
	}
	if ghost.At(1e6) != run.Pose(float64(run.Len())) || ghost.At(-1) != run.Pose(float64(from)) {
		t.Error("it leaves its run")
	}
}
