package play

import (
	"cmp"
	"math"
	"strings"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/runview"
	"wishdir/ui/internal/scene"
	"wishdir/ui/internal/widget"
)

// A hud draws a sitting: its scene, and the words round the edge. Those are put together when they
// change, so that drawing them allocates nothing.
type hud struct {
	*sitting
	scene    *scene.Scene
	poses    [4]game.Pose // the latest ticks, newest first
	hidden   bool         // the instruments are switched off for now
	showsAll bool         // every instrument is on, whatever the drill and the settings say
	// demoRules are those of the demo that was last taken over.
	demoRules movement.Rules

	place, goal string // for the card at the top left
	rules, aids string
	keys        string
	offer       string // of an easier way
	earned      levels.Medal

	opening, failure footCard
	jump             jumpHUD

	fall   string  // how the latest fall to a checkpoint came about
	fallAt float64 // on the attempt's clock

	split, splitGap string // at the latest checkpoint
	splitLate       bool
	splitAt         float64

	// weapons are those that keys names. armedAt is when the first was picked up, on the attempt's clock.
	weapons movement.WeaponSet
	armedAt float64
	// armings counts those pickups in this sitting, and is past mostHints once the player has fired.
	armings int
}

func (h *hud) begun() {
	h.split, h.fall, h.jump.made, h.armedAt = "", "", footCard{}, math.Inf(-1)
	h.describe()
}

func (h *hud) describe() {
	terms := h.session.Terms()
	h.place, h.goal = strings.ToUpper(placeOf(h.env.Career.Catalog, h.level)), h.env.Keys.Fill(goalOf(h.level))+describeHoldFire(h.level.File)+describeToBeat(h.level.File)
	if h.level.Kind == levels.Timed || h.level.IsCourse() {
		if best := h.standing().Best; best != nil {
			h.place += " · best " + game.FormatScoreAt(h.level.File, *best.Score)
		}
	}
	h.rules = runview.DescribeRules(&terms.Rules, h.Attempt().IsStandard() || h.session.HasOpening() && terms.Rules == h.demoRules)
	if h.Attempt().Start().Haste {
		h.rules += " · haste"
	}
	aids := h.Attempt().Aids
	aids.Assists, aids.SlowMotion = aids.Assists|h.session.Assists(), aids.SlowMotion || terms.Pace < 1
	h.aids = practice.DescribeAids(aids)
	h.weapons = h.Attempt().State().Weapons
	h.keys = h.env.Keys.Fill(describeKeys(h.weapons))
	h.earned = h.standing().Medal
	if h.level.Drill != nil {
		if drill := h.level.Drill; h.earned == levels.NoMedal && drill.Score != levels.Time && practice.IsGentle(h.env.Career.Catalog, h.level.File) {
			h.goal += " To pass: " + game.FormatScoreAt(h.level.File, drill.Marks[0]) + "."
		}
		if h.offer = ""; h.set == nil {
			h.offer = h.lesson.DescribeRemedy()
		}
		if !h.lesson.Read {
			h.opening = h.lessonCard()
		}
	}
	if h.level.Kind == levels.Jump {
		h.describeJump()
	}
	if step := h.lesson.DescribeLineStep(terms); step != "" && h.set == nil {
		h.goal = strings.TrimSuffix(h.goal, ".") + ". " + step
	}
	if h.set != nil {
		h.place, h.opening = strings.ToUpper(h.set.Place()), h.setCard()
		h.keys = h.env.Keys.Fill("{restart} give up the attempt · {pause} menu")
	}
	if h.lesson.Failure != nil {
		h.failure = h.failureCard(h.lesson.Failure)
	}
}

