package demo

import (
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/demo/internal/demofile"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
)

// hoppingStretches returns the runs of three jumps or more in track, a .qwd's. Each begins and ends at a
// standstill, or where something else moved the player: a teleport, a hit, a push or a gap in the demo.
func hoppingStretches(track *Track) (stretches [][]demofile.Sample) {
	const leastJumps = 3
	samples, from, jumps := track.File.file.Players[0].Samples, 0, 0
	for i := 1; i <= len(samples); i++ {
		if i < len(samples) && samples[i].Velocity != [3]float32{} && track.ticks.Event(track.ticks.TicksTo(i)-1) < rebuild.JumpPad {
			if samples[i].Marks.Has(demofile.Jumped) {
				jumps++
			}
			continue
		}
		if jumps >= leastJumps {
			stretches = append(stretches, samples[from:i])
		}
		from, jumps = i, 0
	}
	return stretches
}

// strayOn plays the commands of stretch under rules on level, from its first sample alone. It returns the
// furthest that this gets from the other samples.
func strayOn(level *levels.Level, rules movement.Rules, commands []demofile.Command, stretch []demofile.Sample) (furthest float64) {
	origin, _ := freeNear(level, stretch[0].Position())
	state := movement.State{Origin: origin, Velocity: stretch[0].Motion(), JumpLatched: stretch[0].Marks.Has(demofile.Jumped)}
	for i := 1; i < len(stretch); i++ {
		for _, c := range commands[stretch[i-1].Command+1 : stretch[i].Command+1] {
			state, _ = movement.Step(&rules, level.World, state, movement.Command{
				Seconds: float64(c.Millis) / 1000, Forward: float64(c.Forward), Side: float64(c.Side), Yaw: float64(c.Yaw), Jump: c.Jump,
			})
		}
		furthest = max(furthest, state.Origin.Sub(stretch[i].Position()).Len())
	}
	return furthest
}

func TestPairedHopsAreFollowedUnderTheirServersRules(t *testing.T) {
	const within = 16 // units
	var all, underID, underServer int
	known := pairedLevels{}
	for name, data := range gametest.PairedDemos(t, "*.qwd") {
		track := TrackOf(coachDemo(t, name, data))
		level, commands, own, ids := known.of(t, track), track.File.file.Commands, track.ticks.Rules, track.ticks.Rules
		gametest.Must(t, ids.Set(movement.ServerRules, 0))
		for _, stretch := range hoppingStretches(track) {
			all++
			if strayOn(level, ids, commands, stretch) <= within {
				underID++
			}
			if stray := strayOn(level, own, commands, stretch); stray <= within {
				underServer++
			} else {
				t.Logf("%s strays by %.0f units between %.1f s and %.1f", name, stray, stretch[0].Time, stretch[len(stretch)-1].Time)
			}
		}
	}
	t.Logf("of %d stretches, id's rules follow %d and the server's %d", all, underID, underServer)
	gametest.AtLeast(t, "the number of stretches that are followed", underServer, 15)
}

func TestOnlyJumpingAfterTakingOverARealDemoLosesNoJump(t *testing.T) {
	const name, fullRise = "7_bunnyhop_ztricks_3.qwd", 259
	watched := coachDemo(t, name, gametest.PairedDemos(t, name)[name])
	track := TrackOf(watched)
	level := pairedLevels{}.of(t, track)
	watched.Seek(track.ticks.TicksAt(4.1))
	h, err := track.HandOver(level, game.BeforeTakeOff(watched))
	gametest.Must(t, err)
	onlyJump := func(rules movement.Rules) (a *game.Attempt, made, eaten int) {
		s := game.NewSession(level, game.Terms{Rules: rules, Pace: 1, Spot: level.Spots[0]})
		s.TakeOverAt(h.Start, h.Yaw, h.LeadIn)
		for s.LeadIn() > 0 {
			s.Tick(control.StandardMoves(), control.Keys{}, 0)
		}
		for a = s.Attempt(); made+eaten < 7 && a.Seconds() < 10; {
			s.Tick(control.StandardMoves(), control.Keys{Jump: !a.State().JumpLatched && a.State().Velocity.Z <= 0}, 0)
			if last := a.Last(); last.Report.Jumped && last.After.Velocity.Z >= fullRise {
				made++
			} else if last.Report.Jumped {
				eaten++
			}
		}
		return a, made, eaten
	}
	a, made, _ := onlyJump(h.Rules)
	gametest.Equal(t, "the number of full jumps", made, 7)
	gametest.Equal(t, "the time charged to late jumps", a.Ledger().Total.Late, 0)
	if advice := coach.Advise(a, gametest.Catalog(t)); advice.Blames && advice.Cause == levels.LateJump {
		t.Errorf("the jumps are blamed: %s", advice.Text())
	}

	gametest.Must(t, h.Rules.Set(movement.ServerRules, 0))
	_, _, eaten := onlyJump(h.Rules)
	gametest.AtLeast(t, "the number that id's rules eat", eaten, 1)
}
