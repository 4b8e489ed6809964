package movement

import "time"

// The limits of a map's parts.
const (
	// MostMarks bounds what they remember: see [MarksNeeded].
	MostMarks = 2048
	// MostTrips is how many movers can be under way, or waiting to return. One more gets to its end at once.
	MostTrips = 64
	// MostAlarms is how many delays, rests and returns of items can be pending. One more brings an item back early.
	MostAlarms = 64
)

// Works are the state of a map's parts, and what the player has from them. They hold only what differs from rest, so their size
// does not depend on the map. The zero Works are right for the start of a run, and stay zero in a world with no parts.
type Works struct {
	time worldTime
	kit  kit

	// trips has free places, whose Part is 0, and none in use from tripCount on. A trip never changes its place.
	trips [MostTrips]trip
	// The first alarmCount of alarms are pending, oldest first.
	alarms                [MostAlarms]alarm
	tripCount, alarmCount uint8
	marks                 [MostMarks / 8]byte

	// These last only for a part of a tick.
	bumped   [8]PartID // the movers that the player has struck, and then zeros
	passable PartID    // a mover that sweeps ignore
}

// Equal reports whether w == other. It lets go-cmp compare states.
func (w Works) Equal(other Works) bool { return w == other }

// IsFresh reports whether w are as a run finds them.
func (w *Works) IsFresh() bool { return !w.time.Begun }

// The fields of the types that Works hold are exported for encoding/binary.
type worldTime struct {
	Begun bool
	// Clock is the game's. Gathered is how much of it has passed since the parts last had their turn.
	Clock, Gathered time.Duration
	// Floor is the mover on which the player last stood, or 0 for any other floor.
	Floor PartID
}

func (t *worldTime) pass(span time.Duration) { t.Clock, t.Gathered = t.Clock+span, t.Gathered+span }

// millis returns Quake III's clock.
func (w *Works) millis() int32 { return int32(w.time.Clock.Milliseconds()) }

// An instant is a time on the clock in microseconds. It wraps round, so only differences mean anything, up to [LongestWait].
type instant int32

// edge is how soon a span counts as over, since many end on a tick's very edge.
const edge instant = 10

func instantOf(clock time.Duration) instant { return instant(clock.Microseconds()) }

func (w *Works) now() instant { return instantOf(w.time.Clock) }

// reaches reports whether i is at or after due.
func (i instant) reaches(due instant) bool { return due-i <= edge }

// micros returns s, held between 0 and LongestWait.
func (s Seconds) micros() instant {
	return instant(float64(float64(min(max(s, 0), LongestWait))*1e6) + 0.5)
}

func (w *Works) marked(mark int) bool { return mark != noMark && w.marks[mark/8]&(1<<(mark%8)) != 0 }

func (w *Works) setMark(mark int, on bool) {
	if bit := byte(1) << (mark % 8); on {
		w.marks[mark/8] |= bit
	} else {
		w.marks[mark/8] &^= bit
	}
}

// bump notes that the player has struck the mover with id, which may be 0.
func (w *Works) bump(id PartID) {
	if id == 0 {
		return
	}
	for i := range w.bumped {
		if w.bumped[i] == 0 || w.bumped[i] == id {
			w.bumped[i] = id
			return
		}
	}
}
