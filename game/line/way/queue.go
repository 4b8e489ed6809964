package way

import (
	"container/heap"
	"math"
)

// An entry is a node that waits its turn.
type entry struct {
	promise float64 // its cost, and an estimate of the rest
	node    int32
}

// A queue is a heap with the most promising entry first.
type queue []entry

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].promise < q[j].promise }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }

// Push and Pop only change the length, so that no entry is boxed.
func (q *queue) Push(any) { *q = append(*q, entry{promise: math.Inf(1)}) }
func (q *queue) Pop() any { *q = (*q)[:len(*q)-1]; return nil }

func (q *queue) push(e entry) {
	q.Push(nil)
	(*q)[len(*q)-1] = e
	heap.Fix(q, len(*q)-1)
}

func (q *queue) pop() entry {
	first := (*q)[0]
	heap.Pop(q)
	return first
}
