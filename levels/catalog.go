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

// The IDs of the two built-in levels that are not drills.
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
	// Elective keeps it out of suggestions and plans until the player has tried it.
	Elective bool
}

// A Catalog lists the files of the built-in levels, of the player's own and of their maps. A copy is a snapshot.
type Catalog struct {
	Courses []Course
	// Maps finds the real maps that levels name. It may be nil.
	Maps      MapSource
	builtIn   []*File
	own       []*File
	wholeMaps []*File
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
		t.Bool("elective", &course.Elective)
		c.Courses = append(c.Courses, course)
	}
	return file.Finish()
}

// courseIndex returns the index of the built-in course that file is in, or −1.
func (c *Catalog) courseIndex(file *File) int {
	return slices.IndexFunc(c.Courses, func(course Course) bool { return file.Drill != nil && course.ID == file.Drill.Course })
}

// CourseOf returns the built-in course that file names, if there is one.
func (c *Catalog) CourseOf(file *File) (Course, bool) {
	if i := c.courseIndex(file); i >= 0 {
		return c.Courses[i], true
	}
	return Course{}, false
}

// SetOwn replaces all of the player's levels with own, whose IDs must differ from each other and from the built-in
// ones.
func (c *Catalog) SetOwn(own []*File) { c.own = own }

// SetWholeMaps replaces the levels that each stand for one of the player's whole maps. [Catalog.Find] finds them, and
// [Catalog.Own] leaves them out.
func (c *Catalog) SetWholeMaps(ofMaps []*File) { c.wholeMaps = ofMaps }

// WholeMaps lists the levels that each stand for one of the player's whole maps.
func (c *Catalog) WholeMaps() []*File { return c.wholeMaps }

// OwnPrefix begins the ID of a player's level that would clash with a built-in one.
const OwnPrefix = "my-"

// Find returns the file with id, or an error that suggests a similar one.
func (c *Catalog) Find(id string) (*File, error) {
	if file := cmp.Or(find(c.builtIn, id), find(c.own, id), find(c.wholeMaps, id)); file != nil {
		return file, nil
	}
	var ids, variants []string
	for _, file := range slices.Concat(c.builtIn, c.own) {
		ids = append(ids, file.ID)
		if file.ID == id+"-"+file.Ruleset.String() {
			variants = append(variants, strconv.Quote(file.ID))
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
	for _, file := range list {
		if file.ID == id {
			return file
		}
	}
	return nil
}

// BuiltIn returns the levels that ship with the game. Do not change the slice.
func (c *Catalog) BuiltIn() []*File { return c.builtIn }

// IsBuiltIn reports whether file ships with the game.
func (c *Catalog) IsBuiltIn(file *File) bool { return slices.Contains(c.builtIn, file) }

// Own lists the player's levels.
func (c *Catalog) Own() []*File { return c.own }

// Drills lists the built-in drills in the order of their courses.
func (c *Catalog) Drills() []*File {
	return slices.DeleteFunc(slices.Clone(c.builtIn), func(file *File) bool { return file.Drill == nil })
}

// DrillFor returns the drill that trains cause in ruleset, or nil if the cause does not arise there or has no cure.
// A habit does not carry from one ruleset to another, so it never offers another's drill.
func (c *Catalog) DrillFor(cause Cause, ruleset movement.Ruleset) *File {
	for _, file := range c.builtIn {
		if file.Drill != nil && file.Ruleset == ruleset && slices.Contains(file.Drill.Treats, cause) {
			return file
		}
	}
	return nil
}

// Course lists the drills of the course with id in ruleset or, if it has none there, in its first ruleset.
func (c *Catalog) Course(id string, ruleset movement.Ruleset) []*File {
	drills := slices.DeleteFunc(c.Drills(), func(file *File) bool { return file.Drill.Course != id })
	if len(drills) > 0 && !slices.ContainsFunc(drills, func(file *File) bool { return file.Ruleset == ruleset }) {
		ruleset = drills[0].Ruleset
	}
	return slices.DeleteFunc(drills, func(file *File) bool { return file.Ruleset != ruleset })
}
