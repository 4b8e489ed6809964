package showme

import (
	"cmp"
	"errors"
	"slices"
	"sync/atomic"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/line"
	"wishdir/game/line/explain"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A Finder answers one question, from the store if it can and otherwise by search.
type Finder struct {
	searcher
	question Question
	guide    []movement.Vec
	lines    *career.Lines

	answer    Answer // which only [Finder.Run] touches
	published atomic.Pointer[Answer]
}

// NewFinder returns a finder for q that keeps what it finds in lines. The first of guides that suits shows it the way.
func NewFinder(q Question, lines *career.Lines, guides ...*game.Attempt) *Finder {
	f := &Finder{question: q, guide: q.guideAmong(guides), lines: lines}
	f.publish(Recalling)
	return f
}

// Answer returns what is known so far, which does not change. Any goroutine may call it.
func (f *Finder) Answer() *Answer { return f.published.Load() }

func (f *Finder) publish(stage Stage) {
	f.answer.Stage = stage
	f.published.Store(new(f.answer))
}

// Run works until the answer is whole, or until it is stopped. With afresh it searches even if it has lines in store, and keeps the
// faster. It fails only if monitor stops it.
func (f *Finder) Run(afresh bool, monitor slow.Monitor) error {
	q, standard, wait := f.question, f.question.standard(), monitor.Part(0, 0)
	for style := range styleCount {
		f.answer.Lines[style].Run = f.lines.Find(q.key(style), q.level, wait)
	}
	isPar := q == standard && f.guide == nil
	searches := afresh || f.answer.Lines[Fastest].Run == nil
	if searches {
		found, err := f.seek(monitor)
		if err != nil {
			return err
		} else if isPar {
			f.setPar(found)
		}
	}
	if err := f.explain(wait); err != nil {
		return err
	}
	// The player's own guide and speeds must not bear on the medals.
	_, hasPar := f.lines.Par(q.level.File, q.rules.Ruleset())
	if career.TakesPar(q.level.File) && !hasPar && !(searches && isPar) && !f.stopped.Load() && f.answer.Fault == nil {
		f.publish(SettingMedals)
		result, err := f.search(standard.problem(), false, monitor, func(line.Result) {})
		if err != nil {
			return err
		}
		found := playOn(standard.begin(), result.Fastest, wait)
		if f.setPar(found); q == standard && f.offer(found) {
			if err := f.explain(wait); err != nil {
				return err
			}
		}
	}
	f.answer.Stopped = f.stopped.Load()
	f.publish(Done)
	return monitor.Report(1)
}

// seek searches for the question's own lines, and returns the fastest of this search, or nil.
func (f *Finder) seek(monitor slow.Monitor) (*game.Attempt, error) {
	start, problem, wait := f.question.begin(), f.question.problem(), monitor.Part(0, 0)
	problem.Guide, f.answer.Guided = f.guide, f.guide != nil
	f.publish(Searching)
	show := func(best line.Result) {
		f.answer.SoFar, f.answer.miss = playOn(start, bestOf(best), nil), best.Nearest
		f.publish(Searching)
	}
	result, err := f.search(problem, true, monitor, show)
	if errors.Is(err, line.ErrNoFinish) || errors.Is(err, line.ErrOver) {
		f.answer.Fault = err
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	show(result)
	easiest, fastest := playOn(start, result.Easiest, wait), playOn(start, result.Fastest, wait)
	if start.Level.Kind == levels.Jump && isWhole(fastest) { // no strafing is easier than none
		easiest = cmp.Or(explain.PlainRun(fastest, f.question.moves, wait), easiest)
	}
	if isWhole(easiest) {
		f.keep(Easiest, easiest)
	}
	f.offer(fastest)
	return fastest, monitor.Report(1)
}

// isWhole reports whether run, which may be nil, has finished.
func isWhole(run *game.Attempt) bool { return run != nil && run.Result().Scored }

// offer makes run, which may be nil, the fastest line if it is, and reports whether it did.
func (f *Finder) offer(run *game.Attempt) bool {
	old := f.answer.Lines[Fastest].Run
	if !isWhole(run) || old != nil && !run.Result().Beats(run.Level.File, old.Result()) {
		return false
	}
	f.keep(Fastest, run)
	return true
}

func (f *Finder) keep(style Style, run *game.Attempt) {
	f.answer.Lines[style] = Line{Run: run}
	f.lines.Keep(f.question.key(style), run)
}

// setPar gives the level its medals by run, which may be nil, unless the search was cut short.
func (f *Finder) setPar(run *game.Attempt) {
	if isWhole(run) && !f.stopped.Load() && career.TakesPar(run.Level.File) {
		f.lines.SetPar(run)
	}
}

// explain words the lines, and plays them to find what they ask. Each is shown as soon as it has its sentence.
func (f *Finder) explain(monitor slow.Monitor) (err error) {
	lines := &f.answer.Lines
	var runs []*game.Attempt
	for style := range lines {
		if l := &lines[style]; l.Run != nil {
			if l.How, err = explain.How(l.Run, monitor); err != nil {
				return err
			}
			runs = append(runs, l.Run)
		}
	}
	if len(runs) == 0 {
		return nil
	}
	f.publish(Trying)
	asks, err := explain.AsksOf(runs, f.question.moves, monitor)
	if err != nil {
		return err
	}
	for style := range lines {
		if i := slices.Index(runs, lines[style].Run); i >= 0 {
			lines[style].Facts = asks[i].Facts()
		}
	}
	f.answer.SoFar = cmp.Or(lines[Fastest].Run, f.answer.SoFar)
	return nil
}
