package runview

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/judge"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// leastGap is the least time, in seconds, that does not show as 0.00.
const leastGap = 0.005

// DescribeRules gives the ruleset and tick rate of rules, marked as changed unless standard.
func DescribeRules(rules *movement.Rules, standard bool) string {
	text := fmt.Sprintf("%s · %d TPS", rules.Ruleset().Title(), rules.TicksPerSecond())
	if !standard {
		text += " · changed"
	}
	return text
}

// DrawStatus writes the lines rules, keys and aids at the top right of r, and the gap to ghost, which may be nil.
func DrawStatus(c *paint.Canvas, r paint.Rect, rules, keys, aids string, ghost *game.Ghost) {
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
	aidsHeight := c.Height(paint.Small, r.W, aids)
	backing.H += aidsHeight
	if racing {
		backing.W, backing.H = max(backing.W, c.Width(paint.Strong, "00.00 s ahead of the ghost")), backing.H+20
	}
	backing.W = min(backing.W, r.W)
	backing.X = r.Right() - backing.W
	c.Round(backing.Inset(-8, -4), 8, c.Theme.Void.Fade(0.8))

	c.Label(r.CutTop(22, 0), paint.Right, paint.Body, c.Theme.Quiet, rules)
	c.Label(r.CutTop(18, 0), paint.Right, paint.Small, c.Theme.Quiet, keys)
	c.Paragraph(r.CutTop(aidsHeight, 0), paint.Right, paint.Small, c.Theme.Cap, aids)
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

// FallSeconds is how long [FallHint] stays on screen.
const FallSeconds = 3

// FallHint explains a's latest fall back to a checkpoint.
func FallHint(a *game.Attempt) string {
	what := max(a.Judge().Hazard(), judge.Pit).String()
	if fall := coach.LatestFall(a); fall.Kind != coach.NoFall {
		return what + ": " + fall.String()
	}
	return what
}
