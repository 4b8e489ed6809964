package levels

import (
	"embed"
	"io/fs"
	"slices"
	"sync"

	"wishdir/levels/edition"
	"wishdir/movement"
)

// retiredFiles hold, in a folder for each release, the text of every built-in level
// that has played differently since. A link has only a fingerprint, and needs that
// text for good: never edit or remove one.
//
//go:embed retired
var retiredFiles embed.FS

var retiredLevels = sync.OnceValue(func() (all []*File) {
	// A test reads each of these files, which cannot change after it.
	names, _ := fs.Glob(retiredFiles, "retired/*/*.toml")
	for _, name := range slices.Backward(names) {
		data, _ := retiredFiles.ReadFile(name)
		parsed, _ := Parse(name, data, nil)
		for _, file := range parsed {
			file.Edition, file.outdated = edition.First, EarlierVersion // no release had another
			all = append(all, file)
		}
	}
	return all
})

// Retired lists the earlier released versions of the built-in level with id, the latest first.
func Retired(id string) []*File {
	return slices.DeleteFunc(slices.Clone(retiredLevels()), func(f *File) bool { return f.ID != id })
}

// Outdated says, in the player's words, why a level is not the one that is played today.
type Outdated string

// The ways to be outdated.
const (
	Current        Outdated = ""
	EarlierVersion Outdated = "earlier version"
	EarlierRules   Outdated = "earlier rules"
)

// Outdated says whether f is an earlier version of a built-in level, or a level under an earlier edition than its own.
func (f *File) Outdated() Outdated { return f.outdated }

// IsRetired reports whether f is outdated. Its runs can be watched and practised, but nothing more can be earned on it.
func (f *File) IsRetired() bool { return f.outdated != Current }

// EditionIn returns the edition by which runs and results at f in ruleset go. A level with a ruleset of its own ignores ruleset.
func (f *File) EditionIn(ruleset movement.Ruleset) edition.Edition {
	return f.earliest(f.Edition, ruleset)
}

func (f *File) earliest(e edition.Edition, ruleset movement.Ruleset) edition.Edition {
	if f.FixedRuleset {
		ruleset = f.Ruleset
	}
	return e.Earliest(ruleset, f.Map != nil)
}

// Under returns f as it plays in ruleset under the edition e. That is f itself, unless e makes a difference.
func (f *File) Under(e edition.Edition, ruleset movement.Ruleset) *File {
	if f.EditionIn(ruleset) == f.earliest(e, ruleset) {
		return f
	}
	if f.frozen != nil && e < edition.Moving {
		f = f.frozen
	}
	other := f.clone()
	other.Edition, other.outdated = e, EarlierRules
	return other
}

// Succeeding returns a copy of f, which stands for a whole map, that is frozen under the editions in which nothing moves. The game
// makes such a level from the map's entities, and so made it with another start, or no finish, while fewer of them worked.
func (f *File) Succeeding(frozen *File) *File {
	successor := f.clone()
	successor.frozen = frozen
	return successor
}

// Earlier lists what f has been in ruleset, the latest first: itself under earlier editions, and then, if builtIn is set,
// its retired versions.
func (f *File) Earlier(ruleset movement.Ruleset, builtIn bool) (earlier []*File) {
	for last := f; last.EditionIn(ruleset) > edition.First; earlier = append(earlier, last) {
		last = f.Under(last.EditionIn(ruleset)-1, ruleset)
	}
	if builtIn {
		earlier = append(earlier, Retired(f.ID)...)
	}
	return earlier
}
