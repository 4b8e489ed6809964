package demotest

import (
	"fmt"
	"math"

	"wishdir/movement"
)

const (
	itemLevelStart = 2
	entrySetting   = 3
	entryEntity    = 4
	itemServerText = 5
	itemSnapshot   = 7
	itemEnd        = 8
)

const (
	fieldClock     = 0
	fieldYaw       = 6
	fieldEvents    = 13
	fieldDirection = 15
	fieldMoveFlags = 19
	fieldGround    = 20
	fieldBodyFlags = 22
	fieldGravity   = 24
	fieldSpeed     = 25

	statMillisHigh = 7
	statMillisLow  = 8
	statTimer      = 12
	statKeys       = 13

	firstClock = 50_000
	firstBlock = 100
)

// DeFRaG returns a .dm_68 with the keys.
func (d Demo) DeFRaG() []byte { return d.DeFRaGOf(d.Snapshots()) }

// DeFRaGOf is DeFRaG for snapshots that a test has changed.
func (d Demo) DeFRaGOf(snapshots []Snapshot) []byte {
	return d.quake3(snapshots, fmt.Sprintf(`\gamename\defrag\defrag_vers\19124\defrag_gametype\%d\df_promode\%d`,
		1+when(d.Online, 4), when(d.Rules.Ruleset() != movement.VQ3, 1)))
}

// Quake3 returns a .dm_68 without the keys: of the plain game for vq3, and otherwise of CPMA.
func (d Demo) Quake3() []byte {
	snapshots := d.Snapshots()
	for i := range snapshots {
		snapshots[i].Stats = [16]int{0: health, statKeys: 0xff} // which other mods use for other things
	}
	if d.Rules.Ruleset() == movement.VQ3 {
		return d.quake3(snapshots, `\gamename\baseq3`)
	}
	return d.quake3(snapshots, `\gamename\cpma\server_gameplay\CPM`)
}

func (d Demo) quake3(snapshots []Snapshot, mod string) []byte {
	file := buffer(d.quake3Start(mod).Block(firstBlock))
	for i := range snapshots {
		var b Bits
		b.Put(32, 0)
		if i == 1 {
			b.Put(8, itemServerText)
			b.Put(32, 1)
			b.Text(`chat "` + d.Name + "^7\x19: ^2" + d.Chat + `"`)
		}
		if distance := 1 + d.Ping; distance <= i {
			b.snapshot(&snapshots[i], &snapshots[i-distance], distance)
		} else {
			b.snapshot(&snapshots[i], &Snapshot{}, 0)
		}
		if d.Voice != 0 {
			var own Bits
			own.Put(32, 0)
			own.voice(d.Voice)
			file = append(file, own.Block(firstBlock+i)...)
			b.voice(d.Voice)
		}
		b.Put(8, itemEnd)
		file = append(file, b.Block(firstBlock+1+i)...)
	}
	file.u32(math.MaxUint32)
	file.u32(math.MaxUint32)
	return file
}

// voice writes item, and noise that could be taken for other items.
func (b *Bits) voice(item int) { b.Put(8, item, itemSnapshot, itemLevelStart, 0, 255, 6) }

func (d Demo) quake3Start(mod string) *Bits {
	b := new(Bits)
	setting := func(index int, list string) {
		b.Put(8, entrySetting)
		b.Put(16, index)
		b.Text(list)
	}
	b.Put(32, 0)
	b.Put(8, itemLevelStart)
	b.Put(32, 0)
	setting(0, d.Settings+`\mapname\`+d.Map+mod+`\sv_hostname\`+d.Address)
	setting(1, fmt.Sprintf(`\pmove_fixed\1\pmove_msec\%d`, millis(d.Ticks[0].Command.Seconds)))
	setting(544, `n\`+d.Name+`\t\0\model\sarge`)
	b.Put(8, entryEntity)
	b.entity()
	b.Put(8, itemEnd)
	b.Put(32, 0, 0)
	b.Put(8, itemEnd)
	return b
}

// Snapshots returns DeFRaG's record of each sample.
func (d Demo) Snapshots() []Snapshot {
	const world, jumpEvent, teleportBit, start, finish = 1022, 14, 4, 4, 8
	moments := d.moments()
	all := make([]Snapshot, len(moments))
	s := Snapshot{Stats: [16]int{health}}
	f := &s.Fields
	f[fieldGravity], f[fieldSpeed] = d.Rules.Get(movement.Gravity), d.Rules.Get(movement.MaxSpeed)
	for i := range moments {
		m := &moments[i]
		c := m.command
		crouched := d.Crouch && c.Jump && m.inAir
		f[fieldClock], f[fieldYaw] = float64(firstClock+m.millis()), movement.WrapAngle(c.Yaw)
		f[1], f[2], f[9] = m.Origin.X, m.Origin.Y, m.Origin.Z
		f[4], f[5], f[10] = m.Velocity.X, m.Velocity.Y, m.Velocity.Z
		f[fieldGround] = float64(world + when(!m.OnGround, 1))
		f[fieldMoveFlags] = float64(when(crouched, 1) | when(m.JumpLatched && !crouched, 2))
		f[fieldBodyFlags] = float64(int(f[fieldBodyFlags]) ^ when(m.teleport, teleportBit))
		for k := range m.played {
			f[fieldDirection] = direction(m.played[k].Command, f[fieldDirection])
		}
		for range m.jumps {
			f[16+int(f[fieldEvents])%2*2] = jumpEvent
			f[fieldEvents]++
		}
		s.putShots(m)
		s.Stats[statKeys] = when(c.Forward > 0, 1) | when(c.Forward < 0, 2) | when(c.Side < 0, 8) | when(c.Side > 0, 16) |
			when(c.Jump && !crouched, 32) | when(crouched, 64)
		if from := max(d.TimedFrom, 1); d.Timed && i == from {
			s.Stats[statTimer] = start
		} else if d.Timed && i == len(moments)-1 {
			taken := m.millis() - moments[from].millis()
			s.Stats[statTimer], s.Stats[statMillisHigh], s.Stats[statMillisLow] = start|finish, taken>>16, taken&0xffff
		}
		all[i] = s
	}
	return all
}

// putShots writes the pitch of m, and its shots and their hits.
func (s *Snapshot) putShots(m *moment) {
	const fieldPitch, fieldHurt, fieldWeapon, firesEvent = 7, 29, 41, 23
	numbers := map[movement.Weapon]float64{movement.GrenadeLauncher: 4, movement.RocketLauncher: 5, movement.PlasmaGun: 8}
	f := &s.Fields
	f[fieldPitch], f[fieldWeapon] = m.command.Pitch, numbers[m.Weapon]
	for k := range m.played {
		if m.played[k].Report.Fired != movement.NoWeapon {
			f[16+int(f[fieldEvents])%2*2] = firesEvent
			f[fieldEvents]++
		}
		f[fieldHurt] += float64(when(m.played[k].Blasted(), 1))
	}
}

// direction returns the key direction after c, given the one before.
func direction(c movement.Command, before float64) float64 {
	switch {
	case c.Forward != 0 || c.Side != 0:
		return math.Mod(math.Round(c.WishOffset()/45)+8, 8)
	case before == 2:
		return 1
	case before == 6:
		return 7
	}
	return before
}
