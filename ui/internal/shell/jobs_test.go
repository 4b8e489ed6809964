package shell

import (
	"runtime"
	"slices"
	"testing"

	"wishdir/movement/slow"
)

func finish(jobs *Jobs) {
	for jobs.Busy() {
		jobs.Run(0)
		runtime.Gosched()
	}
}

func TestAJobTakesTurnsAndCanBeCancelled(t *testing.T) {
	var jobs Jobs
	steps, delivered := 0, false
	job := jobs.Start(func(monitor slow.Monitor) func() {
		for monitor(float64(steps)/10) == nil {
			steps++
		}
		return func() { delivered = true }
	})
	for range 4 {
		jobs.Run(0)
	}
	if steps != 3 || job.Done() != 0.3 {
		t.Errorf("four turns made %d steps, and %g is done", steps, job.Done())
	}
	job.Cancel()
	finish(&jobs)
	if steps != 3 || delivered {
		t.Errorf("once cancelled, it made %d steps and delivered: %v", steps, delivered)
	}
}

func TestSavesKeepTheirOrderBesideAnEndlessJob(t *testing.T) {
	for _, parallel := range []bool{false, true} {
		jobs := Jobs{Parallel: parallel}
		endless := jobs.Start(func(monitor slow.Monitor) func() {
			for monitor(0) == nil {
				runtime.Gosched()
			}
			return nil
		})
		var saved []int
		for i := range 50 {
			jobs.InOrder(func(slow.Monitor) func() {
				saved = append(saved, i)
				return nil
			})
		}
		jobs.Run(0)
		jobs.FinishSaves()
		if len(saved) != 50 || !slices.IsSorted(saved) {
			t.Errorf("parallel %v: %v", parallel, saved)
		}
		endless.Cancel()
		finish(&jobs)
	}
}

func TestASaveThatPausesHoldsUpOnlyTheLaterSaves(t *testing.T) {
	var jobs Jobs
	var steps []int
	jobs.InOrder(func(monitor slow.Monitor) func() {
		for i := range 5 {
			steps = append(steps, i)
			_ = monitor(0)
		}
		return nil
	})
	jobs.InOrder(func(slow.Monitor) func() {
		steps = append(steps, 5)
		return nil
	})
	other := jobs.Start(func(slow.Monitor) func() { return nil })
	jobs.Run(0)
	jobs.Run(0)
	if len(steps) != 2 || !other.hasEnded() {
		t.Errorf("two turns made the steps %v, and the other job has ended: %v", steps, other.hasEnded())
	}
	jobs.FinishSaves()
	if !slices.Equal(steps, []int{0, 1, 2, 3, 4, 5}) {
		t.Errorf("the steps are %v", steps)
	}
}
