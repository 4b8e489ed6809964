package demofile

import (
	"math"

	"wishdir/movement"
)

// Finding a level's command offset.
const (
	offsetTrials      = 600
	greatestTrialFall = 60
	leastTrialChange  = 3
	trialTolerance    = 2
)

// jumpRise is less than the vertical velocity that a jump adds, and than what it leaves.
const jumpRise = 100

// A commandLog holds the commands of a .qwd, and pairs them with its samples.
type commandLog struct {
	commands   []Command
	series     []series
	nextNumber int64
}

// A series is of commands with no gap in their numbers.
type series struct {
	number       int64 // of the first
	index, count int
}

// An ack is the number of the last command that the server had played for a sample.
type ack struct {
	number int64
	series int // the latest when it came, since a new connection uses numbers again
}

// log adds the command in body. One that is damaged still uses up its number.
func (l *commandLog) log(body []byte) error {
	const fireButton, jumpButton = 1, 2
	number := l.nextNumber
	l.nextNumber++
	c := cursor{rest: body}
	millis := c.u8()
	c.skip(3)
	pitch, yaw := c.f32(), c.f32()
	c.skip(4)
	forward, side, up, buttons := c.s16(), c.s16(), c.s16(), c.u8()
	if !within(yaw, maxReading) {
		return errNumber
	}
	if n := len(l.series); n == 0 || l.series[n-1].number+int64(l.series[n-1].count) != number {
		l.series = append(l.series, series{number: number, index: len(l.commands)})
	}
	l.series[len(l.series)-1].count++
	l.commands = append(l.commands, Command{
		Yaw: sentAngle(yaw), Pitch: sentAngle(sanePitch(pitch)),
		Forward: forward, Side: side, Millis: uint8(millis), Jump: buttons&jumpButton != 0, Fire: buttons&fireButton != 0, Down: up < 0,
	})
	return nil
}

func sentAngle(degrees float32) float32 {
	return float32(math.Trunc(float64(degrees)/movement.YawStep) * movement.YawStep)
}

// find returns the index of the command at offset from the one that a acknowledges, or −1.
func (l *commandLog) find(a ack, offset int) int {
	for _, i := range [...]int{a.series, a.series - 1, a.series + 1} {
		if i >= 0 && i < len(l.series) {
			s := l.series[i]
			if place := a.number + int64(offset) - s.number; place >= 0 && place < int64(s.count) {
				return s.index + int(place)
			}
		}
	}
	return -1
}

// pair finds each level's offset, and gives its samples their commands, yaws and jumps.
func (l *commandLog) pair(r *reader, samples []Sample, acks []ack) {
	var key jumpKey
	for len(samples) > 0 {
		n := 1
		for n < len(samples) && samples[n].Level == samples[0].Level {
			n++
		}
		level := &r.Levels[samples[0].Level]
		level.CommandOffset = l.findOffset(&r.pacer, level.Rules, samples[:n], acks)
		for i := 0; i < n && r.spend(sampleWork) == nil; i++ {
			s, before := &samples[i], &samples[max(0, i-1)]
			index := l.find(acks[i], level.CommandOffset)
			if index < 0 {
				s.Yaw, s.Pitch = before.Yaw, before.Pitch
				continue
			}
			s.Yaw, s.Pitch = l.commands[index].Yaw, l.commands[index].Pitch
			ticks := int64(1)
			if i > 0 {
				ticks = max(1, acks[i].number-acks[i-1].number)
			}
			if ticks == 1 || int64(index-l.find(acks[i-1], level.CommandOffset+1)) == ticks-1 && ticks <= int64(index)+1 {
				s.Command = int32(index)
			}
			if key.pressedIn(l.commands[:index+1], ticks) && couldBeJump(before, s) {
				s.Marks |= Jumped
				key.used = l.commands[index].Jump
			}
		}
		samples, acks = samples[n:], acks[n:]
	}
}

func couldBeJump(before, s *Sample) bool {
	rise := s.Velocity[2]
	return !(before.Marks | s.Marks).Has(Dead) && rise > jumpRise && rise-before.Velocity[2] > jumpRise
}

// A jumpKey follows the presses through the commands, looking at each only once.
type jumpKey struct {
	seen int
	used bool // by a jump, and not released since
}

// pressedIn reports whether there is an unused press among the last of commands, of which last says
// how many.
func (k *jumpKey) pressedIn(commands []Command, last int64) (pressed bool) {
	for ; k.seen < len(commands); k.seen++ {
		down := commands[k.seen].Jump
		k.used = k.used && down
		pressed = pressed || down && !k.used && int64(len(commands)-k.seen) <= last
	}
	return pressed
}

// findOffset returns the offset whose commands best explain a level's single ticks in the air.
func (l *commandLog) findOffset(p *pacer, rules movement.Rules, samples []Sample, acks []ack) int {
	offsets := [...]int{0, 1, -1, 2, -2}
	var fits [len(offsets)]int
	empty, _ := movement.NewWorld(nil) // only a solid can be at fault
	for i, trials := 1, 0; i < len(samples) && trials < offsetTrials && p.spend(sampleWork) == nil; i++ {
		from, to := samples[i-1].Motion(), samples[i].Motion()
		fall := from.Z - to.Z
		if acks[i].number != acks[i-1].number+1 || from.Z == 0 || to.Z == 0 ||
			fall <= 0 || fall > greatestTrialFall || to.Sub(from).Len2D() < leastTrialChange {
			continue
		}
		trials++
		set(&rules, movement.MaxSpeed, samples[i].MaxSpeed)
		for k, offset := range offsets {
			if index := l.find(acks[i], offset); index >= 0 && p.spend(stepWork) == nil {
				c := l.commands[index]
				after, _ := movement.Step(&rules, empty, movement.State{Velocity: from}, movement.Command{
					Seconds: float64(c.Millis) / 1000, Forward: float64(c.Forward), Side: float64(c.Side), Yaw: float64(c.Yaw),
				})
				if after.Velocity.Sub(to).Len2D() <= trialTolerance {
					fits[k]++
				}
			}
		}
	}
	best := 0
	for k := range fits {
		if fits[k] > fits[best] {
			best = k
		}
	}
	return offsets[best]
}
