package overview

import (
	"math"

	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
	"wishdir/ui/internal/shell"
)

// marks are what the player is choosing on a map: a start, and a landing or the gates of a course.
type marks struct {
	draft
	history history
	tool    tool
	// note describes the jump or the course, and fault says why it cannot be played. refusal says why the latest click did
	// nothing. Any of them may be "".
	note, fault, refusal string

	// platform is what counts as the landing, as of found. It is slow to find, so it stays as it is while dragging is set.
	platform *levels.Platform
	found    platformKey
	dragging bool
}

// A platformKey is all that a platform depends on.
type platformKey struct {
	level          *levels.Level
	start, landing movement.Vec
	size           float64
	works          string
}

// A draft is all of the marks that an undo brings back. Its gates are replaced, never changed, so a copy is a snapshot.
type draft struct {
	level *levels.Level
	kind  kind

	start levels.Spot
	// placed says that the start is the player's choice. aimed says that its facing is, and does not follow the way ahead.
	placed, aimed bool
	// left is the start as it was first shown, if that had works. The start has them, and its gear, while keepsLeft is set.
	left      levels.Spot
	keepsLeft bool

	landing     movement.Vec
	landingSize float64
	hasLanding  bool

	gates     []edit.Gate
	hasFinish bool
	// chosen is the index of the gate that the panel edits, or theStart. A new checkpoint comes after it.
	chosen int
	// rival is the demo that the gates came from, or nil.
	rival *rival
	// unsaved says that the gates hold work that no file has.
	unsaved bool

	// sourceID is the ID of the saved jump or course that the marks began as, or "".
	sourceID string
}

const theStart = -1

// A kind is what the marks are to make.
type kind uint8

const (
	aSpot kind = iota
	aJump
	aCourse
)

func (k kind) String() string { return [...]string{"spot", "jump", "course"}[k] }

// A tool is what a click on the map marks.
type tool uint8

const (
	startTool tool = iota
	landingTool
	checkpointTool
	finishTool
)

// toolsOf lists the tools for each kind.
var toolsOf = [...][]tool{aSpot: {startTool}, aJump: {startTool, landingTool}, aCourse: {startTool, checkpointTool, finishTool}}

// newMarks puts the start at level's first spot, and marks nothing else.
func newMarks(level *levels.Level) *marks {
	start := level.Spots[0]
	if feet, err := edit.Ground(level.AsFrom(start), start.Feet); err == nil && start.Speed == 0 {
		start.Feet, start.Airborne = feet, false
	}
	return &marks{draft: draft{level: level, start: start, landingSize: edit.UsualLanding, chosen: theStart}}
}

func (m *marks) jump() *edit.Jump {
	return &edit.Jump{Start: m.start, Landing: m.landing, Size: m.landingSize}
}

func (m *marks) showsLanding() bool { return m.kind == aJump && m.hasLanding }

// playable reports whether the marks are all that their kind needs.
func (m *marks) playable() bool {
	return m.fault == "" && [...]bool{aSpot: true, aJump: m.hasLanding, aCourse: m.hasFinish}[m.kind]
}

// make returns the jump or the course as a level.
func (m *marks) make() (edit.Made, error) {
	if m.kind == aJump {
		return m.jump().Level(m.level)
	}
	made, err := m.course().Level(m.level)
	made.ToBeat, _ = m.toBeat()
	return made, err
}

// mark uses the tool at feet, unless err says why nobody can stand there.
func (m *marks) mark(feet movement.Vec, err error) {
	switch {
	case err != nil:
		m.refuse(err)
	case m.tool == landingTool:
		m.markLanding(feet)
	case m.tool == checkpointTool:
		m.addCheckpoint(feet)
	case m.tool == finishTool:
		m.markFinish(feet)
	default:
		m.markStart(feet)
	}
}

func (m *marks) markStart(feet movement.Vec) {
	m.start.Feet, m.start.Airborne, m.start.Name, m.placed, m.aimed = feet, false, "", true, false
	if m.kind == aCourse && len(m.gates) == 0 {
		m.tool = checkpointTool
	}
	m.bringMovers()
	m.changed()
}

