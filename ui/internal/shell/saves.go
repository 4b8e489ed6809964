package shell

import (
	"maps"
	"slices"

	"wishdir/game/store"
	"wishdir/movement/slow"
)

// A failed save is tried again after firstRetry seconds, and then at ever longer intervals, up to lastRetry.
const firstRetry, lastRetry = 2, 30

// saves follows the savers whose changes the store has refused.
type saves struct {
	failed map[store.Saver]error
	// retrying counts the retries that are under way. The next are due at retryAt, after a wait of interval.
	retrying          int
	retryAt, interval float64
	// persistent says that a retry has failed too, and told that the player has been shown the page about that.
	persistent, told bool
}

// Save has saver store its changes in the background, after all earlier saves. If that fails it says so, and tries
// again until it succeeds.
func (e *Env) Save(saver store.Saver) { e.SaveAndSay(saver, "") }

// SaveAndSay is [Env.Save], and shows news once the changes are stored.
func (e *Env) SaveAndSay(saver store.Saver, news string) {
	e.save(saver, func(err error) {
		if err != nil || news != "" {
			e.Toasts.Outcome(news, err)
		}
		if s := &e.saves; !s.persistent || err == nil { // a save that succeeds may have made room
			s.retryAt, s.interval = e.Now+firstRetry, firstRetry
		}
	})
}

func (e *Env) save(saver store.Saver, then func(error)) {
	e.Jobs.InOrder(func(slow.Monitor) func() {
		err := saver.Save()
		return func() {
			s := &e.saves
			if delete(s.failed, saver); store.MayPass(err) {
				s.failed[saver] = err
			}
			if len(s.failed) == 0 && s.persistent {
				s.persistent, s.told = false, false
				e.Toasts.Clear()
				e.Toasts.Inform("Everything is saved now.")
			}
			then(err)
			e.Display.Redraw()
		}
	})
}

// RetrySaves tries every failed save again now.
func (e *Env) RetrySaves() {
	s := &e.saves
	for saver := range s.failed {
		s.retrying++
		e.save(saver, func(err error) {
			if store.MayPass(err) {
				s.persistent = true
			} else {
				e.Toasts.Fault(err)
			}
			if s.retrying--; s.retrying == 0 {
				s.interval = min(2*s.interval, lastRetry)
				s.retryAt = e.Now + s.interval
			}
		})
	}
}

// KeepSaving retries failed saves when that is due. Once they have failed twice it shows [Env.ShowUnsaved], at a
// moment when that interrupts nothing.
func (e *Env) KeepSaving() {
	s := &e.saves
	if len(s.failed) == 0 {
		return
	}
	if s.retrying == 0 && e.Now >= s.retryAt {
		e.RetrySaves()
	}
	if needs := e.Screens.Top().Needs(); s.persistent && !s.told && needs.Keys == MenuKeys && !needs.Mouse && !e.IsLoading() {
		e.ShowUnsaved(false)
	}
}

// FinishSaves waits for every save, with one more try of those that have failed.
func (e *Env) FinishSaves() {
	e.Jobs.FinishSaves()
	e.RetrySaves()
	e.Jobs.FinishSaves()
}

// Unsaved says, in order, what the store has refused and is still waiting.
func (e *Env) Unsaved() (faults []string) {
	for err := range maps.Values(e.saves.failed) {
		faults = append(faults, Sentence(err.Error())+".")
	}
	slices.Sort(faults)
	return faults
}
