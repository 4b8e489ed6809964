package demo

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"wishdir/game/control"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/levels/edition"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// checkCourse writes c as a level on base's map, and has that level's judge watch the ticks of track. They must finish,
// with the times that c gives to beat, and no sooner than about the end of s.
func checkCourse(t *testing.T, what string, track *Track, base *levels.Level, s Stretch, c *Course) {
	t.Helper()
	made, err := c.Level(base)
	if err != nil {
		t.Errorf("%s: %v", what, err)
		return
	}
	made.ToBeat = &levels.ToBeat{Name: c.Trail.Name, Times: c.Trail.TimesAt(c.Gates), With: c.Trail.With}
	parsed, err := levels.Parse("course.toml", []byte(made.Text()), nil)
	gametest.Must(t, err)
	level, err := parsed[0].On(base.Stage.Map)
	gametest.Must(t, err)
	gametest.Must(t, level.CheckSpot(level.Ruleset, level.Spots[0]))
	gametest.AtMost(t, what+": from the start to the demo", level.Spots[0].Feet.Sub(track.feetAt(c.From)).Len(), movement.StepHeight+1)
	travelled := 0.0
	for i, point := range c.Trail.Points[1:] {
		if !point.Teleported {
			travelled += point.Feet.Sub(c.Trail.Points[i].Feet).Len()
		}
	}
	gametest.AtMost(t, what+": the length", c.Length(level), 1.1*travelled+100) // a gate's floor may be 96 under the path
	j, tick := judge.New(level), c.From
	for ; tick < s.To && j.Outcome() == judge.Playing; tick++ {
		played := track.ticks.Tick(tick)
		played.Report.Teleported = track.teleportsAt(tick)
		if gate, _ := j.Watch(level, &played, tick+1-c.From); gate != judge.NoGate {
			gametest.Near(t, fmt.Sprint(what, ": the time at gate ", gate+1), level.ToBeat.Times[gate], track.ticks.Seconds(tick+1)-track.ticks.Seconds(c.From), 0.001)
		}
	}
	if j.Outcome() != judge.Finished {
		t.Errorf("%s: the demo passes %d of %d gates", what, j.NextGate(), len(level.Gates))
	}
	for finish := c.Gates[len(c.Gates)-1]; tick <= s.To; tick++ {
		if away := track.feetAt(tick).Sub(finish.Floor).Len2D(); away > finish.Size+160 {
			t.Errorf("%s: the demo finishes early, and then goes %.0f away", what, away)
			break
		}
	}
}

func TestEveryPairedDemoPassesItsOwnCourses(t *testing.T) {
	const parts = 5
	known, courses, helps := pairedLevels{}, 0, map[string]string{}
	for name, data := range gametest.PairedDemos(t, "*") {
		track := TrackOf(coachDemo(t, name, data))
		level := known.of(t, track)
		if level == nil || name == "dm2_get_out_of_lava.qwd" {
			continue
		}
		var likely, others []Stretch
		for i := range parts {
			for _, s := range track.StretchesAt(level, track.ticks.Len()*i/parts) {
				if !slices.Contains(likely, s.Stretch) {
					likely = append(likely, s.Stretch)
				}
			}
			for end := i + 1; end <= parts; end++ {
				others = append(others, track.Trimmed(level, Stretch{track.ticks.Len() * i / parts, track.ticks.Len() * end / parts}))
			}
		}
		for i, s := range append(likely, others...) {
			what := fmt.Sprintf("%s from %.2f to %.2f", name, track.ticks.Seconds(s.From), track.ticks.Seconds(s.To))
			c, err := track.CourseOver(level, s, nil)
			if err != nil {
				if i == 0 || !strings.Contains(err.Error(), "goes nowhere") {
					t.Errorf("%s: %v", what, err)
				}
				continue
			}
			checkCourse(t, what, track, level, s, c)
			if courses++; i == len(likely)+parts-1 {
				helps[name] = c.Start.Gear.Describe() + c.Trail.With // in all of it
			}
		}
	}
	t.Log(courses, "courses from", len(helps), "demos")
	gametest.AtLeast(t, "the number of demos", len(helps), 42)
	for name, help := range helps {
		want := ""
		if strings.Contains(name, "rocketjump") || strings.Contains(name, "rj") || name == "dm2_bunny_to_gl.qwd" {
			want = "the rocket launcher"
		}
		gametest.Equal(t, "the help in "+name, help, want)
	}
}

