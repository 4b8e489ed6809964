package play

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/overlay"
	"wishdir/ui/internal/paint"
)

// A hud holds the words round the edge of play. They are put together when they
// change, so that drawing them allocates nothing.
type hud struct {
	place, goal string // for the card at the top left
	rules, aids string
	keys        string
	earned      levels.Medal

	lesson, failure footCard
	jump            jumpHUD

	fall   string  // how the latest fall to a checkpoint came about
	fallAt float64 // on the attempt's clock

	split, splitGap string // at the latest checkpoint
	splitLate       bool
	splitAt         float64
}

func (h *hud) begun(p *Screen) {
	h.split, h.fall, h.jump.made = "", "", footCard{}
	h.describe(p)
}

func (h *hud) describe(p *Screen) {
	terms := p.session.Terms()
	h.place, h.goal = strings.ToUpper(placeOf(p.env.Career.Catalog, p.level)), p.env.Keys.Fill(goalOf(p.level))
	if p.level.Kind == levels.Timed {
		if best := p.standing().Best; best != nil {
			h.place += " · best " + game.FormatScoreAt(p.level.File, *best.Score)
		}
	}
	h.rules = describeRules(&terms.Rules, p.Attempt().IsStandard())
	aids := p.Attempt().Aids
	aids.Assists, aids.SlowMotion = aids.Assists|p.session.Assists(), aids.SlowMotion || terms.Pace < 1
	h.aids = practice.DescribeAids(aids)
	h.keys = p.env.Keys.Fill("{restart} restart · {rewind} rewind · {pause} menu")
	if p.level.Drill != nil {
		h.earned = p.standing().Medal
		if !p.lesson.Read {
			h.lesson = p.lessonCard()
		}
	}
	if p.level.Kind == levels.Jump {
		p.describeJump()
	}
	if p.set != nil {
		h.place, h.lesson = strings.ToUpper(p.set.Place()), p.setCard()
		h.keys = p.env.Keys.Fill("{restart} give up the attempt · {pause} menu")
	}
	if p.lesson.Failure != nil {
		h.failure = p.failureCard(p.lesson.Failure)
	}
}

// passed is called when a gate has been passed.
func (h *hud) passed(p *Screen, gate int) {
	h.describe(p)
	mine, passed := p.Attempt().GateSeconds(gate)
	if !passed || !p.level.Gates[gate].Respawns {
		return
	}
	h.showSplit(p, mine, func(rival *game.Attempt) (float64, bool) { return rival.GateSeconds(gate) })
}

// showSplit sets a time against the ghost's at the same place, or on a timed map, failing that, the best run's.
func (h *hud) showSplit(p *Screen, mine float64, timeOf func(*game.Attempt) (float64, bool)) {
	h.split, h.splitGap, h.splitLate, h.splitAt = "Checkpoint "+game.FormatTime(p.level.File, mine), "", false, p.env.Now
	against := func(rival *game.Attempt, name string) {
		if rival == nil || rival.Level.Fingerprint() != p.level.Fingerprint() {
			return
		}
		if theirs, ok := timeOf(rival); ok {
			h.splitGap, h.splitLate = describeGap(mine-theirs, game.TimeDecimals(p.level.File), name), mine > theirs
		}
	}
	if p.level.Kind == levels.Timed {
		against(p.ghosts.rivals.Best, "best")
	}
	if ghost := p.session.Ghost(); ghost != nil {
		against(ghost.Attempt(), ghost.Name)
	}
}

// leastGap is the least time, in seconds, that does not show as 0.00.
const leastGap = 0.005

func describeGap(behind float64, decimals int, rival string) string {
	switch {
	case behind >= leastGap:
		return fmt.Sprintf("%.*f behind %s", decimals, behind, rival)
	case behind <= -leastGap:
		return fmt.Sprintf("%.*f ahead of %s", decimals, -behind, rival)
	}
	return "level with " + rival
}

func describeRules(rules *movement.Rules, standard bool) string {
	text := fmt.Sprintf("%s · %d TPS", rules.Ruleset().Title(), rules.TicksPerSecond())
	if !standard {
		text += " · changed"
	}
	return text
}

// Draw implements [shell.Screen].
func (p *Screen) Draw(c *paint.Canvas) {
	behind := 0.0
	if p.running {
		behind = p.clock.Behind()
	}
	p.drawScene(c, c.Bounds(), behind)
	p.drawCutHint(c, c.Bounds())
	if !p.running && p.env.Now-p.suspended > 0.3 {
		c.Fill(c.Bounds(), c.Theme.Void.Fade(0.6))
		if card := p.card(&c.Theme); card != nil {
			card.draw(c, card.plan(c))
		}
		overlay.Pill(c, c.Bounds().Centred(c.Bounds().W, 30), c.Theme.Gain, "Click to play")
	}
}

// fallSeconds is how long a fall to a checkpoint is spoken of.
const fallSeconds = 3

