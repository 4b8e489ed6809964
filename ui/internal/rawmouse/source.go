// Package rawmouse reads a mouse's own counts, with their times and without the
// system's acceleration, and says when the cursor must be polled in their place.
package rawmouse

import "wishdir/game/control"

// A Mode says where movement comes from.
type Mode uint8

// The modes.
const (
	Untried Mode = iota // reports are expected, and none has come yet
	Raw
	Cursor
)

// The cursor takes over once it has moved in strayPolls polls, over straySeconds,
// with no report. Less may be a warp, or a reader that is running late.
const (
	strayPolls   = 3
	straySeconds = 0.25
)

// A Source chooses between the reports and the cursor, so that no movement counts
// twice. Its times are those of [Now]. It is for one goroutine.
type Source struct {
	queue   queue
	mode    Mode
	records []record
	reports []control.Report

	strays     int     // polls in which the cursor has moved since the last report
	firstStray float64 // the time of the first of those
	cursorUsed float64 // when the cursor's movement last counted
}

// Open starts a reader that lasts as long as the program. Where there can be none,
// the mode is Cursor for good.
func Open() *Source {
	s := &Source{}
	if !listen(&s.queue) {
		s.mode = Cursor
	}
	return s
}

// Mode returns where movement comes from, which depends on the device that moved last.
func (s *Source) Mode() Mode { return s.mode }

// Reports returns the movement since the last call, valid until the next. Unless wanted
// is set it is discarded, since X11 reports movement even while another window has the focus.
func (s *Source) Reports(wanted bool) []control.Report {
	s.records, s.reports = s.queue.swap(s.records), s.reports[:0]
	for _, r := range s.records {
		if r.absolute {
			s.mode = Cursor
			continue
		}
		s.mode, s.strays = Raw, 0
		if wanted && r.counts != (control.Counts{}) && r.time > s.cursorUsed {
			s.reports = append(s.reports, control.Report{Time: r.time, Counts: r.counts})
		}
	}
	if s.mode != Raw {
		return nil
	}
	return s.reports
}

// UseCursor notes whether the cursor had moved when it was polled at the time now, and reports
// whether its movement counts in place of reports. Call it after the frame's call to Reports.
func (s *Source) UseCursor(now float64, moved bool) bool {
	if !moved {
		return s.mode == Cursor
	}
	if s.strays++; s.strays == 1 {
		s.firstStray = now
	}
	if s.strays >= strayPolls && now-s.firstStray >= straySeconds {
		s.mode = Cursor
	}
	if s.mode == Cursor {
		s.cursorUsed = now
	}
	return s.mode == Cursor
}
