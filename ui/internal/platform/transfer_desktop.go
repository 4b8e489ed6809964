//go:build !js

package platform

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"wishdir/game/control"
	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/ui/internal/desktop"
)

const (
	exportsFolder = "exports"
	mostDropped   = 100 // files at once, and as many folders
)

// addPending adds to u whatever has been dropped, chosen or pasted.
func (s *system) addPending(u *Update) {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		u.Files, u.Fault = droppedSources(dropped)
		return
	}
	shortcut := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	if shortcut && inpututil.IsKeyJustPressed(ebiten.KeyV) && !s.Captured() {
		u.Input.Pressed = control.InputSet{}
		s.ask(func() (a Arrival) {
			a.Pasted, a.Fault = desktop.Paste()
			return a
		})
	}
	select {
	case u.Arrival = <-s.answer:
		s.answer = nil
	default:
	}
}

// droppedSources returns the files in dropped. It looks into folders, since
// files from several arrive under their common parent.
func droppedSources(dropped fs.FS) (sources []intake.Source, err error) {
	folders := 0
	err = fs.WalkDir(dropped, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".": // the root only holds what was dropped
			return err
		case entry.IsDir():
			if folders++; folders > mostDropped {
				return fmt.Errorf("that is over %d folders: drop fewer at once", mostDropped)
			}
		case len(sources) == mostDropped:
			return fmt.Errorf("that is over %d files: drop fewer at once", mostDropped)
		default:
			source := intake.Source{Name: entry.Name(), Open: func() (io.ReadCloser, error) { return dropped.Open(path) }}
			if onDisk, is := entry.(ebiten.AbsPather); is {
				source.Folder = filepath.Dir(onDisk.AbsPath())
			}
			sources = append(sources, source)
		}
		return nil
	})
	if err == nil && len(sources) == 0 {
		err = errors.New("that folder holds no files")
	}
	if err != nil {
		return nil, err
	}
	return sources, nil
}

// ask runs question off the game's loop, unless an earlier one has not been answered.
func (s *system) ask(question func() Arrival) {
	if s.answer == nil {
		answer := make(chan Arrival, 1)
		s.answer = answer
		go func() { answer <- question() }()
	}
}

func (s *system) PickFiles() {
	s.ask(func() Arrival {
		paths, err := desktop.ChooseFiles()
		chosen := Arrival{Fault: err}
		for _, path := range paths {
			chosen.Files = append(chosen.Files, intake.Path(path))
		}
		return chosen
	})
}

func (s *system) GiveFile(name string, data []byte) (string, error) {
	place, err := s.export(name, data)
	return "Saved as " + place, err
}

// export writes data among the exports under name, or with a number if that is taken, and returns where it is.
func (s *system) export(name string, data []byte) (place string, err error) {
	taken, err := s.store.List(exportsFolder)
	if err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		free := store.Numbered(exportsFolder+"/"+name, n)
		if !slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, free) }) {
			// An export may be larger than a store reads back, and the player still has what it was made from.
			return s.store.Locate(free), s.store.Write(free, data)
		}
	}
}

// GiveLink writes a file if there is no clipboard.
func (s *system) GiveLink(fragment string) (string, error) {
	link := s.site + "#" + fragment
	err := desktop.Copy(link)
	if err == nil {
		return "Link copied.", nil
	}
	place, fault := s.export("link-"+time.Now().Format("20060102-150405")+".txt", []byte(link+"\n"))
	return fmt.Sprintf("The link is in %s, since %v.", place, err), fault
}
