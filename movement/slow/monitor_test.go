package slow

import (
	"context"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPartScalesProgressAndPassesOnAStop(t *testing.T) {
	var shares []float64
	whole := Monitor(func(done float64) error {
		shares = append(shares, done)
		return context.Canceled
	})
	for _, done := range []float64{0, 0.5, 1} {
		if err := whole.Part(0.5, 1).Report(done); !errors.Is(err, context.Canceled) {
			t.Errorf("Report(%g) = %v, want the monitor's error", done, err)
		}
	}
	if diff := cmp.Diff([]float64{0.5, 0.75, 1}, shares); diff != "" {
		t.Errorf("shares (-want +got):\n%s", diff)
	}
}

func TestNilMonitorNeverStops(t *testing.T) {
	if err := Monitor(nil).Part(0, 0.5).Report(1); err != nil {
		t.Errorf("Report = %v, want nil", err)
	}
}
