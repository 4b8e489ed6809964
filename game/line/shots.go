package line

import (
	"math"
	"slices"

	"wishdir/game/ledger"
	"wishdir/movement"
)

const (
	// shotsPerNode is how many of the shots that it could make a node tries. Its neighbours try the others.
	shotsPerNode = 4
	// mostShots bounds what [course.shotsFrom] returns.
	mostShots = 24
	// A grenade jump takes as long to play as ten other shots, and would lose to any of them for its wait. So grenades have
	// every throwEvery-th layer to themselves, and a node tries one.
	throwEvery = 3
	// straightDown is a pitch that every ruleset limits to its steepest.
	straightDown = 90
)

// A shooter is a node that has played a whole shot, and so is some layers ahead of the beam.
type shooter struct {
	node
	ahead int32
}

// aimed returns the shot of weapon along yaw, at pitch.
func aimed(weapon movement.Weapon, yaw, pitch float64) shot {
	return shot{weapon: weapon, yaw: int16(math.Round(movement.WrapAngle(yaw))), pitch: int8(math.Ceil(pitch))}
}

// towards returns the move that makes s while it pushes along yaw.
func (s shot) towards(yaw float64) move {
	return move{style: heading, aim: float32(yaw), jump: never, shot: s}
}

// shotsFrom appends to moves the shots that are worth trying for r, whose way leads along the yaw onward.
func (c *course) shotsFrom(r *runner, onward float64, moves []move) []move {
	state := &r.state
	_, down := c.Rules.Ruleset().PitchRange()
	add := func(weapon movement.Weapon, yaw, push float64, inFlight bool, pitches ...float64) {
		for _, pitch := range pitches {
			s := aimed(weapon, yaw, pitch)
			s.inFlight = inFlight
			moves = append(moves, s.towards(push))
		}
	}
	loaded := state.Loaded()
	wall, hasWall := c.wallBy(state)
	if loaded.Has(movement.RocketLauncher) {
		if c.isNearFloor(state) {
			add(movement.RocketLauncher, r.hand.yaw, onward, false, down)
			add(movement.RocketLauncher, onward+180, onward, false, down, 70, 60, 45)
			add(movement.RocketLauncher, onward+130, onward, false, 65)
			add(movement.RocketLauncher, onward-130, onward, false, 65)
		}
		if hasWall {
			add(movement.RocketLauncher, wall, onward, true, 75, 50, 15)
		}
	}
	if loaded.Has(movement.PlasmaGun) && hasWall {
		slant := wall + math.Copysign(45, movement.WrapAngle(wall-onward))
		add(movement.PlasmaGun, wall, onward, true, 73, 70, 65)
		add(movement.PlasmaGun, slant, onward, true, 55)
		if math.Abs(movement.WrapAngle(wall-onward)) > 60 { // the way runs along it
			add(movement.PlasmaGun, slant, wall, true, 62)
		}
	}
	return moves
}

// isNearFloor reports whether a player in state is on a floor, or will be by the time that a shot is aimed.
func (c *course) isNearFloor(state *movement.State) bool {
	const near = 40
	return state.OnGround || state.Velocity.Z < 0 && c.sweep(state, movement.Vec{Z: -near + float64(state.Velocity.Z*aimSeconds/2)}).Fraction < 1
}

// sweep moves the box of a player in state by way.
func (c *course) sweep(state *movement.State, way movement.Vec) movement.Hit {
	return c.Level.World.Around(state).Sweep(&c.Rules, state.Origin, state.Origin.Add(way))
}

// wallBy returns the yaw that faces the wall nearest to a player in state, and false if there is none within a shot's push.
func (c *course) wallBy(state *movement.State) (yaw float64, found bool) {
	const reach, upright = 56, 0.3
	nearest := 1.0
	for _, way := range [...]movement.Vec{{X: reach}, {X: -reach}, {Y: reach}, {Y: -reach}} {
		if hit := c.sweep(state, way); hit.Fraction < nearest && math.Abs(hit.Normal.Z) < upright {
			nearest, yaw = hit.Fraction, yawOf(hit.Normal.Scale(-1))
		}
	}
	return yaw, nearest < 1
}

