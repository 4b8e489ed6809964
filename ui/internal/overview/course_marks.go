package overview

import (
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
	"wishdir/ui/internal/shell"
)

// A rival is the player of a demo that a course has been made from.
type rival struct {
	edit.Trail
	ruleset movement.Ruleset
	ghost   *game.Ghost
}

func (m *marks) course() *edit.Course {
	return &edit.Course{Start: m.start, Gates: m.gates, HasFinish: m.hasFinish}
}

func (m *marks) chosenGate() (edit.Gate, bool) {
	if m.kind != aCourse || m.chosen == theStart {
		return edit.Gate{}, false
	}
	return m.gates[m.chosen], true
}

// chooseGate chooses the gate with that index, or theStart.
func (m *marks) chooseGate(gate int) {
	if m.chosen, m.refusal = gate, ""; gate != theStart && m.tool == startTool {
		m.tool = checkpointTool
	}
}

// nextCheckpoint returns the index that a new checkpoint would have.
func (m *marks) nextCheckpoint() int { return min(m.chosen+1, m.course().Checkpoints()) }

func (m *marks) addCheckpoint(floor movement.Vec) {
	if m.course().Checkpoints() >= edit.MostCheckpoints {
		m.refuse(edit.ErrTooManyGates)
		return
	}
	m.chosen = m.nextCheckpoint()
	m.gates = slices.Insert(slices.Clone(m.gates), m.chosen, edit.GateOn(m.level, floor, edit.UsualGate))
	m.changed()
}

// markFinish puts the finish on floor, and moves any that there is.
func (m *marks) markFinish(floor movement.Vec) {
	if !m.hasFinish {
		m.gates, m.hasFinish = append(slices.Clip(m.gates), edit.Gate{Size: edit.UsualGate}), true
	}
	m.chosen = len(m.gates) - 1
	m.moveChosen(floor, nil)
}

// moveChosen puts the chosen gate, or else the start, on floor, unless err says why nobody can stand there.
func (m *marks) moveChosen(floor movement.Vec, err error) {
	if gate, chosen := m.chosenGate(); err != nil {
		m.refuse(err)
	} else if chosen {
		m.setGate(edit.GateOn(m.level, floor, gate.Size))
	} else {
		m.markStart(floor)
	}
}

// setGate puts gate in the place of the chosen one.
func (m *marks) setGate(gate edit.Gate) {
	m.gates = slices.Clone(m.gates)
	m.gates[m.chosen] = gate
	m.changed()
}

func (m *marks) deleteChosen() {
	if _, chosen := m.chosenGate(); !chosen {
		m.refusal = "To delete a checkpoint or the finish, first click on its middle."
		return
	}
	m.hasFinish = m.hasFinish && m.chosen < len(m.gates)-1
	m.gates = slices.Delete(slices.Clone(m.gates), m.chosen, m.chosen+1)
	m.chosen--
	m.changed()
}

// clearCourse leaves only the start, for a new course.
func (m *marks) clearCourse() {
	m.gates, m.hasFinish, m.chosen, m.rival, m.sourceID, m.tool = nil, false, theStart, nil, "", startTool
	m.changed()
}

// toBeat returns the rival's times on the course as it stands, or else says why there are none. Without a rival it does neither.
func (m *marks) toBeat() (_ *levels.ToBeat, whyNot string) {
	switch {
	case m.rival == nil || !m.hasFinish:
		return nil, ""
	case m.rival.ruleset != m.level.Ruleset:
		return nil, "it is in " + m.rival.ruleset.Title()
	case m.rival.Start.Feet != m.start.Feet || m.rival.Start.Speed != m.start.Speed || m.rival.Start.Works != m.start.Works:
		return nil, "it has another start"
	case m.rival.Start.Gear.Weapons != m.start.Gear.Weapons:
		return nil, "it has other weapons"
	case m.rival.Start.Gear.Haste != m.start.Gear.Haste:
		return nil, "it differs in haste"
	}
	times := m.rival.TimesAt(m.gates)
	if missed := len(times); missed == m.course().Checkpoints() {
		return nil, "it misses the finish"
	} else if missed < len(m.gates) {
		return nil, fmt.Sprint("it misses checkpoint ", missed+1)
	}
	return &levels.ToBeat{Name: m.rival.Name, Times: times, With: m.rival.With}, ""
}

// surveyCourse is part of [marks.survey].
func (m *marks) surveyCourse() {
	if len(m.gates) == 0 {
		return
	}
	if err := m.course().Check(); err != nil && err != edit.ErrNoFinish {
		m.fault = sentenceOf(err)
	}
	m.note = shell.Sentence(m.course().Measures(m.level))
	if gear := m.start.Gear.In(m.level.Ruleset).Describe(); gear != "" {
		m.note += ", with " + gear
	}
	m.note += "."
	if !m.hasFinish {
		m.note += " No finish yet."
	}
	switch toBeat, whyNot := m.toBeat(); {
	case whyNot != "":
		m.note += " The demo gives no time to beat: " + whyNot + "."
	case toBeat != nil:
		m.note += " The demo's time, to beat: " + game.FormatScore(levels.Time, toBeat.Seconds()) + "."
		if toBeat.With != "" {
			m.note += " It used " + toBeat.With + ". You have no such help here."
		}
	}
}