// A gate that is marked by hand on any floor admits the real players who hop over that floor.
func TestPairedDemosPassTheGatesOnTheFloorsUnderThem(t *testing.T) {
	const every, highestHop = 25, 60 // ticks, and units
	known, tried := pairedLevels{}, 0
	for name, data := range gametest.PairedDemos(t, "*") {
		track := TrackOf(coachDemo(t, name, data))
		level := known.of(t, track)
		for tick := 0; level != nil && tick < track.ticks.Len(); tick += every {
			feet := track.feetAt(tick)
			floor, err := edit.Ground(level, feet)
			if err != nil || feet.Z-floor.Z > highestHop || feet.Z < floor.Z {
				continue
			}
			if gate := edit.GateOn(level, floor, edit.UsualGate); feet.Z < gate.Above || feet.Z > gate.Below {
				t.Errorf("%s has feet at %v, and the gate there is %+v", name, feet, gate)
			}
			tried++
		}
	}
	t.Log(tried, "gates")
	gametest.AtLeast(t, "the number of gates", tried, 500)
}

// tourDemo stands on level at the first of places for half a second, and then hops towards each of the others. It goes
// on to the next when it has come near, or has been teleported or thrown.
func tourDemo(level *levels.Level, places ...movement.Vec) demotest.Demo {
	rules := level.Ruleset.Rules()
	d, state := demotest.Demo{Rules: rules, Map: "hall", Name: "model"}, level.Spawn(level.Ruleset, levels.Spot{Feet: places[0]})
	for thrown := false; len(places) > 1 && len(d.Ticks) < 30*rules.TicksPerSecond(); {
		way, began := places[1].Sub(state.Origin), len(d.Ticks) > rules.TicksPerSecond()/2
		keys := control.Keys{Forward: began && !thrown, Jump: state.OnGround && way.Len2D() > 300 && state.Velocity.Dot(way.Flat())/way.Len2D() > max(318, state.Velocity.Speed()-0.1)}
		tick := ledger.Play(&rules, level.World, state, control.StandardMoves().Command(&rules, keys, way.Yaw()))
		if way.Len2D() < 16 || tick.Report.Teleported || tick.Report.Launched && !thrown {
			places = places[1:]
		}
		d.Ticks, state, thrown = append(d.Ticks, tick), tick.After, tick.Report.Launched || thrown && !tick.After.OnGround
	}
	return d
}

var (
	hallTeleporter, hallPad = movement.Vec{X: 416, Y: 1376}, movement.Vec{X: -416, Y: 1312}
	hallTour                = []movement.Vec{{X: 100, Y: 1230}, {X: 416, Y: 1230}, hallTeleporter, {Y: 128}, {Y: 1312}, hallPad, {X: -416, Y: 1090}, {X: 100, Y: 1090}}
)

func TestACourseFollowsADemoThroughATeleporterAndAPad(t *testing.T) {
	for _, format := range demoFormats {
		level := hallFor(t, format.ruleset)
		track := TrackOf(format.coach(t, tourDemo(level, hallTour...)))
		likely := track.StretchesAt(level, 0)
		whole := likely[len(likely)-1].Stretch
		gametest.Equal(t, format.extension+": all of it", whole, Stretch{0, track.ticks.Len()})
		c, err := track.CourseOver(level, whole, nil)
		gametest.Must(t, err)
		checkCourse(t, format.extension, track, level, whole, c)
		gametest.Near(t, format.extension+": when it sets off", track.ticks.Seconds(c.From), 0.5, 0.1)
		gametest.Equal(t, format.extension+": the start's speed", c.Start.Speed, 0)
		gametest.Equal(t, format.extension+": the help", c.Trail.With, "")
		gates := c.Gates
		for _, place := range []movement.Vec{hallTeleporter, {Y: 128}, {Y: 1312}, hallPad, {X: 100, Y: 1090, Z: 128}} {
			for len(gates) > 0 && gates[0].Floor.Sub(place).Len() > 100 {
				gates = gates[1:]
			}
			if len(gates) == 0 {
				t.Fatalf("%s: there is no gate near %v in its turn: %v", format.extension, place, c.Gates)
			}
		}
		gametest.AtLeast(t, format.extension+": the foot of the finish, over the floor under the walkway", c.Gates[len(c.Gates)-1].Above, 100)
	}
}

