package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

// listen reads p for seconds. It returns the peak, and how often the wave crosses zero upwards.
func listen(p *Player, seconds float64) (peak, crossings float64) {
	last := 0.0
	for _, sample := range samplesOf(p, seconds) {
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

// samplesOf reads p for seconds.
func samplesOf(p *Player, seconds float64) (samples []float64) {
	buffer := make([]byte, 4*int(seconds*sampleRate))
	p.mixer.Read(buffer)
	for at := 0; at < len(buffer); at += 4 {
		samples = append(samples, float64(math.Float32frombits(binary.LittleEndian.Uint32(buffer[at:]))))
	}
	return samples
}

// steepest returns the greatest step between two of samples, with silence before them.
func steepest(samples []float64) (step float64) {
	last := 0.0
	for _, sample := range samples {
		step, last = max(step, math.Abs(sample-last)), sample
	}
	return step
}

// loudness returns the root mean square of the loudest 25 ms of samples.
func loudness(samples []float64) (most float64) {
	const window = sampleRate / 40
	for part := range slices.Chunk(samples, window) {
		sum := 0.0
		for _, sample := range part {
			sum += sample * sample
		}
		most = max(most, math.Sqrt(sum/window))
	}
	return most
}

func TestTheWeaponsAreInLineWithTheOtherCues(t *testing.T) {
	var p Player
	p.SetVolume(1)
	var levels, steps []float64
	for cue := range cueCount {
		p.Play(cue)
		samples := samplesOf(&p, 1)
		levels, steps = append(levels, loudness(samples)), append(steps, steepest(samples))
		t.Logf("cue %d: loudness %.3f, peak %.2f, steepest step %.3f", cue, levels[cue], slices.Max(samples), steps[cue])
	}
	quietest, loudest, sharpest := slices.Min(levels[:RocketShot]), slices.Max(levels[:RocketShot]), slices.Max(steps[:RocketShot])
	for cue := RocketShot; cue < cueCount; cue++ {
		if levels[cue] < quietest/2 || levels[cue] > 1.25*loudest || steps[cue] > sharpest {
			t.Errorf("cue %d has a loudness of %.3f and a step of %.3f: the others have %.3f to %.3f, and %.3f", cue, levels[cue], steps[cue], quietest, loudest, sharpest)
		}
	}
}

// A grenade's blast and a rocket's come within a few ticks, over the jump and the shot.
func TestTwoBlastsNeitherClickNorClip(t *testing.T) {
	var p Player
	p.SetVolume(1)
	p.Play(Blast)
	alone := steepest(samplesOf(&p, 1))
	for millis := 1.0; millis < 60; millis++ {
		p.Play(Blast)
		samples := samplesOf(&p, millis/1000)
		for _, cue := range [...]Cue{Jump, RocketShot, Blast} {
			p.Play(cue)
		}
		samples = append(samples, samplesOf(&p, 1)...)
		if step, peak := steepest(samples), max(slices.Max(samples), -slices.Min(samples)); step > 3*alone || peak >= 1 {
			t.Errorf("%g ms apart there is a step of %.3f and a peak of %.2f: one blast's steepest is %.3f", millis, step, peak, alone)
		}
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
