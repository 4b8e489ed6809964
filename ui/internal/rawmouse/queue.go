package rawmouse

import (
	"sync"

	"wishdir/game/control"
)

// mostQueued is a second of records from the fastest mouse. The queue can fill while the window is hidden.
const mostQueued = 8192

// A record is one movement of a pointing device, in any direction.
type record struct {
	time   float64
	counts control.Counts
	// absolute marks a device that gives places and no counts, as tablets, virtual
	// machines and remote desktops do.
	absolute bool
}

// A queue carries records from the reader's thread to the frames'.
type queue struct {
	mutex   sync.Mutex
	records []record
}

// add merges r into the last record once the queue is full, so that no count is lost.
func (q *queue) add(r record) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.records) == mostQueued {
		r.counts = r.counts.Add(q.records[mostQueued-1].counts)
		q.records = q.records[:mostQueued-1]
	}
	q.records = append(q.records, r)
}

// swap takes the records, and keeps spare as room for the next.
func (q *queue) swap(spare []record) []record {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	taken := q.records
	q.records = spare[:0]
	return taken
}
