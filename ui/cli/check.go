package cli

import (
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strings"

	"wishdir/game"
	"wishdir/game/progress"
	"wishdir/game/replay"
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
	for _, path := range args {
		if len(args) > 1 {
			fmt.Fprintf(v.Out, "# %s\n", textfile.Plain(path, 400))
		}
		faults = append(faults, v.describe(v.Out, path))
	}
	return errors.Join(faults...)
}

// describe prints a file as it was understood, or returns its faults.
func (v *invocation) describe(out io.Writer, path string) error {
	if isReplay(path) {
		return v.describeReplay(out, path)
	}
	if strings.EqualFold(filepath.Ext(path), ".cfg") {
		_, err := v.readConfigs(out, []string{path})
		return err
	}
	data, err := textfile.Read(path, store.MaxBytes)
	switch {
	case err != nil:
		return err
	case progress.IsExport(data):
		book, _ := progress.Open(store.Memory{}) // an empty store has no faults
		count, err := book.Import(path, data)
		if err == nil {
			fmt.Fprintf(out, "Progress, with %d results.\n", count)
		}
		return err
	case strings.EqualFold(filepath.Ext(path), ".json"):
		trace, err := replay.ParseTrace(path, data)
		if err == nil && out == io.Discard {
			return fmt.Errorf("%s is a trace: give it to wishdir sim or wishdir coach", path)
		} else if err == nil {
			fmt.Fprintf(out, "A trace under %s. Ticks: %d. Solids: %d.\n", trace.Rules.Ruleset(), len(trace.Commands), len(trace.Solids))
		}
		return err
	case levels.LooksLikeLevel(path, data):
		parsed, err := levels.Parse(path, data)
		for _, level := range parsed {
			fmt.Fprint(out, level.Describe())
		}
		return err
	}
	settings, err := v.Defaults.With(path, data)
	if err == nil {
		fmt.Fprint(out, settings.TOML())
		v.note(settings.LostKeys(v.Defaults))
	}
	return err
}

func (v *invocation) describeReplay(out io.Writer, path string) error {
	a, note, err := v.openReplay(path)
	if err != nil {
		return err
	}
	at, result := a.State().Origin, a.Result()
	fmt.Fprintf(out, "A replay of %q under %s: %d ticks, %.2f s. It plays as it was recorded.\n", a.Level.Title, a.Rules().Ruleset(), a.Tick(), math.Round(a.Seconds()*100)/100)
	fmt.Fprintf(out, "%s, at [%.2f, %.2f, %.2f].\n", levels.FillKeys(a.Verdict(), plainKey), at.X, at.Y, at.Z)
	if result.Scored {
		fmt.Fprintf(out, "Score: %s.\n", game.FormatScore(game.ScoreOf(a.Level), result.Score))
	}
	if note != "" {
		fmt.Fprintln(out, note)
	}
	return nil
}
