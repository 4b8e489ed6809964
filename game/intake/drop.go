package intake

import (
	"io"

	"wishdir/movement/slow"
)

// A Drop is files that were given together. Its maps are to be added first, since the rest may need them.
type Drop struct {
	// Maps are loose maps, archives that hold some, and the files that go with a map.
	Maps []File
	// DemoArchives are the archives that hold demos. One may be among Maps too.
	DemoArchives []Contents
	// Faults are of the archives that cannot be opened.
	Faults []error
	Others []Source
}

// Sorted returns d with the maps and the archives taken out of Others, as their first bytes tell
// them. One that can be read only once, or not at all, stays there. It fails only if monitor stops it.
func (d Drop) Sorted(monitor slow.Monitor) (Drop, error) {
	sources := d.Others
	d.Others = nil
	for _, source := range sources {
		if err := monitor.Report(0); err != nil {
			return Drop{}, err
		}
		switch file := (File{Source: source, Kind: source.glance()}); file.Kind {
		case Map, Routes, Entities:
			d.Maps = append(d.Maps, file)
		case Archive:
			d.addArchive(file, monitor)
		default:
			d.Others = append(d.Others, source)
		}
	}
	return d, nil
}

func (d *Drop) addArchive(file File, monitor slow.Monitor) {
	contents, err := file.Contents(monitor.Part(0, 0))
	if err != nil {
		d.Faults = append(d.Faults, err)
	}
	if contents.HasMaps {
		d.Maps = append(d.Maps, file)
	}
	if len(contents.Demos) > 0 {
		d.DemoArchives = append(d.DemoArchives, contents)
	}
}

// glance returns the kind of s by its first bytes, or Unknown if those cannot be read twice.
func (s Source) glance() Kind {
	const enough = 8 << 10 // for any signature
	if s.Once {
		return Unknown
	}
	reader, err := s.Open()
	if err != nil {
		return Unknown
	}
	defer reader.Close()
	head, err := io.ReadAll(io.LimitReader(reader, enough))
	if err != nil {
		return Unknown
	}
	return identify(s.Name, head)
}
