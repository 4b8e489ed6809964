package library

import (
	"encoding/json"
	"errors"
)

// errNewer is for a file that a later release wrote, which is left alone.
var errNewer = errors.New("it is from a newer wishdir")

var errDamaged = errors.New("it is damaged")

// decodeJSON decodes data, a stored file that must be of format.
func decodeJSON(data []byte, format int, into any) error {
	var head struct{ Format int }
	if json.Unmarshal(data, &head) == nil && head.Format > format {
		return errNewer
	}
	if head.Format != format || json.Unmarshal(data, into) != nil {
		return errDamaged
	}
	return nil
}
