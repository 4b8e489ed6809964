package ui

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"

	"wishdir/game/config"
	"wishdir/game/progress"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/textfile"
)

func fileAt(name string) givenFile {
	return givenFile{name, func() ([]byte, error) { return textfile.Read(name, store.MaxBytes) }}
}

// openFiles does what each file is for. Game configs are imported together, and
// one bad file does not keep the others from opening.
func (a *app) openFiles(files []givenFile) {
	var configs []config.Source
	var faults []error
	for _, file := range files {
		data, err := file.read()
		if err == nil && strings.EqualFold(path.Ext(file.name), ".cfg") {
			configs = append(configs, config.Source{Name: file.name, Data: data})
		} else if err == nil {
			err = a.openFile(file, data)
		}
		faults = append(faults, err)
	}
	if len(configs) > 0 {
		faults = append(faults, a.openImport(configs))
	}
	if err := errors.Join(faults...); err != nil {
		a.tell("That could not be opened", err.Error())
	}
}

func (a *app) openFile(file givenFile, data []byte) error {
	switch extension := strings.ToLower(path.Ext(file.name)); {
	case replay.IsReplay(data) || extension == replay.Extension:
		run, err := replay.Unmarshal(data)
		if err != nil {
			return fmt.Errorf("%s: %w", file.name, err)
		}
		a.openRun(run, "A shared run")
	case progress.IsExport(data):
		added, err := a.career.Book.Import(file.name, data)
		if err != nil {
			return err
		}
		a.notify(fmt.Sprintf("Progress imported. New results: %d.", added))
	case extension == ".toml" && levels.LooksLikeLevel(file.name, data):
		level, err := a.own.add(file, data)
		if err != nil {
			return err
		}
		a.playOrWatch(level)
	case extension == ".toml":
		return a.openSettingsFile(file.name, data)
	default:
		return fmt.Errorf("%s: wishdir opens replays (%s), levels and settings (.toml), a game's config (.cfg) and exported progress", file.name, replay.Extension)
	}
	return nil
}

func (a *app) openLevel(id string) {
	if level, err := a.career.Catalog.Find(strings.ToLower(id)); err != nil {
		a.tell("That could not be opened", sentence(err.Error()))
	} else {
		a.playOrWatch(level)
	}
}

// openAddress follows a link, or just its fragment.
func (a *app) openAddress(link string) {
	if _, fragment, ok := strings.Cut(link, "#"); ok {
		link = fragment
	}
	if plain, err := url.PathUnescape(link); err == nil {
		link = plain
	}
	switch id, isDrill := strings.CutPrefix(link, "drill="); {
	case isDrill:
		a.openLevel(id)
	case link == "bench":
		a.push(newBench(a))
	default:
		if run, err := replay.ParseLink(link); err != nil {
			a.tell("This link cannot be played", sentence(err.Error())+".")
		} else {
			a.openRun(run, "A shared run")
		}
	}
}