// drawScene draws the sitting as it was behind ticks before the latest.
func (h *hud) drawScene(c *paint.Canvas, area paint.Rect, behind float64) {
	whole, part := math.Modf(behind)
	s := h.scene
	s.Attempt, s.Ghost, s.Instruments, s.Hint = h.Attempt(), h.session.Ghost(), h.instruments(), h.hint()
	s.HintFirst, s.Line = h.session.LeadIn() > 0, h.lineOnGround()
	if missed := coach.MissedGate(s.Attempt); missed != "" {
		s.Hint, s.HintFirst = missed, true
	}
	if hint := h.foundWeaponHint(); hint != "" {
		s.Hint, s.HintFirst = hint, true
	}
	fell := h.fall != "" && s.Attempt.Seconds()-h.fallAt < runview.FallSeconds*h.session.Terms().Pace
	if fell {
		s.Hint, s.HintFirst = "", true // the fall takes the cue's place
	}
	s.Pose, s.Behind = h.poses[int(whole)].Lerp(h.poses[int(whole)+1], part), behind

	left, middle, right := instrument.Columns(area)
	goal := left.CutTop(runview.GoalHeight(c, left.W, h.goal, h.level), 0)
	if card := h.card(&c.Theme); card == nil {
		s.Card = paint.Rect{}
		s.Draw(c, area, h.env.Elapsed, goal.H, 78)
	} else { // it takes the place of the cue, and of every panel but the one to aim by
		layout := card.layout(c)
		s.Hint, s.HintFirst, s.Card = "", true, layout.place
		s.Instruments &^= levels.SetOf(levels.KeysHeld, levels.AngleStrip).With(levels.Speedometer, layout.hidesSpeed)
		s.Draw(c, area, h.env.Elapsed, goal.H, 78)
		card.draw(c, layout)
	}
	if fell {
		middle.CutTop(area.At(0, playerDown).Y+belowHop-middle.Y, 0)
		instrument.DrawPill(c, middle, c.Theme.Loss, h.fall)
	}
	runview.DrawGoalPanel(c, goal, s, area)
	runview.DrawGoal(c, goal, h.place, h.goal, s.Attempt, h.earned)
	if h.level.Kind == levels.Jump {
		drawSuccess(c, goal, h.jump.success)
	}
	if h.split != "" && h.env.Now-h.splitAt < 2.5 && right.W > 0 {
		runview.DrawStatus(c, right, "", "", h.aids, s.Ghost)
		h.drawSplit(c, right)
	} else {
		runview.DrawStatus(c, right, h.rules, h.keys, h.aids, s.Ghost)
	}
}

// startsAtSpeed reports whether the start has speed that would be lost on foot.
func (h *hud) startsAtSpeed() bool {
	spot := h.session.Terms().Spot
	return spot.Speed > 0 && !spot.Airborne
}

// howToBegin says which key starts the clock.
func (h *hud) howToBegin() string {
	switch {
	case h.session.BeginsByTurning():
		return "turn with {turn} to begin"
	case h.startsAtSpeed():
		return "you start at speed: {jump} begins"
	}
	return "move to begin"
}

// hint returns what to say while the coach has no cue.
func (h *hud) hint() string {
	switch {
	case h.session.LeadIn() > 0:
		return "get ready…"
	case h.session.Waiting() && h.offer != "":
		return h.offer
	case h.session.Waiting() && h.session.HasOpening():
		return "move to begin"
	case h.session.Waiting() && h.level.Drill != nil && h.session.BeginsByTurning():
		return h.howToBegin()
	case h.session.Waiting() && h.level.Drill != nil:
		return cmp.Or(h.level.Gates[0].Hint, h.howToBegin())
	case h.level.Drill == nil && h.session.Waiting() && (h.startsAtSpeed() || h.level.Kind == levels.Jump):
		return h.howToBegin()
	case h.level.Drill == nil && h.session.Waiting() && h.Attempt().Start().Weapon != movement.NoWeapon && h.Attempt().Start().Reload == 0:
		return howToFire(h.Attempt().Start().Weapon)
	case h.level.Drill == nil && h.session.Waiting() && h.session.Latest() == nil:
		return "run with {forward}, jump with {jump}, then hold {left} and turn left"
	case h.instruments().Has(levels.Cues):
		return coach.GateHint(h.Attempt())
	}
	return ""
}

// follow takes in pose, which is the player's after a tick.
func (h *hud) follow(pose game.Pose) {
	copy(h.poses[1:], h.poses[:])
	h.poses[0] = pose
}

// snapTo shows the player at pose, with no easing from where they were.
func (h *hud) snapTo(pose game.Pose) {
	for i := range h.poses {
		h.poses[i] = pose
	}
	h.scene.Camera.Cut()
	h.scene.RaiseCut = 0
}

// instruments returns those that are on. A drill shows only what it teaches.
func (h *hud) instruments() levels.Set[levels.Instrument] {
	switch {
	case h.showsAll:
		return levels.AllInstruments
	case h.hidden:
		return 0
	}
	return h.lesson.Instruments(h.env.Config.Instruments, h.ruleset())
}

// drawBackdrop draws the level, still and dimmed.
func (h *hud) drawBackdrop(f *widget.Form) {
	opacity := f.Opacity
	f.Opacity = 1
	h.scene.Attempt, h.scene.Pose, h.scene.Instruments, h.scene.Ghost = h.Attempt(), h.poses[0], 0, nil
	h.scene.DrawWorld(f.Canvas, f.Bounds(), 0)
	f.Fill(f.Bounds(), f.Theme.Void.Fade(0.6))
	f.Opacity = opacity
}
