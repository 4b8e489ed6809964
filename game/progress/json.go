package progress

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"wishdir/levels/textfile"
	"wishdir/movement/slow"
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

// parse reads data, the JSON of an export or of a file that the first release stored. The entries have yet to be
// mended.
func parse(data []byte, monitor slow.Monitor) ([]*Entry, error) {
	texts, err := split(data, monitor)
	if err != nil {
		return nil, err
	}
	var entries []*Entry
	for i, text := range texts {
		if err := reportAt(monitor, i, len(texts)); err != nil {
			return nil, err
		}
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

// split returns the text of each entry in data.
func split(data []byte, monitor slow.Monitor) ([]json.RawMessage, error) {
	if texts, ok := splitAsExported(data, monitor); ok {
		return texts, nil
	} else if err := monitor.Report(0); err != nil {
		return nil, err
	}
	var f struct {
		Kind    string            `json:"kind"`
		Format  int               `json:"format"`
		Entries []json.RawMessage `json:"entries"`
	}
	err := json.Unmarshal([]byte(textfile.Decode(data)), &f)
	switch {
	case f.Format > jsonFormat:
		return nil, errNewer
	case err != nil:
		return nil, errDamaged
	case f.Kind != kind || f.Format != jsonFormat:
		return nil, errors.New("it is not wishdir's progress")
	}
	return f.Entries, nil
}

// splitAsExported is [split] with pauses, but only for data that begins and ends as an export does. It also
// reports false if monitor stops it.
func splitAsExported(data []byte, monitor slow.Monitor) (texts []json.RawMessage, ok bool) {
	if !bytes.HasPrefix(data, []byte(jsonStart)) || !utf8.Valid(data) {
		return nil, false
	}
	list := data[len(jsonStart)-len("["):]
	decoder := json.NewDecoder(bytes.NewReader(list))
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var text json.RawMessage
		err = cmp.Or(reportAt(monitor, len(texts), len(list)), decoder.Decode(&text))
		texts = append(texts, text)
	}
	return texts, err == nil && string(list[decoder.InputOffset():]) == jsonEnd
}

// damaged returns fault with the name of e, which is at index in its file.
func damaged(index int, e *Entry, fault error) error {
	if e.ID == "" {
		return fmt.Errorf("entry %d is damaged: %w", index+1, fault)
	}
	return fmt.Errorf("entry %d (id %q) is damaged: %w", index+1, textfile.Plain(e.ID, 20), fault)
}
