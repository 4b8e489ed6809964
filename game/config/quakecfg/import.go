// Package quakecfg takes binds and mouse settings from the .cfg files of the real games. It states what it finds
// as a [config.Patch], and leaves the keys' spelling and ranges to package config.
package quakecfg

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels/textfile"
)

// MaxScriptBytes bounds one of a game's .cfg files.
const MaxScriptBytes = 1 << 20

// A Source is one of a game's .cfg files.
type Source struct {
	Name string
	Data []byte
}

// Findings are what an import found. Nothing else from the files is kept.
type Findings struct {
	Family Family
	Why    string // the reason for a guess
	// Offers are the game's ruleset and its frame rate, where the files give them.
	Offers []Offer
	// Notes explain the values that the files imply and do not state.
	Notes []string
	// Skipped has a sentence for each thing that looked relevant and is not imported.
	Skipped []string

	found   config.Patch
	unbound []control.Input
	inGame  control.InputSet // whatever the files bind or unbind
	layout  Layout
}

// Import reads sources in order, so that the last value wins. family says whose files they are, and layout where
// the player's keyboard has each letter.
func Import(sources []Source, family Family, layout Layout) (*Findings, error) {
	s := newScript()
	for _, source := range sources {
		if strings.EqualFold(path.Ext(source.Name), ".toml") {
			return nil, fmt.Errorf("%s: this is not a game's config: open it with wishdir itself", source.Name)
		}
		if err := cmp.Or(textfile.CheckSize(source.Name, source.Data, MaxScriptBytes), textfile.CheckText(source.Name, source.Data)); err != nil {
			return nil, err
		}
		s.runFile(textfile.Decode(source.Data))
	}
	f := &Findings{Family: family, Why: "as you chose", layout: layout}
	if family == Guess {
		f.Family, f.Why = s.guess()
	}
	missing := s.missingFiles(sources)
	if f.Family == QuakeFamily && s.isEzQuake() {
		f.assumeEzQuakeDefaults(s, len(missing) == 0)
	}
	// Binds and execs come last, since only they can fill the list of what is skipped.
	f.readNumbers(s)
	f.makeOffers(s)
	f.skipVariables(s)
	scripts := f.readBinds(s)
	f.readRunning(s, scripts.walks)
	f.readOpposites(s, scripts.null)
	for _, name := range missing {
		f.skip("exec %s: add that file too if it holds binds or mouse settings", textfile.Plain(name, 60))
	}
	return f, nil
}

func (f *Findings) note(format string, args ...any) {
	f.Notes = append(f.Notes, fmt.Sprintf(format, args...))
}

func (f *Findings) skip(format string, args ...any) {
	const most = 40
	switch sentence := fmt.Sprintf(format, args...); {
	case len(f.Skipped) > most || slices.Contains(f.Skipped, sentence):
	case len(f.Skipped) == most:
		f.Skipped = append(f.Skipped, fmt.Sprintf("more than these %d, which are all that is listed", most))
	default:
		f.Skipped = append(f.Skipped, sentence)
	}
}

// TOML returns what was found and the offers that are taken, with the keys of config.toml.
func (f *Findings) TOML() string {
	patch := f.found
	for _, offer := range f.Offers {
		if offer.Taken {
			patch = patch.Plus(offer.patch)
		}
	}
	return patch.TOML()
}
