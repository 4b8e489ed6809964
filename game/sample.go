package game

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/movement"
)

// A Sample is what is kept of each tick for trails, graphs and ghosts.
type Sample struct {
	x, y, z, vx, vy float32
	yaw, pitch      int16

	Verdict  ledger.Verdict
	OnGround bool
	Jumped   bool
	AtEdge   bool
	Crouched bool
	// Fired is the weapon that shot, if one did, and Blasted says that a burst pushed the player.
	Fired   movement.Weapon
	Blasted bool
	// Respawned says that the player was put here, and did not move here. Teleported says that
	// a map's teleport did it.
	Respawned, Teleported bool
}

// PutBack reports whether the player was put here after a fall, or by a cut in a demo.
func (s *Sample) PutBack() bool { return s.Respawned && !s.Teleported }

func sampleOf(t *ledger.Tick, respawned bool) Sample {
	at, v := t.After.Origin, t.After.Velocity
	view := replay.InputOf(movement.Command{Yaw: t.Yaw(), Pitch: t.Command.Pitch})
	return Sample{
		x: float32(at.X), y: float32(at.Y), z: float32(at.Z), vx: float32(v.X), vy: float32(v.Y), yaw: view.Yaw, pitch: view.Pitch,
		Crouched: t.After.Crouched, Fired: t.Report.Fired, Blasted: t.Report.Burst.Push != movement.Vec{},
		Verdict: t.Verdict(), OnGround: t.After.OnGround, Jumped: t.Report.Jumped, AtEdge: t.Report.AtEdge, Respawned: respawned, Teleported: t.Report.Teleported,
	}
}

// Origin returns where the tick ended.
func (s *Sample) Origin() movement.Vec {
	return movement.Vec{X: float64(s.x), Y: float64(s.y), Z: float64(s.z)}
}

// Speed returns the horizontal speed after the tick.
func (s *Sample) Speed() float64 { return s.Pose().Velocity.Speed() }

// Pose returns the player after the tick. Its velocity is horizontal.
func (s *Sample) Pose() Pose {
	return Pose{s.Origin(), movement.Vec{X: float64(s.vx), Y: float64(s.vy)}, float64(s.yaw) * movement.YawStep, float64(s.pitch) * movement.YawStep}
}

// A Pose is a player as drawn, on a tick or between two.
type Pose struct {
	Origin, Velocity movement.Vec
	Yaw, Pitch       float64
}

// Lerp returns the pose that is the fraction t of the way from p to next.
func (p Pose) Lerp(next Pose, t float64) Pose {
	return Pose{p.Origin.Lerp(next.Origin, t), p.Velocity.Lerp(next.Velocity, t), p.Yaw + t*movement.WrapAngle(next.Yaw-p.Yaw), p.Pitch + t*(next.Pitch-p.Pitch)}
}

// Pose returns the player at the position ticks, which may lie between two, or at the nearer end of
// what has been played.
func (a *Attempt) Pose(ticks float64) Pose {
	whole, part := math.Modf(min(max(ticks, 0), float64(len(a.samples)-1)))
	from, to := &a.samples[int(whole)], &a.samples[min(int(whole)+1, len(a.samples)-1)]
	if to.Respawned {
		from = to
	}
	return from.Pose().Lerp(to.Pose(), part)
}

// LookBack bounds the search for the latest hop, in ticks.
const LookBack = 1000

// LatestTakeOff returns the index in Inputs of the latest jump, and false if
// there has been none lately.
func (a *Attempt) LatestTakeOff() (int, bool) {
	for i := a.Tick(); i > max(0, a.Tick()-LookBack); i-- {
		if a.Samples()[i].Jumped {
			return i - 1, true
		}
	}
	return 0, false
}
