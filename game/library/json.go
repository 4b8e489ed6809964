package library

import (
	"encoding/json"
	"errors"

	"wishdir/game/store"
)

// errNewer is for a file that a later release wrote, which is left alone.
var errNewer = errors.New("it is from a newer wishdir")

// A damagedError is for a stored file that makes no sense. It holds the file's data.
type damagedError struct{ data []byte }

func (*damagedError) Error() string { return "it is damaged" }

// readJSON decodes the file called name in s, which must be of format, and returns its data too.
func readJSON(s store.Store, name string, format int, into any) ([]byte, error) {
	data, err := s.Read(name)
	if err != nil {
		return nil, err
	}
	var head struct{ Format int }
	if json.Unmarshal(data, &head) == nil && head.Format > format {
		return nil, errNewer
	}
	if head.Format != format || json.Unmarshal(data, into) != nil {
		return nil, &damagedError{data}
	}
	return data, nil
}
