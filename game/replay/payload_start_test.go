package replay

import (
	"bytes"
	"compress/flate"
	"io"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// wetRun starts with every field that only format 2 holds.
func wetRun() *Run {
	run := noisyRun(70)
	s := &run.Start
	s.Immersion, s.Liquid, s.WaterJump, s.LedgePush, s.Hold = movement.ToTheWaist, movement.Slime, true, [2]float64{-50, 0.25}, 0.7
	s.LandingMillis, s.KnockedBack, s.Resting, s.RestMillis = 2000, true, 7, 492
	return run
}

func TestFormat2StillReads(t *testing.T) {
	data, err := os.ReadFile("testdata/format2.wishdir")
	if err != nil {
		t.Fatal(err)
	}
	if format := data[len(magic)]; format != 2 {
		t.Errorf("the fixture is in format %d, want 2", format)
	}
	run, err := Unmarshal(data)
	wantRun(t, "the fixture", wetRun(), run, err)
}

// serverRun has all that only format 3 holds.
func serverRun() *Run {
	run := wetRun()
	run.Edition, run.Rules, run.Start.JumpFactor = edition.Servers, edition.Servers.Rules(movement.QuakeWorld), 0.9886
	_ = run.Rules.Set(movement.KTJump, 0.5)
	return run
}

func TestFormat3StillReads(t *testing.T) {
	data, err := os.ReadFile("testdata/format3.wishdir")
	if err != nil {
		t.Fatal(err)
	}
	if format := data[len(magic)]; format != 3 {
		t.Errorf("the fixture is in format %d, want 3", format)
	}
	run, err := Unmarshal(data)
	wantRun(t, "the fixture", serverRun(), run, err)
}

// A field that is added to the state must be added to the format.
func TestEveryFieldOfTheStartIsKept(t *testing.T) {
	const dryFields = "Origin Velocity OnGround JumpLatched Boosted UncheckedFall LandingMillis JumpMillis"
	for field := range reflect.TypeFor[movement.State]().Fields() {
		run := noisyRun(3)
		if run.Start = (movement.State{}); strings.Contains(armsFields, field.Name) {
			continue // they depend on each other, so armedRun sets them together
		}
		value := reflect.ValueOf(&run.Start).Elem().FieldByIndex(field.Index)
		switch value.Kind() {
		case reflect.Bool:
			value.SetBool(true)
		case reflect.Array:
			value.Index(1).SetFloat(2)
		case reflect.Struct:
			if field.Name == "Works" {
				run.Start.Works = stirredWorks(t)
			} else {
				value.Field(1).SetFloat(2)
			}
		default:
			value.Set(reflect.ValueOf(2).Convert(field.Type))
		}
		data, want := run.Marshal(), byte(wetFormat)
		if strings.Contains(dryFields, field.Name) {
			want = dryFormat
		} else if field.Name == "JumpFactor" || field.Name == "Works" {
			want = editionFormat
		}
		if format := data[len(magic)]; format != want {
			t.Errorf("%s is written in format %d, want %d", field.Name, format, want)
		}
		back, err := Unmarshal(data)
		wantRun(t, field.Name, run, back, err)
	}
}

// stirredWorks returns those of the test hall once its lift has set off.
func stirredWorks(t *testing.T) movement.Works {
	m, err := maps.Parse("hall", maptest.Sample(maptest.BSP29), nil)
	if err != nil {
		t.Fatal(err)
	}
	stage, _ := m.Stage(maps.Usual(movement.Quake))
	rules := movement.Quake.Rules()
	state, _ := movement.Step(&rules, stage.World, movement.State{Origin: movement.Vec{X: 384, Y: 960, Z: 33}}, rules.Command(0, 0, 0, false))
	return state.Works
}

func TestATraceOnAMovingMapAsksForEntities(t *testing.T) {
	trace := &Trace{Rules: movement.Quake.Rules(), Map: "hall.bsp", Setup: maps.Usual(movement.Quake)}
	text, _ := trace.Marshal()
	back, err := ParseTrace("trace", text)
	if err != nil || back.Setup.Edition != edition.Moving || !strings.Contains(string(text), `"entities":true`) {
		t.Errorf("%s reads back as %+v, with the error %v", text, back, err)
	}
}

func TestTheStartsLimits(t *testing.T) {
	for name, c := range map[string]struct {
		start movement.State
		reads bool
	}{
		"a leap's timer":  {movement.State{LandingMillis: 1001}, true},
		"an endless hold": {movement.State{Hold: math.Inf(1)}, true},
		"a longer timer":  {movement.State{LandingMillis: 2001}, false},
		"no number":       {movement.State{Hold: math.NaN()}, false},
		"no such liquid":  {movement.State{Liquid: movement.Lava + 1}, false},
		"too deep":        {movement.State{Immersion: movement.ToTheEyes + 1}, false},
		"no such trigger": {movement.State{Resting: -1}, false},
	} {
		run := noisyRun(3)
		run.Start = c.start
		link, _ := run.Link()
		if back, err := ParseLink(link); c.reads {
			wantRun(t, name, run, back, err)
		} else if err == nil {
			t.Errorf("%s was read, want an error", name)
		}
	}
}

func TestReleasedRunsAreWrittenAsTheyWere(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/format1-*" + Extension)
	if len(paths) == 0 {
		t.Fatal("there are no released runs")
	}
	// DEFLATE's own bytes are Go's to change.
	unpacked := func(file []byte) []byte {
		payload, _ := io.ReadAll(flate.NewReader(bytes.NewReader(file[len(magic)+1:])))
		return append(payload, file[len(magic)])
	}
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		if run, err := Unmarshal(data); err != nil || !bytes.Equal(unpacked(run.Marshal()), unpacked(data)) {
			t.Errorf("%s is written otherwise: %v", path, err)
		}
	}
}
