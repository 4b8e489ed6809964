package cli

import (
	"errors"
	"fmt"
	"strings"

	"wishdir/game"
	"wishdir/game/intake"
	"wishdir/game/progress"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/textfile"
)

// check goes on after a bad file, so that one never hides the others.
func (v *invocation) check(args []string) error {
	if len(args) == 0 {
		return misuse("check takes one or more files")
	}
	var faults []error
	for _, word := range args {
		if len(args) > 1 {
			fmt.Fprintf(v.Out, "# %s\n", textfile.Plain(word, 400))
		}
		file, err := v.files.read(word, intake.Unknown)
		if err == nil {
			var text string
			text, err = v.describe(file)
			fmt.Fprint(v.Out, text)
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

// describe returns file as it was understood, or its faults.
func (v *invocation) describe(file intake.File) (string, error) {
	switch file.Kind {
	case intake.Replay:
		return v.describeReplay(file)
	case intake.Demo:
		return v.describeDemo(file)
	case intake.Map:
		return describeMaps(file)
	case intake.Archive:
		return v.describeArchive(file)
	case intake.Routes:
		return describeRoutes(file)
	case intake.Entities:
		return describeEntities(file)
	case intake.Progress:
		return describeProgress(file)
	case intake.Level:
		return v.describeLevel(file)
	case intake.Settings:
		return v.describeSettings(file)
	case intake.GameConfig:
		findings, err := v.readConfigs([]intake.File{file})
		if err != nil {
			return "", err
		}
		return findings.TOML(), nil
	}
	trace, err := v.files.openTrace(file)
	if err != nil {
		return "", err
	}
	if trace.Map != "" {
		return fmt.Sprintf("A trace under %s. Ticks: %d. Map: %q.\n", trace.Rules.Ruleset(), len(trace.Commands), trace.Map), nil
	}
	return fmt.Sprintf("A trace under %s. Ticks: %d. Solids: %d.\n", trace.Rules.Ruleset(), len(trace.Commands), len(trace.Solids)), nil
}

func describeProgress(file intake.File) (string, error) {
	book, _ := progress.Open(store.Memory{}) // an empty store has no faults
	count, err := book.Import(file.Name, file.Data, nil)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("Progress, with %d results.\n", count), nil
}

// describeLevel describes the levels in file. If their map is missing, it returns both the text and an error.
func (v *invocation) describeLevel(file intake.File) (text string, err error) {
	parsed, err := levels.Parse(file.Name, file.Data, nil)
	if err != nil {
		return "", err
	}
	loaded, err := v.files.load(file, parsed...)
	for i, each := range parsed {
		fallZ := each.FallZ
		if i < len(loaded) {
			fallZ = loaded[i].FallZ
		}
		text += each.Describe(fallZ)
	}
	return text, err
}

func (v *invocation) describeSettings(file intake.File) (string, error) {
	settings, err := v.Defaults.With(file.Name, file.Data)
	if err != nil {
		return "", err
	}
	printNotes(v.Errors, settings.LostKeys(v.Defaults)...)
	return settings.TOML(), nil
}

func (v *invocation) describeReplay(file intake.File) (string, error) {
	a, note, err := v.files.openReplay(file)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	at, result := a.State().Origin, a.Result()
	fmt.Fprintf(&out, "A replay of %q under %s: %d ticks, %s. It plays as it was recorded.\n", a.Level.Title, a.Rules().Ruleset(), a.Tick(), game.FormatScore(levels.Time, a.Seconds()))
	fmt.Fprintf(&out, "%s, at [%.2f, %.2f, %.2f].\n", levels.FillKeys(a.Verdict(), plainKey), at.X, at.Y, at.Z)
	if result.Scored {
		fmt.Fprintf(&out, "Score: %s.\n", game.FormatScoreAt(a.Level.File, result.Score))
	}
	if note != "" {
		fmt.Fprintln(&out, note)
	}
	return out.String(), nil
}
