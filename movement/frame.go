package movement

import (
	"math"
	"time"
)

// A frame is one command on its way through the stages that surround the player's own move.
type frame struct {
	*State
	rules   *Rules
	world   *World
	cmd     *Command
	report  *Report
	seconds float64 // the tick's length

	// absent says that there is no player for movers to carry or to be blocked by.
	absent bool
	// flat has triggers act by their Effects alone, and leaves the parts out of it.
	flat bool
	// pushed says that a mover of Quake III's has moved the player.
	pushed bool
	// late is how long after the clock the alarm that is ringing was due.
	late instant
	// uses and depth count those of parts in this tick and in the present chain.
	uses, depth int
}

// advance needs an empty report.
func (s *State) advance(rules *Rules, world *World, cmd *Command, report *Report) {
	var f frame
	f.State, f.rules, f.world, f.cmd, f.report = s, rules, world, cmd, report
	switch rules.ruleset {
	case Quake:
		f.playQuake()
	case QuakeWorld:
		f.playQuakeWorld()
	default:
		f.playQuake3()
	}
}

func (f *frame) playQuake() {
	f.begin(f.cmd.Seconds)
	wasOnGround, fall := f.OnGround, -f.Velocity.Z
	stepQuake(f.rules, f.world, f.State, f.cmd, f.report)
	f.useBumped()
	f.touchAfterMove(wasOnGround, fall)
	if f.Hold > 0 {
		f.Hold = max(0, f.Hold-f.seconds)
	}
	if f.isArmed() {
		f.workLauncher()
	}
	f.worldsTurn(len(f.Missiles()))
	f.reload()
	if f.world.machinery != nil {
		f.Works.time.pass(f.span())
	}
}

// playQuakeWorld gives the world its turn before the command on id's server, and after it on today's.
func (f *frame) playQuakeWorld() {
	f.begin(float64(quakeWorldMillis(f.cmd.Seconds)) / 1000)
	onTodaysServer := f.rules.On(ServerRules)
	if !onTodaysServer {
		f.worldsTurn(len(f.Missiles()))
		f.report.Burst.Early = f.report.Burst.Push != Vec{}
	}
	wasOnGround, fall := f.OnGround, -f.Velocity.Z
	fellHard := stepQuakeWorld(f.rules, f.world, f.State, f.cmd, f.report)
	f.touchAfterMove(wasOnGround, fall)
	f.useBumped()
	if fellHard {
		endHardFall(f.State)
	}
	f.reload()
	fresh := 0
	if f.isArmed() && f.workLauncher() && f.giveHeadStart() {
		fresh = 1
	}
	if onTodaysServer {
		f.worldsTurn(len(f.Missiles()) - fresh)
	}
}

func (f *frame) playQuake3() {
	millis := quake3Millis(*f.cmd)
	f.begin(float64(millis) / 1000)
	wasOnGround := f.OnGround
	shots := stepQuake3(f.rules, f.world, f.State, f.cmd, f.report)
	f.touchAfterMove(wasOnGround, 0)
	if f.world.machinery != nil {
		f.useBumped()
		f.turnQuake3Parts()
	}
	if f.isArmed() {
		f.flyQuake3Missiles(millis, shots)
	}
	if f.world.machinery != nil {
		f.losePowers()
	}
}

// begin starts a tick of seconds.
func (f *frame) begin(seconds float64) {
	f.seconds = seconds
	if f.world.machinery != nil {
		f.beginAmongParts()
	}
}

// beginAmongParts moves the clock on, except in Quake, which does so as the tick ends.
func (f *frame) beginAmongParts() {
	if f.Works.IsFresh() && !f.rules.ruleset.IsQuake3() && f.Wanted == f.Weapon {
		f.Wanted = NoWeapon // to start with a launcher is not to ask for it, so one that is picked up at once stays in hand
	}
	f.wake()
	if f.rules.ruleset != Quake {
		f.Works.time.pass(f.span())
	}
	if !f.rules.ruleset.IsQuake3() {
		f.losePowers()
	}
}

// wake gives fresh works their first state.
func (f *frame) wake() {
	if f.Works.IsFresh() {
		f.Works = f.world.machinery.opening
	}
}

func (f *frame) span() time.Duration { return time.Duration(math.Round(f.seconds * 1e9)) }

// touchAfterMove tests the triggers, and works out whether a player who began the tick with that speed of fall has landed.
func (f *frame) touchAfterMove(wasOnGround bool, fall float64) {
	landed := f.OnGround && (!wasOnGround || f.report.Jumped)
	if len(f.world.triggers) > 0 {
		f.touchTriggers()
	}
	f.report.Landed = landed && f.OnGround
	f.report.LandingHurts = f.report.Landed && fall > hurtingFall && f.Liquid != Water
}

// worldsTurn is that of Quake and QuakeWorld, for the parts and the count oldest missiles.
func (f *frame) worldsTurn(count int) {
	if f.world.machinery != nil {
		f.turnAmongParts(count)
	} else if count > 0 {
		f.flyAll(count)
	}
}

func (f *frame) turnAmongParts(count int) {
	horizon, due := f.quakeHorizon()
	if due {
		f.turnParts(horizon)
	}
	f.flyAll(count)
	if due {
		f.fireDelayed(horizon)
		f.Works.time.Gathered = 0
	}
}

// quakeHorizon returns the time up to which alarms ring in this turn, and false if today's servers put the turn off.
func (f *frame) quakeHorizon() (_ instant, due bool) {
	t := &f.Works.time
	if f.rules.ruleset == Quake {
		return instantOf(t.Clock + f.span()), true
	}
	return instantOf(t.Clock + t.Gathered), !f.rules.On(ServerRules) || t.Gathered >= shortestTurn*time.Millisecond
}

// around returns the world about origin, with its movers where they are now.
func (f *frame) around(origin Vec) vicinity { return f.world.around(origin, &f.Works) }
