package cli

import (
	"fmt"
	"io"
	"strings"

	"wishdir/game/config"
	"wishdir/game/config/quakecfg"
	"wishdir/game/intake"
)

func (v *invocation) importConfig(args []string) error {
	if len(args) == 0 {
		return misuse("import takes one or more .cfg files")
	}
	files := make([]intake.File, len(args))
	for i, word := range args {
		var err error
		if files[i], err = v.files.read(word, intake.GameConfig); err != nil {
			return err
		}
	}
	findings, err := v.readConfigs(files)
	if err != nil || findings.TOML() == "" {
		return err
	}
	if _, err := io.WriteString(v.Out, findings.TOML()); err != nil {
		return err
	}
	file := v.flags.settings(v.Defaults)
	before, err := file.Load()
	if err != nil && !v.flags.dryRun {
		return fmt.Errorf("%w\nnothing was imported: mend that file first, or move it away", err)
	}
	after, lost, err := findings.Apply(before)
	if err != nil {
		return err
	}
	printNotes(v.Errors, lost...)
	if v.flags.dryRun {
		return nil
	}
	if err := file.Update(config.Difference(before, after)); err != nil {
		return err
	}
	fmt.Fprintln(v.Errors, "Saved in", file.Store.Locate(file.Name))
	return nil
}

// readConfigs returns what can be imported from files, and prints its notes to standard error.
func (v *invocation) readConfigs(files []intake.File) (*quakecfg.Findings, error) {
	family, known := map[string]quakecfg.Family{
		"": quakecfg.Guess, "quake": quakecfg.QuakeFamily, "quakeworld": quakecfg.QuakeFamily, "quake3": quakecfg.Quake3Family,
	}[strings.ToLower(v.flags.game)]
	if !known {
		return nil, misuse("--game must be quake or quake3, not %q", v.flags.game)
	}
	var sources []quakecfg.Source
	for _, file := range files {
		if file.Kind != intake.GameConfig {
			return nil, fmt.Errorf("%s: this is not a game's config, but %s: open it with wishdir itself", file.Name, file.Kind)
		}
		sources = append(sources, quakecfg.Source{Name: file.Name, Data: file.Data})
	}
	findings, err := quakecfg.Import(sources, family, nil)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(v.Errors, "Read as a config of %s: %s. --game quake or --game quake3 overrides that.\n", findings.Family.Title(), findings.Why)
	for _, offer := range findings.Offers {
		if offer.Taken {
			fmt.Fprintf(v.Errors, "taken: %s. %s\n", offer.Label, offer.Note)
		} else {
			lines := strings.ReplaceAll(strings.TrimSpace(offer.TOML()), "\n", "\n    ")
			fmt.Fprintf(v.Errors, "offered: %s. %s To take it, put this in config.toml:\n    %s\n", offer.Label, offer.Note, lines)
		}
	}
	printNotes(v.Errors, findings.Notes...)
	for _, note := range findings.Skipped {
		fmt.Fprintln(v.Errors, "skipped:", note)
	}
	if findings.TOML() == "" {
		fmt.Fprintln(v.Errors, "Found no binds for moving, and no mouse or move settings.")
	}
	return findings, nil
}
