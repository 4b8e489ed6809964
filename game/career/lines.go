package career

import (
	"encoding/json"
	"fmt"
	"maps"
	"sync"
	"time"

	"wishdir/game"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

const (
	linesFolder = "lines"
	parsName    = linesFolder + "/pars.json"
)

// Lines keeps what the search has found, so that nobody waits for it twice. All of it can be found again, so a file
// that is damaged counts as none. Any goroutine may use it.
type Lines struct {
	store store.Store

	mutex       sync.Mutex // never held over slow work
	pars        map[string]float64
	parsChanged bool
	unsaved     map[string][]byte
}

func openLines(s store.Store) *Lines {
	data, _ := store.Peek(s, parsName)
	return &Lines{store: s, pars: readPars(data), unsaved: map[string][]byte{}}
}

// readPars returns the sound pars in data.
func readPars(data []byte) map[string]float64 {
	var pars map[string]float64
	if json.Unmarshal(data, &pars) != nil || pars == nil {
		return map[string]float64{}
	}
	maps.DeleteFunc(pars, func(_ string, seconds float64) bool { return seconds <= 0 || seconds > levels.LongestRun })
	return pars
}

// parKey goes by the identity, so a par follows a level that is renamed and not one that is changed.
func parKey(level *levels.File, ruleset movement.Ruleset) string {
	if level.FixedRuleset {
		ruleset = level.Ruleset
	}
	return fmt.Sprintf("%016x.%s", level.IdentityIn(ruleset), ruleset)
}

// Par returns the time that gives level its medals in ruleset, and false if that is not known.
func (l *Lines) Par(level *levels.File, ruleset movement.Ruleset) (seconds float64, known bool) {
	key := parKey(level, ruleset)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	seconds, known = l.pars[key]
	return seconds, known
}

// SetPar makes the time of line the par of its level, unless that has one.
func (l *Lines) SetPar(line *game.Attempt) {
	key := parKey(line.Level.File, line.Rules().Ruleset())
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if _, known := l.pars[key]; !known {
		l.pars[key], l.parsChanged = line.Score(), true
	}
}

func lineName(key uint64) string {
	return fmt.Sprintf("%s/%016x%s", linesFolder, key, replay.Extension)
}

// Keep holds line under key, which stands for all that was asked of the search, in place of any other.
func (l *Lines) Keep(key uint64, line *game.Attempt) {
	run := line.Recording(time.Unix(0, 0))
	run.LevelSource = ""
	data := run.Marshal()
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.unsaved[lineName(key)] = data
}

// Find returns the line under key, played to its finish on level, or nil if there is none that does. It uses the store, so it belongs in a job.
func (l *Lines) Find(key uint64, level *levels.Level, monitor slow.Monitor) *game.Attempt {
	l.mutex.Lock()
	data := l.unsaved[lineName(key)]
	l.mutex.Unlock()
	if data == nil {
		data, _ = store.Peek(l.store, lineName(key))
	}
	run, err := replay.Unmarshal(data)
	if err != nil {
		return nil
	}
	line, err := game.PlayBack(run, level, monitor)
	if err != nil || !line.Result().Scored {
		return nil
	}
	line.Aids.Bot = true
	return line
}

// Save implements [store.Saver]. Another window's pars stay.
func (l *Lines) Save() (fault error) {
	l.mutex.Lock()
	pars, changed, unsaved := maps.Clone(l.pars), l.parsChanged, maps.Clone(l.unsaved)
	l.parsChanged = false
	l.mutex.Unlock()
	if changed {
		fault = store.Update(l.store, parsName, func(old []byte) ([]byte, error) {
			all := maps.Clone(pars)
			maps.Copy(all, readPars(old))
			return json.Marshal(all)
		})
		l.mutex.Lock()
		l.parsChanged = l.parsChanged || fault != nil
		l.mutex.Unlock()
	}
	for name, data := range unsaved {
		err := store.Set(l.store, name, data)
		fault = store.Gravest(fault, err)
		l.mutex.Lock()
		if err == nil && store.Same(l.unsaved[name], data) {
			delete(l.unsaved, name)
		}
		l.mutex.Unlock()
	}
	if fault != nil {
		return fmt.Errorf("the line is not saved: %w", fault)
	}
	return nil
}
