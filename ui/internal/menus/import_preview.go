package menus

import (
	"cmp"
	"slices"
	"strings"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
	"wishdir/ui/paint"
)

// preview shows what an import would change, before it does.
type preview struct {
	env   *shell.Env
	title string
	// sources and family are set for a game's own files, whose guess can be changed.
	sources []config.Source
	family  config.Family
	why     string

	found   string // as TOML
	skipped []string
	result  config.Config
}

// ImportPreview returns the page for a game's own config files.
func ImportPreview(env *shell.Env, sources []config.Source) (shell.Page, error) {
	// A game runs autoexec.cfg after its own config, so its values win.
	rank := func(s config.Source) int {
		return strings.Count(strings.ToLower(s.Name), "autoexec") - strings.Count(strings.ToLower(s.Name), "config.cfg")
	}
	slices.SortStableFunc(sources, func(x, y config.Source) int { return cmp.Compare(rank(x), rank(y)) })
	p := &preview{env: env, title: "Import your config", sources: sources}
	return p, p.read(config.Guess)
}

// SettingsPreview returns the page for a config.toml.
func SettingsPreview(env *shell.Env, name string, data []byte) (shell.Page, error) {
	result, err := env.Config.With(name, data)
	return &preview{env: env, title: "Import settings", found: result.Changes(env.Config), skipped: result.LostKeys(env.Config), result: result}, err
}

func (p *preview) read(family config.Family) error {
	findings, err := config.Import(p.sources, family, p.keyOfLetter)
	if err != nil {
		return err
	}
	result, lost, err := findings.Apply(p.env.Config)
	p.family, p.why, p.found, p.skipped, p.result = findings.Family, findings.Why, findings.TOML(), append(findings.Skipped, lost...), result
	return err
}

// keyOfLetter is the player's own layout.
func (p *preview) keyOfLetter(letter string) (control.Input, bool) {
	for _, input := range control.Inputs() {
		if !strings.HasPrefix(input.String(), "Numpad") && strings.EqualFold(p.env.Host.KeyLabel(input), letter) {
			return input, true
		}
	}
	return 0, false
}

func (p *preview) Layout(f *widget.Form) {
	f.Page(p.title, 880, func(body *paint.Rect) {
		row := widget.NextRow(body)
		if p.found != "" && f.Primary(row.CutLeft(200, widget.RowGap), "Use these settings") {
			p.env.Change(func(c *config.Config) { *c = p.result })
			p.env.Screens.Pop()
			p.env.Toasts.Inform("Your settings are in use.")
		}
		if p.sources != nil {
			games := []string{config.QuakeFamily.Title(), config.Quake3Family.Title()}
			if i, changed := widget.Choice(f, row, "This config is from", p.family-config.QuakeFamily, games...); changed {
				p.env.Toasts.Fault(p.read(config.QuakeFamily + i))
			}
			f.Note(body, "Read as "+p.family.Title()+": "+p.why+". It decides whether +moveup is a jump.")
		}
		left, right := body.Column(0, 2, 24), body.Column(1, 2, 24)
		f.Heading(&left, "Found")
		f.Flow(&left, paint.Body, f.Theme.Text, cmp.Or(p.found, "Nothing that would change a setting."), 8)
		f.Heading(&right, "Skipped")
		for _, note := range p.skipped {
			f.Flow(&right, paint.Body, f.Theme.Text.Fade(0.85), note, 8)
		}
		f.Flow(&right, paint.Small, f.Theme.Quiet, "Nothing else in the files is kept or shown.", 8)
		body.Y = max(left.Y, right.Y)
	})
}
