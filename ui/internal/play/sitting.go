package play

import (
	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/judge"
	"wishdir/game/practice"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A sitting is a player at one level, from one attempt to the next: the session, the lesson or
// the set, and the rivals. It records each attempt, and draws nothing.
type sitting struct {
	env      *shell.Env
	follower follower
	level    *levels.Level
	session  *game.Session
	lesson   practice.Lesson
	set      *setUnderWay // nil for single attempts
	ghosts   ghosts
	// tuned holds the physics of each ruleset that has been left for another.
	tuned map[movement.Ruleset]movement.Rules

	helped   bool // instruments have been on in this attempt
	recorded *game.Attempt
	studied  studyMemo
}

// A follower is told what happens in a sitting.
type follower interface {
	// begun is called for each new attempt, and changed when its terms have changed.
	begun()
	changed()
	// kept is called when a has been recorded. entry is its result in the set, or nil.
	kept(a *game.Attempt, entry *progress.Entry)
	// switched is called when the level has become that of another ruleset.
	switched()
}

// A studyMemo holds the study of one attempt at one position.
type studyMemo struct {
	attempt *game.Attempt
	tick    int
	study   coach.Study
}

func newSitting(env *shell.Env, level *levels.Level, follower follower) *sitting {
	s := &sitting{env: env, follower: follower, level: level, lesson: practice.Begin(env.Career, level.File), tuned: map[movement.Ruleset]movement.Rules{}}
	s.session = game.NewSession(level, s.lesson.Terms(game.TermsOf(level, env.Config.Physics[env.Config.Ruleset])))
	return s
}

// study goes through a only once for its record, its advice and its report.
func (s *sitting) study(a *game.Attempt) coach.Study {
	if s.studied.attempt != a || s.studied.tick != a.Tick() {
		s.studied = studyMemo{a, a.Tick(), coach.StudyOf(a)}
	}
	return s.studied.study
}

// begin is called whenever the session has a new attempt.
func (s *sitting) begin() {
	s.helped = false
	s.follower.begun()
}

func (s *sitting) restart() {
	s.record()
	s.session.Restart()
	s.lesson.Failure = nil
	s.begin()
}

// setTerms changes the terms, which may or may not begin a new attempt.
func (s *sitting) setTerms(terms game.Terms) {
	before, rules := s.Attempt(), s.session.Terms().Rules
	s.session.SetTerms(terms)
	if s.Attempt() != before {
		s.keep(before)
		if terms.Rules != rules {
			s.seekRivals()
		}
		s.begin()
	}
	s.follower.changed()
}

func (s *sitting) rewind() {
	before := s.Attempt()
	if !s.isWhole() && s.session.Rewind() {
		s.tookOver(before)
	}
}

func (s *sitting) loadSpot() {
	before := s.Attempt()
	switch {
	case s.isWhole():
	case s.session.LoadSpot():
		s.tookOver(before)
	default:
		s.env.Toasts.Inform(s.env.Keys.Fill("No spot is saved: {save_spot} saves one while you move."))
	}
}

// tookOver follows a jump in time. Practice that is rewound again is not kept:
// each try would push a real run off the shelf.
func (s *sitting) tookOver(from *game.Attempt) {
	if !from.Aids.Practice {
		s.keep(from)
	}
	s.lesson.Failure = nil
	s.begin()
}

func (s *sitting) record() career.Achievement { return s.keep(s.Attempt()) }

// keep records an attempt, once.
func (s *sitting) keep(a *game.Attempt) career.Achievement {
	if a == s.recorded || a.Tick() == 0 {
		return career.Achievement{}
	}
	s.recorded = a
	got := s.env.Career.Note(a, s.study(a), s.ghosts.rivals, s.lesson.Step, !s.helped, s.env.Today())
	s.env.Save(s.env.Career.Save)
	s.follower.kept(a, s.countInSet(a))
	if got.NewBest {
		s.ghosts.rivals.Best = a.Clone()
		s.race()
	}
	return got
}

// Park stores the attempt in progress, in case the page never comes back.
func (s *sitting) Park() {
	if a := s.Attempt(); a != s.recorded && a.Tick() > 0 {
		s.env.Career.Park(a, s.lesson.Step, !s.helped, s.env.Today())
	}
}

// Unpark carries on after [sitting.Park]. An attempt that another page has recorded
// meanwhile is over, or it would count twice.
func (s *sitting) Unpark() {
	recorded, err := s.env.Career.Unpark()
	if s.env.Toasts.Fault(err); recorded {
		s.recorded = s.Attempt()
		s.restart()
		s.env.Toasts.Inform("The game was opened in another tab, which ended this attempt and saved it.")
	}
}

// ended shows the results. After a failure, or in a set, it starts again at once.
func (p *Screen) ended(in *widget.Input) {
	a := p.Attempt()
	rival := p.ghosts.rivals.Best
	before := p.standing()
	triumph := practice.TriumphOf(a, p.record(), before)
	p.session.Restart()
	p.begin()
	p.input.Resume(p.env.Mouse.Total(), in.Down) // keys still held must not start the next run
	failed := a.Outcome() != judge.Finished && a.Result().Medal == levels.NoMedal
	if cue, sounds := cueFor(a, triumph); sounds && !failed {
		p.env.Sound.Play(cue)
	}
	if p.set != nil {
		p.carryOnSet()
		return
	}
	advice := p.lesson.Judge(p.env.Career, a, p.study(a))
	p.hud.describe()
	if !failed && p.level.Kind == levels.Jump && p.level.Drill == nil {
		p.hud.madeJump(a, triumph)
	} else if !failed {
		p.showResults(a, rival, triumph, advice)
	}
}

func (s *sitting) standing() progress.Standing {
	return s.env.Career.Standing(s.level.File, s.ruleset())
}

// setStep begins a step of the drill afresh. For led, see [practice.Lesson].
func (s *sitting) setStep(step int, led bool) {
	s.record()
	s.lesson = practice.Lesson{Level: s.level.File, Step: step, Led: led}
	s.session.SetTerms(s.lesson.Terms(s.session.Terms()))
	s.restart()
}

// choose plays what has been chosen, and closes any menu over it.
func (p *Screen) choose(choice practice.Choice) {
	switch choice.Kind {
	case practice.Again:
		p.restart()
	case practice.ToStep:
		p.setStep(choice.Step, true)
	case practice.Skip:
		p.setStep(choice.Step, false)
	case practice.ForMedal:
		p.setTerms(game.TermsOf(p.level, p.ruleset().Rules()))
		p.setStep(choice.Step, true)
	case practice.ToLevel:
		p.env.LoadLevel(choice.Level, func(level *levels.Level) { open(p.env, level, true) })
		return
	case practice.Demonstration:
		p.lesson.Watched()
		p.watchExpert()
		return
	case practice.Slower:
		p.session.SetTerms(p.lesson.Slow(p.session.Terms()))
		p.restart()
	}
	if p.env.Screens.Top() != shell.Screen(p) {
		p.env.Screens.PopTo(p)
	}
}

// next answers the Next key.
func (p *Screen) next() {
	if p.set != nil {
		return
	}
	if choice, offered := p.lesson.Offer(); offered {
		p.choose(choice)
	} else if p.lesson.Read || p.level.Drill == nil { // a new step has no run to report on
		p.reportLatest()
	}
}

func (p *Screen) reportLatest() {
	if latest := p.session.Latest(); latest != nil {
		p.showResults(latest, p.ghosts.rivals.Best, practice.Triumph{}, p.lesson.Advice(p.env.Career, latest, p.study(latest)))
	}
}
