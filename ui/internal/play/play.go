// Package play holds the screens of a level: play itself, the menus over it, the
// viewer and the benchmark.
package play

import (
	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/intake"
	"wishdir/game/judge"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/overlay"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A Screen is where the player moves.
type Screen struct {
	env     *shell.Env
	level   *levels.Level
	session *game.Session
	scene   *overlay.Scene
	lesson  practice.Lesson
	set     *setUnderWay // nil for single attempts
	ghosts  ghosts
	address string
	// tuned holds the physics of each ruleset that has been left for another.
	tuned map[movement.Ruleset]movement.Rules
	hud   hud

	hands control.Controller
	clock control.Clock
	pad   control.PadWatch
	poses [4]game.Pose // the latest ticks, newest first

	// running is false until the mouse is captured.
	running   bool
	hadMouse  bool
	suspended float64 // when it last stopped running
	hidden    bool    // the instruments are switched off for now
	showsAll  bool    // every instrument is on, whatever the drill and the settings say
	helped    bool    // instruments have been on in this attempt
	recorded  *game.Attempt
}

// Open opens a level in place of any that is open.
func Open(env *shell.Env, level *levels.Level) { open(env, level, false) }

// For led, see [practice.Lesson].
func open(env *shell.Env, level *levels.Level, led bool) {
	openThen(env, level, func(p *Screen) {
		p.lesson.Led = led
		p.hud.describe(p)
	})
}

// openNow is for use within [shell.Stack.Later].
func openNow(env *shell.Env, level *levels.Level) *Screen {
	if old, found := shell.Find[*Screen](&env.Screens); found {
		env.Screens.Close(old)
	}
	p := newScreen(env, level)
	p.seekRivals()
	env.Screens.Push(p)
	return p
}

func newScreen(env *shell.Env, level *levels.Level) *Screen {
	p := &Screen{env: env, level: level, scene: env.NewScene(level), lesson: practice.Begin(env.Career, level.File), tuned: map[movement.Ruleset]movement.Rules{}}
	p.address = intake.AddressOf(level.File, env.Career.Catalog)
	p.session = game.NewSession(level, p.lesson.Terms(game.TermsOf(level, env.Config.Physics[env.Config.Ruleset])))
	p.begun()
	return p
}

// Needs implements [shell.Screen].
func (p *Screen) Needs() shell.Needs {
	return shell.Needs{Frames: true, Mouse: true, TickRate: p.session.TicksPerSecond()}
}

// Attempt returns the attempt in progress.
func (p *Screen) Attempt() *game.Attempt { return p.session.Attempt() }

// Yaw returns where the player looks, even before the attempt has begun.
func (p *Screen) Yaw() float64 { return p.hands.Yaw }

// Running reports whether the keys and the mouse move the player.
func (p *Screen) Running() bool { return p.running && p.env.Screens.Top() == shell.Screen(p) }

func (p *Screen) ruleset() movement.Ruleset { return p.Attempt().Rules().Ruleset() }

// Enter stops the ticks until the mouse is known to be captured.
func (p *Screen) Enter() {
	p.running, p.hadMouse, p.suspended = false, false, p.env.Now
	p.hud.describe(p)
}

// Leave keeps the attempt in progress.
func (p *Screen) Leave() {
	p.record()
	p.ghosts.job.Cancel()
}

// Address implements [shell.Addresser].
func (p *Screen) Address() string { return p.address }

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
		p.commands(in)
		p.moveCut(in)
		p.carryOnSet()
		if !p.env.Screens.Changing() {
			p.tick(in)
		}
	}
}

func (p *Screen) resume(in *widget.Input) {
	var resumedBy control.InputSet
	for _, input := range p.env.Config.Controls.Keys[control.Jump] {
		if in.Down.Has(input) {
			resumedBy.Add(input)
		}
	}
	p.running = true
	p.clock.Reset()
	p.BeginFrame()
	p.hands.Resume(p.env.Mouse.Total(), resumedBy)
}

