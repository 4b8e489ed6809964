package demofile

import (
	"errors"
	"fmt"

	"wishdir/movement/slow"
)

// The limits, which bound time and memory. A file over MaxBytes is refused; at any other
// limit, reading stops with a Fault.
const (
	MaxBytes   = 64 << 20 // also after unpacking
	MaxSamples = 5_000_000
	// MaxHours is of one player's time, not counting what passes at a Cut.
	MaxHours = 4

	maxPlayerSamples = 2_000_000
	maxLevels        = 1000
)

var (
	errEmpty    = errors.New("the demo is empty")
	errTooBig   = errors.New("the demo is over 64 MiB: record a shorter one")
	errTooLong  = errors.New("the demo is too long to read to its end")
	errCutShort = errors.New("the demo is cut short")
	errNoPlayer = errors.New("the demo shows no player's movement")

	errOverrun = damaged("a message runs past its end")
	errLength  = damaged("a length is impossible")
	errNumber  = damaged("a number is impossible")
	errUnknown = damaged("it holds something of an unknown kind")
	errNoLevel = damaged("it does not start with a level")
)

// damaged is the error for bytes that break their format, and says how.
type damaged string

func (d damaged) Error() string { return "the demo is damaged: " + string(d) }

// Read reads data, a demo that may be gzipped. Its content gives the format, and failing that
// name's extension does. A demo that is cut short or damaged gives what came before, with a Fault; it is
// an error only if that is no sample at all. Errors do not name the file.
func Read(name string, data []byte, monitor slow.Monitor) (*File, error) {
	if len(data) > MaxBytes {
		return nil, errTooBig
	}
	r := &reader{pacer: pacer{monitor: monitor}}
	var packingFault error
	if isGzip(data) {
		data, packingFault = unpack(data, &r.pacer)
		if len(data) == 0 && packingFault != nil {
			return nil, packingFault
		}
	}
	if len(data) == 0 {
		return nil, errEmpty
	}
	format, err := formatOf(name, data)
	if err != nil {
		return nil, err
	}
	r.Format = format
	r.begin(len(data), 1)
	switch format {
	case Quake3:
		r.Fault = readQuake3(r, data)
	case QWD:
		r.Fault = readQWD(r, data)
	case MVD:
		r.Fault = readMVD(r, data)
	case DEM:
		r.Fault = readDEM(r, data)
	}
	if packingFault != nil && (r.Fault == nil || r.Fault == errCutShort) {
		r.Fault = packingFault
	}
	return r.result()
}

// A reader is what the formats share while they fill a File.
type reader struct {
	File
	pacer
	samples int // of all players
}

func (r *reader) result() (*File, error) {
	_, isDamage := r.Fault.(damaged)
	switch {
	case r.stopped != nil:
		return nil, r.stopped
	case len(r.Players) > 0:
		file := r.File
		return &file, nil
	case r.Fault == nil:
		return nil, errNoPlayer
	case isDamage || r.Fault == errCutShort:
		return nil, fmt.Errorf("no movement could be read, because %w", r.Fault)
	}
	return nil, r.Fault
}

func (r *reader) addLevel(level Level) error {
	if len(r.Levels) == maxLevels {
		return errTooLong
	}
	r.Levels = append(r.Levels, level)
	return nil
}

// level returns the one being read. There must be one.
func (r *reader) level() *Level { return &r.Levels[len(r.Levels)-1] }
