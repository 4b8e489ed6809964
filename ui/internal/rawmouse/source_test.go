package rawmouse

import (
	"testing"

	"wishdir/game/control"
)

// A frame is what reaches a source in a tenth of a second.
type frame struct {
	records []record // timed from the start of that tenth
	cursor  float64
	free    bool
}

func counts(n float64) []record { return []record{{time: 0.05, counts: control.Counts{Right: n}}} }

func TestMovementCountsOnce(t *testing.T) {
	tablet := []record{{time: 0.05, absolute: true}}
	stray := frame{cursor: 1}
	for name, c := range map[string]struct {
		frames []frame
		total  float64
		mode   Mode
	}{
		"at rest":                   {[]frame{{}, {}, {}, {}, {}}, 0, Untried},
		"a flick":                   {[]frame{{records: counts(1000), cursor: 239}}, 1000, Raw},
		"a cursor that is late":     {[]frame{{records: counts(50)}, {cursor: 99}, {}, {}, {}, {}}, 50, Raw},
		"a report that is late":     {[]frame{{cursor: 99}, {records: counts(50)}}, 50, Raw},
		"while the mouse is free":   {[]frame{{records: counts(50), free: true}, {}}, 0, Raw},
		"a tablet":                  {[]frame{{records: tablet, cursor: 30}, {cursor: 4}}, 34, Cursor},
		"a mouse and then a tablet": {[]frame{{records: append(counts(7), tablet...), cursor: 30}}, 30, Cursor},
		"a tablet and then a mouse": {[]frame{{records: tablet, cursor: 30}, {records: counts(7), cursor: 14}}, 37, Raw},
		"no reports":                {[]frame{stray, stray, stray, {cursor: 20}, {cursor: 300}}, 320, Cursor},
		"reports that stop":         {[]frame{{records: counts(5)}, stray, stray, stray, {cursor: 20}}, 25, Cursor},
		"a report of what the cursor gave": {
			[]frame{stray, stray, stray, {cursor: 20}, {records: []record{{time: -0.01, counts: control.Counts{Right: 20}}, {time: 0.05, counts: control.Counts{Right: 3}}}, cursor: 6}}, 23, Raw},
	} {
		var s Source
		total := 0.0
		for i, f := range c.frames {
			start := float64(i) / 10
			for _, r := range f.records {
				r.time += start
				s.queue.add(r)
			}
			for _, report := range s.Reports(!f.free) {
				total += report.Counts.Right
			}
			if s.UseCursor(start+0.1, f.cursor != 0) {
				total += f.cursor
			}
		}
		if total != c.total || s.Mode() != c.mode {
			t.Errorf("%s: %g counts in mode %d, want %g in mode %d", name, total, s.Mode(), c.total, c.mode)
		}
	}
}

func TestAFullQueueLosesNoCounts(t *testing.T) {
	var s Source
	for i := range 3 * mostQueued {
		s.queue.add(record{time: float64(i + 1), counts: control.Counts{Right: 2}})
	}
	reports, total := s.Reports(true), 0.0
	for _, report := range reports {
		total += report.Counts.Right
	}
	if len(reports) != mostQueued || total != 6*mostQueued {
		t.Errorf("%d reports of %g counts, want %d of %d", len(reports), total, mostQueued, 6*mostQueued)
	}
}
