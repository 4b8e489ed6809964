package ui

import (
	"cmp"
	"slices"
	"strings"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/ui/paint"
)

// preview shows what an import would change, before it does.
type preview struct {
	*app
	title string
	// sources and family are set for a game's own files, whose guess can be changed.
	sources []config.Source
	family  config.Family
	why     string

	found   string // as TOML
	skipped []string
	result  config.Config
}

func (a *app) openImport(sources []config.Source) error {
	// A game runs autoexec.cfg after its own config, so its values win.
	rank := func(s config.Source) int {
		return strings.Count(strings.ToLower(s.Name), "autoexec") - strings.Count(strings.ToLower(s.Name), "config.cfg")
	}
	slices.SortStableFunc(sources, func(x, y config.Source) int { return cmp.Compare(rank(x), rank(y)) })
	p := &preview{app: a, title: "Import your config", sources: sources}
	if err := p.read(config.Guess); err != nil {
		return err
	}
	a.push(a.menu(p))
	return nil
}

func (a *app) openSettingsFile(name string, data []byte) error {
	result, err := a.config.With(name, data)
	if err == nil {
		a.push(a.menu(&preview{app: a, title: "Import settings", found: result.Changes(a.config), skipped: result.LostKeys(a.config), result: result}))
	}
	return err
}

func (p *preview) read(family config.Family) error {
	findings, err := config.Import(p.sources, family, p.keyOfLetter)
	if err != nil {
		return err
	}
	result, lost, err := findings.Apply(p.config)
	p.family, p.why, p.found, p.skipped, p.result = findings.Family, findings.Why, findings.TOML(), append(findings.Skipped, lost...), result
	return err
}

// keyOfLetter is the player's own layout.
func (a *app) keyOfLetter(letter string) (control.Input, bool) {
	for _, input := range control.Inputs() {
		if !strings.HasPrefix(input.String(), "Numpad") && strings.EqualFold(a.host.keyLabel(input), letter) {
			return input, true
		}
	}
	return 0, false
}

func (p *preview) lay(f *form) {
	f.page(p.title, 880, func(body *paint.Rect) {
		row := next(body)
		if p.found != "" && f.primary(row.CutLeft(200, rowGap), "Use these settings") {
			p.change(func(c *config.Config) { *c = p.result })
			p.pop()
			p.notify("Your settings are in use.")
		}
		if p.sources != nil {
			games := []string{config.QuakeFamily.Title(), config.Quake3Family.Title()}
			if i, changed := choice(f, row, "This config is from", p.family-config.QuakeFamily, games...); changed {
				p.complain(p.read(config.QuakeFamily + i))
			}
			f.note(body, "Read as "+p.family.Title()+": "+p.why+". It decides whether +moveup is a jump.")
		}
		left, right := body.Column(0, 2, 24), body.Column(1, 2, 24)
		f.heading(&left, "Found")
		f.Flow(&left, paint.Body, f.Theme.Text, cmp.Or(p.found, "Nothing that would change a setting."), 8)
		f.heading(&right, "Skipped")
		for _, note := range p.skipped {
			f.Flow(&right, paint.Body, f.Theme.Text.Fade(0.85), note, 8)
		}
		f.Flow(&right, paint.Small, f.Theme.Quiet, "Nothing else in the files is kept or shown.", 8)
		body.Y = max(left.Y, right.Y)
	})
}