// bringMovers has the start find any mover that it or the landing is marked on at that mark.
func (m *marks) bringMovers() {
	if m.start.Works = ""; m.keepsLeft {
		m.start.Works = m.left.Works
	}
	if m.showsLanding() {
		m.start = m.jump().Readied(m.level)
	} else if !m.start.Airborne {
		m.start = m.level.WithFloorAt(m.start, m.start.Feet)
	}
}

// keepLeft chooses whether the start has the map and the gear with which it was first shown.
func (m *marks) keepLeft(keeps bool) {
	if m.keepsLeft, m.start.Gear = keeps, (levels.Gear{}); keeps {
		m.start.Gear = m.left.Gear
	}
	m.bringMovers()
	m.changed()
}

func (m *marks) markLanding(feet movement.Vec) {
	if err := edit.CheckLanding(m.level.Holding(m.start, feet), feet); err != nil {
		m.refuse(err)
		return
	}
	m.landing, m.hasLanding = feet, true
	m.bringMovers()
	m.changed()
}

// changed is called after any change to the marks.
func (m *marks) changed() {
	m.history.pending = true
	m.unsaved = len(m.gates) > 0 && (m.unsaved || m.kind == aCourse)
	switch {
	case m.aimed:
	case m.showsLanding():
		m.start.Yaw = math.Round(m.landing.Sub(m.start.Feet).Yaw())
	case m.kind == aCourse && len(m.gates) > 0:
		m.start.Yaw = math.Round(m.gates[0].Floor.Sub(m.start.Feet).Yaw())
	}
	m.survey()
}

// survey brings the words up to date.
func (m *marks) survey() {
	m.note, m.fault, m.refusal = "", "", ""
	if m.kind == aCourse {
		m.surveyCourse()
	} else if m.showsLanding() {
		if key := m.platformKey(); m.platform == nil || key != m.found && !m.dragging {
			m.platform, m.found = m.jump().Platform(m.level), key
		}
		if note, playable := m.jump().Survey(m.level, m.platform); playable {
			m.note = note
		} else {
			m.fault = note
		}
	}
}

func (m *marks) platformKey() platformKey {
	return platformKey{m.level, m.start.Feet, m.landing, m.landingSize, m.start.Works}
}

// setDragging says whether the pointer is dragging something, and once it is not, brings the platform up to date.
func (m *marks) setDragging(dragging bool) {
	if m.dragging = dragging; !dragging && m.showsLanding() && m.found != m.platformKey() {
		m.survey()
	}
}

func sentenceOf(err error) string { return shell.Sentence(err.Error()) + "." }

func (m *marks) refuse(err error) { m.refusal = sentenceOf(err) }

func (m *marks) face(yaw float64) {
	m.start.Yaw, m.aimed = movement.WrapAngle(math.Round(yaw)), true
	m.changed()
}

// square returns the middle and the size of the landing or of the chosen gate, whichever can be resized now.
func (m *marks) square() (middle movement.Vec, size float64, found bool) {
	if gate, chosen := m.chosenGate(); chosen {
		return gate.Floor, gate.Size, true
	}
	return m.landing, m.landingSize, m.showsLanding()
}

// resize gives size to the chosen gate, or else to the landing.
func (m *marks) resize(size float64) {
	if gate, chosen := m.chosenGate(); chosen {
		m.setGate(gate.Resized(m.level, size))
		return
	}
	m.landingSize = min(max(size, edit.SmallestLanding), edit.LargestLanding)
	m.changed()
}

// choose takes up t, and the kind that it is for.
func (m *marks) choose(t tool) {
	switch m.tool = t; {
	case t == startTool:
		m.chosen = theStart
	case t == landingTool:
		m.kind = aJump
	default:
		m.kind = aCourse
	}
	m.survey()
}

// begin turns to marking k, with the tool for what it needs next.
func (m *marks) begin(k kind) {
	switch m.kind = k; {
	case k == aJump:
		m.choose(landingTool)
	case k == aCourse && (m.placed || len(m.gates) > 0):
		m.choose(checkpointTool)
	default:
		m.choose(startTool)
	}
}
