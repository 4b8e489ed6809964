package menus

import (
	"slices"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/compare"
	"wishdir/game/demo"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/runview"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// compareWith asks which other run of its level to compare a run with.
type compareWith struct {
	env  *shell.Env
	run  game.Opened
	id   string
	runs *runList

	expert  *game.Attempt // nil until its job is done
	finding *shell.Job
}

// CompareWith returns the page that chooses a run to compare run with.
func CompareWith(env *shell.Env, run game.Opened) shell.Page {
	c := &compareWith{env: env, run: run, runs: newRunList(env)}
	if demo.TrackOf(run.Attempt) == nil {
		c.id = career.IDOf(run.Recording())
	}
	return c
}

func (c *compareWith) Enter() {
	c.runs.read(true)
	if player, level, rules := c.env.Career, c.run.Attempt.Level, *c.run.Attempt.Rules(); c.expert == nil && len(level.Route) > 0 {
		c.finding = c.env.Jobs.Start(func(monitor slow.Monitor) func() {
			expert := player.Expert(level.File, rules, monitor)
			return func() {
				c.expert = expert
				c.env.Display.Redraw()
			}
		})
	}
}

func (c *compareWith) BeginFrame() { c.runs.poll() }

func (c *compareWith) Leave() {
	c.runs.close()
	c.finding.Cancel()
}

func (c *compareWith) Layout(f *widget.Form) {
	level := c.run.Attempt.Level
	f.Page("Compare with", 800, func(body *paint.Rect) {
		f.Flow(body, paint.Body, f.Theme.Quiet, timed(c.run.Who+" · "+level.Title, c.run.Attempt), 12)
		offered := false
		if best := c.env.Career.Standing(level.File, c.run.Attempt.Rules().Ruleset()).Best; best != nil {
			offered = true
			if f.Tile(body.CutTop(runRowHeight, 6), "Your best", game.FormatScoreAt(level.File, *best.Score), false) {
				c.withBest()
			}
		}
		if len(level.Route) > 0 {
			offered = true
			about := "A bot, under the same rules"
			if c.expert != nil {
				about = runview.ScoreOrLength(c.expert) + " · a bot, under the same rules"
			}
			if f.Tile(body.CutTop(runRowHeight, 6), "The expert", about, false) {
				c.withExpert()
			}
		}
		for _, coached := range c.env.Demos {
			if coached.Track() == demo.TrackOf(c.run.Attempt) || compare.CheckGround(c.run.Attempt, coached.Attempt) != nil {
				continue
			}
			offered = true
			if f.Tile(body.CutTop(runRowHeight, 6), timed(coached.Title(), coached.Attempt), "A demo · "+coached.File+" · "+coached.Attempt.Rules().Ruleset().Title(), false) {
				c.env.Open.Compare(c.run, coached.Opened)
			}
		}
		others, heading, none := c.others(), "Other runs of this level", "There is no other run of this level yet. Play it, or keep a run that someone has shared."
		if demo.TrackOf(c.run.Attempt) != nil {
			heading, none = "Runs played here on its map", "There is nothing to compare it with yet. Open another demo of its map, or play that map here."
		}
		if len(others) > 0 {
			body.CutTop(8, 0)
			f.Heading(body, heading)
		} else if !offered && c.runs.isScored() {
			f.Flow(body, paint.Body, f.Theme.Text, none, 0)
		}
		for _, item := range others {
			if c.runs.layOutRow(f, body.CutTop(runRowHeight, 6), item) {
				c.runs.open(item, func(other game.Opened) { c.env.Open.Compare(c.run, other) })
			}
		}
	})
}

// timed returns title with the time or the score of run.
func timed(title string, run *game.Attempt) string {
	return title + " · " + runview.ScoreOrLength(run)
}

// others lists the runs on the same ground or map, or on another version of the level.
// Those that the player chose to keep come first.
func (c *compareWith) others() []*career.StoredRun {
	var kept, rest []*career.StoredRun
	for _, item := range c.runs.items {
		switch {
		case item.Run == nil || item.ID == c.id || !c.sharesGround(item):
		case item.IsKept():
			kept = append(kept, item)
		default:
			rest = append(rest, item)
		}
	}
	slices.SortStableFunc(kept, newestFirst)
	return append(kept, rest...)
}

func (c *compareWith) sharesGround(item *career.StoredRun) bool {
	if level := c.run.Attempt.Level; item.Run.LevelFingerprint == level.Fingerprint() || item.Run.LevelID == level.ID {
		return true
	}
	level := c.runs.levelOf(item)
	return level != nil && level.Map != nil && compare.IsOnMap(c.run.Attempt, level.Map.Name, item.Run.Rules.Ruleset().IsQuake3())
}

func (c *compareWith) withBest() {
	env, level, ruleset := c.env, c.run.Attempt.Level, c.run.Attempt.Rules().Ruleset()
	env.Load("Finding your best", func(monitor slow.Monitor) func() {
		best := env.Career.Best(level.File, ruleset, monitor)
		return func() {
			if best == nil {
				env.Toasts.Inform("Your best has no replay: it was deleted, or its result was imported.")
			} else {
				env.Open.Compare(c.run, game.Opened{Attempt: best, Who: "Your best"})
			}
		}
	})
}

func (c *compareWith) withExpert() {
	env, level, rules := c.env, c.run.Attempt.Level, *c.run.Attempt.Rules()
	env.Load("The expert is finding a way", func(monitor slow.Monitor) func() {
		expert := env.Career.Expert(level.File, rules, monitor)
		return func() { env.Open.Compare(c.run, game.Opened{Attempt: expert, Who: "The expert"}) }
	})
}
