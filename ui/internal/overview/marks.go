package overview

import (
	"math"

	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
	"wishdir/ui/internal/shell"
)

// marks are the start and the landing that the player is choosing on a map.
type marks struct {
	level      *levels.Level
	jump       edit.Jump
	hasLanding bool
	tool       tool
	// aimed says that the facing is the player's choice, and does not follow the landing.
	aimed bool
	// note describes the jump. refusal says why the latest click did nothing, or is "".
	note, refusal string
	playable      bool // the marks make a drill
}

// A tool is what a click on the map marks.
type tool uint8

const (
	startTool tool = iota
	landingTool
)

// newMarks puts the start at level's first spot, and marks no landing.
func newMarks(level *levels.Level) *marks {
	start := level.Spots[0]
	if feet, err := edit.Ground(level, start.Feet); err == nil && start.Speed == 0 {
		start.Feet, start.Airborne = feet, false
	}
	return &marks{level: level, jump: edit.Jump{Start: start, Size: edit.UsualLanding}}
}

// mark uses the tool at feet, unless err says why nobody can stand there.
func (m *marks) mark(feet movement.Vec, err error) {
	switch {
	case m.tool == landingTool:
		m.markLanding(feet, err)
	case err != nil:
		m.refuse(err)
	default:
		m.jump.Start.Feet, m.jump.Start.Airborne, m.jump.Start.Name, m.aimed = feet, false, "", false
		m.changed()
	}
}

// changed surveys the jump again, after any change to the marks.
func (m *marks) changed() {
	m.note, m.refusal, m.playable = "", "", false
	if !m.hasLanding {
		return
	}
	if !m.aimed {
		m.jump.Start.Yaw = math.Round(m.jump.Landing.Sub(m.jump.Start.Feet).Yaw())
	}
	m.note, m.playable = m.jump.Survey(m.level)
}

func (m *marks) markLanding(feet movement.Vec, err error) {
	if err == nil {
		err = edit.CheckLanding(m.level, feet)
	}
	if err != nil {
		m.refuse(err)
		return
	}
	m.jump.Landing, m.hasLanding = feet, true
	m.changed()
}

func (m *marks) refuse(err error) { m.refusal = shell.Sentence(err.Error()) + "." }

func (m *marks) face(yaw float64) {
	m.jump.Start.Yaw, m.aimed = movement.WrapAngle(math.Round(yaw)), true
	m.changed()
}

func (m *marks) resize(size float64) {
	m.jump.Size = min(max(size, edit.SmallestLanding), edit.LargestLanding)
	m.changed()
}

func (m *marks) choose(t tool) { m.tool, m.refusal = t, "" }