func TestTheLikeliestStretchIsTheTimedRunOrTheHopsInView(t *testing.T) {
	for _, format := range demoFormats {
		level := hallFor(t, format.ruleset)
		track := TrackOf(format.coach(t, pitDemo(t, format.ruleset, 440)))
		first := track.StretchesAt(level, 0)[0]
		if len(track.TimedRuns) > 0 {
			gametest.Equal(t, format.extension, first, NamedStretch{"Timed run", Stretch{track.TimedRuns[0].From, track.TimedRuns[0].To}})
			continue
		}
		c, err := track.CourseOver(level, first.Stretch, nil)
		gametest.Must(t, err)
		checkCourse(t, format.extension, track, level, first.Stretch, c)
		gametest.Equal(t, format.extension+": the stretch", first.Name, "These hops")
		gametest.Near(t, format.extension+": the finish's y", c.Gates[len(c.Gates)-1].Floor.Y, 700, 30)
	}
}

func TestAStretchThatCannotBePlayedSaysWhy(t *testing.T) {
	const ruleset = movement.QuakeWorld
	level := hallFor(t, ruleset)
	lava := TrackOf(qwdFormat.coach(t, pitDemo(t, ruleset, 290)))
	gametest.Says(t, "a miss", lava.CheckStretch(level, Stretch{0, lava.ticks.Len()}), "is in lava")
	gametest.Says(t, "a stretch backwards", lava.CheckStretch(level, Stretch{9, 3}), "must end after it begins")

	tour := TrackOf(qwdFormat.coach(t, tourDemo(level, hallTour...)))
	without := hallFor(t, ruleset, func(m *maptest.Map) {
		m.Entities = slices.DeleteFunc(m.Entities, func(e maptest.Entity) bool { return e.Keys["classname"] == "trigger_teleport" })
	})
	gametest.Says(t, "a teleporter that the map lacks", tour.CheckStretch(without, Stretch{0, tour.ticks.Len()}), "teleporter that does not work here")
	gametest.Must(t, tour.CheckStretch(without, tour.UnbrokenRound(without, 0)))
	_, err := tour.CourseOver(level, Stretch{0, 20}, nil)
	gametest.Says(t, "a standstill", err, "goes nowhere")
}

func TestACourseSaysThatItsDemoRodeALiftOnlyWhereThatStandsStill(t *testing.T) {
	level := hallFor(t, movement.QuakeWorld)
	d := tourDemo(level, movement.Vec{X: 384, Y: 760}, movement.Vec{X: 384, Y: 970})
	for tick := d.Ticks[len(d.Ticks)-1]; tick.After.Origin.Z < 150; d.Ticks = append(d.Ticks, tick) {
		tick.Before, tick.After.Velocity = tick.After, movement.Vec{}
		tick.After.Origin.Z += math.Round(150 * d.Rules.TickSeconds())
	}
	track := TrackOf(qwdFormat.coach(t, d))
	frozen, err := level.Under(edition.Servers, level.Ruleset).On(level.Stage.Map)
	gametest.Must(t, err)
	for on, want := range map[*levels.Level]string{level: "", frozen: "a lift or a door"} {
		c, err := track.CourseOver(on, Stretch{0, track.ticks.Len()}, nil)
		gametest.Must(t, err)
		gametest.Equal(t, "the help", c.Trail.With, want)
	}
}

func TestACourseHasItsDemosHaste(t *testing.T) {
	level := hallFor(t, movement.VQ3)
	d := tourDemo(level, hallTour[:2]...)
	d.Rules = d.Rules.Hasted()
	track := TrackOf(quake3Format.coach(t, d))
	c, err := track.CourseOver(level, Stretch{0, track.ticks.Len()}, nil)
	gametest.Must(t, err)
	made, err := c.Level(level)
	gametest.Must(t, err)
	gametest.Equal(t, "the gear and the other help", []any{made.Spots[0].Gear, c.Trail.With}, []any{levels.Gear{Haste: true}, ""})
	gametest.Says(t, "its words", made.About, "with haste")
}
