package library

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"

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
	Name     string     `json:"name,omitempty"`
	Feet     [3]float64 `json:"feet"`
	Yaw      float64    `json:"yaw,omitempty"`
	Speed    float64    `json:"speed,omitempty"`
	Airborne bool       `json:"airborne,omitempty"`
}

func storedSpot(s levels.Spot) spot {
	return spot{s.Name, [3]float64{s.Feet.X, s.Feet.Y, s.Feet.Z}, s.Yaw, s.Speed, s.Airborne}
}

func (s spot) spot() levels.Spot {
	return levels.Spot{Name: textfile.Plain(s.Name, 24), Feet: movement.Vec{X: s.Feet[0], Y: s.Feet[1], Z: s.Feet[2]}, Yaw: s.Yaw, Speed: s.Speed, Airborne: s.Airborne}
}

func (s spot) isSound() bool {
	return max(math.Abs(s.Feet[0]), math.Abs(s.Feet[1]), math.Abs(s.Feet[2])) <= movement.MaxCoordinate &&
		s.Speed >= 0 && s.Speed <= levels.MaxSpeed && math.Abs(s.Yaw) < 1e6
}

// Spots are those that the player has saved on a map.
func (s *Maps) Spots(hash uint64) []levels.Spot {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.at(hash).spots)
}

// SetSpots changes the catalog at once, and returns the work that saves them. It leaves out any that no level could hold.
func (s *Maps) SetSpots(hash uint64, spots []levels.Spot) (save func() error) {
	var sound []levels.Spot
	for _, each := range spots {
		if stored := storedSpot(each); stored.isSound() {
			sound = append(sound, stored.spot())
		}
	}
	s.mutex.Lock()
	s.useSpots(s.at(hash), sound)
	s.mutex.Unlock()
	s.Publish()
	return s.Save
}

// useSpots puts spots in force. The mutex is held.
func (s *Maps) useSpots(k *known, spots []levels.Spot) {
	if slices.Equal(spots, k.spots) {
		return
	}
	k.spots, s.unpublished = spots, true
	if k.isListed() {
		made, _ := k.record.levels(spots) // the record has made levels before, and the spots are sound
		k.setLevels(made)
	}
}

// merge returns ours, with the changes that theirs has made to base.
func merge(base, ours, theirs []levels.Spot) []levels.Spot {
	merged := slices.DeleteFunc(slices.Clone(ours), func(s levels.Spot) bool { return slices.Contains(base, s) && !slices.Contains(theirs, s) })
	for _, s := range theirs {
		if !slices.Contains(base, s) && !slices.Contains(merged, s) {
			merged = append(merged, s)
		}
	}
	return merged
}

// readSpots takes in what a map's file holds. If that is gone or damaged, those in force count as unsaved.
func (s *Maps) readSpots(hash uint64) error {
	var file spotsFile
	data, err := s.readJSON(fmt.Sprintf(spotsName, hash), spotsFormat, &file)
	var theirs []levels.Spot
	for _, stored := range file.Spots {
		if !stored.isSound() && err == nil {
			err = &damage{data}
		}
		theirs = append(theirs, stored.spot())
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	k := s.at(hash)
	if _, damaged := errors.AsType[*damage](err); damaged || errors.Is(err, fs.ErrNotExist) {
		k.storedSpots = nil
	} else if err == nil {
		s.useSpots(k, merge(k.storedSpots, k.spots, theirs))
		k.storedSpots = theirs
	}
	return err
}

// spotted lists the maps that have spots, here or in the store.
func (s *Maps) spotted() (hashes []uint64) {
	names, _ := s.store.List(spotsFolder) // opening the progress reports a store that cannot be read
	for _, name := range names {
		var hash uint64
		if _, err := fmt.Sscanf(name, spotsName, &hash); err == nil && name == fmt.Sprintf(spotsName, hash) {
			hashes = append(hashes, hash)
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for hash, k := range s.known {
		if len(k.spots) > 0 && !slices.Contains(hashes, hash) {
			hashes = append(hashes, hash)
		}
	}
	return hashes
}

func (s *Maps) readAllSpots() {
	for _, hash := range s.spotted() {
		_ = s.readSpots(hash) // saving reports it
	}
}

func (s *Maps) saveSpots() (first error) {
	for _, hash := range s.spotted() {
		first = cmp.Or(first, s.saveSpotsOf(hash))
	}
	return first
}

func (s *Maps) saveSpotsOf(hash uint64) error {
	name, err := fmt.Sprintf(spotsName, hash), s.readSpots(hash)
	var news error
	if broken, is := errors.AsType[*damage](err); is {
		var aside string
		if aside, err = store.SetAside(s.store, name, broken.data); err == nil {
			news = fmt.Errorf("a file of saved spots is damaged, and has been set aside as %s", s.store.Locate(aside))
		}
	}
	s.mutex.Lock()
	k := s.at(hash)
	spots, saved := k.spots, slices.Equal(k.spots, k.storedSpots)
	s.mutex.Unlock()
	if saved {
		return news
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = s.writeSpots(name, spots)
	}
	if err != nil {
		return fmt.Errorf("your spots are not saved in %s: %w", s.store.Locate(name), err)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	k.storedSpots = spots
	return news
}

func (s *Maps) writeSpots(name string, spots []levels.Spot) error {
	file := spotsFile{Format: spotsFormat}
	for _, each := range spots {
		file.Spots = append(file.Spots, storedSpot(each))
	}
	data, err := json.Marshal(file)
	if err != nil {
		return err
	}
	return s.store.Write(name, data)
}
