package library

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"wishdir/levels/textfile"
	"wishdir/movement/slow"
)

// A trouble says why a file in the folder, or part of it, is not listed.
type trouble struct {
	stamp string
	err   error
}

// Troubles lists what is wrong with files in the folder.
func (s *Maps) Troubles() (lines []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, name := range slices.Sorted(maps.Keys(s.troubles)) {
		for line := range strings.Lines(s.troubles[name].err.Error()) {
			lines = append(lines, textfile.Plain(strings.TrimSpace(line), 300))
		}
	}
	return lines
}

func (s *Maps) hasScanned() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.scanned
}

// Scan brings the shelf into line with the folder. It reads only the files that are new or have changed.
func (s *Maps) Scan(monitor slow.Monitor) error {
	// A map that is added during the scan is not among these, and so is not taken for gone.
	before := s.homes()
	stamps, err := s.files.List()
	if err != nil {
		return fmt.Errorf("the maps cannot be listed: %w", err)
	}
	current := map[string]bool{}
	for h := range before {
		stamp, listed := stamps[h.File]
		current[h.File] = current[h.File] || listed && stamp == h.Stamp
	}
	s.mutex.Lock()
	for name, t := range s.troubles {
		if stamp, listed := stamps[name]; listed && stamp == t.stamp {
			current[name] = true
		} else {
			delete(s.troubles, name)
			s.unpublished = true
		}
	}
	s.mutex.Unlock()

	for _, name := range slices.Sorted(maps.Keys(stamps)) {
		if current[name] || !slices.Contains([]string{".bsp", ".pak", ".pk3"}, strings.ToLower(path.Ext(name))) {
			continue
		}
		err := s.scanFile(name, stamps[name], monitor)
		if stop := monitor.Report(0); stop != nil {
			return stop // which is no fault of the file's
		} else if err != nil {
			s.mutex.Lock()
			s.troubles[name], s.unpublished = trouble{stamps[name], err}, true
			s.mutex.Unlock()
		}
	}
	for h, hash := range before {
		if stamp, listed := stamps[h.File]; !listed || stamp != h.Stamp {
			s.forget(hash, h)
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.scanned = true
	return nil
}

// homes returns the hash of the map in each.
func (s *Maps) homes() map[home]uint64 {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	homes := map[home]uint64{}
	for hash, k := range s.known {
		if k.record != nil {
			for _, h := range k.record.Homes {
				homes[h] = hash
			}
		}
	}
	return homes
}

// scanFile lists a file's maps all at once, or a game that ended half way would never list the rest.
func (s *Maps) scanFile(name, stamp string, monitor slow.Monitor) error {
	file, err := s.open(name, monitor)
	if err != nil {
		return err
	}
	defer file.Close()
	var entries []func()
	var faults []error
	for _, member := range file.Names() {
		data, err := file.Bytes(member)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		r, _, called, err := s.examine(member, data, monitor)
		if err != nil {
			faults = append(faults, file.Fault(member, err))
			continue
		}
		entries = append(entries, func() { s.enter(r, called, &home{File: name, Stamp: stamp, Member: member}, nil) })
	}
	if err := monitor.Report(1); err != nil {
		return err
	}
	for _, enter := range entries {
		enter()
	}
	return errors.Join(faults...)
}
