package levels

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

//go:embed *.toml drills
var builtIn embed.FS

// The IDs of the two built-in places that are not drills.
const (
	FieldID = "field"
	GapsID  = "gaps"
)

const coursesFile = "courses.toml"

// A Course is a series of drills.
type Course struct {
	ID, Title string
	Intro     string // what differs from the course before, and which habit to unlearn
	Gentle    bool   // for newcomers: the novice bot must be able to pass it
}

// A Catalog holds the built-in levels and the player's own. A copy is a snapshot.
type Catalog struct {
	Courses []Course
	// Maps finds the real maps that levels name. It may be nil.
	Maps    MapSource
	builtIn []*File
	own     []*File
	ofMaps  []*File
}

// BuiltIn returns a catalog of the levels that ship with the game.
func BuiltIn() (*Catalog, error) {
	c := &Catalog{}
	err := fs.WalkDir(builtIn, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := builtIn.ReadFile(name)
		if err != nil {
			return err
		}
		if name == coursesFile {
			return c.readCourses(data)
		}
		parsed, err := Parse(path.Join("levels", name), data, nil)
		c.builtIn = append(c.builtIn, parsed...)
		return err
	})
	slices.SortStableFunc(c.builtIn, func(a, b *File) int {
		if a.Drill == nil || b.Drill == nil {
			return cmp.Compare(c.courseIndex(a), c.courseIndex(b))
		}
		return cmp.Or(cmp.Compare(c.courseIndex(a), c.courseIndex(b)), cmp.Compare(a.Drill.Order, b.Drill.Order))
	})
	return c, err
}

func (c *Catalog) readCourses(data []byte) error {
	file, err := textfile.ParseTOML(coursesFile, data)
	if err != nil {
		return err
	}
	for _, t := range file.Tables("course", 16) {
		var course Course
		t.Text("id", &course.ID, 32)
		t.Text("title", &course.Title, 32)
		t.Text("intro", &course.Intro, 400)
		t.Bool("gentle", &course.Gentle)
		c.Courses = append(c.Courses, course)
	}
	return file.Finish()
}

// courseIndex returns −1 for a level that is in no built-in course.
func (c *Catalog) courseIndex(l *File) int {
	return slices.IndexFunc(c.Courses, func(course Course) bool { return l.Drill != nil && course.ID == l.Drill.Course })
}

// CourseOf returns the built-in course that a level names, if there is one.
func (c *Catalog) CourseOf(l *File) (Course, bool) {
	if i := c.courseIndex(l); i >= 0 {
		return c.Courses[i], true
	}
	return Course{}, false
}

// SetOwn replaces all of the player's levels, whose IDs must differ from each
// other and from the built-in ones.
func (c *Catalog) SetOwn(own []*File) { c.own = own }

// SetOfMaps replaces the levels that stand for the player's whole maps. They can be found, and are not among the player's own.
func (c *Catalog) SetOfMaps(ofMaps []*File) { c.ofMaps = ofMaps }

// OfMaps lists those levels.
func (c *Catalog) OfMaps() []*File { return c.ofMaps }

// OwnPrefix begins the ID of a player's level that would clash with a built-in one.
const OwnPrefix = "my-"

// Find returns the level with the given ID, or an error that suggests one.
func (c *Catalog) Find(id string) (*File, error) {
	if level := cmp.Or(find(c.builtIn, id), find(c.own, id), find(c.ofMaps, id)); level != nil {
		return level, nil
	}
	var ids, variants []string
	for _, level := range slices.Concat(c.builtIn, c.own) {
		ids = append(ids, level.ID)
		if level.ID == id+"-"+level.Ruleset.String() {
			variants = append(variants, strconv.Quote(level.ID))
		}
	}
	message := fmt.Sprintf("there is no drill or level %q", textfile.Plain(id, 60))
	if len(variants) > 0 {
		message += "; did you mean " + strings.Join(variants, " or ") + "?"
	} else if nearest, ok := textfile.Nearest(id, ids); ok {
		message += fmt.Sprintf("; did you mean %q?", nearest)
	}
	return nil, errors.New(message)
}

func find(list []*File, id string) *File {
	for _, level := range list {
		if level.ID == id {
			return level
		}
	}
	return nil
}

// IsBuiltIn reports whether the level ships with the game.
func (c *Catalog) IsBuiltIn(l *File) bool { return slices.Contains(c.builtIn, l) }

// Own lists the player's levels.
func (c *Catalog) Own() []*File { return c.own }

// Drills lists the built-in drills in the order of their courses.
func (c *Catalog) Drills() []*File {
	return slices.DeleteFunc(slices.Clone(c.builtIn), func(l *File) bool { return l.Drill == nil })
}

// Treating returns the drill to recommend for a cause: one of the same ruleset
// if there is one, or else of the same family, or else any. It may return nil.
func (c *Catalog) Treating(cause Cause, ruleset movement.Ruleset) *File {
	var best *File
	bestFit := 0
	for _, level := range c.Drills() {
		fit := 1
		if level.Ruleset == ruleset {
			fit = 3
		} else if level.Ruleset.IsQuake3() == ruleset.IsQuake3() {
			fit = 2
		}
		if fit > bestFit && slices.Contains(level.Drill.Treats, cause) {
			best, bestFit = level, fit
		}
	}
	return best
}

// Course lists a course's drills. Of a drill that comes in several rulesets, it
// takes the given one, or else the first.
func (c *Catalog) Course(id string, ruleset movement.Ruleset) (drills []*File) {
	for _, level := range c.Drills() {
		switch last := len(drills) - 1; {
		case level.Drill.Course != id:
		case last < 0 || drills[last].Drill.Order != level.Drill.Order:
			drills = append(drills, level)
		case level.Ruleset == ruleset:
			drills[last] = level
		}
	}
	return drills
}
