package play

import (
	"wishdir/game"
	"wishdir/ui/internal/practice"
	"wishdir/ui/internal/shell"
	"wishdir/ui/paint"
)

// This file is what play has only at a level that is one jump.

// A jumpHUD keeps the success rate, and speaks of a jump that has been made.
type jumpHUD struct {
	success practice.Success
	// made is about the attempt before this one, unless its main line is "".
	made footCard
}

// describeJump is part of [hud.describe].
func (p *Screen) describeJump() {
	h := &p.hud
	h.place, h.goal = "YOUR JUMP", shell.Sentence(p.jump.success.String())
	if best := p.standing().Best; best != nil {
		h.place += " · best " + game.FormatScoreAt(p.level, *best.Score)
	}
	h.lesson = footCard{
		kicker: p.level.Title, main: "Jump to the marked landing.", keys: p.env.Keys.Fill(shell.Sentence(p.howToBegin()) + " · the next attempt follows at once"),
		detail: "A miss says how far short it was, and how much more speed it needed.",
	}
}

// madeJump takes the place of the results, so that the next attempt need not wait.
func (p *Screen) madeJump(a *game.Attempt, triumph practice.Triumph) {
	card := footCard{kicker: triumph.Badge(a), main: "Made it in " + game.FormatScoreAt(p.level, a.Score())}
	card.detail, card.keys = practice.DescribeMade(a), p.env.Keys.Fill("{next} the coach's report")
	if aids := practice.DescribeAids(a.Aids); aids != "" {
		card.note = "No best with " + aids
	}
	p.jump.made = card
}

// drawSuccess marks the latest attempts as made or missed.
func drawSuccess(c *paint.Canvas, r paint.Rect, success practice.Success) {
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
