package shell

import (
	"context"
	"iter"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"wishdir/movement/slow"
)

// Jobs is the one way to run slow work, so that no frame waits for it. Work must not
// touch anything that the screens use. It returns a function, which may be nil, that
// runs between two frames and may touch anything.
type Jobs struct {
	// Parallel gives each job a goroutine. WebAssembly has only the frames' thread, so
	// there the jobs take turns between frames, and pause in their monitors.
	Parallel bool

	running  []*Job
	lastSave *Job
	deadline time.Time // of the present turn
	// current is the job whose turn it is, if it may wait for a later one.
	current  *Job
	lastTurn time.Duration
}

// A Job is work that has been started.
type Job struct {
	share     atomic.Uint64 // the bits of a float64
	cancelled atomic.Bool
	ended     chan struct{}
	then      func()
	resume    func() (struct{}, bool) // nil in parallel
	pause     func(struct{}) bool
	isSave    bool
}

// Done returns the share of the work that is done.
func (j *Job) Done() float64 { return math.Float64frombits(j.share.Load()) }

// Cancel ends the work at its monitor's next call, and drops its result. The job may be nil.
func (j *Job) Cancel() {
	if j != nil {
		j.cancelled.Store(true)
	}
}

func (j *Job) hasEnded() bool {
	select {
	case <-j.ended:
		return true
	default:
		return false
	}
}

// Start begins work that can be followed and cancelled.
func (js *Jobs) Start(work func(slow.Monitor) (then func())) *Job {
	job := &Job{ended: make(chan struct{})}
	run := func(pause func(struct{}) bool) {
		defer close(job.ended)
		job.pause = pause
		job.then = work(func(done float64) error {
			job.share.Store(math.Float64bits(done))
			if pause != nil && !time.Now().Before(js.deadline) {
				pause(struct{}{})
			}
			if job.cancelled.Load() {
				return context.Canceled
			}
			return nil
		})
	}
	if js.Parallel {
		go run(nil)
	} else {
		job.resume, _ = iter.Pull(run) // every job is run to its end
	}
	js.running = append(js.running, job)
	return job
}

// InOrder begins work, which may use the store, once all work given to InOrder before it has ended.
// It is never cancelled. It may hold a lock while it calls its monitor, if only such work takes that lock.
func (js *Jobs) InOrder(work func(slow.Monitor) (then func())) {
	before := js.lastSave
	js.lastSave = js.Start(func(monitor slow.Monitor) func() {
		if before != nil {
			<-before.ended // unless jobs are parallel, it has ended already
		}
		return work(monitor)
	})
	js.lastSave.isSave = true
}

// Busy reports whether any job has not ended.
func (js *Jobs) Busy() bool { return len(js.running) > 0 }

// Run lets the jobs work for about the time turn, unless they are parallel, and applies
// the results of those that have ended.
func (js *Jobs) Run(turn time.Duration) {
	start := time.Now()
	js.deadline = start.Add(turn)
	// Saves go first, so that a long job cannot hold them up.
	for _, saves := range [...]bool{true, false} {
		for _, job := range js.running {
			if job.resume == nil || job.isSave != saves || job.hasEnded() {
				continue
			}
			js.current = job
			job.resume()
			js.current = nil
			if saves && !job.hasEnded() || !time.Now().Before(js.deadline) {
				break
			}
		}
	}
	js.takeResults(func(*Job) bool { return true })
	js.lastTurn = time.Since(start)
}

// LastTurn returns how long the latest [Jobs.Run] took.
func (js *Jobs) LastTurn() time.Duration { return js.lastTurn }

// takeResults runs the rest of each wanted job that has ended.
func (js *Jobs) takeResults(wanted func(*Job) bool) {
	for i := 0; i < len(js.running); i++ {
		if job := js.running[i]; job.hasEnded() && wanted(job) {
			js.running = slices.Delete(js.running, i, i+1)
			i--
			if job.then != nil && !job.cancelled.Load() {
				job.then()
			}
		}
	}
}

// Yield ends the turn of the job that calls it, for work that waits on the page. It reports
// false at once if there is no later turn to wait for: outside a job, in parallel, or as the game ends.
func (js *Jobs) Yield() bool { return js.current != nil && js.current.pause(struct{}{}) }

// FinishSaves waits for all that was given to [Jobs.InOrder], and takes in the results.
func (js *Jobs) FinishSaves() {
	for _, job := range js.running {
		for job.isSave && job.resume != nil && !job.hasEnded() {
			job.resume()
		}
	}
	if js.lastSave != nil {
		<-js.lastSave.ended
	}
	js.takeResults(func(job *Job) bool { return job.isSave })
}
