package career

import (
	"math"
	"slices"
	"time"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/progress"
	"wishdir/levels"
)

// shortestKept is the length, in seconds, below which an abandoned attempt is not worth the place
// of another among the latest.
const shortestKept = 1

// An Achievement is what recording an attempt found.
type Achievement struct {
	NewBest, BeatExpert, Bare bool
}

// Note adds the result of a, whose study is given, to the book, and its replay to what
// [Career.Save] writes. step is the drill's, and bare says that the instruments were off. The book
// decides what is a best; rivals.Best only breaks a tie.
func (c *Career) Note(a *game.Attempt, study coach.Study, rivals Rivals, step int, bare bool, now time.Time) Achievement {
	entry, kept := EntryOf(a, study, now)
	if !kept {
		return Achievement{}
	}
	var got Achievement
	if result := a.Result(); result.Scored && result.Counts {
		best := c.Standing(a.Level.File, a.Rules().Ruleset()).Best
		winsTie := best != nil && *best.Score == result.Score && rivals.Best != nil && outdoes(a, rivals.Best)
		got.NewBest = best == nil || game.ScoreOf(a.Level.File).Better(result.Score, *best.Score) || winsTie
		got.BeatExpert = beatsExpert(a, rivals.Expert)
		got.Bare = bare && result.Medal > levels.NoMedal
	}
	entry.Step, entry.BeatExpert, entry.Bare = step, got.BeatExpert, bare
	entry.Medal = max(entry.Medal, c.Earned(a))
	c.Book.Note(entry)

	waiting := &unsavedRun{run: a.Recording(now), recent: true}
	if got.NewBest {
		waiting.best = a.Clone()
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.unsaved = append(c.unsaved, waiting)
	return got
}

// Credit notes that rivals.Best beats rivals.Expert, if the book does not say so yet: the run may
// have ended before the expert's was worked out. It reports whether it did.
func (c *Career) Credit(rivals Rivals, now time.Time) bool {
	best := rivals.Best
	if best == nil || !beatsExpert(best, rivals.Expert) || c.Standing(best.Level.File, best.Rules().Ruleset()).BeatExpert {
		return false
	}
	c.Book.Note(progress.Entry{When: now, Level: progress.Key(best.Level.File, best.Rules().Ruleset()), Counts: true, BeatExpert: true})
	return true
}

// IsKept reports whether a has ended, or gone on for long enough to be a result.
func IsKept(a *game.Attempt) bool { return a.Outcome() != judge.Playing || a.Seconds() >= shortestKept }

// EntryOf returns a, whose study is given, as a result for the book, and false if it was given up too soon to be one.
func EntryOf(a *game.Attempt, study coach.Study, now time.Time) (progress.Entry, bool) {
	if !IsKept(a) {
		return progress.Entry{}, false
	}
	result, total := a.Result(), &a.Ledger().Closed().Total
	e := progress.Entry{
		When: now, Level: progress.Key(a.Level.File, a.Rules().Ruleset()), Print: a.Level.Fingerprint(), Identity: a.Level.IdentityIn(a.Rules().Ruleset()),
		LowerIsBest: game.ScoreOf(a.Level.File) == levels.Time, Medal: result.Medal, Counts: result.Counts,
		Possible: math.Round(total.Possible), Lost: map[string]float64{},
		Technique: study.Technique().Technique, Eased: a.Aids.SlowMotion || !a.IsStandard(),
	}
	e.Habit, e.Worth = study.Habit()
	if result.Scored {
		e.Score = &result.Score
	}
	for cause := range levels.CauseCount {
		if loss := math.Round(total.Lines[cause]); loss > 0 && ledger.Curable(cause) {
			e.Lost[cause.String()] = loss
		}
	}
	return e, true
}

// PlayedAt returns when a, which has just been made, went into book, or now if it is not there.
func PlayedAt(book *progress.Book, a *game.Attempt, now time.Time) time.Time {
	entries, key, result := book.Entries(), progress.Key(a.Level.File, a.Rules().Ruleset()), a.Result()
	for _, e := range slices.Backward(entries[max(0, len(entries)-KeptAttempts):]) {
		if !a.Aids.Bot && e.Level == key && (e.Score != nil) == result.Scored && (e.Score == nil || *e.Score == result.Score) {
			return e.When
		}
	}
	return now
}
