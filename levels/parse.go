package levels

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"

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
	mostGates    = 200
	mostSpots    = 32 // besides the start
	longestAbout = 160
	// mostSpawnCorners bounds the work of finding the floor under every place to start from.
	mostSpawnCorners = 5_000_000
	// fallDepth is how far below the lowest floor a player has fallen, by default.
	fallDepth = 64
)

var notInID = regexp.MustCompile(`[^a-z0-9_]+`)

// Parse reads a level file. It returns one level, or one for each ruleset if
// the file names several, with those of its variants last. The error has a line for
// each fault, beginning with name.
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
	level := draft{File: File{Source: textfile.Decode(data)}}
	if textfile.LosesLetters(data) {
		level.Note = name + " is not saved as UTF-8, so some of its letters cannot be shown: save it as UTF-8"
	}
	level.readNames(t, name)

	named, rulesetIsSound := readRulesets(t)
	variants, playable := readVariants(t, named)
	if len(named) == 0 {
		playable = movement.Rulesets()
		if len(variants) > 0 && rulesetIsSound {
			t.Fail("variant", `a variant adds to the level's own ruleset, so name that at the top of the file: ruleset = "quake"`)
		}
	}
	level.Physics = ReadPhysics(t.Table("physics"), playable)
	if t.Has("map") {
		level.readMap(t, playable, len(named) > 0, rulesetIsSound)
	} else {
		level.readSolids(t, monitor.Part(0, solids))
		level.readLiquids(t, rest)
	}
	level.readPlaces(t, playable, rest)
	if level.findKind() == Jump && len(named) == 0 && rulesetIsSound {
		t.Fail("gate", `a landing needs a ruleset, at the top of the file: ruleset = "quake"`)
	}
	level.Route = readRoute(t.Tables("route", mostLegs))

	var drill *Drill
	var drills map[movement.Ruleset]*Drill
	if t.Has("drill") {
		drill, drills = readDrill(t, playable, variants, level.Gates)
		if len(named) == 0 && rulesetIsSound && len(variants) == 0 {
			t.Fail("drill", `a drill needs a ruleset, at the top of the file: ruleset = "quake"`)
		}
		if len(level.Gates) == 0 {
			t.Fail("drill", "a drill needs at least one [[gate]]: the last is its finish")
		}
	} else {
		t.Refuse("step", "steps are part of a drill: add a [drill] table")
		t.Refuse("prompts", "prompts are part of a drill: add a [drill] table")
	}
	all := []*draft{&level}
	if len(named) > 0 {
		all = level.inEach(named, drills, len(named) > 1)
	}
	for _, v := range variants {
		all = append(all, v.levels(level, drill, rest)...)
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

// A draft is a file that is being read.
type draft struct {
	File
	world *movement.World // of its solids, or nil if it is on a map
}

func (l *draft) level() *Level { return &Level{File: &l.File, World: l.world, FallZ: l.FallZ} }

func (l *draft) finish() *File {
	l.Kind = l.findKind()
	l.hash()
	if l.Map == nil {
		l.ready = l.level()
	}
	return &l.File
}

// RulesetNames lists the rulesets' names, indexed by ruleset.
func RulesetNames() (names []string) {
	for _, ruleset := range movement.Rulesets() {
		names = append(names, ruleset.String())
	}
	return names
}

// inEach returns a copy of the level for each ruleset. With suffixed set, its ID ends in the ruleset's name.
func (l draft) inEach(rulesets []movement.Ruleset, drills map[movement.Ruleset]*Drill, suffixed bool) (all []*draft) {
	for _, ruleset := range rulesets {
		own := l
		own.Ruleset, own.FixedRuleset, own.Drill = ruleset, true, drills[ruleset]
		if suffixed {
			own.ID += "-" + ruleset.String()
		}
		all = append(all, &own)
	}
	return all
}

func (l *draft) readNames(t *textfile.Table, fileName string) {
	const longestID = 48
	base := path.Base(strings.ReplaceAll(fileName, `\`, "/"))
	l.ID = strings.TrimSuffix(base, path.Ext(base))
	t.Text("id", &l.ID, longestID)
	untitled := textfile.Plain(l.ID, 40)
	// An ID names stored files and appears in links, so it is kept plain.
	l.ID = strings.Trim(notInID.ReplaceAllString(strings.ToLower(l.ID), "-"), "-")
	if l.ID = l.ID[:min(len(l.ID), longestID)]; l.ID == "" {
		l.ID = "level"
	}
	t.Text("title", &l.Title, 40)
	l.Title = cmp.Or(l.Title, untitled, l.ID)
	t.Text("about", &l.About, longestAbout)
}

func (l *draft) readSolids(file *textfile.Table, monitor slow.Monitor) {
	const limit = movement.MaxCoordinate
	file.Require("solid")
	lowest := math.Inf(1)
	tables := file.Tables("solid", mostSolids)
	for i, t := range tables {
		if monitor.Report(float64(i)/float64(2*len(tables))) != nil {
			return
		}
		var s movement.Solid
		shapes := readShapes(t)
		t.Number("top", &s.Top, -limit, limit)
		hasBottom := t.Number("bottom", &s.Bottom, -limit, limit)
		t.Numbers("slope", s.Slope[:], 100)
		t.Bool("slick", &s.Slick)
		if len(l.Solids)+len(shapes) > mostSolids {
			t.Fail("", "a level has at most %d solids, counting each piece of a path or an arc", mostSolids)
			continue
		}
		for _, outline := range shapes {
			piece := s
			piece.Outline = outline
			if len(outline) < 3 {
				t.Fail("outline", "needs at least 3 corners")
				break
			}
			// The pieces of a band share one sloping plane.
			s.Outline = shapes[0]
			piece.Top = s.TopAt(outline[0][0], outline[0][1])
			low := piece.Top
			for _, p := range outline {
				low = min(low, piece.TopAt(p[0], p[1]))
			}
			if !hasBottom {
				piece.Bottom = math.Inf(-1) // settled below, once the lowest floor is known
			}
			if refusesBend(t, outline) {
				break
			}
			if err := withBottom(piece, low).Check(); err != nil {
				t.Fail("", "%v", err)
				break
			}
			l.Solids, lowest = append(l.Solids, piece), min(lowest, low)
		}
	}
	for i, s := range l.Solids {
		l.Solids[i] = *withBottom(s, lowest)
	}
	l.FallZ = lowest - fallDepth
	file.Number("fall_z", &l.FallZ, -limit, limit)
	if len(l.Solids) == 0 && !file.Failed() {
		file.Fail("solid", "a level needs at least one")
	}
	l.world, _ = movement.BuildWorld(l.Solids, monitor.Part(0.5, 1)) // each was checked above
}

// refusesBend finds fault with a piece of a path that is not convex.
func refusesBend(t *textfile.Table, piece Outline) bool {
	bent := t.Has("path") && (&movement.Solid{Outline: piece, Top: 1}).Check() != nil
	if bent {
		t.Fail("path", "it turns too sharply for its width near %s, or repeats a point: narrow it, or make two solids", place(piece.Centre()))
	}
	return bent
}

// withBottom gives a solid that has no bottom one that nobody can pass under.
func withBottom(s movement.Solid, lowestFloor float64) *movement.Solid {
	if math.IsInf(s.Bottom, -1) {
		s.Bottom = max(lowestFloor-2*fallDepth, -movement.MaxCoordinate)
	}
	return &s
}

func (l *draft) readPlaces(file *textfile.Table, rulesets []movement.Ruleset, monitor slow.Monitor) {
	solidsAreSound := !file.Failed() && l.Map == nil
	var spawns []spawnKey
	for _, t := range append([]*textfile.Table{file.Table("start")}, file.Tables("spot", mostSpots)...) {
		spot := readSpot(t)
		spawns = append(spawns, spawnKey{t, "", spot})
		l.Spots = append(l.Spots, spot)
	}
	spawns = append(spawns, l.readGates(file)...)
	if solidsAreSound {
		l.checkSpawns(file, spawns, rulesets, monitor)
	}
	for _, t := range file.Tables("sign", mostGates) {
		var sign Sign
		t.Require("at", "text")
		readPlace(t, &sign.At)
		t.Text("text", &sign.Text, 48)
		l.Signs = append(l.Signs, sign)
	}
}

// readGates replaces the level's gates with those under file, and returns their checkpoints.
func (l *draft) readGates(file *textfile.Table) (spawns []spawnKey) {
	l.Gates = nil
	gates := file.Tables("gate", mostGates)
	for i, t := range gates {
		gate := readGate(t)
		if gate.Optional && i == len(gates)-1 {
			t.Fail("optional", "the last gate is the finish, and cannot be optional")
		}
		checkKeys(t, "hint", gate.Hint)
		checkLanding(t, &gate, len(gates))
		if gate.Respawns {
			spawns = append(spawns, spawnKey{t, "respawn", gate.Respawn})
		}
		l.Gates = append(l.Gates, gate)
	}
	return spawns
}

// A spawnKey is a place where a player is put, and where the file says so.
type spawnKey struct {
	table *textfile.Table
	key   string
	spot  Spot
}

// checkSpawns finds fault with the places where a player cannot be put. The start, if it is among them, is the first.
func (l *draft) checkSpawns(file *textfile.Table, spawns []spawnKey, rulesets []movement.Ruleset, monitor slow.Monitor) {
	if corners := l.cornersAt(spawns); corners > mostSpawnCorners {
		file.Fail("solid", "too many overlap at the start, spots and checkpoints: counted at each they have %d corners, and the limit is %d", corners, mostSpawnCorners)
		return
	}
	// Only the player's box matters here, and the rulesets of one engine share it.
	rulesets = slices.CompactFunc(slices.Clone(rulesets), func(a, b movement.Ruleset) bool { return a.IsQuake3() == b.IsQuake3() })
	for i, s := range spawns {
		for _, ruleset := range rulesets {
			if monitor.Report(0) != nil {
				return
			}
			state, err := l.level().spawn(ruleset, s.spot)
			if err == nil && l.startsInLava(state) {
				err = fmt.Errorf("a player at [%g, %g] is in lava: move it", s.spot.Feet.X, s.spot.Feet.Y)
			}
			if err != nil {
				if i == 0 && s.key == "" && !file.Has("start") {
					err = fmt.Errorf("%w, in a [start] table", err)
				}
				s.table.Fail(s.key, "%v", err)
				break
			}
		}
	}
}

// cornersAt adds up, for each place, the corners of the solids that a player there could be over or under.
func (l *draft) cornersAt(spawns []spawnKey) (corners int) {
	const reach = 17 // just over half the player's width
	for i := range l.Solids {
		low, high := l.Solids[i].Bounds()
		for j := range spawns {
			if at := &spawns[j].spot.Feet; at.X > low.X-reach && at.X < high.X+reach && at.Y > low.Y-reach && at.Y < high.Y+reach {
				corners += len(l.Solids[i].Outline)
			}
		}
	}
	return corners
}

func readSpot(t *textfile.Table) Spot {
	spot := Spot{Name: "Start", Yaw: 90}
	t.Text("name", &spot.Name, 24)
	readPlace(t, &spot.Feet)
	t.Number("z", &spot.Feet.Z, -movement.MaxCoordinate, movement.MaxCoordinate)
	t.Number("yaw", &spot.Yaw, -360, 360)
	t.Number("speed", &spot.Speed, 0, MaxSpeed)
	t.Bool("airborne", &spot.Airborne)
	return spot
}

func readPlace(t *textfile.Table, place *movement.Vec) {
	var at [2]float64
	t.Numbers("at", at[:], movement.MaxCoordinate)
	place.X, place.Y = at[0], at[1]
}

// LooksLikeLevel tells a level from a file of settings, which is TOML too, even
// if it has faults.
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
