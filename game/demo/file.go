// Package demo reads recordings from the real games, and plays one of their players as an attempt.
package demo

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"wishdir/game"
	"wishdir/game/demo/internal/demofile"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// MaxBytes is the size of the largest demo that is read, packed or unpacked.
const MaxBytes = demofile.MaxBytes

// HasSignature reports whether head begins a demo from one of the real games. It may be of a kind
// that [Read] refuses.
func HasSignature(head []byte) bool { return demofile.HasSignature(head) }

// HasExtension reports whether name is a demo's. It may be of a kind that [Read] refuses.
func HasExtension(name string) bool {
	format, refusal := demofile.FormatByName(name)
	return format != 0 || refusal != nil
}

// HasReadableExtension is [HasExtension] without the kinds that are refused.
func HasReadableExtension(name string) bool {
	_, refusal := demofile.FormatByName(name)
	return refusal == nil && HasExtension(name)
}

// A File is a recording from one of the real games.
type File struct {
	// Players has at least one. The first is the one to show unless another is asked for.
	Players []Player

	file *demofile.File
	hash uint64
}

// A Player is someone whom a demo shows.
type Player struct {
	Slot  int
	Name  string // plain text, and never ""
	Jumps int
}

// Read reads data, the demo called name. Of a file that is cut short it gives what can be read. Its
// errors do not name the file.
func Read(name string, data []byte, monitor slow.Monitor) (*File, error) {
	file, err := demofile.Read(name, data, monitor)
	if err != nil {
		return nil, err
	}
	hash := fnv.New64a()
	hash.Write(data)
	f := &File{file: file, hash: hash.Sum64()}
	for _, p := range file.Players {
		player := Player{Slot: p.Slot, Name: p.Name}
		if strings.TrimSpace(p.Name) == "" {
			player.Name = "the player"
		}
		for i := range p.Samples {
			if p.Samples[i].Marks.Has(demofile.Jumped) {
				player.Jumps++
			}
		}
		f.Players = append(f.Players, player)
	}
	return f, nil
}

// Find returns the index of the player whose slot or name is word, in any letter case. A part of a
// name will do if only one has it.
func (f *File) Find(word string) (int, error) {
	lower := strings.ToLower(word)
	for _, matches := range [...]func(Player) bool{
		func(p Player) bool { return strconv.Itoa(p.Slot) == word },
		func(p Player) bool { return strings.ToLower(p.Name) == lower },
		func(p Player) bool { return word != "" && strings.Contains(strings.ToLower(p.Name), lower) },
	} {
		// Of a Quake III view that shows several players, the later entries have each alone.
		found, slots := -1, map[int]bool{}
		for i, p := range f.Players {
			if matches(p) {
				found, slots[p.Slot] = i, true
			}
		}
		if len(slots) == 1 {
			return found, nil
		} else if len(slots) > 1 {
			return 0, fmt.Errorf("%q could be several of its players: choose by slot from %s", textfile.Plain(word, 40), f.Roster())
		}
	}
	return 0, fmt.Errorf("it has no player %q: choose from %s", textfile.Plain(word, 40), f.Roster())
}

// Roster lists the players' slots and names.
func (f *File) Roster() string {
	var entries []string
	for _, p := range f.Players {
		if entry := fmt.Sprintf("%d %q", p.Slot, p.Name); !slices.Contains(entries, entry) {
			entries = append(entries, entry)
		}
	}
	return strings.Join(entries, ", ")
}

// Play rebuilds the ticks of the player with that index in f, and returns them as an attempt at its
// end. That is on a level with nothing in it, and can be sought in but not played on or recorded.
// Play fails only if monitor stops it.
func Play(f *File, player int, monitor slow.Monitor) (*game.Attempt, error) {
	const rebuilding = 0.7  // of the work
	const reportEvery = 256 // ticks
	ticks, err := rebuild.Make(f.file, &f.file.Players[player], monitor.Part(0, rebuilding))
	if err != nil {
		return nil, err
	}
	start, yaw := ticks.Start()
	track, inputs := newTrack(f, player, ticks), make([]replay.Input, ticks.Len())
	for tick := range inputs {
		inputs[tick] = replay.InputOf(ticks.Command(tick))
	}
	a := game.NewPlayback(demoLevel(cmp.Or(track.Map, "an unknown map"), start, yaw), ticks.Rules, start, yaw, source{track: track}, inputs)
	for a.Advance() {
		if a.Tick()%reportEvery != 0 {
			continue
		}
		if err := monitor.Part(rebuilding, 1).Report(float64(a.Tick()) / float64(a.Len())); err != nil {
			return nil, err
		}
	}
	track.findRides()
	track.judgeHops(a)
	track.findRuns(a.Samples())
	return a, nil
}

// LevelID stands for a level in the results that come from demos. No level from a file can have it,
// since their IDs have no dots.
const LevelID = "real.demo"

func demoLevel(title string, start movement.State, yaw float64) *levels.Level {
	nothing, _ := movement.NewWorld(nil) // with no solids, none is at fault
	feet := start.Origin.Sub(movement.Vec{Z: movement.FeetDepth})
	return &levels.Level{
		File:  &levels.File{ID: LevelID, Title: title, Spots: []levels.Spot{{Feet: feet, Yaw: yaw, Airborne: true}}},
		World: nothing, FallZ: -movement.MaxCoordinate,
	}
}
