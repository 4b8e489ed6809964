// Package overview is the screen that shows a real map from above, where spots and jumps are marked.
package overview

import (
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// An explorer is the overview of a map, where a start and a landing are marked.
type explorer struct {
	env     *shell.Env
	level   *levels.Level // on its map
	storeys edit.Storeys
	frame   edit.Frame
	// framing, unless it is nil, sets the frame once the size of the map's area is known.
	framing func(area paint.Rect)

	jump       edit.Jump
	hasLanding bool
	tool       tool
	// aimed says that the facing is the player's choice, and does not follow the landing.
	aimed bool
	// note is about the marks, and refusal about the latest click, unless it is "".
	note, refusal string
	sound         bool // the marks make a drill

	drag drag
	// byKeys says that the map was last moved with the keys, which mark its middle.
	byKeys bool
}

// A tool is what a click on the map marks.
type tool uint8

const (
	startTool tool = iota
	landingTool
)

// nearScale shows a room or two.
const nearScale = 0.45

// Open shows the overview of the map that a level is on: at the level's jump, or where the
// player is if they are playing on that map, or else all of it.
func Open(env *shell.Env, level *levels.Level) {
	explore(env, level, func(e *explorer) {
		if jump, isJump := edit.JumpOf(e.level.File); isJump {
			e.showJump(jump)
		} else if player := env.Open.Whereabouts(level.Map.Hash); player != nil {
			e.showPlayer(player)
		} else {
			e.framing = func(area paint.Rect) { e.frame.FitAll(area.W, area.H) }
		}
	})
}

// PractiseJump shows the overview with a jump marked, to be adjusted or confirmed. If the
// landing is zero or has no floor, the player is asked to mark one.
func PractiseJump(env *shell.Env, level *levels.Level, start levels.Spot, landing movement.Vec) {
	explore(env, level, func(e *explorer) {
		e.showSpot(start)
		e.tool = landingTool
		if landing == (movement.Vec{}) {
			return
		}
		if e.markLanding(edit.Ground(e.level, landing)); e.hasLanding {
			e.showJump(e.jump)
		}
	})
}

func explore(env *shell.Env, level *levels.Level, prepare func(*explorer)) {
	if level.Map == nil {
		env.Toasts.Inform("Only a real map has an overview.")
		return
	}
	env.Prepare(level, func() {
		e := &explorer{env: env, level: level, storeys: edit.StoreysOf(level), jump: edit.Jump{Start: level.Spots[0], Size: edit.UsualLanding}}
		if feet, err := edit.Ground(level, e.jump.Start.Feet); err == nil && e.jump.Start.Speed == 0 {
			e.jump.Start.Feet, e.jump.Start.Airborne = feet, false
		}
		e.frame = edit.FrameOf(level, e.jump.Start.Feet, nearScale)
		e.setHeight(e.jump.Start.Feet.Z)
		prepare(e)
		env.Show(e)
	})
}

func (e *explorer) showPlayer(player *shell.Whereabouts) {
	spot := player.Spot
	feet, err := edit.Ground(e.level, spot.Feet)
	switch {
	case player.IsFlyingStart:
		e.showSpot(spot)
	case err == nil:
		spot.Feet = feet
		e.showSpot(spot)
		e.aimed = false
	default: // in the air over lava, say
		e.frame.Centre = spot.Feet
	}
}

func (e *explorer) showSpot(spot levels.Spot) {
	e.jump.Start, e.aimed = spot, true
	e.frame.Centre, e.frame.Scale = spot.Feet, max(e.frame.Scale, nearScale)
	e.setHeight(spot.Feet.Z)
	e.changed()
}

func (e *explorer) showJump(jump edit.Jump) {
	const margin = 320
	e.jump, e.hasLanding, e.tool = jump, true, landingTool
	e.showSpot(jump.Start)
	e.setHeight(max(jump.Start.Feet.Z, jump.Landing.Z))
	e.framing = func(area paint.Rect) { e.frame.Fit(jump.Start.Feet, jump.Landing, area.W, area.H, margin) }
}

func (e *explorer) setHeight(z float64) { e.frame.Centre.Z = e.storeys.Snap(z, 0) }

// changed is called whenever a mark has.
func (e *explorer) changed() {
	e.note, e.refusal, e.sound = "", "", false
	if !e.hasLanding {
		return
	}
	if !e.aimed {
		e.jump.Start.Yaw = math.Round(e.jump.Landing.Sub(e.jump.Start.Feet).Yaw())
	}
	e.note, e.sound = e.jump.Survey(e.level)
}

// mark uses the tool on the floor that is shown at a place.
func (e *explorer) mark(at movement.Vec) {
	at.Z = e.frame.Centre.Z
	feet, err := edit.Stand(e.level, at, e.env.Terrain(e.level).FloorShown)
	switch {
	case e.tool == landingTool:
		e.markLanding(feet, err)
	case err != nil:
		e.refuse(err)
	default:
		e.jump.Start.Feet, e.jump.Start.Airborne, e.jump.Start.Name, e.aimed = feet, false, "", false
		e.changed()
	}
}

func (e *explorer) markLanding(feet movement.Vec, err error) {
	if err == nil {
		err = edit.CheckLanding(e.level, feet)
	}
	if err != nil {
		e.refuse(err)
		return
	}
	e.jump.Landing, e.hasLanding = feet, true
	e.changed()
}

func (e *explorer) refuse(err error) { e.refusal = shell.Sentence(err.Error()) + "." }

func (e *explorer) face(yaw float64) {
	e.jump.Start.Yaw, e.aimed = movement.WrapAngle(math.Round(yaw)), true
	e.changed()
}

func (e *explorer) resize(size float64) {
	e.jump.Size = min(max(size, edit.SmallestLanding), edit.LargestLanding)
	e.changed()
}

func (e *explorer) choose(t tool) { e.tool, e.refusal = t, "" }

// confirm does what Enter does.
func (e *explorer) confirm() {
	switch {
	case e.tool == startTool && !e.hasLanding:
		e.playFrom(e.jump.Start)
	case !e.hasLanding:
		e.refusal = "Mark a landing first: click on the floor that the jump should reach."
	case e.sound:
		e.practise()
	}
}

func (e *explorer) canPlay() bool {
	if e.env.Host.Traits().TouchOnly {
		e.env.Toasts.Inform("Playing needs a keyboard and a mouse.")
	}
	return !e.env.Host.Traits().TouchOnly
}

// playFrom opens the whole map, with restarts at a spot.
func (e *explorer) playFrom(spot levels.Spot) {
	if !e.canPlay() {
		return
	}
	begin := func(level *levels.Level) { e.env.Open.PlayFrom(level, spot) }
	if whole := e.env.Maps.LevelOf(e.level.Map.Hash, e.level.Ruleset); len(e.level.Gates) > 0 && whole != nil {
		e.env.LoadLevel(whole, begin)
	} else {
		begin(e.level)
	}
}

// practise opens the marked jump as a drill. If the player has no such drill, it is named and kept first.
func (e *explorer) practise() {
	jumps := edit.JumpsOn(e.env.Career.Catalog, e.level.Map.Hash)
	file, identity, err := e.jump.Level(e.level, "")
	if err != nil {
		e.refuse(err)
		return
	}
	if i := slices.IndexFunc(jumps, func(l *levels.File) bool { return l.Identity() == identity }); i >= 0 {
		e.play(jumps[i])
		return
	}
	var titles []string
	for _, level := range jumps {
		titles = append(titles, level.Title)
	}
	name := []rune(e.level.Map.Name)
	e.env.Show(&namePage{
		env: e.env, title: "Name this jump", name: widget.NewText("", edit.LongestTitle), action: "Practise",
		unnamed: edit.FreeName(string(name[:min(len(name), 28)])+" jump", titles),
		note:    "It is kept under Drills, Yours, where it can be shared as a file or a link.",
		done: func(title string) {
			file.Title = title
			if level, err := e.env.Open.KeepLevel(file); err != nil {
				e.env.Toasts.Fault(err)
			} else {
				e.play(level)
			}
		},
	})
}

func (e *explorer) play(level *levels.File) {
	if e.canPlay() {
		e.env.Play(level)
	}
}

func (e *explorer) Layout(f *widget.Form) {
	const panelWidth, panelHeight = 272, 430
	area, panel := f.Bounds(), paint.Rect{}
	if area.W < 2*panelWidth && area.H > 1.5*panelHeight { // a phone
		panel = area.CutBottom(panelHeight, 0)
	} else {
		panel = area.CutRight(min(panelWidth, area.W/2), 0)
	}
	e.layOutMap(f, area)
	e.layOutPanel(f, panel)
}
