package game

import (
	"fmt"
	"time"

	"wishdir/game/replay"
	"wishdir/levels"
)

// Recording returns the attempt so far, as a run of its own.
func (a *Attempt) Recording(when time.Time) *replay.Run {
	run := a.run
	run.Inputs, run.Checks = a.Inputs(), run.Checks[:a.now.tick/replay.CheckEvery]
	run.LevelID, run.LevelPrint, run.LevelSource = a.Level.ID, a.Level.Fingerprint(), a.Level.Source
	run.Final, run.Aids, run.When = replay.Checksum(a.State()), a.Aids, when
	return run.Clone()
}

// Trace returns the attempt so far in the trace format, which cannot hold a
// return to a gate after a fall.
func (a *Attempt) Trace() *replay.Trace {
	t := &replay.Trace{Name: a.Level.ID, About: a.Level.Title, Rules: a.run.Rules, Solids: a.Level.Solids, World: a.Level.World, Start: a.run.Start}
	for _, in := range a.Inputs() {
		t.Commands = append(t.Commands, in.Command(a.run.Rules.TickSeconds()))
	}
	t.States = t.Run()
	return t
}

// Open plays a run through to its end, and fails if it does not play as it was
// recorded. If the catalog's level has changed since, it uses the run's own copy
// and says so in a note.
func Open(run *replay.Run, catalog *levels.Catalog) (a *Attempt, note string, err error) {
	level, missing := catalog.Find(run.LevelID)
	if missing != nil || level.Fingerprint() != run.LevelPrint {
		if missing == nil {
			note = fmt.Sprintf("%q has changed since this run, which is shown on the level as it was.", level.Title)
		}
		if level = embeddedLevel(run); level == nil && missing != nil {
			return nil, "", fmt.Errorf("the run needs the level %q, which this wishdir does not have", run.LevelID)
		} else if level == nil {
			return nil, "", fmt.Errorf("the level %q has changed since this run, so it cannot be played back", run.LevelID)
		}
	}
	yaw := level.Spots[0].Yaw
	if len(run.Inputs) > 0 {
		yaw = run.Inputs[0].Command(0).Yaw
	}
	a = NewAttempt(level, run.Rules, run.Start, yaw)
	a.Aids, a.run.Inputs = run.Aids, run.Clone().Inputs
	a.Aids.Practice = a.Aids.Practice || !level.IsFreePlay() && run.Start != level.Spawn(run.Rules.Ruleset(), level.Spots[0])
	for a.Advance() {
		if n := len(a.run.Checks); a.Tick() == n*replay.CheckEvery && a.run.Checks[n-1] != run.Checks[n-1] {
			break
		}
	}
	if a.Tick() < a.Len() || replay.Checksum(a.State()) != run.Final {
		return nil, "", fmt.Errorf("the physics has changed since this run: by %.1f s it no longer plays as it was recorded", a.Seconds())
	}
	return a, note, nil
}

func embeddedLevel(run *replay.Run) *levels.Level {
	variants, _ := levels.Parse(run.LevelID+".toml", []byte(run.LevelSource)) // none, if it has faults
	for _, level := range variants {
		if level.Fingerprint() == run.LevelPrint && (!level.FixedRuleset || level.Ruleset == run.Rules.Ruleset()) {
			level.ID = run.LevelID
			return level
		}
	}
	return nil
}
