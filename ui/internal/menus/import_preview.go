package menus

import (
	"cmp"
	"slices"
	"strings"

	"wishdir/game/config"
	"wishdir/game/config/quakecfg"
	"wishdir/game/control"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// importPreview shows what an import would change, before it does.
type importPreview struct {
	env   *shell.Env
	title string
	// sources and findings are set only for a game's own files. The player can correct the guess at which game.
	sources  []quakecfg.Source
	findings *quakecfg.Findings

	found          string // as TOML
	notes, skipped []string
	edit           config.Edit
}

// ImportPreview returns the page for sources, which are a game's own config files.
func ImportPreview(env *shell.Env, sources []quakecfg.Source) (shell.Page, error) {
	// A game runs autoexec.cfg after its own config, so its values win.
	rank := func(s quakecfg.Source) int {
		return strings.Count(strings.ToLower(s.Name), "autoexec") - strings.Count(strings.ToLower(s.Name), "config.cfg")
	}
	slices.SortStableFunc(sources, func(x, y quakecfg.Source) int { return cmp.Compare(rank(x), rank(y)) })
	p := &importPreview{env: env, title: "Import your config", sources: sources}
	return p, p.read(quakecfg.Guess)
}

// SettingsPreview returns the page for data, which is a config.toml called name.
func SettingsPreview(env *shell.Env, name string, data []byte) (shell.Page, error) {
	p := &importPreview{env: env, title: "Import settings", edit: func(c config.Config) (config.Config, error) { return c.With(name, data) }}
	return p, p.update()
}

// Enter implements [shell.Enterer]. The settings may have changed while another page was on top.
func (p *importPreview) Enter() { p.env.Toasts.Fault(p.update()) }

func (p *importPreview) read(family quakecfg.Family) error {
	findings, err := quakecfg.Import(p.sources, family, p.keyOfLetter)
	if err != nil {
		return err
	}
	p.findings = findings
	return p.update()
}

// update works out what the import would do now, with the offers that are taken.
func (p *importPreview) update() error {
	if findings := p.findings; findings != nil {
		p.edit = func(c config.Config) (config.Config, error) {
			c, _, err := findings.Apply(c)
			return c, err
		}
		_, moved, err := findings.Apply(p.env.Config)
		p.found, p.notes, p.skipped = findings.TOML(), slices.Concat(moved, findings.Notes), findings.Skipped
		return err
	}
	result, err := p.edit(p.env.Config)
	p.found, p.skipped = result.Changes(p.env.Config), result.LostKeys(p.env.Config)
	// Another window may have stored other values than this one has.
	if stored, fault := p.env.ConfigFile.Load(); p.found == "" && fault == nil {
		result, _ = p.edit(stored)
		p.found = result.Changes(stored)
	}
	return err
}

// keyOfLetter returns the key that types letter on the player's keyboard.
func (p *importPreview) keyOfLetter(letter string) (control.Input, bool) {
	for _, input := range control.Inputs() {
		if !strings.HasPrefix(input.String(), "Numpad") && strings.EqualFold(p.env.Host.KeyLabel(input), letter) {
			return input, true
		}
	}
	return 0, false
}

func (p *importPreview) Layout(f *widget.Form) {
	f.Page(p.title, 880, func(body *paint.Rect) {
		row := widget.NextRow(body)
		if p.hasAnything() && f.Primary(row.CutLeft(200, widget.RowGap), "Use these settings") {
			p.env.Import(p.edit, "Your settings are in use.")
			p.env.Screens.Pop()
		}
		if p.findings != nil {
			p.layOutGame(f, row, body)
			p.layOutOffers(f, body)
		}
		left, right := body.Column(0, 2, 24), body.Column(1, 2, 24)
		f.Heading(&left, "Found")
		f.Flow(&left, paint.Body, f.Theme.Text, cmp.Or(p.found, "Nothing that would change a setting."), 8)
		layOutList(f, &right, "Also", p.notes)
		layOutList(f, &right, "Skipped", p.skipped)
		f.Flow(&right, paint.Small, f.Theme.Quiet, "Nothing else in the files is kept or shown.", 8)
		body.Y = max(left.Y, right.Y)
	})
}

// hasAnything counts offers that are not taken, so that taking one moves no widget.
func (p *importPreview) hasAnything() bool {
	return p.found != "" || p.findings != nil && len(p.findings.Offers) > 0
}

func (p *importPreview) layOutGame(f *widget.Form, row paint.Rect, body *paint.Rect) {
	games := []string{quakecfg.QuakeFamily.Title(), quakecfg.Quake3Family.Title()}
	if i, changed := widget.Choice(f, row, "This config is from", p.findings.Family-quakecfg.QuakeFamily, games...); changed {
		p.env.Toasts.Fault(p.read(quakecfg.QuakeFamily + i))
	}
	meaning := "A bind names a key's place on a US keyboard, and +moveup is no jump."
	if p.findings.Family == quakecfg.Quake3Family {
		meaning = "A bind names the letter on your key, and +moveup is a jump."
	}
	f.Note(body, "Read as "+p.findings.Family.Title()+": "+p.findings.Why+". "+meaning)
}

func (p *importPreview) layOutOffers(f *widget.Form, body *paint.Rect) {
	for i := range p.findings.Offers {
		offer := &p.findings.Offers[i]
		if f.Toggle(widget.NextRow(body), offer.Label, offer.Taken) {
			offer.Taken = !offer.Taken
			p.env.Toasts.Fault(p.update())
		}
		f.Note(body, offer.Note)
	}
}

func layOutList(f *widget.Form, column *paint.Rect, heading string, sentences []string) {
	if len(sentences) > 0 {
		f.Heading(column, heading)
	}
	for _, sentence := range sentences {
		f.Flow(column, paint.Body, f.Theme.Text.Fade(0.85), sentence, 8)
	}
}
