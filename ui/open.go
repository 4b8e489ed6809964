package ui

import (
	"errors"
	"fmt"
	"strings"

	"wishdir/game/config"
	"wishdir/ui/internal/intake"
	"wishdir/ui/internal/menus"
	"wishdir/ui/internal/shell"
)

// openFiles does what each file is for. Game configs are imported together, and
// one bad file does not keep the others from opening.
func (r *router) openFiles(sources []intake.Source) {
	var configs []config.Source
	var faults []error
	for _, source := range sources {
		file, err := source.Read(intake.Unknown)
		if err == nil && file.Kind == intake.GameConfig {
			configs = append(configs, config.Source{Name: file.Name, Data: file.Data})
		} else if err == nil {
			err = r.openFile(file)
		}
		faults = append(faults, err)
	}
	if len(configs) > 0 {
		faults = append(faults, r.show(menus.ImportPreview(r.env, configs)))
	}
	if err := errors.Join(faults...); err != nil {
		r.env.ShowDialog("That could not be opened", err.Error())
	}
}

func (r *router) show(page shell.Page, err error) error {
	if err == nil {
		r.env.Show(page)
	}
	return err
}

func (r *router) openFile(file intake.File) error {
	switch file.Kind {
	case intake.Replay:
		run, err := file.Run()
		if err != nil {
			return err
		}
		r.Replay(run, "A shared run")
	case intake.Progress:
		added, err := r.env.Career.Book.Import(file.Name, file.Data)
		if err != nil {
			return err
		}
		r.env.Toasts.Inform(fmt.Sprintf("Progress imported. New results: %d.", added))
	case intake.Level:
		level, err := r.own.Add(file)
		if level == nil {
			return err
		}
		r.env.Toasts.Fault(err)
		r.Play(level)
	case intake.Settings:
		return r.show(menus.SettingsPreview(r.env, file.Name, file.Data))
	}
	return file.CheckPlayable()
}

func (r *router) openLevel(id string) {
	if level, err := r.env.Career.Catalog.Find(strings.ToLower(id)); err != nil {
		r.env.ShowDialog("That could not be opened", shell.Sentence(err.Error()))
	} else {
		r.Play(level)
	}
}

// openLink follows a link, or just its fragment.
func (r *router) openLink(text string) {
	switch link, err := intake.ParseLink(text); {
	case err != nil:
		r.env.ShowDialog("This link cannot be played", shell.Sentence(err.Error())+".")
	case link.Bench:
		r.bench(false)
	case link.Run != nil:
		r.Replay(link.Run, "A shared run")
	default:
		r.openLevel(link.Level)
	}
}