func (p *Screen) drawScene(c *paint.Canvas, area paint.Rect, behind float64) {
	whole, part := math.Modf(behind)
	s, h := p.scene, &p.hud
	s.Attempt, s.Ghost, s.Instruments, s.Hint = p.Attempt(), p.session.Ghost(), p.instruments(), p.hint()
	s.HintFirst = p.session.LeadIn() > 0
	fell := h.fall != "" && s.Attempt.Seconds()-h.fallAt < fallSeconds*p.session.Terms().Pace
	if fell {
		s.Hint, s.HintFirst = "", true // the fall takes the cue's place
	}
	s.Pose, s.Behind = p.poses[int(whole)].Lerp(p.poses[int(whole)+1], part), behind

	left, middle, right := overlay.Columns(area)
	goal := left.CutTop(goalHeight(c, left.W, h.goal, p.level), 0)
	if card := p.card(&c.Theme); card == nil {
		s.Draw(c, area, p.env.Elapsed, goal.H, 78)
	} else { // it takes the place of the cue and the panels
		plan := card.plan(c)
		s.Hint, s.HintFirst = "", true
		s.Instruments &^= levels.SetOf(levels.KeysHeld, levels.AngleStrip).With(levels.Speedometer, plan.hidesSpeed)
		s.Draw(c, area, p.env.Elapsed, area.H, area.H)
		card.draw(c, plan)
	}
	if fell {
		middle.CutTop(area.At(0, playerDown).Y+belowHop-middle.Y, 0)
		overlay.Pill(c, middle, c.Theme.Loss, h.fall)
	}
	backGoal(c, goal, s, area)
	drawGoal(c, goal, h.place, h.goal, s.Attempt, h.earned)
	if p.level.Kind == levels.Jump {
		drawSuccess(c, goal, h.jump.success)
	}
	if h.split != "" && p.env.Now-h.splitAt < 2.5 && right.W > 0 {
		drawStatus(c, right, "", "", h.aids, s.Ghost)
		h.drawSplit(c, right)
	} else {
		drawStatus(c, right, h.rules, h.keys, h.aids, s.Ghost)
	}
}

// drawSplit takes the place of the status's first two lines for a moment.
func (h *hud) drawSplit(c *paint.Canvas, r paint.Rect) {
	color := c.Theme.Gain
	if h.splitLate {
		color = c.Theme.Loss
	}
	r.Y, r.H = r.Y-4, 22+c.Height(paint.Strong, r.W, h.splitGap)
	r.CutLeft(r.W-max(c.Width(paint.Strong, h.split), c.Width(paint.Strong, h.splitGap)), 0)
	c.Panel(r.Inset(-8, -1))
	c.Label(r.CutTop(22, 0), paint.Right, paint.Strong, color, h.split)
	c.Label(r, paint.Right, paint.Strong, color, h.splitGap)
}

// startsAtSpeed reports whether the start has speed that would be lost on foot.
func (p *Screen) startsAtSpeed() bool {
	spot := p.session.Terms().Spot
	return spot.Speed > 0 && !spot.Airborne
}

// howToBegin says which key starts the clock.
func (p *Screen) howToBegin() string {
	switch {
	case p.session.BeginsByTurning() && p.env.Config.Device == config.KeysOnly:
		return "turn with {turn_left} or {turn_right} to begin"
	case p.session.BeginsByTurning():
		return "turn the mouse to begin"
	case p.startsAtSpeed():
		return "you start at speed: {jump} begins"
	}
	return "move to begin"
}

// hint returns what to say while the coach has nothing to.
func (p *Screen) hint() string {
	a := p.Attempt()
	switch {
	case p.session.LeadIn() > 0:
		return "get ready…"
	case p.session.Waiting() && p.session.HasOpening():
		return "move to begin"
	case p.session.Waiting() && p.level.Drill != nil && p.session.BeginsByTurning():
		return p.howToBegin()
	case p.session.Waiting() && p.level.Drill != nil:
		return cmp.Or(p.level.Gates[0].Hint, p.howToBegin())
	case p.level.Drill == nil && p.session.Waiting() && (p.startsAtSpeed() || p.level.Kind == levels.Jump):
		return p.howToBegin()
	case p.level.Drill == nil && p.session.Waiting() && p.session.Latest() == nil:
		return "run with {forward}, jump with {jump}, then hold {left} and turn left"
	case a.GateAhead() < len(p.level.Gates) && p.instruments().Has(levels.Cues):
		return p.level.Gates[a.GateAhead()].Hint
	}
	return ""
}

// drawStatus writes the lines at the top right.
func drawStatus(c *paint.Canvas, r paint.Rect, rules, keys, aids string, ghost *game.Ghost) {
	if r.W == 0 {
		return
	}
	var behind float64
	var racing bool
	if ghost != nil {
		behind, racing = ghost.Behind()
	}
	// A pale floor may pass beneath the words.
	backing := paint.Box(0, r.Y, max(c.Width(paint.Body, rules), c.Width(paint.Small, keys), c.Width(paint.Small, aids)), 40)
	if aids != "" {
		backing.H += 18
	}
	if racing {
		backing.W, backing.H = max(backing.W, c.Width(paint.Strong, "00.00 s ahead of the ghost")), backing.H+20
	}
	backing.W = min(backing.W, r.W)
	backing.X = r.Right() - backing.W
	c.Round(backing.Inset(-8, -4), 8, c.Theme.Void.Fade(0.8))

	c.Label(r.CutTop(22, 0), paint.Right, paint.Body, c.Theme.Quiet, rules)
	c.Label(r.CutTop(18, 0), paint.Right, paint.Small, c.Theme.Quiet, keys)
	if aids != "" {
		c.Label(r.CutTop(18, 0), paint.Right, paint.Small, c.Theme.Cap, aids)
	}
	switch at := r.CutTop(20, 0).At(1, 0.5); {
	case !racing:
	case behind >= leastGap:
		c.Figures(at, paint.Right, paint.Strong, c.Theme.Ghost, "%.2f s behind the ghost", behind)
	case behind <= -leastGap:
		c.Figures(at, paint.Right, paint.Strong, c.Theme.Ghost, "%.2f s ahead of the ghost", -behind)
	default:
		c.Text(at, paint.Right, paint.Strong, c.Theme.Ghost, "level with the ghost")
	}
}
