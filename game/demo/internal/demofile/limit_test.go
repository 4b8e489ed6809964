package demofile

import "testing"

// Files that reach these limits take too long to read for a test.
func TestSampleLimits(t *testing.T) {
	for name, c := range map[string]struct{ own, all int }{
		"one player's": {maxPlayerSamples - 1, maxPlayerSamples - 1},
		"everyone's":   {1, MaxSamples - 1},
	} {
		r := &reader{File: File{Levels: []Level{{}}}, samples: c.all}
		player := &track{Player: Player{Samples: make([]Sample, c.own, c.own+2)}}
		if last, over := r.add(player, Sample{}), r.add(player, Sample{}); last != nil || over != errTooLong {
			t.Errorf("%s last sample gave %v, and the next %v", name, last, over)
		}
	}
}
