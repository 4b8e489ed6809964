package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"wishdir/game/config"
	"wishdir/game/intake"
	"wishdir/game/library"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A Launch says that the command line asks for the game itself, and how.
type Launch struct {
	Store    store.Store
	Settings config.File
	// Each of these may be empty.
	Ruleset, Level, File, Link string
	Bench                      bool
	// FileData is what File held: a pipe can be read only once.
	FileData []byte
}

func (v *invocation) bench(args []string) error {
	if len(args) > 0 || v.flags.drill != "" {
		return oneTooMany(append([]string{"bench"}, args...))
	}
	if err := v.play(nil); err != nil {
		return err
	}
	v.launch.Bench = true
	return nil
}

func oneTooMany(words []string) error {
	return misuse("the game opens one thing at a time, and %q is one too many", words[len(words)-1])
}

// play prepares the launch, and refuses a bad level, link or file before any window opens.
func (v *invocation) play(args []string) error {
	l := &Launch{Store: store.Folder(v.flags.dataFolder()), Settings: v.flags.settings(v.Defaults), Level: strings.ToLower(v.flags.drill)}
	if v.flags.ruleset != "" {
		ruleset, err := movement.ParseRuleset(v.flags.ruleset)
		if err != nil {
			return usageError{err}
		}
		l.Ruleset = ruleset.String()
	}
	if _, isMap := library.ParseMapID(l.Level); l.Level != "" && !isMap { // the game finds a map, or says which is needed
		v.files.loadOwnLevels()
		if _, err := v.Catalog.Find(l.Level); err != nil {
			return fmt.Errorf("%w (wishdir drills lists them)", err)
		}
	}
	if len(args) > 1 || len(args) == 1 && l.Level != "" {
		return oneTooMany(args)
	}
	if len(args) == 1 {
		if err := v.setTarget(l, args[0]); err != nil {
			return err
		}
	}
	// Faulty settings never stop the game, which says this again on screen.
	if _, err := l.Settings.Load(); err != nil {
		printFault(v.Errors, err)
	} else if v.flags.configPath != "" && !l.Settings.Exists() {
		printFault(v.Errors, fmt.Errorf("%s: no such file, so the defaults are in use", v.flags.configPath))
	}
	v.launch = l
	return nil
}

// setTarget has l open the file or link that word names, or returns why the game could not.
func (v *invocation) setTarget(l *Launch, word string) error {
	if intake.IsLink(word) {
		l.Link = word
		link, err := intake.ParseLink(word)
		if err == nil && link.Run == nil && link.LevelFile == nil {
			return nil
		}
	}
	file, err := v.files.read(word, intake.Unknown)
	if err != nil {
		return err
	}
	if err := file.CheckPlayable(); err != nil {
		return err
	}
	if l.Link == "" {
		l.File, l.FileData = file.Name, file.Data
	}
	switch file.Kind {
	case intake.Map:
		return checkOpens(file)
	case intake.Archive:
		return v.checkArchiveOpens(file)
	}
	_, err = v.describe(file)
	if _, missing := errors.AsType[*levels.MissingMap](err); missing {
		return nil // the game says which is needed, and it can be dropped there
	}
	return err
}

// looksLikeCommand reports whether word can only have been meant as a command.
func looksLikeCommand(word string) bool {
	_, err := os.Stat(word)
	return err != nil && word != standardInput && !strings.ContainsAny(word, ".#")
}

func unknownCommand(word string) error {
	return misuse("%q is neither a command nor a file; %s", word, textfile.Suggest(word, commandNames()))
}
