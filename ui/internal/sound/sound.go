// Package sound synthesises the game's cues and plays them with little delay.
// With no sound device it stays silent, and the game carries on.
package sound

import (
	"fmt"
	"math"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	// Timing is learnt by ear, so the device's buffer and the mixer's are both short. The mixer's
	// is longer by mixerSpare: with less than the device takes at once, every sound would have gaps.
	shortBuffer = 20 * time.Millisecond
	mixerSpare  = 5 * time.Millisecond
	// idleAfter is how long the device stays awake after the last sound.
	idleAfter = 5 * time.Second
)

// A Player plays cues. Its methods return at once. The zero Player makes no sound.
type Player struct {
	mixer mixer
	wake  chan struct{}
	fault atomic.Pointer[error]
}

// Open starts the sound device in the background: in a browser it is not ready
// until the first click.
func Open() *Player {
	p := &Player{wake: make(chan struct{}, 1)}
	go func() {
		if err := p.serve(); err != nil {
			p.fault.Store(&err)
		}
	}()
	return p
}

// serve uses Ebiten's driver directly, since its audio package ends the game
// when there is no device. It returns only if the device fails.
func (p *Player) serve() (err error) {
	defer func() {
		// What a browser throws arrives as a panic, and sound must never stop the game.
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer()})
	if err != nil {
		return err
	}
	<-ready
	stream := device.NewPlayer(&p.mixer)
	stream.SetBufferSize(int((deviceBuffer()+mixerSpare).Seconds()*sampleRate) * 4)
	for idle := time.NewTimer(idleAfter); device.Err() == nil; idle.Reset(idleAfter) {
		stream.Play()
		select {
		case <-p.wake:
			time.Sleep(idleAfter / 10) // being kept awake on every tick should cost nothing
		case <-idle.C:
			stream.Pause()
			if err := device.Suspend(); err != nil {
				return err
			}
			<-p.wake
			if err := device.Resume(); err != nil {
				return err
			}
		}
	}
	return device.Err()
}

// Fault says why there is no sound, or is nil.
func (p *Player) Fault() error {
	if err := p.fault.Load(); err != nil {
		return *err
	}
	return nil
}

// KeepAwake makes the next sound prompt. Left alone, the device sleeps so as to
// use no CPU.
func (p *Player) KeepAwake() {
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

// Play starts cue, or starts it again.
func (p *Player) Play(cue Cue) {
	p.mixer.play(cue)
	p.KeepAwake()
}

// SetTone sets the steady tone. Its pitch rises with share, the share of the possible gain.
// Both loudness and share are from 0 to 1.
func (p *Player) SetTone(loudness, share float64) {
	p.mixer.Lock()
	defer p.mixer.Unlock()
	p.mixer.wantedTone.loudness = loudness
	if loudness > 0 {
		p.mixer.wantedTone.hertz = lowestTone * math.Exp2(min(max(share, 0), 1))
	}
}

// SetVolume sets the loudness of all sound to volume, from 0 to 1.
func (p *Player) SetVolume(volume float64) {
	p.mixer.Lock()
	defer p.mixer.Unlock()
	p.mixer.volume = volume * volume * 2 // the ear is far from linear
}
