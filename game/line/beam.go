package line

import (
	"cmp"
	"slices"

	"wishdir/game/ledger"
	"wishdir/movement"
)

const (
	// stallSeconds is how long a pass goes on without getting nearer.
	stallSeconds = 2
	// runUpSeconds is how long better run-ups are looked for after the first has reached a start line.
	runUpSeconds = 2
	// A teleporter that adds setback units to the way ends a try.
	setback = 128
)

// A pass is the terms of one beam search.
type pass struct {
	compass compass
	width   int
	// layer is how many ticks a move lasts.
	layer int32
	taste
	// toBeat is the ticks on the clock at which it gives up, and limit the ticks played by the crew.
	toBeat int32
	limit  int
	// ducks tries crouching wherever a ceiling is low.
	ducks bool
	// throws tries grenade jumps even with a rocket launcher.
	throws bool
}

// A node is a runner in the beam.
type node struct {
	runner
	step int32 // its latest, or −1
	// onward is the yaw of its way, and cost the length.
	onward, cost float64
	// mayWait says that a mover may hold it up.
	mayWait bool
}

// A beam is a pass in progress. It plays every move from each node, and keeps a varied few of the best.
type beam struct {
	pass
	*course
	crew *crew

	nodes, spare []node
	broods       [][]child // for each node
	children     []child
	sieve        sieve
	steps        []step
	shooters     []shooter
	blown        []child // only a buffer
	layers       int     // that have been played

	// arrivals has the best child to have arrived in each layer, and nearest that with the least way to go.
	arrivals []ending
	nearest  ending
	// heldUp is the most seconds for which a mover may hold that one up.
	heldUp float64
}

// search plays terms. It returns the best plan to arrive in each layer in which any did, the least costly first, and
// the plan that came nearest without arriving.
func (b *beam) search(terms pass) (found []solution, nearest plan) {
	b.pass, b.steps, b.arrivals, b.nearest, b.heldUp = terms, b.steps[:0], b.arrivals[:0], noEnding, 0
	start := node{runner: b.start(), step: -1}
	b.orient(&start)
	b.nodes, b.shooters, b.layers = append(b.nodes[:0], start), b.shooters[:0], 0
	if b.hasRunUp {
		b.runUp()
	}
	for stalled := 0.0; b.isInTime() && stalled < b.patience() && b.crew.mayPlay(b.limit); {
		before := b.nearest.cost
		b.advance()
		if stalled += float64(float64(b.layer) * b.dt); b.nearest.cost < before-1 {
			stalled = 0
		}
	}
	slices.SortStableFunc(b.arrivals, func(a, b ending) int { return cmp.Compare(a.cost, b.cost) })
	for _, e := range b.arrivals {
		found = append(found, solution{b.planTo(e.step), e.cost})
	}
	return found, b.planTo(b.nearest.step)
}

// patience returns the seconds for which the pass goes on without getting nearer.
func (b *beam) patience() float64 {
	throws := b.throwsFrom(&b.Start)
	for i := 0; i < len(b.nodes) && !throws; i++ {
		throws = b.throwsFrom(&b.nodes[i].state)
	}
	if throws {
		return stallSeconds + b.heldUp + ledger.Fuse(movement.GrenadeLauncher)
	}
	return stallSeconds + b.heldUp
}

// isInTime reports whether any try is left that could still arrive soon enough.
func (b *beam) isInTime() bool {
	if len(b.nodes) == 0 {
		return len(b.shooters) > 0
	}
	return b.nodes[0].clock() < b.toBeat
}

// runUp plays until some time after the clock can first be started, and leaves as the nodes the best of all that have
// just started it. Time before the start line is free, so they compete as if they had crossed together.
func (b *beam) runUp() {
	var starters []node
	for waited := 0.0; len(b.nodes) > 0 && (waited < runUpSeconds || len(starters) == 0 && waited < runUpSeconds+b.heldUp) && b.crew.mayPlay(b.limit); {
		before := b.nearest.cost
		b.advance()
		if waited += float64(float64(b.layer) * b.dt); len(starters) == 0 && b.nearest.cost < before-1 {
			waited = 0
		}
		b.nodes = slices.DeleteFunc(b.nodes, func(n node) bool {
			if !b.isRunningUp(&n.runner) {
				starters = append(starters, n)
			}
			return !b.isRunningUp(&n.runner)
		})
		starters = b.bestOf(starters)
	}
	b.nodes = starters
}

