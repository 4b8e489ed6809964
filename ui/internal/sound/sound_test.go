package sound

import (
	"encoding/binary"
	"math"
	"testing"
)

// listen reads p for seconds. It returns the peak, and how often the wave crosses zero upwards.
func listen(p *Player, seconds float64) (peak, crossings float64) {
	buffer, last := make([]byte, 4*int(seconds*sampleRate)), 0.0
	p.mixer.Read(buffer)
	for at := 0; at < len(buffer); at += 4 {
		sample := float64(math.Float32frombits(binary.LittleEndian.Uint32(buffer[at:])))
		if last < 0 && sample >= 0 {
			crossings++
		}
		peak, last = max(peak, math.Abs(sample)), sample
	}
	return peak, crossings
}

func TestCuesStartAtOnceAndEndWithoutClipping(t *testing.T) {
	var p Player
	p.SetVolume(1)
	for cue := range cueCount {
		p.Play(cue)
		if onset, _ := listen(&p, 0.004); onset < 0.1 {
			t.Errorf("cue %d reaches %g in its first 4 ms, want at least 0.1", cue, onset)
		}
		if peak, _ := listen(&p, 1); peak >= 1 {
			t.Errorf("cue %d peaks at %g, want under 1", cue, peak)
		}
		if after, _ := listen(&p, 0.1); after != 0 {
			t.Errorf("cue %d is at %g after a second, want silence", cue, after)
		}
	}
	p.SetVolume(0)
	p.Play(Medal)
	if peak, _ := listen(&p, 1); peak != 0 {
		t.Errorf("at volume 0 the peak is %g, want silence", peak)
	}
}

func TestTheToneRisesAnOctaveWithTheGain(t *testing.T) {
	var p Player
	p.SetVolume(0.6)
	for share, want := range map[float64]float64{0: 330, 1: 660} {
		p.SetTone(1, share)
		listen(&p, 0.2)
		if _, hertz := listen(&p, 1); math.Abs(hertz-want) > 2 {
			t.Errorf("a share of %g sounds at %g Hz, want %g", share, hertz, want)
		}
	}
}
