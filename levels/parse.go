package levels

import (
	"cmp"
	"math"
	"path"
	"regexp"
	"strings"

	"wishdir/levels/edition"
	"wishdir/levels/textfile"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// The limits of a level file.
const (
	MaxFileBytes = 1 << 20
	MaxSpeed     = 10000

	format       = 1
	mostSolids   = 5000
	mostSpots    = 32 // besides the start
	longestAbout = 160
	// mostSpawnCorners bounds the work of finding the floor under every place to start from.
	mostSpawnCorners = 5_000_000
	// fallDepth is how far below the lowest floor a player has fallen, by default.
	fallDepth = 64
)

// MostGates is the most gates, and the most signs, that a level may have.
const MostGates = 200

// LongestTitle is the most letters that a level's title may have.
const LongestTitle = 40

var notInID = regexp.MustCompile(`[^a-z0-9_]+`)

// Parse reads data, the level file called name. It returns one File, or one for each ruleset if the text names
// several, with those of its variants last. The error is that of monitor, or has a line for each fault, beginning
// with name.
func Parse(name string, data []byte, monitor slow.Monitor) ([]*File, error) {
	const solids = 0.9 // of the work
	if err := textfile.CheckSize(name, data, MaxFileBytes); err != nil {
		return nil, err
	}
	t, err := textfile.ParseTOML(name, data)
	if err != nil {
		return nil, err
	}
	if err := t.Format(format); err != nil {
		return nil, err
	}
	rest := monitor.Part(solids, 1)
	base := draft{File: File{Source: textfile.Decode(data)}}
	if textfile.LosesLetters(data) {
		base.Note = name + " is not saved as UTF-8, so some of its letters cannot be shown: save it as UTF-8"
	}
	base.readNames(t, name)
	base.readEdition(t)

	named, rulesetIsSound := readRulesets(t)
	variants, playable := readVariants(t, named)
	if len(named) == 0 {
		playable = movement.Rulesets()
		if len(variants) > 0 && rulesetIsSound {
			t.Fail("variant", `a variant adds to the level's own ruleset, so name that at the top of the file: ruleset = "quake"`)
		}
	}
	base.Physics = ReadPhysics(t.Table("physics"), playable)
	if t.Has("map") {
		base.readMap(t, playable, len(named) > 0, rulesetIsSound)
	} else {
		base.readSolids(t, monitor.Part(0, solids))
		base.readLiquids(t, rest)
	}
	base.readPlaces(t, playable, rest)
	base.readRace(t, playable)
	base.readFastCap(t, playable)
	if base.findKind() == Jump && len(named) == 0 && rulesetIsSound {
		t.Fail("gate", `a landing needs a ruleset, at the top of the file: ruleset = "quake"`)
	}
	base.Route = readRoute(t.Tables("route", mostLegs), base.Spots[0].Gear)

	var drill *Drill
	var drills map[movement.Ruleset]*Drill
	if t.Has("drill") {
		drill, drills = readDrill(t, playable, variants, base.Gates)
		if len(named) == 0 && rulesetIsSound && len(variants) == 0 {
			t.Fail("drill", `a drill needs a ruleset, at the top of the file: ruleset = "quake"`)
		}
		if len(base.Gates) == 0 {
			t.Fail("drill", "a drill needs at least one [[gate]]: the last is its finish")
		}
	} else {
		t.Refuse("step", "steps are part of a drill: add a [drill] table")
		t.Refuse("prompts", "prompts are part of a drill: add a [drill] table")
	}
	all := []*draft{&base}
	if len(named) > 0 {
		all = base.inEach(named, drills, len(named) > 1)
	}
	for _, v := range variants {
		all = append(all, v.drafts(base, drill, rest)...)
	}
	if err := cmp.Or(rest.Report(0), t.Finish()); err != nil {
		return nil, err
	}
	files := make([]*File, len(all))
	for i, each := range all {
		if err := rest.Report(1); err != nil {
			return nil, err
		}
		files[i] = each.finish()
	}
	return files, nil
}

// A draft is a File that is still being read.
type draft struct {
	File
	world *movement.World // of its solids, or nil if it is on a map
}

// level returns d as a Level, so that players can be put in its world.
func (d *draft) level() *Level { return newLevel(&d.File, d.world, d.FallZ) }

func (d *draft) finish() *File {
	d.Kind = d.findKind()
	d.setHashes()
	if d.Map == nil {
		d.ready = d.level()
	}
	return &d.File
}

// RulesetNames lists the rulesets' names, indexed by ruleset.
func RulesetNames() (names []string) {
	for _, ruleset := range movement.Rulesets() {
		names = append(names, ruleset.String())
	}
	return names
}

// inEach returns a copy of d for each of rulesets, with its drill from drills. If suffixed is set, each ID ends in
// the ruleset's name.
func (d draft) inEach(rulesets []movement.Ruleset, drills map[movement.Ruleset]*Drill, suffixed bool) (all []*draft) {
	for _, ruleset := range rulesets {
		own := d
		own.Ruleset, own.FixedRuleset, own.Drill = ruleset, true, drills[ruleset]
		if suffixed {
			own.ID += "-" + ruleset.String()
		}
		all = append(all, &own)
	}
	return all
}

func (d *draft) readNames(t *textfile.Table, fileName string) {
	const longestID = 48
	base := path.Base(strings.ReplaceAll(fileName, `\`, "/"))
	d.ID = strings.TrimSuffix(base, path.Ext(base))
	t.Text("id", &d.ID, longestID)
	untitled := textfile.Plain(d.ID, LongestTitle)
	// An ID names stored files and appears in links, so it is kept plain.
	d.ID = strings.Trim(notInID.ReplaceAllString(strings.ToLower(d.ID), "-"), "-")
	if d.ID = d.ID[:min(len(d.ID), longestID)]; d.ID == "" {
		d.ID = "level"
	}
	t.Text("title", &d.Title, LongestTitle)
	d.Title = cmp.Or(d.Title, untitled, d.ID)
	t.Text("about", &d.About, longestAbout)
}

func (d *draft) readEdition(t *textfile.Table) {
	number := int(edition.Unnamed)
	t.Int("edition", &number, int(edition.First), math.MaxUint8)
	if number > int(edition.Newest) {
		t.Fail("edition", "the level needs a newer wishdir: this one has the editions up to %d", edition.Newest)
	}
	d.Edition = edition.Edition(number)
}

// LooksLikeLevel reports whether data, the TOML file called name, is a level and not settings, even if it has
// faults.
func LooksLikeLevel(name string, data []byte) bool {
	text := strings.ToLower(textfile.Decode(data))
	for line := range strings.Lines(text) {
		key, _, _ := strings.Cut(line, "=")
		switch key, _, _ = strings.Cut(strings.Trim(key, "[] \t\n"), "]"); key {
		case "solid", "liquid", "map", "start", "gate", "drill", "title":
			return true
		case "mouse", "keys", "move", "view", "overlays", "sound":
			return false
		}
	}
	// Settings have no [[lists]], and a file with no keys yet is a level being begun.
	return !strings.Contains(strings.ToLower(path.Base(name)), "config") && (strings.Contains(text, "[[") || !strings.Contains(text, "="))
}
