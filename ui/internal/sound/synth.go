package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"sync"
)

const sampleRate = 48000

// A Cue is a short sound.
type Cue uint8

// The cues.
const (
	Jump Cue = iota
	Landing
	Edge
	Checkpoint
	Medal
	Beat
	Gold
	RocketShot
	GrenadeShot
	PlasmaShot
	Blast // that pushes the player
	FarBlast
	Fuse
	Pickup
	Button
	Door // or a lift, as it sets off
	cueCount
)

// A note is a sine that glides between two pitches as it dies away.
type note struct {
	start, length float64 // seconds
	from, to      float64 // hertz
	loudness      float64
	rasp          float64 // how much of the third harmonic is mixed in
}

var notesOf = [cueCount][]note{
	Jump:       {{0, 0.07, 260, 420, 0.3, 0.1}},
	Landing:    {{0, 0.06, 150, 70, 0.45, 0.2}},
	Edge:       {{0, 0.11, 190, 170, 0.25, 0.9}},
	Checkpoint: {{0, 0.12, 880, 880, 0.2, 0}, {0.06, 0.18, 1320, 1320, 0.2, 0}},
	Medal:      {{0, 0.3, 523, 523, 0.2, 0.1}, {0.09, 0.3, 659, 659, 0.2, 0.1}, {0.18, 0.3, 784, 784, 0.2, 0.1}, {0.27, 0.6, 1047, 1047, 0.24, 0.1}},
	Gold: {
		{0, 0.3, 523, 523, 0.16, 0.1}, {0.09, 0.3, 659, 659, 0.16, 0.1}, {0.18, 0.3, 784, 784, 0.16, 0.1}, {0.27, 0.25, 1047, 1047, 0.18, 0.1},
		{0.42, 0.55, 784, 784, 0.1, 0.1}, {0.42, 0.55, 1047, 1047, 0.1, 0.1}, {0.42, 0.55, 1319, 1319, 0.12, 0.1}, {0.5, 0.48, 1568, 1568, 0.1, 0},
	},
	Beat: {{0, 0.025, 1900, 1500, 0.25, 0}},

	RocketShot:  {{0, 0.2, 520, 140, 0.16, 0.7}},
	GrenadeShot: {{0, 0.09, 330, 110, 0.3, 0.3}},
	PlasmaShot:  {{0, 0.06, 1400, 700, 0.09, 0.3}},
	Blast:       {{0, 0.4, 110, 35, 0.28, 0.4}},
	FarBlast:    {{0, 0.3, 100, 45, 0.12, 0.3}},
	Fuse:        {{0, 0.04, 1100, 1100, 0.18, 0}},

	Pickup: {{0, 0.07, 660, 660, 0.2, 0.2}, {0.05, 0.12, 990, 1050, 0.18, 0.2}},
	Button: {{0, 0.03, 700, 520, 0.2, 0.3}, {0.05, 0.04, 470, 400, 0.16, 0.3}},
	Door:   {{0, 0.35, 120, 165, 0.13, 0.5}},
}

// rumbleOf gives the cues that have noise under their notes, and how loud that is.
var rumbleOf = [cueCount]float64{RocketShot: 0.25, Blast: 0.6, FarBlast: 0.25, Door: 0.12}

// addRumble mixes into samples a low noise of loudness that dies away with them. It is the same each time.
func addRumble(samples []float32, loudness float64) {
	const smoothing = 0.06 // a sample: it lets through what is under about 500 Hz
	random, level := rand.New(rand.NewPCG(1, 1)), 0.0
	for i := range samples {
		left := 1 - float64(i)/float64(len(samples))
		level += (2*random.Float64() - 1 - level) * smoothing
		samples[i] += float32(loudness * level * left * left)
	}
}

// render returns the sum of notes.
func render(notes []note) (samples []float32) {
	const attack = 0.002 // seconds: any sharper would click
	for _, n := range notes {
		first, phase := int(n.start*sampleRate), 0.0
		for i := range int(n.length * sampleRate) {
			seconds := float64(i) / sampleRate
			done := seconds / n.length
			phase += 2 * math.Pi * (n.from + (n.to-n.from)*done) / sampleRate
			for len(samples) <= first+i {
				samples = append(samples, 0)
			}
			envelope := min(1, seconds/attack) * (1 - done) * (1 - done)
			samples[first+i] += float32(n.loudness * envelope * (math.Sin(phase) + n.rasp*math.Sin(3*phase)))
		}
	}
	return samples
}

// The gain tone rises an octave from no gain to all of it.
const lowestTone, toneLoudness = 330, 0.1

// A mixer is the stream that the sound card reads: mono 32-bit floats.
type mixer struct {
	sync.Mutex
	volume  float64
	cues    [cueCount][]float32 // rendered when first played
	playing [cueCount][]float32 // what is left of each
	// cutOff dies away from where the cues stood that were begun afresh, since a step would click.
	cutOff float64

	tone, wantedTone struct{ loudness, hertz float64 }
	phase            float64
}

func (m *mixer) play(cue Cue) {
	m.Lock()
	defer m.Unlock()
	if m.cues[cue] == nil {
		m.cues[cue] = render(notesOf[cue])
		addRumble(m.cues[cue], rumbleOf[cue])
	}
	if rest := m.playing[cue]; len(rest) > 0 {
		m.cutOff += float64(rest[0])
	}
	m.playing[cue] = m.cues[cue]
}

// limit rounds off a sample that several cues have taken near full scale, where it would clip.
func limit(sample float64) float64 {
	const knee, room = 0.8, 0.19
	if over := math.Abs(sample) - knee; over > 0 {
		return math.Copysign(knee+room*math.Tanh(over/room), sample)
	}
	return sample
}

// Read fills buffer with the next samples. It never ends, and never fails.
func (m *mixer) Read(buffer []byte) (int, error) {
	const sampleBytes, glide, fade = 4, 1.0 / (0.012 * sampleRate), 1.0 / (0.002 * sampleRate)
	m.Lock()
	defer m.Unlock()
	size := len(buffer) / sampleBytes * sampleBytes
	for at := 0; at < size; at += sampleBytes {
		sum := m.cutOff
		if m.cutOff *= 1 - fade; math.Abs(m.cutOff) < 1e-4 {
			m.cutOff = 0
		}
		for cue, rest := range m.playing {
			if len(rest) > 0 {
				sum, m.playing[cue] = sum+float64(rest[0]), rest[1:]
			}
		}
		if m.wantedTone.loudness > 0 || m.tone.loudness > 1e-4 {
			m.tone.loudness += (m.wantedTone.loudness - m.tone.loudness) * glide
			m.tone.hertz += (m.wantedTone.hertz - m.tone.hertz) * glide
			m.phase = math.Mod(m.phase+2*math.Pi*m.tone.hertz/sampleRate, 2*math.Pi)
			sum += toneLoudness * m.tone.loudness * math.Sin(m.phase)
		}
		binary.LittleEndian.PutUint32(buffer[at:], math.Float32bits(float32(limit(sum*m.volume))))
	}
	return size, nil
}
