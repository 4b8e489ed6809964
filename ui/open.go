package ui

import (
	"errors"
	"fmt"
	"slices"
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
	"wishdir/ui/internal/review"
	"wishdir/ui/internal/shell"
)

// An opener opens the files and links that the player gives the game.
type opener struct {
	*router
	watcher *levelWatcher
}

// A readFile is a dropped file, with the slow part of opening it done.
type readFile struct {
	intake.File
	level    *library.LevelFile
	progress *career.Export
	err      error
}

// openFiles does what each of sources is for, once they have been read in the background.
func (o *opener) openFiles(sources []intake.Source) { o.openDrop(intake.Drop{Others: sources}) }

func (o *opener) openDrop(unsorted intake.Drop) {
	demos, player := o.newDemoCoach(), o.env.Career
	o.env.Load("Opening", func(monitor slow.Monitor) func() {
		drop, err := unsorted.Sorted(monitor)
		if err != nil {
			return nil
		} else if len(drop.Maps) > 0 {
			return o.addMaps(monitor, drop)
		}
		files, steps := make([]readFile, len(drop.Others)), len(drop.Others)+len(drop.DemoArchives)
		for i, source := range drop.Others {
			monitor := monitor.Step(i, steps)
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
			case file.Kind == intake.Progress:
				file.progress, file.err = career.ReadExport(file.File, *demos.catalog, player, monitor)
			}
		}
		var choices []intake.Contents
		for i, contents := range drop.DemoArchives {
			if len(contents.Demos) > 1 {
				choices = append(choices, contents)
			} else {
				drop.Faults = append(drop.Faults, demos.openArchived(monitor.Step(len(files)+i, steps), contents, contents.Demos))
			}
		}
		return func() {
			for _, contents := range slices.Backward(choices) {
				o.offerDemos(contents)
			}
			o.ShowDemos(demos.opened...)
			if slices.ContainsFunc(files, func(file readFile) bool { return file.level != nil }) {
				o.watcher.scan(func() { o.openRead(files, drop.Faults) }) // what a level replaces depends on what is stored now
			} else {
				o.openRead(files, drop.Faults)
			}
		}
	})
}

// addMaps adds the maps of drop, and then opens the rest, which may need them. If it has only
// maps and archives, whatever was waiting for a map comes first.
func (o *opener) addMaps(monitor slow.Monitor, drop intake.Drop) (then func()) {
	found := drop.Maps
	drop.Maps = nil
	return o.maps.Add(monitor, found, func(added []uint64) {
		switch played := o.maps.AsOnAServer(added); {
		case len(drop.Others) > 0:
		case o.env.ResumeWithMaps(added), menus.OfferIsOn(o.env, added), review.ResumeDemo(o.env, added), review.ResumeCompare(o.env, added):
			drop.DemoArchives = nil
		case len(played) == 1 && len(drop.DemoArchives) == 0:
			o.maps.Play(played[0])
		case len(played) > 1:
			menus.ShowMapsTab(o.env, o.own, o.maps)
		}
		if len(drop.Others)+len(drop.DemoArchives) > 0 {
			o.openDrop(drop)
		} else {
			o.showFault(errors.Join(drop.Faults...))
		}
	})
}

// openRead opens each of files, and imports the game configs among them together.
// One bad file does not keep the others from opening: its fault is shown after faults.
func (o *opener) openRead(files []readFile, faults []error) {
	var configs []quakecfg.Source
	for _, file := range files {
		if file.err == nil && file.Kind == intake.GameConfig {
			configs = append(configs, quakecfg.Source{Name: file.Name, Data: file.Data})
		} else if file.err == nil {
			file.err = o.openFile(file)
		}
		faults = append(faults, file.err)
	}
	if len(configs) > 0 {
		faults = append(faults, o.show(menus.ImportPreview(o.env, configs)))
	}
	o.showFault(errors.Join(faults...))
}

func (o *opener) showFault(err error) {
	if err != nil {
		o.env.ShowDialog("That could not be opened", err.Error())
	}
}

func (o *opener) importProgress(file intake.File) {
	const largeFile = 1 << 20 // takes long enough to need a word
	if len(file.Data) > largeFile {
		o.env.Toasts.Inform("Importing progress.")
	}
	o.env.Jobs.InOrder(func(monitor slow.Monitor) func() {
		added, err := o.env.Career.Book.Import(file.Name, file.Data, monitor)
		return func() {
			o.showFault(err)
			if err == nil {
				o.env.Toasts.Inform(fmt.Sprintf("Progress imported. New results: %d.", added))
			}
		}
	})
}

func (o *opener) show(page shell.Page, err error) error {
	if err == nil {
		o.env.Show(page)
	}
	return err
}

func (o *opener) openFile(file readFile) error {
	switch file.Kind {
	case intake.Replay:
		run, err := file.Run()
		if err != nil {
			return err
		}
		o.watchShared(run, "")
	case intake.Progress:
		o.env.Show(menus.ResultsOffer(o.env, file.progress, func() { o.importProgress(file.File) }))
	case intake.Level:
		level, replaced, err := o.own.Add(file.level)
		if err != nil {
			return err
		}
		news := ""
		if replaced {
			news = "It replaces an older version, which is kept under Drills, Yours."
		}
		o.env.SaveAndSay(o.own, news)
		if level.Note != "" {
			o.env.Toasts.Warn(level.Note + ".")
		}
		o.env.Play(level)
	case intake.Map, intake.Archive, intake.Routes, intake.Entities: // from a pipe
		o.openFiles([]intake.Source{intake.Bytes(file.Name, file.Data)})
	case intake.Settings:
		return o.show(menus.SettingsPreview(o.env, file.Name, file.Data))
	}
	return file.CheckPlayable()
}

func (o *opener) openLevel(id string) {
	if level, err := o.env.Career.Catalog.Find(strings.ToLower(id)); err == nil {
		o.env.Play(level)
	} else if !o.maps.OpenID(strings.ToLower(id)) {
		o.env.ShowDialog("That could not be opened", shell.Sentence(err.Error()))
	}
}

// openLink follows the link in text, which may be just its fragment.
func (o *opener) openLink(text string) {
	fragment := intake.FragmentIn(text)
	switch link, err := intake.ParseLink(text); {
	case err != nil:
		o.env.ShowDialog("This link cannot be played", shell.Sentence(err.Error())+".")
	case link.Bench:
		o.bench(false)
	case link.Today:
		play.OpenToday(o.env, link.Playing)
	case !link.SetBegan.IsZero() && play.ResumeSet(o.env, link.Level, link.SetBegan):
	case link.Run != nil:
		o.watchShared(link.Run, fragment)
	case link.LevelFile != nil:
		o.offerLevel(*link.LevelFile, fragment)
	default:
		o.openLevel(link.Level)
	}
}

// watchShared shows run. address is the fragment of the link that it came in, or "" for a file.
func (o *opener) watchShared(run *replay.Run, address string) {
	who := game.SharedRun
	if run.Aids.Bot {
		who = game.BotsRun
	}
	o.env.OpenRun(run, who, func(opened game.Opened) {
		opened.Address, opened.Keepable = address, true
		o.Watch(opened)
	})
}

func (o *opener) offerLevel(file intake.File, address string) {
	o.env.Load("Opening the level", func(monitor slow.Monitor) func() {
		sent, err := library.ParseShared(file, monitor)
		return func() {
			if err != nil {
				o.env.ShowDialog("This link cannot be played", shell.Sentence(err.Error()))
			} else {
				o.env.Show(menus.LevelOffer(o.env, o.own, sent, address))
			}
		}
	})
}