// shoot has the nodes try shots, and keeps the best as shooters. Aiming gains nothing until the push comes, so a shot
// is played whole, and competes only with other shots until the beam has caught up with it.
func (b *beam) shoot() {
	if !b.crew.each(len(b.nodes), b.breedShots) {
		return
	}
	for _, c := range b.sieve.choose(b.gather(), b.width/3, b.crew) {
		n := b.nodes[c.parent]
		b.playShot(b.crew.players[0], &n.runner, c.move)
		n.step = b.addStep(&c)
		b.orient(&n)
		b.shooters = append(b.shooters, shooter{n, c.ticks / b.layer})
	}
}

// shotsOf appends to room the shots that n could begin in this layer, and says how many of them it should try.
func (b *beam) shotsOf(n *node, room []move) (shots []move, count int) {
	count = shotsPerNode
	switch {
	case n.state.Loaded() == 0 || n.state.Reload.Seconds() > aimSeconds || n.state.Immersion >= movement.ToTheWaist:
	case b.KeepsToRoute:
		shots = b.routeShotsFrom(&n.runner, room)
	case !b.throwsFrom(&n.state) || b.layers%throwEvery != 0:
		shots = b.shotsFrom(&n.runner, n.onward, room)
	case b.isNearFloor(&n.state):
		shots, count = b.grenadesFrom(&n.runner, n.onward, room), 1
	}
	return shots, count
}

// throwsFrom reports whether the pass tries grenade jumps for a player in state.
func (b *beam) throwsFrom(state *movement.State) bool {
	loaded := state.Loaded()
	return b.armed && loaded.Has(movement.GrenadeLauncher) && (b.throws || !loaded.Has(movement.RocketLauncher))
}

// breedShots plays some shots from the node with index.
func (b *beam) breedShots(p *player, index int) {
	parent, brood := &b.nodes[index], b.broods[index][:0]
	var room [mostShots]move
	shots, count := b.shotsOf(parent, room[:0])
	if len(b.nodes) == 1 {
		count = mostShots
	}
	for i := range min(count, len(shots)) {
		m := shots[(int(parent.step+1)*count+i)%len(shots)]
		if b.careful && m.shot.weapon != movement.PlasmaGun { // a push that comes before the jump loses most of its height
			m.shot.delay += int8(math.Round(veteran.TriggerNoise / b.dt))
		}
		r := &p.scratch
		if *r = parent.runner; b.playShot(p, r, m) && r.fate != lost {
			c := b.rate(r, index, m, r.ticks-parent.ticks)
			c.score -= float64(float64(c.ticks) * b.dt * b.Rules.Get(movement.MaxSpeed))
			brood = append(brood, c)
		}
	}
	b.broods[index] = brood
}

// playShot plays whole layers of m until its shot has pushed r and the view has come back, and reports whether it did push.
func (b *beam) playShot(p *player, r *runner, m move) (pushed bool) {
	const (
		burstSeconds = 0.15 // from the trigger to the latest burst that is of use
		facing       = 75   // degrees from the way
	)
	longest := patienceSeconds + ledger.Fuse(m.shot.weapon)
	for began, fired := r.ticks, r.ticks; r.fate == running; {
		met := b.play(p, r, m)
		pushed = pushed || met.pushed
		if r.hand.isAiming() {
			fired = r.ticks
		}
		isBack := m.shot.weapon == movement.PlasmaGun || math.Abs(movement.WrapAngle(r.hand.yaw-float64(m.aim))) < facing
		if pushed && isBack && grenadeOf(&r.state) == nil || !pushed && float64(r.ticks-fired-b.layer)*b.dt > burstSeconds || float64(r.ticks-began)*b.dt > longest {
			break
		}
	}
	return pushed
}

// rejoin moves the shooters on by a layer, and makes nodes of those that the beam has caught up with.
func (b *beam) rejoin() {
	for i := range b.shooters {
		if b.shooters[i].ahead--; b.shooters[i].ahead <= 0 {
			b.nodes = append(b.nodes, b.shooters[i].node)
		}
	}
	b.shooters = slices.DeleteFunc(b.shooters, func(s shooter) bool { return s.ahead <= 0 })
}

// chooseArmed is [sieve.choose] with room set aside for children in a shot's flight, whose height the score does not count.
func (b *beam) chooseArmed(children []child) []child {
	b.blown = b.blown[:0]
	children = slices.DeleteFunc(children, func(c child) bool {
		if c.blown {
			b.blown = append(b.blown, c)
		}
		return c.blown
	})
	b.blown = append(b.blown[:0], b.sieve.choose(b.blown, b.width, b.crew)...)
	b.blown = append(b.blown, b.sieve.choose(children, b.width, b.crew)...)
	return b.blown
}
