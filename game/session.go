package game

import (
	"cmp"
	"math"

	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

const (
	// LeadInSeconds is how much of a recording plays before a hand-over.
	LeadInSeconds = 0.5
	// rewindMargin is how long before the take-off a rewind hands over.
	rewindMargin = 0.2
	// mostDropped is the share of its ticks that a run may drop and still count.
	mostDropped = 0.05
	// turnToBegin is more degrees than a resting hand drifts.
	turnToBegin = 10
)

// Terms are the conditions that a player has chosen for a level.
type Terms struct {
	Rules   movement.Rules
	Assists levels.Set[levels.Assist] // on top of the level's own
	Pace    float64                   // 1, or less for slow motion
	Spot    levels.Spot
}

// TermsOf returns level's own terms, with the rules base for whatever it leaves open.
func TermsOf(level *levels.Level, base movement.Rules) Terms {
	return Terms{Rules: level.Rules(base), Pace: 1, Spot: level.Spots[0]}
}

// A Session is a player at a level, attempt after attempt.
type Session struct {
	Level *levels.Level

	terms         Terms
	ghost         *Ghost
	attempt       *Attempt
	previous      *Attempt // the last one that got under way, or nil
	saved         *Attempt // saved by the player, or nil
	assistant     bot.Assistant
	held          control.Keys // on the tick before
	copiedStart   *Attempt     // whose start is used in place of the spot, or nil
	opening       *opening     // used in place of the spot, or nil
	waitingForKey bool         // the opening's lead-in has yet to begin
	resumed       bool         // the attempt began in mid-play, and so waits for nothing
	leadInEnd     int          // the tick at which a lead-in hands over

	dropped, longestDrop int
}

// NewSession puts a player at level, on terms.
func NewSession(level *levels.Level, terms Terms) *Session {
	s := &Session{Level: level, terms: terms}
	s.Restart()
	return s
}

// Attempt returns the attempt in progress.
func (s *Session) Attempt() *Attempt { return s.attempt }

// Latest returns the attempt in progress, or the one before if this has not
// begun. It returns nil if none has.
func (s *Session) Latest() *Attempt {
	if s.Waiting() {
		return s.previous
	}
	return s.attempt
}

// Ghost returns the ghost being raced, or nil.
func (s *Session) Ghost() *Ghost { return s.ghost }

// Race sets the ghost to race. With nil there is none.
func (s *Session) Race(ghost *Ghost) {
	s.ghost = ghost
	if ghost != nil {
		ghost.rejoin(s.attempt)
	}
}

// Terms returns the present terms.
func (s *Session) Terms() Terms { return s.terms }

// Waiting reports whether the clock waits for the player's first key.
func (s *Session) Waiting() bool {
	return s.waitingForKey || s.attempt.Len() == 0 && s.attempt.forgotten == 0
}

// BeginsByTurning reports whether a turn starts the clock too, as the keys are done for the player.
func (s *Session) BeginsByTurning() bool { return s.Assists().Has(levels.AutoKeys) }

// LeadIn returns the seconds left of a lead-in, or 0 if the player has control.
func (s *Session) LeadIn() float64 {
	if s.waitingForKey {
		return 0
	}
	return float64(max(0, s.leadInEnd-s.attempt.Tick())) * s.terms.Rules.TickSeconds()
}

// TicksPerSecond returns the rate for the loop. Slow motion runs fewer ticks,
// never shorter ones.
func (s *Session) TicksPerSecond() int {
	return max(1, int(float64(s.terms.Rules.TicksPerSecond())*s.terms.Pace+0.5))
}

// Yaw returns where the attempt has the player looking.
func (s *Session) Yaw() float64 { return s.attempt.Last().Yaw() }

// Restart begins a new attempt. The level's start stands in for a spot on a map that fails
// [levels.Level.CheckSpot].
func (s *Session) Restart() {
	if s.opening != nil {
		ended := s.attempt.Outcome() != judge.Playing
		s.beginOpening()
		s.waitingForKey = ended && s.leadInEnd > 0 // so that the lead-in does not loop while the player is away
		return
	}
	ruleset, spot := s.terms.Rules.Ruleset(), s.terms.Spot
	if s.Level.Map != nil && s.Level.CheckSpot(ruleset, spot) != nil {
		spot = s.Level.Spots[0]
	}
	start, yaw := s.Level.Spawn(ruleset, spot), spot.Yaw
	if s.copiedStart != nil {
		start, yaw = s.copiedStart.run.Start, s.copiedStart.Pose(0).Yaw
	}
	s.begin(NewAttempt(s.Level, s.terms.Rules, start, yaw))
	s.attempt.Aids.Practice = s.Level.IsRetired() || !startsFairly(s.attempt)
}

// StartAt restarts from spot, and ends any [Session.StartLike] or [Session.TakeOverAt].
func (s *Session) StartAt(spot levels.Spot) {
	s.terms.Spot, s.copiedStart, s.opening = spot, nil, nil
	s.Restart()
}

// StartLike restarts where and how other, an attempt at this level, began: under its rules, at full
// speed and with no assists. So does each later restart, until the spot or the ruleset is changed.
func (s *Session) StartLike(other *Attempt) {
	s.terms, s.copiedStart, s.opening = Terms{Rules: *other.Rules(), Pace: 1, Spot: s.Level.Spots[0]}, other, nil
	s.Restart()
}

func (s *Session) begin(a *Attempt) {
	if s.attempt != nil && !s.Waiting() {
		s.previous = s.attempt
	}
	s.attempt, s.leadInEnd, s.dropped, s.longestDrop = a, 0, 0, 0
	s.assistant, s.held, s.resumed, s.waitingForKey = bot.Assistant{}, control.KeysOf(a.Last().Command), false, false
	s.Race(s.ghost)
}

// SetTerms changes the terms. Assists and pace change at once. In free play so
// do the physics, and the player carries on from where they are; another ruleset
// or spot, or any change of physics elsewhere, restarts.
func (s *Session) SetTerms(terms Terms) {
	old := s.terms
	s.terms = terms
	switch {
	case terms.Rules == old.Rules && terms.Spot == old.Spot:
	case terms.Rules.Ruleset() == old.Rules.Ruleset() && terms.Spot == old.Spot && s.Level.Kind == levels.FreePlay:
		moving := !s.Waiting() || s.resumed
		s.begin(NewAttempt(s.Level, terms.Rules, s.attempt.State(), s.Yaw()))
		s.resumed = moving
	default:
		if terms.Spot != old.Spot || terms.Rules.Ruleset() != old.Rules.Ruleset() {
			s.copiedStart, s.opening = nil, nil
		}
		if s.opening != nil && s.opening.run != nil { // a run plays only under its own rules
			s.opening = nil
		}
		s.Restart()
	}
}

// SwitchTo restarts on terms at level, which is the same level in another ruleset. [Session.Latest]
// still returns the attempt before.
func (s *Session) SwitchTo(level *levels.Level, terms Terms) {
	s.Level, s.terms, s.saved = level, terms, nil
	s.StartAt(terms.Spot)
}

// Assists returns the assists in force, the level's own included.
func (s *Session) Assists() levels.Set[levels.Assist] {
	if s.Level.Drill != nil {
		return s.terms.Assists | s.Level.Drill.Assists
	}
	return s.terms.Assists
}

// Tick plays one tick of keys, which ask for moves, with the view along yaw. It returns the yaw to
// carry on from, which an assist, a lead-in, a teleport or a fall may have turned.
func (s *Session) Tick(moves control.Moves, keys control.Keys, yaw float64) float64 {
	a := s.attempt
	if s.Waiting() && s.BeginsByTurning() && math.Abs(movement.WrapAngle(yaw-s.Yaw())) > turnToBegin {
		keys.Forward = true
	}
	s.waitingForKey = s.waitingForKey && !keys.Moving()
	switch {
	case s.LeadIn() > 0 && a.Advance():
		yaw, s.held = s.Yaw(), control.KeysOf(a.Last().Command)
	case a.Outcome() != judge.Playing || s.Waiting() && !keys.Moving() && !s.resumed:
		return yaw
	default:
		s.leadInEnd = 0
		if s.Level.Drill != nil {
			moves = bot.Pin(moves, s.Level.Drill.Moves)
		}
		keys.Weapon = cmp.Or(keys.Weapon, a.Last().Report.Found) // as the game's client does
		s.assistant.Assists = s.Assists()
		keys, yaw = s.assistant.Help(a.Rules(), moves, &a.Last().After, keys, yaw)
		a.addAssists(s.terms.Assists)
		a.Step(moves.CommandAfter(a.Rules(), s.held, keys, yaw))
		s.held = keys
		a.Aids.SlowMotion = a.Aids.SlowMotion || s.terms.Pace < 1
		a.Aids.Slowed = float64(s.dropped-s.longestDrop) > mostDropped*float64(a.forgotten+a.Tick()+s.dropped)
		if a.samples[a.Tick()].Respawned {
			yaw = s.Yaw()
		}
		if a.Last().Report.Teleported {
			s.assistant.Teleported(yaw)
		}
	}
	if s.ghost != nil {
		s.ghost.follow(a)
	}
	return yaw
}

// Dropped notes the ticks that one slow frame cost. The longest such hitch of an attempt is
// forgiven.
func (s *Session) Dropped(ticks int) {
	if !s.Waiting() {
		s.dropped, s.longestDrop = s.dropped+ticks, max(s.longestDrop, ticks)
	}
}

// Rewind goes back to just before the latest take-off, and reports false if
// there has been no play to go back in.
func (s *Session) Rewind() bool {
	from := s.Latest()
	if from == nil || from.Rules().Ruleset() != s.terms.Rules.Ruleset() {
		return false
	}
	s.TakeOver(from, max(BeforeTakeOff(from), from.handOver))
	return true
}

// BeforeTakeOff returns a position shortly before a's latest take-off, or a second back if there
// has been none lately.
func BeforeTakeOff(a *Attempt) int {
	perSecond := 1 / a.Rules().TickSeconds()
	if takeOff, jumped := a.LatestTakeOff(); jumped {
		return max(0, takeOff+1-int(rewindMargin*perSecond))
	}
	return max(0, a.Tick()-int(perSecond))
}

// TakeOver carries on from the position tick of from, which is any attempt at this level, under its
// rules and as practice. The half second before tick plays first.
func (s *Session) TakeOver(from *Attempt, tick int) {
	a := from.Clone()
	a.Seek(tick - int(LeadInSeconds/a.Rules().TickSeconds()))
	a.Aids = replay.Aids{Assists: a.Aids.Assists, SlowMotion: a.Aids.SlowMotion, Practice: true}
	s.terms.Rules = *a.Rules()
	s.begin(a)
	s.leadInEnd = tick
}

// SaveSpot remembers this moment, and reports false if play has not begun.
func (s *Session) SaveSpot() bool {
	if s.Waiting() {
		return false
	}
	s.saved = s.attempt.Clone()
	return true
}

// LoadSpot takes over from the saved moment, and reports false if there is none.
func (s *Session) LoadSpot() bool {
	if s.saved != nil {
		s.TakeOver(s.saved, s.saved.Tick())
	}
	return s.saved != nil
}
