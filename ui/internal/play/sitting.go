package play

import (
	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/practice"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/shell"
)

// A sitting is a player at one level, from one attempt to the next: the session, the lesson or
// the set, and the rivals. It records each attempt, and draws nothing.
type sitting struct {
	env      *shell.Env
	follower follower
	level    *levels.Level
	session  *game.Session
	lesson   practice.Lesson
	set      *activeSet // nil for single attempts
	ghosts   ghosts
	shown    shownLine
	// leftRules holds the physics of each ruleset that has been left for another.
	leftRules map[movement.Ruleset]movement.Rules

	usedInstruments bool // instruments have been on in this attempt
	recorded        *game.Attempt
	studied         studyMemo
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
	s := &sitting{env: env, follower: follower, level: level, lesson: practice.Begin(env.Career, level.File), leftRules: map[movement.Ruleset]movement.Rules{}}
	s.session = game.NewSession(level, s.lesson.Terms(game.TermsOf(level, env.Config.Physics[env.Config.Ruleset])))
	return s
}

// study returns the study of a. It is cached, since the record, the advice and the report all need it.
func (s *sitting) study(a *game.Attempt) coach.Study {
	if s.studied.attempt != a || s.studied.tick != a.Tick() {
		s.studied = studyMemo{a, a.Tick(), coach.StudyOf(a)}
	}
	return s.studied.study
}

// begin is called whenever the session has a new attempt.
func (s *sitting) begin() {
	s.usedInstruments = false
	s.dropLineUnlessItFits()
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
			s.findRivals()
		}
		s.begin()
	}
	s.follower.changed()
}

func (s *sitting) rewind() {
	before := s.Attempt()
	if !s.refusesRewind() && s.session.Rewind() {
		s.continuedFrom(before)
	}
}

func (s *sitting) loadSpot() {
	before := s.Attempt()
	switch {
	case s.refusesRewind():
	case s.session.LoadSpot():
		s.continuedFrom(before)
	default:
		s.env.Toasts.Inform(s.env.Keys.Fill("No spot is saved: {save_spot} saves one while you move."))
	}
}

// continuedFrom is called when a rewind, a loaded spot or a take-over has replaced the attempt from.
// That is not recorded if it was practice: each try would push a real run off the shelf.
func (s *sitting) continuedFrom(from *game.Attempt) {
	if !from.Aids.Practice {
		s.keep(from)
	}
	s.lesson.Failure = nil
	s.begin()
}

func (s *sitting) record() career.Achievement { return s.keep(s.Attempt()) }

// keep records a, unless it is empty or recorded already.
func (s *sitting) keep(a *game.Attempt) career.Achievement {
	if a == s.recorded || a.Tick() == 0 {
		return career.Achievement{}
	}
	s.recorded = a
	got := s.env.Career.Note(a, s.study(a), s.ghosts.rivals, s.lesson.Step, !s.usedInstruments, s.env.Today())
	s.env.Save(s.env.Career)
	s.follower.kept(a, s.countInSet(a))
	if got.NewBest {
		s.ghosts.rivals.Best = a.Clone()
		s.applyGhost()
	}
	return got
}

// Park stores the attempt in progress, in case the page never comes back.
func (s *sitting) Park() {
	if a := s.Attempt(); a != s.recorded && a.Tick() > 0 {
		s.env.Career.Park(a, s.lesson.Step, !s.usedInstruments, s.env.Today())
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

func (s *sitting) standing() career.Standing {
	return s.env.Career.Standing(s.level.File, s.ruleset())
}

// setStep begins step of the drill afresh. For led, see [practice.Lesson.Led].
func (s *sitting) setStep(step int, led bool) {
	s.record()
	s.lesson = practice.Lesson{Level: s.level.File, Step: step, Led: led, ReturnTo: s.lesson.ReturnTo}
	s.session.SetTerms(s.lesson.Terms(s.session.Terms()))
	s.restart()
}

// Attempt returns the attempt in progress.
func (s *sitting) Attempt() *game.Attempt { return s.session.Attempt() }

func (s *sitting) ruleset() movement.Ruleset { return s.Attempt().Rules().Ruleset() }

func (s *sitting) startAt(spot levels.Spot) {
	s.record()
	s.session.StartAt(spot)
	s.lesson.Failure = nil
	s.begin()
}

// termsIn returns the present terms with the physics of level in ruleset, as the player last left those.
func (s *sitting) termsIn(level *levels.Level, ruleset movement.Ruleset) game.Terms {
	terms := s.session.Terms()
	s.leftRules[s.ruleset()] = terms.Rules
	var visited bool
	if terms.Rules, visited = s.leftRules[ruleset]; !visited {
		terms.Rules = level.Rules(s.env.Config.Physics[ruleset])
	}
	return terms
}

// switchTo carries the spot, the chosen gear, the assists and the pace over to level, which is the present one in another ruleset, or
// another race on its map. That has its own start.
func (s *sitting) switchTo(level *levels.Level) {
	s.record()
	terms := s.termsIn(level, level.Ruleset)
	if terms.Spot == s.withChosenGear(s.level.Spots[0]) || level.Title != s.level.Title {
		terms.Spot = s.withChosenGear(level.Spots[0])
	}
	s.level, s.lesson = level, practice.Begin(s.env.Career, level.File)
	s.follower.switched()
	s.session.SwitchTo(level, terms)
	s.findRivals()
	s.begin()
}
