package whatif_test

import (
	"cmp"
	"math"
	"testing"

	"wishdir/game/coach/internal/whatif"
	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A script hops north for six seconds with no luck in it, so that a fault can be planted by
// itself. The zero script plays cleanly, and changes sides every sideSeconds.
type script struct {
	rate   float64 // of Quake's turn, in degrees a second; 0 is cleanRate
	keyLag float64 // seconds by which Quake's side key follows the turn
	keyGap float64 // seconds with no side key after each change of sides
	bias   float64 // degrees outside Quake III's best angle
	swing  float64 // seconds after each change of sides in which Quake III's aim is far too narrow

	late            int  // ticks spent on the ground before each jump but the first
	holdsForward    bool // in Quake's air
	holdsJump       bool // but for one tick of each flight
	lingersOnJump   bool // for as long after a take-off and before a landing as anyone might
	walks           bool
	bumps, atEdge   bool    // a wall or an edge takes a fifth of the speed at the third take-off
	taps            bool    // forward at each landing
	noKey, wrongKey bool    // from faultFrom to faultTo
	tickSeconds     float64 // 0 is the ruleset's
}

const (
	scriptSeconds, sideSeconds = 6, 0.6
	cleanRate, cleanBias       = 200, 1
	faultFrom, faultTo         = 1.6, 2.0 // within one turn to the right
)

// sideAt returns 1 while the script turns left, and −1 while it turns right.
func sideAt(seconds float64) float64 { return math.Copysign(1, math.Cos(math.Pi*seconds/sideSeconds)) }

func (s script) play(level *levels.Level, ruleset movement.Ruleset) (ticks []ledger.Tick) {
	rules := gametest.Standard(level, ruleset)
	dt := cmp.Or(s.tickSeconds, rules.TickSeconds())
	state, yaw := level.Spawn(ruleset, levels.Spot{Yaw: 90, Speed: 320}), 90.0
	grounded, takeOffs := s.late, 0
	for tick := range int(scriptSeconds / dt) {
		now := float64(tick) * dt
		cmd := movement.Command{Seconds: dt, Jump: state.OnGround && grounded >= s.late}
		if s.holdsJump && !state.OnGround {
			cmd.Jump = state.Velocity.Z > 0 || !state.JumpLatched
		} else if s.lingersOnJump && !state.OnGround {
			cmd.Jump = state.Velocity.Z > 195 || state.Velocity.Z < -160
		}
		key, inFault := sideAt(now-s.keyLag), now >= faultFrom && now < faultTo
		switch {
		case s.noKey && inFault, sideAt(now-s.keyGap) != sideAt(now):
			key = 0
		case s.wrongKey && inFault:
			key = -key
		}
		if ruleset.IsQuake3() {
			cmd = s.aimInQuake3(&rules, cmd, state.Velocity, key, sideAt(now-s.swing) != sideAt(now))
		} else {
			yaw += sideAt(now) * cmp.Or(s.rate, cleanRate) * dt
			cmd.Side, cmd.Yaw = -350*key, yaw
			if s.holdsForward {
				cmd.Forward = 400
			} else if s.taps && state.OnGround && tick > 0 {
				cmd.Forward, cmd.Side = 400, -700*key
			}
		}
		played := ledger.Play(&rules, level.World, state, cmd)
		if played.Report.Jumped {
			if takeOffs++; takeOffs == 3 && (s.bumps || s.atEdge) {
				played.After.Velocity.X, played.After.Velocity.Y = 0.8*played.After.Velocity.X, 0.8*played.After.Velocity.Y
				played.Report.HitWall, played.Report.AtEdge = s.bumps, s.atEdge
			}
		}
		if grounded++; !state.OnGround {
			grounded = 0
		}
		ticks, state = append(ticks, played), played.After
	}
	return ticks
}

// aimInQuake3 gives cmd the keys for the side key, and a view at the script's angle from velocity.
func (s script) aimInQuake3(rules *movement.Rules, cmd movement.Command, velocity movement.Vec, key float64, swinging bool) movement.Command {
	move := float64(movement.FullMove)
	if s.walks {
		move = 64
	}
	cmd.Forward, cmd.Side = move*math.Abs(key), -move*key
	angle := rules.Thrust(movement.Command{Seconds: cmd.Seconds, Forward: cmd.Forward, Side: cmd.Side}, movement.InAir).BestAngle(velocity.Speed()) + cleanBias + s.bias
	if swinging {
		angle -= 20
	}
	if cmd.Yaw = velocity.Yaw(); key != 0 {
		cmd.Yaw += key*angle - cmd.WishOffset()
	}
	return cmd
}

// runOf adds ticks, which were played under rules, to a new run.
func runOf(rules movement.Rules, ticks []ledger.Tick) *whatif.Run {
	run := new(whatif.Run)
	run.Reset(&rules)
	for i := range ticks {
		run.Add(&ticks[i])
	}
	return run
}

// onRunway plays the script on open ground.
func (s script) onRunway(t *testing.T, ruleset movement.Ruleset) (*whatif.Run, []ledger.Tick) {
	level := gametest.Runway(t)
	ticks := s.play(level, ruleset)
	return runOf(gametest.Standard(level, ruleset), ticks), ticks
}

func speedsOf(ticks []ledger.Tick) (speeds []float64) {
	for i := range ticks {
		speeds = append(speeds, ticks[i].After.Velocity.Speed())
	}
	return speeds
}

// meanSpeed leaves out the first of ticks, which is the take-off and in no stretch.
func meanSpeed(ticks []ledger.Tick) (mean float64) {
	for _, speed := range speedsOf(ticks[1:]) {
		mean += speed / float64(len(ticks)-1)
	}
	return mean
}
