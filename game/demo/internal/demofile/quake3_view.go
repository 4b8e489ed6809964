package demofile

import "wishdir/movement"

// The move flags, and the body flag that flips.
const (
	moveCrouched    = 1
	moveLatched     = 2
	moveKnockedBack = 64
	moveGrappling   = 2048
	bodyTeleport    = 4
)

const (
	eventJumpPad     = 13
	eventJump        = 14
	eventEntersWater = 15
	eventLeavesWater = 16
	eventFires       = 23
)

// quake3Weapons are those that push, by their numbers in a record.
var quake3Weapons = map[uint32]movement.Weapon{4: movement.GrenadeLauncher, 5: movement.RocketLauncher, 8: movement.PlasmaGun}

// The statistics. All but health are DeFRaG's.
const (
	statHealth     = 0
	statMillisHigh = 7
	statMillisLow  = 8
	statTimer      = 12
	statKeys       = 13
)

const allKeys = ForwardKey | BackKey | LeftKey | RightKey | JumpKey | CrouchKey

// A quake3View turns player records into samples.
type quake3View struct {
	*reader
	track
	slots      []uint8 // of each sample
	before     playerRecord
	firstClock int64
	inWater    bool
	shown      [quake3Slots]struct {
		name    string // the first that the slot was shown under
		samples int
	}

	// Of the present level.
	names    [quake3Slots]string
	isDeFRaG bool
	timer    runTimer
}

func (v *quake3View) show(p *playerRecord) error {
	if len(v.Samples) == 0 {
		v.before, v.firstClock = *p, p.clock()
	} else if p.clock() == v.before.clock() {
		return nil
	}
	slot := uint8(p.fields[fieldSlot])
	s := Sample{
		Time:      float64(p.clock()-v.firstClock) / 1000,
		Origin:    [3]float32{p.real(fieldX), p.real(fieldY), p.real(fieldZ)},
		Velocity:  [3]float32{p.real(fieldVelocityX), p.real(fieldVelocityY), p.real(fieldVelocityZ)},
		Yaw:       p.real(fieldYaw),
		Pitch:     p.real(fieldPitch),
		Gravity:   nearest(movement.Gravity, float32(p.fields[fieldGravity])),
		MaxSpeed:  nearest(movement.MaxSpeed, float32(p.fields[fieldSpeed])),
		Marks:     p.marks() | markIf(p.fields[fieldSlot] != v.before.fields[fieldSlot], Cut),
		Direction: uint8(p.fields[fieldDirection] % 8),
	}
	if v.isDeFRaG {
		s.Keys = Keys(p.stats[statKeys]) & allKeys
	}
	if err := v.add(&v.track, s); err != nil {
		return err
	}
	v.markChanges(v.last(), p)
	if v.isDeFRaG {
		if run, finished := v.timer.watch(v.last(), &v.before, p); finished {
			v.TimedRuns = append(v.TimedRuns, run)
		}
	}
	v.before, v.slots = *p, append(v.slots, slot)
	shown := &v.shown[slot]
	if shown.samples++; shown.name == "" {
		shown.name = v.names[slot]
	}
	return nil
}

// marks returns the marks that p shows by itself.
func (p *playerRecord) marks() Marks {
	flags := p.fields[fieldMoveFlags]
	return markIf(p.fields[fieldGround] != noEntity, OnGround) |
		markIf(p.fields[fieldMode] != 0, Dead|NotPlaying) |
		markIf(int16(p.stats[statHealth]) <= 0, NotPlaying) |
		markIf(p.fields[fieldJumpPad] != 0, JumpPad) |
		markIf(p.powerUps[flightPowerUp] != 0 || flags&moveGrappling != 0, Flying) |
		markIf(flags&moveCrouched != 0, Crouched) |
		markIf(flags&moveLatched != 0, JumpLatched)
}

// markChanges gives s the marks that come of comparing its record p with the one before.
func (v *quake3View) markChanges(s *Sample, p *playerRecord) {
	now, then := &p.fields, &v.before.fields
	gained := now[fieldMoveFlags] &^ then[fieldMoveFlags]
	stillKnocked := now[fieldMoveFlags]&moveKnockedBack != 0 && now[fieldTimer] >= then[fieldTimer]
	marks := markIf(gained&moveLatched != 0, Jumped) | markIf(v.inWater, InWater) |
		markIf((now[fieldBodyFlags]^then[fieldBodyFlags])&bodyTeleport != 0, Teleported) |
		markIf(now[fieldHurtCounter] != then[fieldHurtCounter] || gained&moveKnockedBack != 0 || stillKnocked, KnockedBack)

	events := [2]uint32{now[fieldEvenEvent], now[fieldOddEvent]}
	counter := uint16(now[fieldEventCounter])
	for age := min(counter-uint16(then[fieldEventCounter]), 2); age > 0; age-- {
		switch events[(counter-age)%2] {
		case eventJumpPad:
			marks |= JumpPad
		case eventJump:
			marks |= Jumped
		case eventEntersWater:
			marks, v.inWater = marks|InWater, true
		case eventLeavesWater:
			v.inWater = false
		case eventFires:
			s.Fired = quake3Weapons[now[fieldWeapon]]
		}
	}
	if s.Marks.Has(Cut) { // the record before was of another place or player
		marks, v.inWater, s.Fired = marks&Jumped, false, movement.NoWeapon
	}
	s.Marks |= marks
}

// finish gives the file its players, and what only all the samples can tell.
func (v *quake3View) finish() {
	if len(v.Samples) == 0 {
		return
	}
	v.findSnapping()
	for slot := range v.shown {
		if v.shown[slot].samples > v.shown[v.Slot].samples {
			v.Slot = slot
		}
	}
	v.Name = v.shown[v.Slot].name
	v.Players = []Player{v.Player}
	if v.shown[v.Slot].samples < len(v.Samples) {
		v.addEachSlot()
	}
}

// findSnapping turns snapping off in each level where most x velocities, other than 0, are fractions.
func (v *quake3View) findSnapping() {
	lead := make([]int, len(v.Levels)) // of fractions over whole numbers
	for i := 0; i < len(v.Samples) && v.spend(sampleWork) == nil; i++ {
		s := &v.Samples[i]
		if x := s.Velocity[0]; x != float32(int32(x)) {
			lead[s.Level]++
		} else if x != 0 {
			lead[s.Level]--
		}
	}
	for i := range lead {
		if lead[i] > 0 {
			set(&v.Levels[i].Rules, movement.SnapVelocity, 0)
		}
	}
}

func (v *quake3View) addEachSlot() {
	var places [quake3Slots]int
	for slot := range v.shown {
		if shown := &v.shown[slot]; shown.samples > 0 {
			places[slot] = len(v.Players)
			v.Players = append(v.Players, Player{Slot: slot, Name: shown.name, Samples: make([]Sample, 0, shown.samples)})
		}
	}
	for i := 0; i < len(v.Samples) && v.spend(sampleWork) == nil; i++ {
		p := &v.Players[places[v.slots[i]]]
		p.Samples = append(p.Samples, v.Samples[i])
	}
}
