package game

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"wishdir/game/internal/demofile"
	"wishdir/game/internal/rebuild"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// MaxDemoBytes is the size of the largest demo that is read, packed or unpacked.
const MaxDemoBytes = demofile.MaxBytes

// IsDemo reports whether a file, known by its name and its first bytes, is a demo from one
// of the real games. It may be of a kind that [ReadDemo] refuses.
func IsDemo(name string, head []byte) bool { return demofile.Recognises(name, head) }

// A Demo is a recording from one of the real games.
type Demo struct {
	// Players has at least one. The first is the one to show unless another is asked for.
	Players []DemoPlayer

	file *demofile.File
	hash uint64
}

// A DemoPlayer is someone whom a demo shows.
type DemoPlayer struct {
	Slot  int
	Name  string // plain text, and never ""
	Jumps int
}

// ReadDemo gives what can be read of a file that is cut short. Its errors do not name the file.
func ReadDemo(name string, data []byte, monitor slow.Monitor) (*Demo, error) {
	file, err := demofile.Read(name, data, monitor)
	if err != nil {
		return nil, err
	}
	hash := fnv.New64a()
	hash.Write(data)
	d := &Demo{file: file, hash: hash.Sum64()}
	for _, p := range file.Players {
		player := DemoPlayer{Slot: p.Slot, Name: p.Name}
		if strings.TrimSpace(p.Name) == "" {
			player.Name = "the player"
		}
		for i := range p.Samples {
			if p.Samples[i].Marks.Has(demofile.Jumped) {
				player.Jumps++
			}
		}
		d.Players = append(d.Players, player)
	}
	return d, nil
}

// Find returns the index of the player with a slot or a name, in any letter case. A part of a
// name will do if only one has it.
func (d *Demo) Find(word string) (int, error) {
	lower := strings.ToLower(word)
	for _, matches := range [...]func(DemoPlayer) bool{
		func(p DemoPlayer) bool { return strconv.Itoa(p.Slot) == word },
		func(p DemoPlayer) bool { return strings.ToLower(p.Name) == lower },
		func(p DemoPlayer) bool { return word != "" && strings.Contains(strings.ToLower(p.Name), lower) },
	} {
		// Of a Quake III view that shows several players, the later entries have each alone.
		found, slots := -1, map[int]bool{}
		for i, p := range d.Players {
			if matches(p) {
				found, slots[p.Slot] = i, true
			}
		}
		if len(slots) == 1 {
			return found, nil
		} else if len(slots) > 1 {
			return 0, fmt.Errorf("%q could be several of its players: choose by slot from %s", textfile.Plain(word, 40), d.Roster())
		}
	}
	return 0, fmt.Errorf("it has no player %q: choose from %s", textfile.Plain(word, 40), d.Roster())
}

// Roster lists the players' slots and names.
func (d *Demo) Roster() string {
	var entries []string
	for _, p := range d.Players {
		if entry := fmt.Sprintf("%d %q", p.Slot, p.Name); !slices.Contains(entries, entry) {
			entries = append(entries, entry)
		}
	}
	return strings.Join(entries, ", ")
}

// PlayDemo rebuilds the ticks of one of a demo's players, and returns them as an attempt at its
// end. That is on a level with nothing in it, and can be sought in but not played on or recorded.
// It fails only if the monitor ends it.
func PlayDemo(d *Demo, player int, monitor slow.Monitor) (*Attempt, error) {
	const rebuilding = 0.7 // of the work
	film, err := rebuild.Make(d.file, &d.file.Players[player], monitor.Part(0, rebuilding))
	if err != nil {
		return nil, err
	}
	start, yaw := film.Start()
	footage := newFootage(d, player, film)
	a := NewAttempt(demoLevel(cmp.Or(footage.Map, "an unknown map"), start, yaw), film.Rules, start, yaw)
	a.footage, a.run.Inputs = footage, make([]replay.Input, film.Len())
	a.samples = slices.Grow(a.samples, film.Len())
	for tick := range a.run.Inputs {
		a.run.Inputs[tick] = replay.InputOf(film.Command(tick))
	}
	for a.Advance() {
		if a.Tick()%snapshotEvery != 0 {
			continue
		}
		if err := monitor.Part(rebuilding, 1).Report(float64(a.Tick()) / float64(a.Len())); err != nil {
			return nil, err
		}
	}
	footage.judge(a)
	return a, nil
}

// DemoID stands for a level in the results that come from demos. That of a file has no dots.
const DemoID = "real.demo"

func demoLevel(title string, start movement.State, yaw float64) *levels.Level {
	nothing, _ := movement.NewWorld(nil) // with no solids, none is at fault
	feet := start.Origin.Sub(movement.Vec{Z: movement.FeetDepth})
	return &levels.Level{ID: DemoID, Title: title, World: nothing, FallZ: -movement.MaxCoordinate, Spots: []levels.Spot{{Feet: feet, Yaw: yaw, Airborne: true}}}
}

// advanceFootage is [Attempt.advance] for a demo.
func (a *Attempt) advanceFootage() (putElsewhere bool) {
	now, film := &a.now, a.footage.film
	now.last = film.Tick(now.tick)
	film.Enter(&now.ledger, now.tick, &now.last)
	now.gauge.Add(a.GaugeTerms, &now.last)
	now.tick++
	return film.Event(now.tick-1) >= rebuild.Teleport
}
