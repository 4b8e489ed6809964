package way

import "wishdir/movement"

// headings are the sixteen points of the compass.
var headings = func() (all [16]movement.Vec) {
	for i := range all {
		all[i] = movement.Direction(22.5 * float64(i))
	}
	return all
}()

// steepest is the least upward part of the normal of a floor.
const steepest = 0.7

// The costs of moves beyond their length, in units of the way.
const (
	climbCost      = 60
	doubleJumpCost = 400
	shotCost       = 250
	swimCost       = 2 // for each unit
	diveCost       = 6 // for each unit: with no pitch, a swimmer can only sink
)

func up(height float64) movement.Vec { return movement.Vec{Z: height} }

// across returns the move along heading that leads into the next cell.
func across(heading movement.Vec) movement.Vec {
	return heading.Scale(cell / max(heading.X, -heading.X, heading.Y, -heading.Y))
}

func (f *Finder) sweep(from, move movement.Vec) movement.Hit {
	return f.body.Stooping(f.crouched).Sweep(&f.rules, from, from.Add(move))
}

// clip returns move without its part into the surface with normal.
func clip(move, normal movement.Vec) movement.Vec {
	const clear = 1.001 // leans away, so that rounding does not strike the same surface again
	return move.Sub(normal.Scale(clear * min(move.Dot(normal), 0)))
}

// A footfall is where a pace ends.
type footfall struct {
	at      movement.Vec
	floor   movement.Vec // its normal, or zero over a drop
	blocked bool         // by a wall, for some of the way
}

func (f *footfall) stands() bool { return f.floor.Z >= steepest }

// pace takes a player at from through the level move, along any wall, and up any ledge as high as lift.
func (f *Finder) pace(from, move movement.Vec, lift float64) (end footfall) {
	const stepDown = movement.StepHeight + 6 // a slope may fall by more than a step in a pace
	hit := f.sweep(from, move)
	if hit.Fraction < 1 {
		hit = f.sweep(f.sweep(from, up(lift)).End, move)
	}
	if hit.Fraction < 1 {
		end.blocked = hit.Normal.Z < steepest
		hit = f.sweep(hit.End, clip(move.Scale(1-hit.Fraction), hit.Normal))
	}
	down := f.sweep(hit.End, up(from.Z-hit.End.Z-stepDown))
	if end.at, end.floor = down.End, down.Normal; !end.stands() {
		end.at.Z = max(end.at.Z, min(from.Z, hit.End.Z))
	}
	return end
}

// stride is two paces that together make move. last is where the player last stood before it ended.
func (f *Finder) stride(from, move movement.Vec) (end footfall, last movement.Vec) {
	half := move.Scale(0.5)
	first := f.pace(from, half, movement.StepHeight)
	if !first.stands() {
		return first, from
	}
	end = f.pace(first.at, half, movement.StepHeight)
	end.blocked = end.blocked || first.blocked
	return end, first.at
}

// walk makes every move from n, the node with the index i, which is on the ground.
func (l *leg) walk(i int32, n node) {
	const descent, flat = 4, 0.995
	for point := 0; point < len(headings); point += 2 {
		move := across(headings[point])
		end, last := l.stride(n.at, move)
		if end.blocked {
			l.climb(i, n, headings[point], Climb)
			if point%4 == 0 {
				l.squeeze(i, n, headings[point])
			}
		}
		switch {
		case !end.stands():
			l.takeOff(i, n, l.brink(last, move.Scale(0.5)), point, true)
		case !l.step(i, n, end.at, Walk, 0), end.at.Z < n.at.Z-descent:
			l.takeOff(i, n, n.at, point, false)
		case l.rampJump && end.floor.Z < flat && end.at.Z > n.at.Z+descent:
			l.jumpOffRamp(i, n, end, headings[point])
		}
	}
}

// step goes from n, the node with the index i, to stand at to, for extra beyond its length. It reports whether nothing out
// of the ordinary is there.
func (l *leg) step(i int32, n node, to movement.Vec, by Link, extra float64) bool {
	from, length := n.at, to.Sub(n.at).Len2D()
	if length < 1 {
		return true
	}
	heading := to.Sub(from).Flat().Scale(1 / length)
	n.speed = l.afterRun(l.speedTowards(&n, heading), length)
	if by != Walk {
		n.speed = min(n.speed, l.run)
	}
	n.at, n.heading, n.parent, n.by, n.medium, n.rise = to, heading, i, by, onGround, 0
	n.cost += float64(l.boldness*length) + extra
	return l.reach(from, n)
}

// speedTowards returns the speed that n has left once it has turned to heading.
func (f *Finder) speedTowards(n *node, heading movement.Vec) float64 {
	const free = 0.7 // the cosine of the turns that the grid itself makes
	if straight := n.heading.Dot(heading); straight < free {
		return min(n.speed, f.run+float64(max(straight+0.5, 0)*0.5*(n.speed-f.run)))
	}
	return n.speed
}

// brink returns the last place to stand on the way from last through move, which ends over a drop.
func (f *Finder) brink(last, move movement.Vec) movement.Vec {
	for range 2 {
		move = move.Scale(0.5)
		if end := f.pace(last, move, movement.StepHeight); end.stands() {
			last = end.at
		}
	}
	return last
}

// climb jumps from n, the node with the index i, on to any ledge that lies along heading.
func (l *leg) climb(i int32, n node, heading movement.Vec, by Link) {
	onTo := func(lift, cost float64, weapons movement.WeaponSet) bool {
		end := l.pace(n.at, across(heading), lift)
		if !end.stands() || end.at.Z <= n.at.Z+movement.StepHeight && by == Climb {
			return false
		}
		n.fired |= weapons
		l.step(i, n, end.at, by, cost)
		return true
	}
	const waterJump = 64
	switch {
	case by == Swim:
		onTo(waterJump, climbCost, 0)
	case onTo(l.athlete.climb, climbCost, 0):
	case l.boost > 0 && onTo(l.athlete.climb+l.boost, doubleJumpCost, 0):
	case l.hasPlasma && onTo(plasmaClimb, shotCost, movement.WeaponsOf(movement.PlasmaGun)):
	default:
		tried := 0.0
		for _, b := range l.blasts {
			if height := b.height(l.gravity); height > tried {
				if tried = height; onTo(height, b.cost, b.weapons) {
					return
				}
			}
		}
	}
}

// squeeze looks to either side of n, the node with the index i, for an opening along heading that is narrower than a cell.
func (l *leg) squeeze(i int32, n node, heading movement.Vec) {
	side := movement.Vec{X: -heading.Y, Y: heading.X}
	for _, shift := range [...]float64{cell / 3, -cell / 3, 2 * cell / 3, -2 * cell / 3} {
		beside := l.sweep(n.at, side.Scale(shift)).End
		if l.sweep(beside, across(heading)).Fraction < 1 {
			continue
		}
		if end, _ := l.stride(beside, across(heading)); end.stands() {
			l.step(i, n, end.at, Walk, 0)
		}
	}
}
