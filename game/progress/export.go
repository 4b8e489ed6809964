package progress

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"wishdir/movement/slow"
)

// MaxImportBytes is the size of the largest export that can be imported. It is some 700,000 attempts.
const MaxImportBytes = 256 << 20

// Export returns every entry, with those that other windows have saved, as one file that can be imported. Unless it
// is nil, the file is good even with an error, which names the stored files that could not be read.
func (b *Book) Export(monitor slow.Monitor) ([]byte, error) {
	b.storing.Lock()
	faults := []error{b.refresh()}
	for _, name := range slices.Sorted(maps.Keys(b.files.seen)) {
		faults = append(faults, b.files.seen[name].fault)
	}
	b.storing.Unlock()

	entries, file := b.Entries(), bytes.NewBufferString(jsonStart)
	for i, e := range entries {
		if err := reportAt(monitor, i, len(entries)); err != nil {
			return nil, err
		}
		text, err := json.Marshal(e)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			file.WriteByte(',')
		}
		file.Write(text)
	}
	file.WriteString(jsonEnd)
	return file.Bytes(), errors.Join(faults...)
}
