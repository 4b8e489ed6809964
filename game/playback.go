package game

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"wishdir/game/judge"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement/slow"
)

// Recording returns the attempt so far as a run to store or share, dated when.
func (a *Attempt) Recording(when time.Time) *replay.Run {
	run := a.run
	run.Inputs, run.Checks = a.Inputs(), run.Checks[:a.now.Tick/replay.CheckEvery]
	run.LevelID, run.LevelFingerprint, run.LevelSource = a.Level.ID, a.Level.Fingerprint(), a.Level.Source
	run.Edition = a.Level.EditionIn(run.Rules.Ruleset())
	run.Final, run.Aids, run.When = replay.Checksum(a.State()), a.Aids, when
	return run.Clone()
}

// TraceOf returns a, as far as it has been played, in the trace format. That cannot hold a return
// to a gate after a fall.
func TraceOf(a *Attempt) *replay.Trace {
	t := &replay.Trace{Name: a.Level.ID, About: a.Level.Title, Rules: a.run.Rules, Solids: a.Level.Solids, Pools: a.Level.Pools, World: a.Level.World, Start: a.run.Start}
	if a.Level.Map != nil {
		t.Map, t.Setup = a.Level.Map.Name+".bsp", a.Level.Setup()
	}
	for _, in := range a.Inputs() {
		t.Commands = append(t.Commands, in.Command(a.run.Rules.TickSeconds()))
	}
	t.States = t.Run()
	return t
}

// Open plays run through to its end, and fails if it does not play as it was recorded. It uses the
// level in catalog, or a retired one, if that is the very version that run was played on. Otherwise
// it uses run's own copy, under an ID of its own so that nothing earned there is taken for a result
// on another level, and note says so if catalog has a level of that name. If the level's map is not
// at hand, the error is a [*levels.MissingMap]. The level is under the run's own edition.
func Open(run *replay.Run, catalog *levels.Catalog, monitor slow.Monitor) (a *Attempt, note string, err error) {
	level, missing := catalog.Find(run.LevelID)
	if missing != nil || !isOnText(run, level.Under(run.Edition, run.Rules.Ruleset())) {
		if missing == nil {
			note = fmt.Sprintf("%q has changed since this run, which is shown on the level as it was. Results on that version are kept apart.", level.Title)
		}
		level = earlierLevel(run)
	}
	switch {
	case level == nil && missing != nil:
		return nil, "", fmt.Errorf("the run needs the level %q, which this wishdir does not have", run.LevelID)
	case level == nil:
		return nil, "", fmt.Errorf("the level %q has changed since this run, so it cannot be played back", run.LevelID)
	}
	loaded, err := catalog.Load(level.Under(run.Edition, run.Rules.Ruleset()), monitor.Part(0, 0))
	if err != nil {
		return nil, "", err
	}
	if a, err = PlayBack(run, loaded, monitor); err != nil {
		return nil, "", err
	}
	return a, note, nil
}

// IsOn reports whether run was played on this version of level, and under its edition.
func IsOn(run *replay.Run, level *levels.File) bool {
	return run.Edition == level.EditionIn(run.Rules.Ruleset()) && isOnText(run, level)
}

// isOnText is [IsOn] under any edition. A link to a built-in level has only the fingerprint to go by.
func isOnText(run *replay.Run, level *levels.File) bool {
	if run.LevelFingerprint != level.Fingerprint() || level.FixedRuleset && level.Ruleset != run.Rules.Ruleset() {
		return false
	}
	if run.LevelSource == "" || run.LevelSource == level.Source {
		return true
	}
	own := embeddedLevel(run)
	return own != nil && own.Identity() == level.Identity()
}

// PlayBack plays run through on level, and fails if it does not play as it was recorded.
func PlayBack(run *replay.Run, level *levels.Level, monitor slow.Monitor) (*Attempt, error) {
	yaw := level.Spots[0].Yaw
	if len(run.Inputs) > 0 {
		yaw = run.Inputs[0].Command(0).Yaw
	}
	a := NewPlayback(level, run.Rules, run.Start, yaw, physics{}, slices.Clone(run.Inputs))
	if level.Kind == levels.Jump && !run.ToPlatform {
		a.run.ToPlatform = false
		a.judgeBy(judge.OfEarlierJump(level, len(run.Inputs)))
	}
	a.Aids = run.Aids
	a.Aids.Practice = a.Aids.Practice || !startsFairly(a)
	for a.Advance() {
		if err := monitor.Report(float64(a.Tick()) / float64(a.Len())); err != nil {
			return nil, err
		}
		if n := len(a.run.Checks); a.Tick() == n*replay.CheckEvery && a.run.Checks[n-1] != run.Checks[n-1] {
			break
		}
	}
	if a.Tick() < a.Len() || replay.Checksum(a.State()) != run.Final {
		return nil, fmt.Errorf("the physics has changed since this run: by %.1f s it no longer plays as it was recorded", a.Seconds())
	}
	return a, nil
}

// sharedPrefix cannot begin the ID of a level from a file, which has no dots.
const sharedPrefix = "shared."

// IsShared reports whether id is that of a level which came inside a run or a link.
func IsShared(id string) bool { return strings.HasPrefix(id, sharedPrefix) }

// earlierLevel returns the retired level that run was played on, or else its own copy, or nil.
func earlierLevel(run *replay.Run) *levels.File {
	for _, level := range levels.Retired(run.LevelID) {
		if isOnText(run, level) {
			return level
		}
	}
	return embeddedLevel(run)
}

// embeddedLevel returns run's own copy of its level under a shared ID, or nil if it has no sound
// one.
func embeddedLevel(run *replay.Run) *levels.File {
	variants, _ := levels.Parse(run.LevelID+".toml", []byte(run.LevelSource), nil) // none, if it has faults
	for _, level := range variants {
		if level.Fingerprint() == run.LevelFingerprint && (!level.FixedRuleset || level.Ruleset == run.Rules.Ruleset()) {
			return level.WithID(SharedID(level))
		}
	}
	return nil
}

// SharedID returns the ID under which results are kept at level when that came from someone else.
// It is the same whether level came in a run or in a link.
func SharedID(level *levels.File) string {
	return fmt.Sprintf("%s%016x", sharedPrefix, level.Identity())
}
