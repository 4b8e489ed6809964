package ui

import (
	"errors"
	"fmt"
	"strings"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/config/quakecfg"
	"wishdir/game/intake"
	"wishdir/game/library"
	"wishdir/game/replay"
	"wishdir/movement/slow"
	"wishdir/ui/internal/menus"
	"wishdir/ui/internal/play"
	"wishdir/ui/internal/shell"
)

// A readFile is a dropped file, with the slow part of opening it done.
type readFile struct {
	intake.File
	level    *library.LevelFile
	progress *career.Export
	err      error
}

// openFiles does what each file is for, once they have been read in the background.
func (r *router) openFiles(sources []intake.Source) { r.open(sources, true) }

// openArgument opens the file that the command line names. Progress that is named
// there is added without a question, as it is in every release.
func (r *router) openArgument(source intake.Source) { r.open([]intake.Source{source}, false) }

func (r *router) open(sources []intake.Source, asks bool) {
	catalog, book := *r.env.Career.Catalog, r.env.Career.Book
	demos := demoOpener{terms: r.env.GaugeTerms(), catalog: &catalog}
	r.env.Load("Opening", func(monitor slow.Monitor) func() {
		if found, others, _ := intake.SplitMaps(sources, monitor); len(found) > 0 {
			return r.addMaps(monitor, found, others)
		}
		files := make([]readFile, len(sources))
		for i, source := range sources {
			monitor := monitor.Step(i, len(sources))
			if monitor.Report(0) != nil {
				return nil
			}
			file := &files[i]
			file.File, file.err = source.Read(intake.Unknown)
			switch {
			case file.err != nil:
			case file.Kind == intake.Demo:
				file.err = demos.open(monitor, file.File)
				file.Data = nil
			case file.Kind == intake.Level:
				file.level = library.ParseLevel(file.File, monitor)
			case file.Kind == intake.Progress && asks:
				file.progress, file.err = career.ReadExport(file.File, catalog, book, monitor)
			}
		}
		return func() {
			r.ShowDemos(demos.opened...)
			r.openRead(files)
		}
	})
}

// addMaps comes before the other files of a drop, which may need those maps, and are then what is shown.
func (r *router) addMaps(monitor slow.Monitor, found []intake.File, others []intake.Source) (then func()) {
	return r.maps.Add(monitor, found, func(added []uint64) {
		switch {
		case len(others) > 0:
			r.openFiles(others)
		case r.env.ResumeWithMaps(added), menus.OfferIsOn(r.env, added), play.ResumeDemo(r.env, added):
		case len(added) == 1:
			r.maps.Play(added[0])
		case len(added) > 1:
			menus.ShowMapsTab(r.env, r.own, r.maps)
		}
	})
}

// openRead imports game configs together. One bad file does not keep the others
// from opening.
func (r *router) openRead(files []readFile) {
	var configs []quakecfg.Source
	var faults []error
	for _, file := range files {
		if file.err == nil && file.Kind == intake.GameConfig {
			configs = append(configs, quakecfg.Source{Name: file.Name, Data: file.Data})
		} else if file.err == nil {
			file.err = r.openFile(file)
		}
		faults = append(faults, file.err)
	}
	if len(configs) > 0 {
		faults = append(faults, r.show(menus.ImportPreview(r.env, configs)))
	}
	r.refuse(errors.Join(faults...))
}

func (r *router) refuse(err error) {
	if err != nil {
		r.env.ShowDialog("That could not be opened", err.Error())
	}
}

func (r *router) importProgress(file intake.File) {
	const largeFile = 1 << 20 // takes long enough to need a word
	if len(file.Data) > largeFile {
		r.env.Toasts.Inform("Importing progress.")
	}
	r.env.Jobs.InOrder(func(monitor slow.Monitor) func() {
		added, err := r.env.Career.Book.Import(file.Name, file.Data, monitor)
		return func() {
			r.refuse(err)
			if err == nil {
				r.env.Toasts.Inform(fmt.Sprintf("Progress imported. New results: %d.", added))
			}
		}
	})
}

func (r *router) show(page shell.Page, err error) error {
	if err == nil {
		r.env.Show(page)
	}
	return err
}

func (r *router) openFile(file readFile) error {
	switch file.Kind {
	case intake.Replay:
		run, err := file.Run()
		if err != nil {
			return err
		}
		r.watchShared(run, "")
	case intake.Progress:
		if add := func() { r.importProgress(file.File) }; file.progress == nil {
			add()
		} else {
			r.env.Show(menus.ResultsOffer(r.env, file.progress, add))
		}
	case intake.Level:
		level, save, err := r.own.Add(file.level)
		if err != nil {
			return err
		}
		r.env.Save(save)
		if level.Note != "" {
			r.env.Toasts.Warn(level.Note + ".")
		}
		r.env.Play(level)
	case intake.Map: // from a pipe
		r.openFiles([]intake.Source{intake.Bytes(file.Name, file.Data)})
	case intake.Settings:
		return r.show(menus.SettingsPreview(r.env, file.Name, file.Data))
	}
	return file.CheckPlayable()
}

func (r *router) openLevel(id string) {
	if level, err := r.env.Career.Catalog.Find(strings.ToLower(id)); err == nil {
		r.env.Play(level)
	} else if !r.maps.OpenID(strings.ToLower(id)) {
		r.env.ShowDialog("That could not be opened", shell.Sentence(err.Error()))
	}
}

// openLink follows a link, or just its fragment.
func (r *router) openLink(text string) {
	fragment := text[strings.IndexByte(text, '#')+1:]
	switch link, err := intake.ParseLink(text); {
	case err != nil:
		r.env.ShowDialog("This link cannot be played", shell.Sentence(err.Error())+".")
	case link.Bench:
		r.bench(false)
	case link.Run != nil:
		r.watchShared(link.Run, fragment)
	case link.LevelFile != nil:
		r.offerLevel(*link.LevelFile, fragment)
	default:
		r.openLevel(link.Level)
	}
}

// watchShared shows a run that came in a file, or in the link with the given fragment.
func (r *router) watchShared(run *replay.Run, address string) {
	who := game.SharedRun
	if run.Aids.Bot {
		who = game.BotsRun
	}
	r.env.OpenRun(run, who, func(opened game.Opened) {
		opened.Address, opened.Keepable = address, true
		r.Watch(opened)
	})
}

func (r *router) offerLevel(file intake.File, address string) {
	r.env.Load("Opening the level", func(monitor slow.Monitor) func() {
		sent, err := library.ParseShared(file, monitor)
		return func() {
			if err != nil {
				r.env.ShowDialog("This link cannot be played", shell.Sentence(err.Error()))
			} else {
				r.env.Show(menus.LevelOffer(r.env, r.own, sent, address))
			}
		}
	})
}
