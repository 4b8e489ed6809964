package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"wishdir/levels/textfile"
)

const (
	kind       = "wishdir progress"
	jsonFormat = 1
	jsonStart  = `{"kind":"` + kind + `","format":1,"entries":[`
	jsonEnd    = "]}\n"
)

var (
	errNewer   = errors.New("it is from a newer wishdir")
	errDamaged = errors.New("it is damaged or cut short")
)

// IsExport reports whether data looks like a file of progress.
func IsExport(data []byte) bool {
	return strings.Contains(textfile.Decode(data[:min(len(data), 256)]), `"`+kind+`"`)
}

// parse reads the JSON of an export, or of a file that the first release stored.
// The entries have yet to be mended.
func parse(data []byte, pause func()) ([]*Entry, error) {
	var f struct {
		Kind    string            `json:"kind"`
		Format  int               `json:"format"`
		Entries []json.RawMessage `json:"entries"`
	}
	err := unmarshalPausing(textfile.Decode(data), &f, pause)
	switch {
	case f.Format > jsonFormat:
		return nil, errNewer
	case err != nil:
		return nil, errDamaged
	case f.Kind != kind || f.Format != jsonFormat:
		return nil, errors.New("it is not wishdir's progress")
	}
	var entries []*Entry
	for i, text := range f.Entries {
		pauseAt(i, pause)
		e := &Entry{}
		err := json.Unmarshal(text, e)
		if typeErr, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && typeErr.Field != "" {
			return nil, damaged(i, e, fmt.Errorf("its %s cannot be read", textfile.Plain(typeErr.Field, 40)))
		} else if err != nil {
			return nil, damaged(i, e, errors.New(textfile.Plain(err.Error(), 80)))
		} else if e.ID == "" {
			return nil, damaged(i, e, errors.New("it has no id"))
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// unmarshalPausing is [json.Unmarshal], pausing while it checks the syntax.
func unmarshalPausing(text string, value any, pause func()) error {
	decoder := json.NewDecoder(pausingReader{strings.NewReader(text), pause})
	if err := decoder.Decode(value); err != nil {
		return err
	}
	if _, err := decoder.Token(); err != io.EOF {
		return errDamaged
	}
	return nil
}

type pausingReader struct {
	text  io.Reader
	pause func()
}

func (r pausingReader) Read(p []byte) (int, error) {
	r.pause()
	return r.text.Read(p[:min(len(p), 32<<10)])
}

// damaged names the entry with a fault.
func damaged(index int, e *Entry, fault error) error {
	if e.ID == "" {
		return fmt.Errorf("entry %d is damaged: %w", index+1, fault)
	}
	return fmt.Errorf("entry %d (id %q) is damaged: %w", index+1, textfile.Plain(e.ID, 20), fault)
}
