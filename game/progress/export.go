package progress

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"wishdir/game/store"
	"wishdir/movement/slow"
)

// Export returns the progress, with what other windows have saved, as one file
// that can be imported. Unless monitor has stopped it, the file is good even with an error, which
// says what it lacks: a history too long for one file leaves out old attempts that earned nothing.
func (b *Book) Export(monitor slow.Monitor) ([]byte, error) {
	b.storing.Lock()
	faults := []error{b.refresh()}
	for _, name := range slices.Sorted(maps.Keys(b.files.seen)) {
		faults = append(faults, b.files.seen[name].fault)
	}
	b.storing.Unlock()

	entries := b.Entries()
	priorities, err := prioritiesOf(entries, monitor)
	if err != nil {
		return nil, err
	}
	markRecent(entries, priorities)
	texts, left, err := fit(entries, priorities, ordinary, monitor)
	if stop := monitor.Report(1); stop != nil {
		return nil, stop
	}
	if left > 0 {
		faults = append(faults, fmt.Errorf("%d older attempts are left out, as a file holds only %d MiB", left, store.MaxBytes>>20))
	}
	return slices.Concat([]byte(jsonStart), bytes.Join(texts, []byte(",")), []byte(jsonEnd)), errors.Join(append(faults, err)...)
}

// fit returns the JSON, in order, of those entries whose priority is at least least, and how many of them a file
// has no room for. The highest priorities get room first, and then the latest entries.
func fit(entries []*Entry, priorities []priority, least priority, monitor slow.Monitor) (texts [][]byte, left int, err error) {
	texts = make([][]byte, len(entries))
	room := store.MaxBytes - len(jsonStart) - len(jsonEnd)
	for _, p := range []priority{earned, recent, typical, ordinary} {
		for i, e := range slices.Backward(entries) {
			if err := reportAt(monitor, i, len(entries)); err != nil {
				return nil, 0, err
			}
			if priorities[i] != p || p < least {
				continue
			}
			if room < 0 {
				left++
				continue
			}
			text, marshalErr := json.Marshal(e)
			room -= len(text) + len(",")
			if marshalErr != nil {
				err = marshalErr
			} else if room < 0 {
				left++
			} else {
				texts[i] = text
			}
		}
	}
	return slices.DeleteFunc(texts, func(text []byte) bool { return text == nil }), left, err
}
