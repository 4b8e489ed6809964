package sound

import (
	"encoding/binary"
	"math"
	"testing"
)

// listen returns the peak of so many seconds, and how often they cross zero upwards.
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
		onset, _ := listen(&p, 0.004)
		peak, _ := listen(&p, 1)
		if after, _ := listen(&p, 0.1); onset < 0.1 || peak >= 1 || after != 0 {
			t.Errorf("cue %d: %g in the first 4 ms, a peak of %g, and %g after a second", cue, onset, peak, after)
		}
	}
	p.SetVolume(0)
	p.Play(Medal)
	if peak, _ := listen(&p, 1); peak != 0 {
		t.Errorf("at volume 0 the peak is %g", peak)
	}
}

func TestTheToneRisesAnOctaveWithTheGain(t *testing.T) {
	var p Player
	p.SetVolume(0.6)
	for share, want := range map[float64]float64{0: 330, 1: 660} {
		p.SetTone(1, share)
		listen(&p, 0.2)
		if _, hertz := listen(&p, 1); math.Abs(hertz-want) > 2 {
			t.Errorf("a share of %g sounds at %g Hz", share, hertz)
		}
	}
}
