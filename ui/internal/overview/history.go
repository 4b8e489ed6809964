package overview

import "slices"

// A history holds the drafts that an undo or a redo can bring back.
type history struct {
	drafts []draft
	at     int // the index of the present one
	// pending says that the marks have changed since that was noted.
	pending bool
}

// endStep makes all changes since the last call one step to undo. The first call notes the beginning.
func (m *marks) endStep() {
	const mostSteps = 500
	h := &m.history
	if !h.pending && h.drafts != nil {
		h.drafts[h.at] = m.draft // what is chosen changes without a step
		return
	}
	h.drafts = append(h.drafts[max(h.at+1-mostSteps, 0):min(h.at+1, len(h.drafts))], m.draft)
	h.at, h.pending = len(h.drafts)-1, false
}

// travel undoes a step if way is −1, and does it again if way is 1.
func (m *marks) travel(way int) {
	m.endStep()
	h := &m.history
	if h.at+way < 0 || h.at+way >= len(h.drafts) {
		m.refusal = map[int]string{-1: "There is nothing to undo.", 1: "There is nothing to do again."}[way]
		return
	}
	h.at += way
	if m.draft = h.drafts[h.at]; !slices.Contains(toolsOf[m.kind], m.tool) {
		m.begin(m.kind)
	}
	m.survey()
}
