package movement

// Quake steers by the body and not by the view. The body tilts by a third of the pitch, and leans into a sideways motion.

const (
	shotRecoil  = 2 // degrees
	tiltOfPitch = 3
)

// A pose is the cosine and the sine of the body's tilt, and of its lean.
type pose struct{ cosTilt, sinTilt, cosLean, sinLean float64 }

var upright = pose{cosTilt: 1, cosLean: 1}

// takePose begins a tick of Quake.
func (t *quakeTick) takePose() {
	const (
		recovery   = 10  // degrees a second
		leanOfRoll = 4   // the body leans further than the view rolls
		fullLean   = 200 // u/s sideways
	)
	roll := t.rules.values[RollAngle]
	if t.cmd.Pitch == 0 && t.Recoil == 0 && roll == 0 {
		return
	}
	t.Recoil = float32(max(0, float64(t.Recoil)-float64(recovery*t.cmd.Seconds)))
	tilt := Direction((t.cmd.Pitch - float64(t.Recoil)) / tiltOfPitch)
	t.pose.cosTilt, t.pose.sinTilt = tilt.X, tilt.Y
	if roll == 0 {
		return
	}
	right := t.right()
	if t.BodyRight != [3]float32{} {
		right = vec32Of(t.BodyRight).widen()
	}
	lean := Direction(float64(leanOfRoll * roll * clamp(t.Velocity.Dot(right)/fullLean, -1, 1)))
	t.pose.cosLean, t.pose.sinLean = lean.X, lean.Y
	down := t.facing.Scale(tilt.Y).raised(-tilt.X)
	t.BodyRight = t.right().Scale(lean.X).Add(down.Scale(lean.Y)).narrow().array()
}

// moves returns what forward and side come to along the level facing and right-hand directions.
func (p *pose) moves(forward, side float64) (ahead, across float64) {
	if p.sinTilt == 0 && p.sinLean == 0 {
		return forward, side
	}
	return float64(forward*p.cosTilt) + float64(side*p.sinLean*p.sinTilt), side * p.cosLean
}
