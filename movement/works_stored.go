package movement

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"time"
)

// The stored form of [Works] is the fields below, the trips and the alarms in use, and the marks without the zeros at their
// end. It is little-endian, and fresh works are empty. Replays, traces and levels hold it, so it changes only with their formats.
type storedHead struct {
	Time                  worldTime
	Kit                   kit
	TripCount, AlarmCount uint8
}

// MostWorksBytes bounds the stored form of [Works].
const MostWorksBytes = 4096

var errWorks = errors.New("it is not a state of a map's movers and items that wishdir has written")

// MarshalBinary never fails.
func (w *Works) MarshalBinary() (data []byte, _ error) {
	if w.IsFresh() {
		return nil, nil
	}
	for _, value := range [...]any{storedHead{w.time, w.kit, w.tripCount, w.alarmCount}, w.trips[:w.tripCount], w.pending()} {
		data, _ = binary.Append(data, binary.LittleEndian, value) // each has a fixed size
	}
	return append(data, bytes.TrimRight(w.marks[:], "\x00")...), nil
}

// UnmarshalBinary undoes [Works.MarshalBinary]. Works of another map are harmless, though they mean nothing.
func (w *Works) UnmarshalBinary(data []byte) error {
	*w = (Works{})
	if len(data) == 0 {
		return nil
	}
	var head storedHead
	rest := bytes.NewReader(data)
	if binary.Read(rest, binary.LittleEndian, &head) != nil || head.TripCount > MostTrips || head.AlarmCount > MostAlarms {
		return errWorks
	}
	read := Works{time: head.Time, kit: head.Kit, tripCount: head.TripCount, alarmCount: head.AlarmCount}
	if binary.Read(rest, binary.LittleEndian, read.trips[:read.tripCount]) != nil || binary.Read(rest, binary.LittleEndian, read.pending()) != nil ||
		rest.Len() > len(read.marks) || !read.isSound() {
		return errWorks
	}
	copy(read.marks[:], data[len(data)-rest.Len():])
	*w = read
	return nil
}

func (w *Works) isSound() bool {
	const longestClock = 1000 * time.Hour
	const farthest = 1 << 26 // a map's keys, such as a door's lip, go up to 1 << 24
	isLost := func(t trip) bool {
		return t.Phase > returning || slices.ContainsFunc(t.Offset[:], func(x float32) bool { return !(math.Abs(float64(x)) <= farthest) })
	}
	t := w.time
	return t.Begun && t.Clock >= 0 && t.Clock <= longestClock && t.Gathered >= 0 && t.Gathered <= time.Second && !slices.ContainsFunc(w.trips[:], isLost)
}

// Text returns the stored form of w for a file of text. It is "" if w are fresh.
func (w *Works) Text() string {
	data, _ := w.MarshalBinary()
	return base64.StdEncoding.EncodeToString(data)
}

// ParseWorks undoes [Works.Text].
func ParseWorks(text string) (w Works, _ error) {
	data, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return w, errWorks
	}
	err = w.UnmarshalBinary(data)
	return w, err
}
