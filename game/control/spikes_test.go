package control

import "testing"

func TestSpikesAreDroppedAndFlicksAreNot(t *testing.T) {
	for name, c := range map[string]struct {
		interval float64
		counts   []float64
		dropped  float64
	}{
		"a spike in a steady turn":      {0.001, []float64{3, 4, 3, -640, 4, 3}, -640},
		"a spike the same way":          {0.001, []float64{3, 4, 900, 4, 3}, 900},
		"a flick from rest":             {0.001, []float64{1, 2, 160, 220, 180, 40, 2}, 0},
		"a flick of a 125 Hz mouse":     {0.008, []float64{5, 400, 900, 300, 10}, 0},
		"a flick that ends in a report": {0.008, []float64{5, 10, 400}, 0},
		"lone large movements":          {0.1, []float64{400, 1, -700}, 0},
	} {
		var filter SpikeFilter
		var mouse Mouse
		want := -c.dropped
		for i, counts := range c.counts {
			filter.Pass(Report{1 + float64(i)*c.interval, Counts{Right: counts}}, &mouse)
			want += counts
		}
		if filter.Flush(9, &mouse); mouse.Total().Right != want {
			t.Errorf("%s: %g counts got through, want %g", name, mouse.Total().Right, want)
		}
	}
}

func TestMergedReportsAreNoSpikes(t *testing.T) {
	for name, c := range map[string]struct {
		milliseconds, counts []float64
		dropped              float64
	}{
		"merged, with the time of the last":  {[]float64{0, 1, 2, 18, 19, 20}, []float64{12, 12, 12, 192, 12, 12}, 0},
		"merged, with the time of the first": {[]float64{0, 1, 2, 3, 19, 20}, []float64{12, 12, 12, 192, 12, 12}, 0},
		"merged, of an 8000 Hz mouse":        {[]float64{0, 0.125, 0.25, 16.25, 16.375}, []float64{2, 2, 2, 256, 2}, 0},
		"merged, after a rest":               {[]float64{0, 16, 17}, []float64{12, 192, 12}, 0},
		"a spike after a short gap":          {[]float64{0, 1, 2, 6, 7}, []float64{3, 4, 3, 640, 4}, 640},
		"a spike at its neighbour's time":    {[]float64{0, 1, 2, 2, 3}, []float64{3, 4, 3, -640, 4}, -640},
	} {
		var filter SpikeFilter
		var mouse Mouse
		want := -c.dropped
		for i, counts := range c.counts {
			filter.Pass(Report{1 + c.milliseconds[i]/1000, Counts{Right: counts}}, &mouse)
			want += counts
		}
		if filter.Flush(9, &mouse); mouse.Total().Right != want {
			t.Errorf("%s: %g counts got through, want %g", name, mouse.Total().Right, want)
		}
	}
}

func TestASpikeInPitchIsDropped(t *testing.T) {
	var filter SpikeFilter
	var mouse Mouse
	for i, down := range []float64{1, 2, -500, 2, 1} {
		filter.Pass(Report{1 + float64(i)/1000, Counts{3, down}}, &mouse)
	}
	if got, want := mouse.Total(), (Counts{12, 6}); got != want {
		t.Errorf("%v got through, want %v", got, want)
	}
}
