package demo

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"wishdir/game/gametest"
)

// demoFacts are what another implementation found in a real demo, or in one player of it.
type demoFacts struct {
	Ruleset, Map         string
	Duration             float64
	Slot, Samples, Jumps int
	Players              []demoFacts
	TakeoffSpeeds        []float64                    `json:"takeoff_speeds"`
	TimedRuns            []struct{ Milliseconds int } `json:"timed_runs"`
	Guide                *struct {
		AirExplained float64 `json:"air_explained_percent"`
		Judged       int     `json:"hops_judged"`
		Worst        string  `json:"worst_cause"`
		IsClear      bool    `json:"worst_cause_is_clear"`
	} `json:"coach_guide"`
}

// eachRealDemo goes through those in the folder that WISHDIR_DEMOS names.
func eachRealDemo(t testing.TB, each func(name string, data []byte, facts demoFacts)) {
	folder := os.Getenv("WISHDIR_DEMOS")
	if folder == "" {
		t.Skip("WISHDIR_DEMOS does not name a folder of real demos")
	}
	text, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	gametest.Must(t, err)
	var expected struct{ Files map[string]demoFacts }
	if gametest.Must(t, json.Unmarshal(text, &expected)); len(expected.Files) == 0 {
		t.Fatal("expected.json lists no demos")
	}
	for name, facts := range expected.Files {
		data, err := os.ReadFile(filepath.Join(folder, name))
		gametest.Must(t, err)
		each(name, data, facts)
	}
}

func TestRealDemosAreCoached(t *testing.T) {
	eachRealDemo(t, func(name string, data []byte, want demoFacts) {
		t.Run(name, func(t *testing.T) {
			a := coachDemo(t, name, data)
			track := TrackOf(a)
			var times, wantTimes []int
			for _, run := range track.TimedRuns {
				times = append(times, run.Millis)
				gametest.Equal(t, "saying about", run.About, name == "df-cpm-rockets.dm_68") // whose game showed 8 ms less
			}
			for _, run := range want.TimedRuns {
				wantTimes = append(wantTimes, run.Milliseconds)
			}
			gametest.Equal(t, "the ruleset", a.Rules().Ruleset().String(), want.Ruleset)
			gametest.Equal(t, "the map", track.Map, want.Map)
			gametest.Near(t, "the duration", track.Seconds, want.Duration, 0.002)
			gametest.Equal(t, "the times", times, wantTimes)
			if want.Players == nil {
				checkRealHops(t, track, want)
			}
			for _, player := range want.Players {
				index, err := track.File.Find(strconv.Itoa(player.Slot))
				gametest.Must(t, err)
				other, err := Play(track.File, index, nil)
				gametest.Must(t, err)
				checkRealHops(t, TrackOf(other), player)
			}
			if guide := want.Guide; guide != nil {
				if off := math.Abs(float64(len(track.PlainHops()) - guide.Judged)); off > max(2, 0.15*float64(guide.Judged)) || math.Abs(100*track.AirExplained-guide.AirExplained) > 3 {
					t.Errorf("%s Want %d and %.1f%%", track.Coverage(track.MainRun()), guide.Judged, guide.AirExplained)
				}
				// The guide is to all of a demo's plain hops, as a habit is. The advice is about one run.
				habit, _ := track.observe(a, track.PlainHops(), 0, a.Tick()).Study(a.GaugeTerms).Habit()
				if guide.IsClear && (habit == nil || habit.String() != guide.Worst) {
					t.Errorf("the worst cause is clearly %s, but the habit is %v", guide.Worst, habit)
				}
			}
		})
	})
}

func checkRealHops(t *testing.T, track *Track, want demoFacts) {
	if track.Samples != want.Samples || len(track.Hops) != max(want.Jumps-1, 0) {
		t.Fatalf("%s has %d samples and %d hops, want %d and %d", track.Name(), track.Samples, len(track.Hops), want.Samples, want.Jumps-1)
	}
	for i, speed := range want.TakeoffSpeeds[:min(len(want.TakeoffSpeeds), len(track.Hops))] {
		if math.Abs(track.Hops[i].StartSpeed-speed) > 8 {
			t.Errorf("%s's hop %d starts at %.1f, want %.1f", track.Name(), i+1, track.Hops[i].StartSpeed, speed)
		}
	}
}

func BenchmarkRealDemos(b *testing.B) {
	eachRealDemo(b, func(name string, data []byte, _ demoFacts) {
		b.Run(name, func(b *testing.B) { benchmarkCoaching(b, name, data) })
	})
}
