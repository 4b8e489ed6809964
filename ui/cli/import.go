package cli

import (
	"fmt"
	"io"
	"strings"

	"wishdir/game/config"
	"wishdir/levels/textfile"
)

func (v *invocation) importConfig(args []string) error {
	if len(args) == 0 {
		return misuse("import takes one or more .cfg files")
	}
	findings, err := v.readConfigs(v.Out, args)
	if err != nil || findings.TOML() == "" {
		return err
	}
	file := v.settings()
	before, err := file.Load()
	if err != nil && !v.dryRun {
		return fmt.Errorf("%w\nnothing was imported: mend that file first, or move it away", err)
	}
	after, lost, err := findings.Apply(before)
	if err != nil {
		return err
	}
	if v.note(lost); v.dryRun {
		return nil
	}
	if err := file.Update(before, after); err != nil {
		return err
	}
	fmt.Fprintln(v.Errors, "Saved in", file.Store.Locate(file.Name))
	return nil
}

func (v *invocation) note(notes []string) {
	for _, note := range notes {
		fmt.Fprintln(v.Errors, "note:", note)
	}
}

// readConfigs prints what it found to out, and its notes to standard error.
func (v *invocation) readConfigs(out io.Writer, paths []string) (*config.Findings, error) {
	family, known := map[string]config.Family{
		"": config.Guess, "quake": config.QuakeFamily, "quakeworld": config.QuakeFamily, "quake3": config.Quake3Family,
	}[strings.ToLower(v.game)]
	if !known {
		return nil, misuse("--game must be quake or quake3, not %q", v.game)
	}
	var sources []config.Source
	for _, path := range paths {
		data, err := textfile.Read(path, config.MaxScriptBytes)
		if err != nil {
			return nil, err
		}
		sources = append(sources, config.Source{Name: path, Data: data})
	}
	findings, err := config.Import(sources, family, nil)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(v.Errors, "Read as a config of %s: %s. --game quake or --game quake3 overrides that.\n", findings.Family.Title(), findings.Why)
	for _, note := range findings.Skipped {
		fmt.Fprintln(v.Errors, "skipped:", note)
	}
	if findings.TOML() == "" {
		fmt.Fprintln(v.Errors, "Found no binds for moving, and no mouse or move settings.")
	}
	_, err = io.WriteString(out, findings.TOML())
	return findings, err
}
