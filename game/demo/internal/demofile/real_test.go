package demofile_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"wishdir/game/demo/internal/demofile"
	"wishdir/game/gametest"
)

const (
	placeTolerance = 0.002 // also of times and angles
	speedTolerance = 0.1
)

type demoFacts struct {
	playerFacts
	Game, Mod, Ruleset, Map string
	Maps                    []string
	KeysRecorded            bool `json:"keys_recorded"`
	Online                  bool
	Duration                float64
	Protocol, Commands      int
	CommandOffset           int `json:"command_offset"`
	Players                 []playerFacts
	TimedRuns               []struct {
		Start, Finish float64
		Milliseconds  int
	} `json:"timed_runs"`
}

type playerFacts struct {
	Slot, Samples, Jumps int
	Name                 string
	JumpSounds           *int      `json:"jump_sounds"`
	TopSpeed             *float64  `json:"top_speed"`
	TakeoffSpeeds        []float64 `json:"takeoff_speeds"`
	TakeoffTimes         []float64 `json:"takeoff_times"`
	At                   []sampleFacts
}

type sampleFacts struct {
	Sample, Level, Keys int
	Time                float64
	Position, Velocity  [3]float64
	Yaw                 *float64
	OnGround            bool `json:"on_ground"`
	Command             *struct {
		Ms, Forward, Side, Buttons int
		Yaw                        float64
	}
}

// realDemos returns the facts and the bytes of the demos in the folder that WISHDIR_DEMOS names.
func realDemos(t testing.TB) (map[string]demoFacts, func(name string) []byte) {
	folder := os.Getenv("WISHDIR_DEMOS")
	if folder == "" {
		t.Skip("WISHDIR_DEMOS does not name a folder of real demos")
	}
	load := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	var expected struct{ Files map[string]demoFacts }
	if err := json.Unmarshal(load("expected.json"), &expected); err != nil || len(expected.Files) == 0 {
		t.Fatalf("expected.json lists no demos: %v", err)
	}
	return expected.Files, load
}

func TestRealDemos(t *testing.T) {
	facts, load := realDemos(t)
	for name, want := range facts {
		data := load(name)
		t.Run(name, func(t *testing.T) {
			f, err := demofile.Read(name, data, nil)
			if err != nil {
				t.Fatal(err)
			}
			same(t, "the fault", f.Fault, nil)
			checkDemo(t, f, &want)
			same(t, "recognised by its looks", demofile.HasSignature(data[:512]), true)
			if piped, err := demofile.Read("", data, nil); err != nil || piped.Format != f.Format {
				t.Errorf("without its name it is read as another format, or not at all: %v", err)
			}
		})
	}
}

func checkDemo(t *testing.T, f *demofile.File, want *demoFacts) {
	games := map[demofile.Format]string{demofile.Quake3: "quake3", demofile.QWD: "quakeworld", demofile.MVD: "quakeworld", demofile.DEM: "quake"}
	same(t, "the game", games[f.Format], want.Game)
	same(t, "the mod", f.Mod, want.Mod)
	same(t, "the ruleset", f.Levels[0].Rules.Ruleset().String(), want.Ruleset)
	same(t, "the map", f.Levels[0].Map, want.Map)
	for i, name := range want.Maps {
		same(t, "a later map", f.Levels[i].Map, name)
	}
	same(t, "having keys", f.HasKeys, want.KeysRecorded)
	same(t, "being online", f.Online, want.Online)
	same(t, "the protocol", f.Protocol, want.Protocol)
	same(t, "the number of commands", len(f.Commands), want.Commands)
	same(t, "the command offset", f.Levels[0].CommandOffset, want.CommandOffset)
	gametest.Near(t, "the duration", f.Duration(&f.Players[0]), want.Duration, placeTolerance)
	same(t, "the number of timed runs", len(f.TimedRuns), len(want.TimedRuns))
	for i, run := range want.TimedRuns {
		gametest.Near(t, "a run's start", f.TimedRuns[i].Start, run.Start, placeTolerance)
		gametest.Near(t, "a run's finish", f.TimedRuns[i].Finish, run.Finish, placeTolerance)
		same(t, "a run's time", f.TimedRuns[i].Millis, run.Milliseconds)
	}
	if f.Format != demofile.MVD {
		checkPlayer(t, f, &f.Players[0], &want.playerFacts)
		return
	}
	same(t, "the number of players", len(f.Players), len(want.Players))
	for _, player := range want.Players {
		p := &f.Players[slices.IndexFunc(f.Players, func(p demofile.Player) bool { return p.Slot == player.Slot })]
		same(t, "a name", p.Name, player.Name)
		checkPlayer(t, f, p, &player)
	}
}

func checkPlayer(t *testing.T, f *demofile.File, p *demofile.Player, want *playerFacts) {
	same(t, "the number of samples", len(p.Samples), want.Samples)
	jumps, top := 0, 0.0
	for i := range p.Samples {
		s := &p.Samples[i]
		speed := s.Motion().Speed()
		if f.Format == demofile.MVD || f.Format == demofile.DEM {
			speed, _ = demofile.WindowedSpeed(p.Samples, i)
		}
		if !s.Marks.Has(demofile.Dead) {
			top = max(top, speed)
		}
		if s.Marks.Has(demofile.Jumped) {
			if jumps < len(want.TakeoffTimes) {
				gametest.Near(t, "a take-off's time", s.Time, want.TakeoffTimes[jumps], placeTolerance)
				gametest.Near(t, "a take-off's speed", speed, want.TakeoffSpeeds[jumps], speedTolerance)
			}
			jumps++
		}
	}
	same(t, "the number of jumps", jumps, want.Jumps)
	if want.JumpSounds != nil {
		same(t, "the number of jump sounds", p.JumpSounds, *want.JumpSounds)
	}
	if want.TopSpeed != nil {
		gametest.Near(t, "the top speed", top, *want.TopSpeed, speedTolerance)
	}
	for _, at := range want.At {
		checkSample(t, f, &p.Samples[at.Sample], &at)
	}
}

func checkSample(t *testing.T, f *demofile.File, s *demofile.Sample, want *sampleFacts) {
	const fireKey, jumpButton = 256, 2
	gametest.Near(t, "a time", s.Time, want.Time, placeTolerance)
	for i := range 3 {
		gametest.Near(t, "a coordinate", float64(s.Origin[i]), want.Position[i], placeTolerance)
		gametest.Near(t, "a velocity", float64(s.Velocity[i]), want.Velocity[i], placeTolerance)
	}
	if want.Yaw != nil {
		gametest.Near(t, "a yaw", float64(s.Yaw), *want.Yaw, placeTolerance)
	}
	same(t, "a level", int(s.Level), want.Level)
	same(t, "being on the ground", s.Marks.Has(demofile.OnGround), want.OnGround)
	same(t, "the keys", int(s.Keys), want.Keys&^fireKey)
	if c := want.Command; c != nil {
		got := f.Commands[s.Command]
		gametest.Near(t, "a command's yaw", float64(got.Yaw), c.Yaw, placeTolerance)
		same(t, "a command", got, demofile.Command{
			Pitch: got.Pitch, Down: got.Down, Fire: c.Buttons&1 != 0,
			Yaw: got.Yaw, Forward: int16(c.Forward), Side: int16(c.Side), Millis: uint8(c.Ms), Jump: c.Buttons&jumpButton != 0,
		})
	}
}
