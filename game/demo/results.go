package demo

import (
	"encoding/binary"
	"hash/fnv"
	"strings"

	"wishdir/game"
	"wishdir/game/progress"
)

// Results returns the figures of a as results for the book: one for about every drill's length of
// plain hops, so that a match weighs more than a single run. There are none if there is too little
// to judge, or a is not from a demo.
func Results(a *game.Attempt) (results []progress.Entry) {
	const hopsEach, mostResults = 8, 8
	t := TrackOf(a)
	if t == nil {
		return nil
	}
	judged, from := t.PlainHops(), 0
	if len(t.TimedRuns) > 0 { // what is done between timed runs is no habit
		judged = nil
		for _, run := range t.Runs {
			judged = append(judged, t.PlainHopsIn(run)...)
		}
	}
	if len(judged) < leastJudged {
		return nil
	}
	parts := min(max(len(judged)/hopsEach, 1), mostResults)
	for i := range parts {
		hops := judged[len(judged)*i/parts : len(judged)*(i+1)/parts]
		to := min(hops[len(hops)-1].To, a.Tick())
		s := t.observe(a, hops, from, to).Study(a.GaugeTerms)
		e := progress.Entry{Level: progress.Key(a.Level.File, a.Rules().Ruleset()), Print: t.Fingerprint(), Technique: s.Technique().Technique}
		e.Habit, e.Worth = s.Habit()
		results, from = append(results, e), to
	}
	return results
}

// IsResult reports whether e came from a demo.
func IsResult(e *progress.Entry) bool { return strings.HasPrefix(e.Level, LevelID+".") }

// Is reports whether t and other are of the same player in the same file.
func (t *Track) Is(other *Track) bool { return t.Fingerprint() == other.Fingerprint() }

// Fingerprint tells this player of this demo from all others.
func (t *Track) Fingerprint() uint64 {
	hash := fnv.New64a()
	hash.Write(binary.LittleEndian.AppendUint64([]byte{byte(t.File.Players[t.Player].Slot)}, t.File.hash))
	return hash.Sum64()
}
