package play

import (
	"strings"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/judge"
	"wishdir/game/practice"
	"wishdir/game/showme"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
)

// A jumpHUD is what the hud adds at a level that is one jump: the success rate, and a card when it is made.
type jumpHUD struct {
	level   *levels.Level
	success practice.Success
	// made is about the attempt before this one, unless its main line is "".
	made footCard
}

// describeJump is part of [hud.describe].
func (h *hud) describeJump() {
	if h.jump.level != h.level {
		h.jump = jumpHUD{level: h.level, success: practice.SuccessAt(h.env.Career, h.level.File)}
	}
	h.place, h.goal = "JUMP", shell.Sentence(h.jump.success.String())
	if h.set != nil && len(h.jump.success.Latest) > 0 { // the set shows its own count too
		h.goal = "In all, " + h.jump.success.String()
	}
	if best := h.standing().Best; best != nil {
		h.place += " · best " + game.FormatScoreAt(h.level.File, *best.Score)
	}
	if h.level.Drill != nil { // a drill opens with its lesson
		return
	}
	h.opening = footCard{
		caption: h.level.Title, main: goalOf(h.level), keys: h.env.Keys.Fill(shell.Sentence(h.howToBegin()) + " · the next attempt follows at once"),
		detail: "A miss says how far short it was, and how much more speed it needed.", medals: h.medalScores(),
	}
	if showme.Offers(h.level.File) {
		h.opening.keys += h.env.Keys.Fill(" · {watch} show me")
	}
}

// madeJump shows a card for a in place of the results page, so that the next attempt need not wait.
func (h *hud) madeJump(a *game.Attempt, triumph practice.Triumph) {
	card := footCard{caption: triumph.Badge(a), main: "Made it in " + game.FormatScoreAt(h.level.File, a.Score())}
	card.detail, card.keys = coach.DescribeMade(a), h.env.Keys.Fill("{next} the coach's report")
	if medal := h.env.Career.Earned(a); medal > levels.NoMedal {
		card.main, card.medals = card.main+" · "+medal.String(), h.medalScores()
	}
	if choice, offered := h.lesson.Offer(); offered {
		card.keys = h.env.Keys.Fill("{next} " + strings.ToLower(choice.Label))
	}
	if a.Aids.Slowed {
		card.note = "No best. " + practice.ComputerTooSlow
	} else {
		card.note = shell.Sentence(practice.DescribeForfeit(practice.Prizes(h.env.Career, h.level.File, h.ruleset()), a.Aids))
	}
	h.jump.made = card
}

// describeJumpInSet writes on card by how much a missed the jump, or how it made it.
func (h *hud) describeJumpInSet(a *game.Attempt, card *footCard) {
	card.detail = ""
	if fall := coach.LatestFall(a); fall.Kind != coach.NoFall {
		card.main, card.detail = shell.Sentence(fall.String()), h.env.Keys.Fill(fall.Remedy())
		h.set.miss = *card
	} else if a.Outcome() == judge.Finished {
		card.main, card.detail = "Made it in "+game.FormatScoreAt(h.level.File, a.Score()), coach.DescribeMade(a)
	}
}

// drawSuccess marks the latest attempts as made or missed, at the foot of the goal's card.
func drawSuccess(c *paint.Canvas, goal paint.Rect, success practice.Success) {
	const clockWidth = 60
	goal = goal.Inset(14, 11)
	r := goal.CutBottom(22, 0)
	r.W -= clockWidth
	pitch := min(18, r.W/practice.SetSize)
	for i := range practice.SetSize {
		switch at := r.CutLeft(pitch, 0).At(0.35, 0.5); {
		case i >= len(success.Latest):
			c.Ring(at, pitch*0.3, 1.25, c.Theme.Quiet)
		case success.Latest[i]:
			c.Disc(at, pitch*0.34, c.Theme.Gain)
		default:
			c.Cross(at, pitch*0.22, 1.5, c.Theme.Loss)
		}
	}
}