// bestOf returns as many of nodes as the beam has room for.
func (b *beam) bestOf(nodes []node) (best []node) {
	b.children = b.children[:0]
	for i := range nodes {
		b.children = append(b.children, b.rate(&nodes[i].runner, i, move{}, 0))
	}
	for _, c := range b.sieve.choose(b.children, b.width, b.crew) {
		best = append(best, nodes[c.parent])
	}
	return best
}

// advance moves the beam on by a layer.
func (b *beam) advance() {
	for len(b.broods) < len(b.nodes) {
		b.broods = append(b.broods, nil)
	}
	if b.armed && len(b.nodes) > 0 && !b.isRunningUp(&b.nodes[0].runner) {
		b.shoot()
	}
	if !b.crew.each(len(b.nodes), b.breed) {
		return
	}
	var chosen []child
	if b.armed {
		chosen = b.chooseArmed(b.gather())
	} else {
		chosen = b.sieve.choose(b.gather(), b.width, b.crew)
	}
	// A child is small because it keeps no runner, so those that are chosen are played again.
	firstStep := len(b.steps)
	for i := range chosen {
		b.addStep(&chosen[i])
	}
	next := slices.Grow(b.spare[:0], len(chosen))[:len(chosen)]
	b.crew.each(len(chosen), func(p *player, i int) {
		n := &next[i]
		*n = b.nodes[chosen[i].parent]
		b.play(p, &n.runner, chosen[i].move)
		n.step = int32(firstStep + i)
		b.orient(n)
	})
	b.nodes, b.spare = next, b.nodes
	b.layers++
	b.rejoin()
}

// gather notes the endings among the broods, and returns the children that are still on their way.
func (b *beam) gather() []child {
	b.children = b.children[:0]
	arrival := noEnding
	for _, brood := range b.broods[:len(b.nodes)] {
		for i := range brood {
			if c := &brood[i]; c.arrived {
				b.note(&arrival, c)
			} else {
				if b.note(&b.nearest, c) {
					b.heldUp = float64(c.wait)
				}
				b.children = append(b.children, *c)
			}
		}
	}
	if arrival != noEnding {
		b.arrivals, b.toBeat = append(b.arrivals, arrival), int32(min(float64(b.toBeat), arrival.cost))
	}
	return b.children
}

func (b *beam) orient(n *node) {
	way := b.bearingOf(&n.runner)
	n.onward, n.cost, n.mayWait = yawOf(way.onward), way.left, way.wait > 0
}

// breed plays every move from the node with index.
func (b *beam) breed(p *player, index int) {
	parent, brood := &b.nodes[index], b.broods[index][:0]
	try := func(m move, jump jumpRule) contact {
		r := &p.scratch
		*r, m.jump = parent.runner, jump
		met := b.play(p, r, m)
		if r.fate == lost {
			return met
		}
		teleported := r.place == anywhere
		if c := b.rate(r, index, m, r.ticks-parent.ticks); !teleported || c.arrived || c.cost < parent.cost+setback {
			brood = append(brood, c)
		}
		return met
	}
	var room [mostMoves]move
	isLow := b.ducks && b.isLowAhead(&parent.state, parent.onward)
	if parent.blown && parent.step >= 0 && b.steps[parent.step].shot.weapon == movement.PlasmaGun {
		try(b.steps[parent.step].move, never) // the stream goes on
	}
	for _, m := range b.movesFrom(&parent.runner, parent.onward, parent.mayWait, room[:0]) {
		if isLow {
			crouched := m
			crouched.crouch = true
			try(crouched, never)
		}
		if !try(m, atOnce).couldJump {
			continue
		}
		if leftFloor := try(m, never).leftFloor; b.careful && parent.state.OnGround {
			try(m, beforeEdge)
		} else if leftFloor && !b.careful {
			try(m, atEdge)
		}
	}
	b.broods[index] = brood
}

// A contact is what a move met that another rule for the jump would have made something of.
type contact struct {
	couldJump, leftFloor bool
	pushed               bool // by a shot
}

// play plays m for a layer, or until r's try ends or its clock starts.
func (b *beam) play(p *player, r *runner, m move) (met contact) {
	runningUp := b.isRunningUp(r)
	for range b.layer {
		stood := r.state.OnGround
		met.couldJump = met.couldJump || stood || r.state.Immersion >= movement.ToTheWaist
		grip := r.hand.grip
		if p.step(r, m); b.careful {
			r.risk += p.riskTaken(r, r.hand.grip != grip)
		}
		met.leftFloor = met.leftFloor || stood && !r.state.OnGround
		met.pushed = met.pushed || b.armed && p.last.Report.Burst.Push != movement.Vec{}
		if r.fate != running || runningUp != b.isRunningUp(r) {
			break
		}
	}
	return met
}
