package movement

import "math"

// A body is a position and a velocity on their way through a tick.
type body struct{ origin, velocity Vec }

// touches lists what a slide met.
type touches struct {
	floor, wall bool
	steep       bool // a wall or a slope too steep to stand on
	lastWall    Vec
}

func (t *touches) add(normal Vec) {
	switch {
	case normal.Z > floorNormalZ:
		t.floor = true
	case normal.Z == 0:
		t.wall, t.steep, t.lastWall = true, true, normal
	case normal.Z > 0:
		t.steep = true
	}
}

// slide carries b on for seconds, along whatever it meets.
func (t *quakeTick) slide(b body, seconds float64) (body, touches) {
	var (
		met      touches
		buffer   [sweepsPerSlide]Vec
		contacts = buffer[:0] // the normals hit since the player last advanced
		initial  = b.velocity
		base     = initial // QuakeWorld always deflects that, and Quake the one with which the player last advanced
	)
	for range sweepsPerSlide {
		if b.velocity == (Vec{}) {
			break
		}
		hit := t.near.sweepBox(b.origin, b.origin.Add(b.velocity.Scale(seconds)))
		t.Works.bump(hit.mover)
		if hit.trapped {
			b.velocity, met.wall = Vec{}, true
			return b, met
		}
		b.origin = hit.end
		if hit.fraction == 1 {
			break
		}
		met.add(hit.normal)
		if hit.normal.Z > floorNormalZ {
			t.Works.time.Floor = hit.mover
		}
		seconds *= 1 - hit.fraction
		if hit.fraction > 0 {
			contacts = contacts[:0]
			if t.near.engine == idQuake {
				base = b.velocity
			}
		}
		contacts = append(contacts, hit.normal)

		switch clear, ok := deflectClear(base, contacts); {
		case ok:
			b.velocity = clear
		case len(contacts) == 2:
			if t.near.engine != idQuake {
				b.velocity = deflectQuake(base, hit.normal)
			}
			// The crease is not normalised, so a sharp corner slows a fall.
			crease := contacts[0].cross(contacts[1])
			b.velocity = crease.Scale(crease.Dot(b.velocity))
		default:
			b.velocity, met.wall = Vec{}, true
		}
		if b.velocity.Dot(initial) <= 0 {
			b.velocity = Vec{}
		}
	}
	if t.near.engine != idQuake && t.Hold > 0 {
		b.velocity = initial // the wall of a ledge takes no speed
	}
	return b, met
}

// deflectClear deflects base off the oldest contact that leaves it pointing
// into none of the others.
func deflectClear(base Vec, contacts []Vec) (Vec, bool) {
next:
	for i, contact := range contacts {
		deflected := deflectQuake(base, contact)
		for j, other := range contacts {
			if j != i && deflected.Dot(other) < 0 {
				continue next
			}
		}
		return deflected, true
	}
	return Vec{}, false
}

// deflectQuake removes v's part along the normal, and then any tiny component.
func deflectQuake(v, normal Vec) Vec { return snapTiny(v.Sub(normal.Scale(v.Dot(normal)))) }

func snapTiny(v Vec) Vec {
	snap := func(x float64) float64 {
		if math.Abs(x) < 0.1 {
			return 0
		}
		return x
	}
	return Vec{snap(v.X), snap(v.Y), snap(v.Z)}
}
