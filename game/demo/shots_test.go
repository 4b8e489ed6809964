package demo

import (
	"fmt"
	"slices"
	"testing"

	"wishdir/game/coach"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

func TestADemosShotIsCoachedAsThePlayersOwn(t *testing.T) {
	level, catalog := gametest.Range(t, movement.CPM, ""), gametest.Catalog(t)
	played := gametest.RocketJumps(level, 75, 12)
	a := coachDemo(t, "shot.dm_68", demotest.Demo{Rules: *played.Rules(), Map: "range", Ticks: gametest.TicksOf(played)}.Quake3())
	want, got := coach.Advise(played, catalog).Shot, coach.Advise(a, catalog).Shot
	gametest.Equal(t, "the weapon, delay and change", []any{got.Weapon, got.Millis(), got.Headline}, []any{want.Weapon, want.Millis(), want.Headline})
	gametest.Near(t, "the pitch", got.Pitch, want.Pitch, 0.01)
	gametest.Near(t, "the push", got.Push, want.Push, 2)

	h, err := TrackOf(a).HandOver(level, 45)
	gametest.Must(t, err)
	state := h.Start
	for _, cmd := range h.LeadIn {
		state, _ = movement.Step(&h.Rules, level.World, state, cmd)
	}
	gametest.Equal(t, "the weapon handed over", state.Weapon, movement.RocketLauncher)
	gametest.Near(t, "the rise handed over", state.Velocity.Z, TrackOf(a).ticks.Tick(45).Before.Velocity.Z, 2)
}

// boostDemo stands in line with the hall's pit, jumps if jumps is set, fires behind at pitch, and hops on if hops is set.
func boostDemo(t *testing.T, ruleset movement.Ruleset, pitch float64, jumps, hops bool) (*levels.Level, demotest.Demo) {
	const shotAt = 72 // ticks
	level, rules := hallFor(t, ruleset), ruleset.Rules()
	spot := level.Spots[0]
	spot.Gear.Add(movement.RocketLauncher)
	d, state := demotest.Demo{Rules: rules, Map: "hall", Name: "model"}, level.Spawn(ruleset, spot)
	for i := range 4 * rules.TicksPerSecond() {
		hop := hops && i > shotAt && state.OnGround && state.Origin.Y < 500
		tick := ledger.Play(&rules, level.World, state, rules.Sent(movement.Command{Yaw: -90, Pitch: pitch, Jump: jumps && i == shotAt || hop, Fire: i == shotAt}))
		d.Ticks, state = append(d.Ticks, tick), tick.After
	}
	return level, d
}

func TestEveryFormatShowsAShotAndHandsItsLauncherOn(t *testing.T) {
	for _, format := range []demoFormat{qwdFormat, mvdFormat, demFormat} {
		for _, c := range []struct {
			every int
			jumps bool
		}{{1, true}, {6, true}, {1, false}} {
			level, d := boostDemo(t, format.ruleset, 75, c.jumps, false)
			if d.Every = c.every; format.extension == ".qwd" && c.every > 1 {
				continue
			}
			what, a := fmt.Sprintf("%s %+v", format.extension, c), format.coach(t, d)
			track, advice := TrackOf(a), coach.Advise(a, gametest.Catalog(t))
			if !advice.IsOnShot() {
				t.Errorf("%s: the advice is %q", what, advice.Text())
				continue
			}
			burst := d.Ticks[slices.IndexFunc(d.Ticks, func(played ledger.Tick) bool { return played.Blasted() })].Report.Burst
			gametest.Near(t, what+": the push", advice.Shot.Push, burst.Push.Len(), 8)
			gametest.Near(t, what+": the pitch", advice.Shot.Pitch, 75, 1)
			gametest.Equal(t, what+": having a jump", advice.Shot.IsTimed(), c.jumps)
			if format.extension != ".qwd" {
				gametest.Says(t, what, advice.Text(), "records too little to play a shot again")
				gametest.Says(t, what, track.Caveats(), "known only by their sound and their damage")
			}
			for _, tick := range []int{0, firstBlast(track) + 20} {
				start, landing, err := track.JumpAt(level, tick)
				gametest.Equal(t, what+": the fault", err, nil)
				gametest.Equal(t, what+": the start", []any{start.Gear.InHand, start.Speed, start.Airborne}, []any{movement.RocketLauncher, 0.0, false})
				gametest.Near(t, what+": the landing", landing.Y, d.Ticks[len(d.Ticks)-1].After.Origin.Y, 48)
				h, err := track.HandOver(level, tick)
				gametest.Must(t, err)
				gametest.Equal(t, what+": the weapon handed over", h.Start.Weapon, movement.RocketLauncher)
			}
			course, err := track.CourseOver(level, Stretch{0, track.ticks.Len()}, nil)
			gametest.Must(t, err)
			gametest.Equal(t, what+": the course's weapon and other help", []any{course.Start.Gear.InHand, course.Trail.With}, []any{movement.RocketLauncher, ""})
		}
	}
}

func TestAHitThatIsTooHardForOnesOwnRocketIsNoShot(t *testing.T) {
	for _, format := range []demoFormat{qwdFormat, mvdFormat, demFormat} {
		level, d := boostDemo(t, format.ruleset, 75, true, false)
		for i := range d.Ticks {
			d.Ticks[i].Report.Burst.Health *= 2
		}
		track := TrackOf(format.coach(t, d))
		gametest.Equal(t, format.extension+": the first push", firstBlast(track), -1)
		start, _, err := track.JumpAt(level, 0)
		gametest.Must(t, err)
		gametest.Equal(t, format.extension+": the weapon to make up for it", start.Gear.InHand, movement.RocketLauncher)
	}
}

func TestABoostIsOneJumpWithTheHopThatItCarriesOverAGap(t *testing.T) {
	for hops, beyondThePit := range map[bool]bool{true: true, false: false} {
		level, d := boostDemo(t, movement.QuakeWorld, 50, true, hops)
		_, landing, err := TrackOf(qwdFormat.coach(t, d)).JumpAt(level, 0)
		gametest.Must(t, err)
		gametest.Equal(t, fmt.Sprintf("landing beyond the pit, at %.0f", landing), landing.Y > 590, beyondThePit)
	}
}

func TestUnknownPhysicsIsNotBlamedOnAWeapon(t *testing.T) {
	_, d := handDemo(t, movement.QuakeWorld, playermodel.Veteran(), 6)
	for i := range d.Ticks { // as if the air pushed by itself
		d.Ticks[i].After.Velocity.Y += 4 * float64(i)
	}
	a := qwdFormat.coach(t, d)
	gametest.Says(t, "the caveats", TrackOf(a).Caveats(), "its physics may not be one that wishdir knows")
	gametest.Says(t, "the advice", coach.Advise(a, gametest.Catalog(t)).Text(), "Too little of this run is explained")
}
