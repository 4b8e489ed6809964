package menus

import (
	"fmt"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/library"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// levelOffer shows the level in a link, which is stored only if the player keeps it.
type levelOffer struct {
	env      *shell.Env
	own      *library.Levels
	sent     []*levels.File // one for each of its rulesets
	chosen   int
	address  string
	pictures pictures
}

// LevelOffer returns the page for sent, which [intake.ParseShared] has read from address.
func LevelOffer(env *shell.Env, own *library.Levels, sent []*levels.File, address string) shell.Page {
	usual := slices.IndexFunc(sent, func(level *levels.File) bool { return level.Ruleset == env.Config.Ruleset })
	return &levelOffer{env, own, sent, max(usual, 0), address, pictures{env: env}}
}

// OfferIsOn reports whether the page on top offers a level on a map in hashes. The page finds that map by itself.
func OfferIsOn(env *shell.Env, hashes []uint64) bool {
	if menu, isMenu := env.Screens.Top().(*shell.Menu); isMenu {
		offer, isOffer := menu.Page.(*levelOffer)
		return isOffer && offer.sent[0].Map != nil && slices.Contains(hashes, offer.sent[0].Map.Hash)
	}
	return false
}

// Address implements [shell.Addresser].
func (o *levelOffer) Address() string { return o.address }

func (o *levelOffer) Layout(f *widget.Form) {
	env, level, held := o.env, o.sent[o.chosen], o.own.Holding(o.sent)
	if held != nil {
		level = held.Levels[o.chosen]
	}
	f.Page("A shared level", 800, func(body *paint.Rect) {
		f.Flow(body, paint.Heading, f.Theme.Gain, level.Title, 4)
		f.Flow(body, paint.Small, f.Theme.Quiet, o.describe(level), 10)
		if level.About != "" {
			f.Flow(body, paint.Body, f.Theme.Text, level.About, 6)
		}
		if drill := level.Drill; drill != nil {
			f.Flow(body, paint.Body, f.Theme.Text, env.Keys.Fill(drill.Goal), 6)
			drawMarks(f, body.CutTop(24, 6), level)
		}
		if _, err := o.pictures.loaded(level); err != nil {
			f.Flow(body, paint.Body, f.Theme.Loss, shell.Sentence(err.Error())+".", 6)
		}
		body.CutTop(6, 0)

		actions := []widget.Action{{Label: "Play", Do: func() { env.Play(level) }}}
		if env.Host.Traits().TouchOnly {
			actions[0].Label = "Watch"
		}
		note := "It is under Drills, Yours, and its results are in Progress."
		if held != nil && !o.own.IsSaved(held) {
			note = "It is not saved yet, so it may last only until you leave the game."
		} else if held == nil {
			note = "Keeping it puts it under Drills, Yours, with any results that you have had so far."
			if o.own.Superseded(o.sent) != nil {
				note = "You were sent this level before, with other words or medals. Keeping it puts this one in its place, with your results."
			}
			actions = append(actions, widget.Action{Label: "Keep under Yours", Do: func() {
				o.own.Keep(o.sent)
				env.Save(o.own)
			}})
		}
		f.Buttons(widget.NextRow(body), true, actions...)
		f.Flow(body, paint.Small, f.Theme.Quiet, note, 12)
		if len(o.sent) > 1 {
			var titles []string
			for _, variant := range o.sent {
				titles = append(titles, variant.Ruleset.Title())
			}
			o.chosen, _ = widget.Choice(f, widget.NextRow(body), "Ruleset", o.chosen, titles...)
		}
		picture := body.CutTop(max(180, body.H-24), 0)
		o.pictures.draw(f, picture, level)
		f.Border(picture, 4, 1, f.Theme.Grid)
	})
}

func (o *levelOffer) describe(level *levels.File) string {
	parts := []string{"A course against the clock", "any ruleset"}
	if level.Drill != nil {
		parts[0] = "A drill"
	} else if level.Kind == levels.Jump {
		parts[0] = "One jump"
	} else if level.Kind == levels.FreePlay {
		parts[0] = "Free play"
	}
	if level.FixedRuleset {
		parts[1] = level.Ruleset.Title()
	}
	if level.Map != nil {
		parts = append(parts, "on the map "+level.Map.Name)
	}
	if len(level.Physics) > 0 {
		parts = append(parts, "physics of its own")
	}
	if best := o.env.Career.Standing(level, o.env.Config.Ruleset).Best; best != nil {
		parts = append(parts, "your best is "+game.FormatScoreAt(level, *best.Score))
	}
	return strings.Join(parts, " · ")
}

func drawMarks(f *widget.Form, r paint.Rect, level *levels.File) {
	for i, mark := range level.Drill.Marks {
		f.Medal(r.CutLeft(20, 6).Centre(), 10, i+1)
		r.CutLeft(f.Label(r, paint.Left, paint.Small, f.Theme.Text, fmt.Sprint(levels.Medal(i+1), " ", game.FormatScoreAt(level, mark))), 18)
	}
}