// commands carries out the keys that are not movement.
func (p *Screen) commands(in *widget.Input) {
	switch {
	case p.env.Keys.Pressed(in, control.Restart):
		p.restart()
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
		p.watchDemo()
	case p.env.Keys.Pressed(in, control.Next):
		p.next()
	case p.env.Keys.Pressed(in, control.Physics):
		p.openPhysics()
	case p.env.Keys.Pressed(in, control.Instruments):
		p.hidden = !p.hidden
	case p.env.Keys.Pressed(in, control.Camera):
		cameras := config.SettingOf("camera").Options
		p.env.Change(func(c *config.Config) { c.Camera = (c.Camera + 1) % config.Camera(len(cameras)) })
		p.env.Toasts.Inform("Camera: " + cameras[p.env.Config.Camera])
	}
}

func (p *Screen) tick(in *widget.Input) {
	controls := &p.env.Config.Controls
	seconds, counts := p.Attempt().Rules().TickSeconds(), p.env.Mouse.TotalAt(p.clock.Tick())
	keys := p.hands.Tick(controls, in.Buttons, counts, seconds)
	if p.env.Config.Device == config.Trackpad && !p.session.Assists().Has(levels.AutoTurn) && p.pad.Dead(keys, counts, seconds) {
		p.env.Toasts.Warn(p.env.Keys.Fill(deadPadAdvice))
	}
	p.step(controls.Moves, keys)
	if p.Attempt().Outcome() != judge.Playing {
		p.ended(in)
	}
}

// step plays one tick of the keys, with the view as the hands have it.
func (p *Screen) step(moves control.Moves, keys control.Keys) {
	a := p.Attempt()
	a.GaugeTerms = p.env.GaugeTerms()
	seconds, gate, falls, aids := a.Seconds(), a.NextGate(), a.Judge().Falls(), a.Aids
	checkpoints := a.Judge().Checkpoints()
	p.hands.Yaw = p.session.Tick(moves, keys, p.hands.Yaw)
	p.env.Sound.KeepAwake()

	copy(p.poses[1:], p.poses[:])
	p.poses[0] = p.pose()
	if a.Judge().Falls() != falls {
		p.cut()
		p.hud.fall, p.hud.fallAt = fallHint(a), a.Seconds()
	}
	if a.Seconds() == seconds {
		return // the clock waits for a first key
	}
	if a.Last().Report.Teleported {
		p.cut()
	}
	p.helped, p.lesson.Read = p.helped || p.instruments() != 0, true
	playSounds(p.env, a, a.NextGate() != gate || a.Judge().Checkpoints() > checkpoints)
	if passed := a.Judge().Checkpoints() &^ checkpoints; passed != 0 {
		p.hud.passedCheckpoints(p, passed)
	} else if a.NextGate() > gate {
		p.hud.passed(p, a.NextGate()-1) // optional gates before it may have been left out
	} else if a.Aids != aids {
		p.hud.describe(p)
	}
}

const deadPadAdvice = "Your trackpad seems to stop while a key is held. Many do, to ignore your palms: " +
	"turn off \"disable while typing\" in the system's settings, or turn with {turn_left} and {turn_right}."

func (p *Screen) pose() game.Pose {
	state := p.Attempt().State()
	return game.Pose{Origin: state.Origin, Velocity: state.Velocity, Yaw: p.hands.Yaw}
}

// cut shows the player where they now are, with no easing from where they were.
func (p *Screen) cut() {
	for i := range p.poses {
		p.poses[i] = p.pose()
	}
	p.scene.Camera.Cut()
	p.scene.RaiseCut = 0
}

// instruments returns those that are on. A drill shows only what it teaches.
func (p *Screen) instruments() levels.Set[levels.Instrument] {
	switch {
	case p.showsAll:
		return levels.AllInstruments
	case p.hidden:
		return 0
	}
	return p.lesson.Instruments(p.env.Config.Instruments, p.ruleset())
}

func (p *Screen) watchDemo() { WatchExpert(p.env, p.level, p.session.Terms().Rules, "") }
