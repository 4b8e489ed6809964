// Package play holds the screens in which the player moves: play itself, the pages over it,
// today's practice and the benchmark.
package play

import (
	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/intake"
	"wishdir/game/judge"
	"wishdir/game/practice"
	"wishdir/game/progress"
	"wishdir/game/showme"
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/runview"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A Screen is where the player moves. It takes the keys and the mouse, and leads to the pages over play.
type Screen struct {
	*sitting
	hud     hud
	address string

	input control.Controller
	clock control.Clock
	pad   control.PadWatch

	// running is false until the mouse is captured.
	running   bool
	hadMouse  bool
	suspended float64 // when it last stopped running
}

func newScreen(env *shell.Env, level *levels.Level) *Screen {
	p := &Screen{}
	p.sitting = newSitting(env, level, p)
	p.switched()
	p.begin()
	return p
}

func (p *Screen) begun() {
	p.input.Yaw = p.session.Yaw()
	if a := p.Attempt(); a.Tick() > 0 { // a restart keeps the pitch, so the same shot can be tried again
		p.input.Pitch = a.Last().Command.Pitch
	}
	p.hud.snapTo(p.pose())
	p.hud.begun()
	p.env.Sound.SetTone(0, 0)
}

func (p *Screen) changed() { p.hud.describe() }

func (p *Screen) kept(a *game.Attempt, entry *progress.Entry) {
	if entry != nil {
		p.hud.describeInSet(a, entry)
	}
	if p.level.Kind == levels.Jump {
		p.hud.jump.success = practice.SuccessAt(p.env.Career, p.level.File)
	}
}

func (p *Screen) switched() {
	p.hud = hud{sitting: p.sitting, scene: p.env.NewScene(p.level), hidden: p.hud.hidden, showsAll: p.hud.showsAll}
	p.address = intake.AddressOf(p.level.File, p.env.Career.Catalog)
}

// Needs implements [shell.Screen].
func (p *Screen) Needs() shell.Needs {
	return shell.Needs{Frames: true, Mouse: true, TickRate: p.session.TicksPerSecond()}
}

// Yaw returns where the player looks, even before the attempt has begun.
func (p *Screen) Yaw() float64 { return p.input.Yaw }

// Pitch returns how far down the player looks.
func (p *Screen) Pitch() float64 { return p.input.Pitch }

// Running reports whether the keys and the mouse move the player.
func (p *Screen) Running() bool { return p.running && p.env.Screens.Top() == shell.Screen(p) }

// MidAttempt reports whether the player is under way.
func (p *Screen) MidAttempt() bool { return p.Running() && !p.session.Waiting() }

// Enter stops the ticks until the mouse is known to be captured.
func (p *Screen) Enter() {
	p.running, p.hadMouse, p.suspended = false, false, p.env.Now
	p.hud.describe()
}

// Leave records the attempt in progress.
func (p *Screen) Leave() {
	p.record()
	p.ghosts.job.Cancel()
}

// Address implements [shell.Addresser].
func (p *Screen) Address() string {
	if p.set != nil && p.address != "" {
		return p.set.address
	}
	return p.address
}

// BeginFrame starts a frame on the clock of the ticks.
func (p *Screen) BeginFrame() {
	if !p.running {
		return
	}
	p.clock.Frame(p.env.Now, p.env.Mouse.Settled(p.env.Now), p.session.TicksPerSecond())
	dropped := p.clock.TakeDropped()
	p.session.Dropped(dropped)
	p.env.Stats.Dropped += dropped
}

// Update implements [shell.Screen].
func (p *Screen) Update(in *widget.Input) {
	if p.env.Config.Device == config.Trackpad {
		in.Take(control.WheelUp, control.WheelDown) // a flick goes on scrolling long after
	}
	// Someone who turns with keys can play even if the mouse is never captured.
	captured := p.env.Host.Captured() || p.env.Config.Device == config.KeysOnly && !p.hadMouse
	switch able := captured && p.env.Host.Focused(); {
	case p.running && !able, p.env.Keys.Pressed(in, control.Pause), in.Take(control.Escape):
		p.Pause()
	case !p.running && able:
		p.resume(in)
	case p.running:
		p.hadMouse = p.env.Host.Captured()
		p.takeCommands(in)
		p.hud.moveCut(in)
		p.showSetIfDone()
		if !p.env.Screens.Changing() {
			p.tick(in)
		}
	}
}

func (p *Screen) resume(in *widget.Input) {
	var resumedBy control.InputSet
	for _, action := range [...]control.Action{control.Jump, control.Fire} {
		for _, input := range p.env.Config.Controls.Keys[action] {
			if in.Down.Has(input) {
				resumedBy.Add(input)
			}
		}
	}
	p.running = true
	p.clock.Reset()
	p.BeginFrame()
	p.input.Resume(p.env.Mouse.Total(), resumedBy)
}

// takeCommands carries out the keys that are not movement.
func (p *Screen) takeCommands(in *widget.Input) {
	switch {
	case p.env.Keys.Pressed(in, control.Restart):
		p.giveUp()
	case p.env.Keys.Pressed(in, control.Rewind):
		p.rewind()
	case p.env.Keys.Pressed(in, control.SaveSpot):
		if p.session.SaveSpot() {
			p.env.Toasts.Inform(p.env.Keys.Fill("Spot saved: {load_spot} comes back to it."))
		}
	case p.env.Keys.Pressed(in, control.LoadSpot):
		p.loadSpot()
	case p.env.Keys.Pressed(in, control.Help):
		p.env.Open.Help()
	case p.env.Keys.Pressed(in, control.Watch):
		p.watchExpert()
	case p.env.Keys.Pressed(in, control.Next):
		p.next()
	case p.env.Keys.Pressed(in, control.Physics):
		p.openPhysics()
	case p.env.Keys.Pressed(in, control.Instruments):
		p.hud.hidden = !p.hud.hidden
	case p.env.Keys.Pressed(in, control.Camera):
		cameras := config.SettingOf("camera").Options
		p.env.Change(func(c *config.Config) { c.Camera = (c.Camera + 1) % config.Camera(len(cameras)) })
		p.env.Toasts.Inform("Camera: " + cameras[p.env.Config.Camera])
	}
}

func (p *Screen) tick(in *widget.Input) {
	controls := &p.env.Config.Controls
	seconds, counts := p.Attempt().Rules().TickSeconds(), p.env.Mouse.TotalAt(p.clock.Tick())
	p.input.Reach = p.Attempt().Reach()
	keys := p.input.Tick(controls, in.Buttons, counts, seconds)
	if p.env.Config.Device == config.Trackpad && !p.session.Assists().Has(levels.AutoTurn) && p.pad.Dead(keys, counts.Right, seconds) {
		p.env.Toasts.Warn(p.env.Keys.Fill(deadPadAdvice))
	}
	p.step(controls.Moves, keys)
	if p.Attempt().Outcome() != judge.Playing {
		p.ended(in)
	}
}

// step plays one tick of keys at the speeds in moves, with the view as the mouse has it.
func (p *Screen) step(moves control.Moves, keys control.Keys) {
	a := p.Attempt()
	a.GaugeTerms = p.env.GaugeTerms()
	seconds, gate, falls, aids := a.Seconds(), a.NextGate(), a.Judge().Falls(), a.Aids
	checkpoints := a.Judge().Checkpoints()
	leadsIn := p.session.LeadIn() > 0
	if p.input.Yaw = p.session.Tick(moves, keys, p.input.Yaw); leadsIn {
		p.input.Pitch = a.Last().Command.Pitch
	}
	p.env.Sound.KeepAwake()

	p.hud.follow(p.pose())
	if a.Judge().Falls() != falls {
		p.hud.snapTo(p.pose())
		p.hud.fall, p.hud.fallAt = runview.FallHint(a), a.Seconds()
	}
	if a.Seconds() == seconds {
		return // the clock waits for a first key
	}
	if a.Last().Report.Teleported {
		p.hud.snapTo(p.pose())
	}
	p.hud.followWeapons()
	p.usedInstruments, p.lesson.Read = p.usedInstruments || p.hud.instruments() != 0, true
	runview.PlaySounds(p.env, a, a.NextGate() != gate || a.Judge().Checkpoints() > checkpoints)
	if passed := a.Judge().Checkpoints() &^ checkpoints; passed != 0 {
		p.hud.passedCheckpoints(passed)
	} else if a.NextGate() > gate {
		p.hud.passedGate(a.NextGate() - 1) // optional gates before it may have been left out
	} else if a.Aids != aids {
		p.hud.describe()
	}
}

const deadPadAdvice = "Your trackpad seems to stop while a key is held. Many do, to ignore your palms: " +
	"turn off \"disable while typing\" in the system's settings, or turn with {turn_left} and {turn_right}."

func (p *Screen) pose() game.Pose {
	state := p.Attempt().State()
	return game.Pose{Origin: state.Origin, Velocity: state.Velocity, Yaw: p.input.Yaw, Pitch: p.input.Pitch}
}

// watchExpert shows how the level is done: by the expert on its route, or where it has none, by the search.
func (p *Screen) watchExpert() {
	if showme.Offers(p.level.File) {
		p.showMe()
	} else {
		p.env.Open.WatchExpert(p.level, p.session.Terms().Rules)
	}
}

// Draw implements [shell.Screen].
func (p *Screen) Draw(c *paint.Canvas) {
	behind := 0.0
	if p.running {
		behind = p.clock.Behind()
	}
	p.hud.drawScene(c, c.Bounds(), behind)
	p.hud.drawCutHint(c, c.Bounds())
	if !p.running && p.env.Now-p.suspended > 0.3 {
		c.Fill(c.Bounds(), c.Theme.Void.Fade(0.6))
		if card := p.hud.card(&c.Theme); card != nil {
			card.draw(c, card.layout(c))
		}
		instrument.DrawPill(c, c.Bounds().Centred(c.Bounds().W, 30), c.Theme.Gain, "Click to play")
	}
}
