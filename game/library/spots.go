package library

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"sync"

	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

// Saved spots are the player's work. Each map's have a file of their own, which neither a
// damaged index nor removing the map touches.
const (
	spotsFolder = "spots"
	spotsName   = spotsFolder + "/%016x.json"
	spotsFormat = 1
)

type spotsFile struct {
	Format int    `json:"format"`
	Spots  []spot `json:"spots"`
}

// A spot is a [levels.Spot] as it is stored.
type spot struct {
	Name     string             `json:"name,omitempty"`
	Feet     [3]float64         `json:"feet"`
	Yaw      float64            `json:"yaw,omitempty"`
	Speed    float64            `json:"speed,omitempty"`
	Airborne bool               `json:"airborne,omitempty"`
	Weapons  movement.WeaponSet `json:"weapons,omitempty"`
	InHand   movement.Weapon    `json:"in_hand,omitempty"`
	Haste    bool               `json:"haste,omitempty"`
	Works    string             `json:"works,omitempty"`
}

func storedSpot(s levels.Spot) spot {
	return spot{s.Name, [3]float64{s.Feet.X, s.Feet.Y, s.Feet.Z}, s.Yaw, s.Speed, s.Airborne, s.Gear.Weapons, s.Gear.InHand, s.Gear.Haste, s.Works}
}

func (s spot) spot() levels.Spot {
	gear := levels.Gear{Weapons: s.Weapons & movement.AllWeapons, InHand: min(s.InHand, movement.PlasmaGun), Haste: s.Haste}
	return levels.Spot{Name: textfile.Plain(s.Name, 24), Feet: movement.Vec{X: s.Feet[0], Y: s.Feet[1], Z: s.Feet[2]}, Yaw: s.Yaw, Speed: s.Speed, Airborne: s.Airborne, Gear: gear, Works: s.Works}
}

func (s spot) isSound() bool {
	return levels.CheckWorks(s.Works) == nil && max(math.Abs(s.Feet[0]), math.Abs(s.Feet[1]), math.Abs(s.Feet[2])) <= movement.MaxCoordinate &&
		s.Speed >= 0 && s.Speed <= levels.MaxSpeed && math.Abs(s.Yaw) < 1e6
}

// savedSpots keeps the spots that the player has saved on each map, and merges them with what
// other windows store. Any goroutine may use it, but refresh and save run one at a time.
type savedSpots struct {
	store store.Store

	mutex sync.Mutex // guards the rest, and is never held over slow work
	// current are in force, and stored is what the store held when it was last seen. Both are
	// by the map's hash, and their slices are replaced, never changed.
	current, stored map[uint64][]levels.Spot
}

func newSavedSpots(s store.Store) *savedSpots {
	return &savedSpots{store: s, current: map[uint64][]levels.Spot{}, stored: map[uint64][]levels.Spot{}}
}

// on returns a copy of the spots on the map with hash.
func (s *savedSpots) on(hash uint64) []levels.Spot {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.current[hash])
}

// all returns the spots of every map by its hash. The slices must not be changed.
func (s *savedSpots) all() map[uint64][]levels.Spot {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return maps.Clone(s.current)
}

// set puts spots in force on the map with hash, less any that no level could hold.
func (s *savedSpots) set(hash uint64, spots []levels.Spot) {
	var sound []levels.Spot
	for _, each := range spots {
		if stored := storedSpot(each); stored.isSound() {
			sound = append(sound, stored.spot())
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.current[hash] = sound
}

// refresh takes in what other windows have stored.
func (s *savedSpots) refresh() {
	for _, hash := range s.hashes() {
		if data, err := store.Peek(s.store, fmt.Sprintf(spotsName, hash)); err == nil {
			_ = s.merge(hash, data) // saving reports a fault
		}
	}
}

// save is refresh, and also stores what has changed.
func (s *savedSpots) save() (fault error) {
	for _, hash := range s.hashes() {
		fault = store.Gravest(fault, s.saveOn(hash))
	}
	return fault
}

// hashes lists the maps that have spots, here or in the store.
func (s *savedSpots) hashes() (hashes []uint64) {
	names, _ := s.store.List(spotsFolder) // opening the progress reports a store that cannot be read
	for _, name := range names {
		var hash uint64
		if _, err := fmt.Sscanf(name, spotsName, &hash); err == nil && name == fmt.Sprintf(spotsName, hash) {
			hashes = append(hashes, hash)
		}
	}
	for hash := range s.all() {
		if !slices.Contains(hashes, hash) {
			hashes = append(hashes, hash)
		}
	}
	return hashes
}

// merge takes in data, the file of the map with hash. If that is nil or damaged, the spots in force
// count as unsaved.
func (s *savedSpots) merge(hash uint64, data []byte) (err error) {
	var file spotsFile
	if data != nil {
		err = decodeJSON(data, spotsFormat, &file)
	}
	var theirs []levels.Spot
	for _, stored := range file.Spots {
		if !stored.isSound() && err == nil {
			err = errDamaged
		}
		theirs = append(theirs, stored.spot())
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if data == nil || err == errDamaged {
		delete(s.stored, hash)
	} else if err == nil {
		s.current[hash], s.stored[hash] = mergeSpots(s.stored[hash], s.current[hash], theirs), theirs
	}
	return err
}

// mergeSpots returns ours, with the changes that theirs has made to base.
func mergeSpots(base, ours, theirs []levels.Spot) []levels.Spot {
	merged := slices.DeleteFunc(slices.Clone(ours), func(s levels.Spot) bool { return slices.Contains(base, s) && !slices.Contains(theirs, s) })
	for _, s := range theirs {
		if !slices.Contains(base, s) && !slices.Contains(merged, s) {
			merged = append(merged, s)
		}
	}
	return merged
}

// saveOn stores the spots on the map with hash. A damaged file is set aside first, and reported
// even if the spots are then saved.
func (s *savedSpots) saveOn(hash uint64) error {
	name := fmt.Sprintf(spotsName, hash)
	var spots []levels.Spot
	var setAside error
	err := store.Update(s.store, name, func(old []byte) ([]byte, error) {
		err := s.merge(hash, old)
		if err == errDamaged {
			var aside string
			if aside, err = store.SetAside(s.store, name, old); err != nil {
				return nil, err
			}
			setAside = fmt.Errorf("a file of saved spots is damaged, and has been set aside as %s", s.store.Locate(aside))
		}
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if spots = s.current[hash]; slices.Equal(spots, s.stored[hash]) {
			return old, nil
		} else if err != nil {
			return nil, err
		}
		file := spotsFile{Format: spotsFormat}
		for _, each := range spots {
			file.Spots = append(file.Spots, storedSpot(each))
		}
		return json.Marshal(file)
	})
	if err != nil {
		return fmt.Errorf("your spots are not saved in %s: %w", s.store.Locate(name), err)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.stored[hash] = spots
	return setAside
}
