package ui

import (
	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/overlay"
)

// A play is the screen on which the player moves.
type play struct {
	*app
	level   *levels.Level
	session *game.Session
	scene   *overlay.Scene
	lesson  lesson
	ghosts  ghosts
	hud     hud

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

// enter opens a level in place of any that is open.
func (a *app) enter(level *levels.Level) *play {
	_, depth := a.playing()
	a.popTo(depth)
	p := newPlay(a, level)
	a.push(p)
	return p
}

func newPlay(a *app, level *levels.Level) *play {
	p := &play{app: a, level: level, scene: a.scene(level)}
	p.session = game.NewSession(level, game.TermsOf(level, a.config.Physics[a.config.Ruleset]))
	p.lesson.open(p)
	p.ghosts.open(p)
	p.begun()
	return p
}

func (p *play) moving() bool     { return true }
func (p *play) wantsMouse() bool { return true }
func (p *play) tickRate() int    { return p.session.TicksPerSecond() }

func (p *play) attempt() *game.Attempt { return p.session.Attempt() }

func (p *play) ruleset() movement.Ruleset { return p.attempt().Rules().Ruleset() }

// suspend stops the ticks until the mouse is known to be captured.
func (p *play) suspend() {
	p.running, p.hadMouse, p.suspended = false, false, p.now
	p.hud.describe(p)
}

// leave is called when the screen closes.
func (p *play) leave() { p.record() }

// beginTicks starts a frame on the clock of the ticks.
func (p *play) beginTicks() {
	if !p.running {
		return
	}
	p.clock.Frame(p.now, p.mouse.Settled(p.now), p.tickRate())
	dropped := p.clock.TakeDropped()
	p.session.Dropped(dropped)
	p.stats.dropped += dropped
}

func (p *play) update(in *input) {
	if p.config.Device == config.Trackpad {
		in.take(control.WheelUp, control.WheelDown) // a flick goes on scrolling long after
	}
	// Someone who turns with keys can play even if the mouse is never captured.
	captured := p.host.captured() || p.config.Device == config.KeysOnly && !p.hadMouse
	switch able := captured && p.host.focused(); {
	case p.running && !able, p.pressed(in, control.Pause), in.take(control.Escape):
		p.push(p.menu(&pause{play: p}))
	case !p.running && able:
		p.resume(in)
	case p.running:
		p.hadMouse = p.host.captured()
		if p.commands(in); p.top() == screen(p) {
			p.tick(in)
		}
	}
}

func (p *play) resume(in *input) {
	var resumedBy control.InputSet
	for _, input := range p.config.Controls.Keys[control.Jump] {
		if in.Down.Has(input) {
			resumedBy.Add(input)
		}
	}
	p.running = true
	p.clock.Reset()
	p.beginTicks()
	p.hands.Resume(p.mouse.Total(), resumedBy)
}

// commands carries out the keys that are not movement.
func (p *play) commands(in *input) {
	switch {
	case p.pressed(in, control.Restart):
		p.restart()
	case p.pressed(in, control.Rewind):
		p.rewind()
	case p.pressed(in, control.SaveSpot):
		if p.session.SaveSpot() {
			p.notify(p.words.Fill("Spot saved: {load_spot} comes back to it."))
		}
	case p.pressed(in, control.LoadSpot):
		p.loadSpot()
	case p.pressed(in, control.Help):
		p.push(p.menu(&help{app: p.app}))
	case p.pressed(in, control.Watch):
		p.watchDemo()
	case p.pressed(in, control.Next):
		p.lesson.takeOffer(p)
	case p.pressed(in, control.Physics):
		p.openTuning()
	case p.pressed(in, control.Instruments):
		p.hidden = !p.hidden
	case p.pressed(in, control.Camera):
		p.change(func(c *config.Config) { c.Camera = (c.Camera + 1) % config.Camera(len(cameraNames)) })
		p.notify("Camera: " + cameraNames[p.config.Camera])
	}
}

func (p *play) tick(in *input) {
	controls := &p.config.Controls
	seconds, counts := p.attempt().Rules().TickSeconds(), p.mouse.TotalAt(p.clock.Tick())
	keys := p.hands.Tick(controls, in.Buttons, counts, seconds)
	if p.config.Device == config.Trackpad && !p.session.Assists().Has(levels.AutoTurn) && p.pad.Dead(keys, counts, seconds) {
		p.warn(p.words.Fill(deadPadAdvice))
	}
	if p.step(controls.Moves, keys); p.attempt().Outcome() != game.Playing {
		p.ended(in)
	}
}

// step plays one tick of the keys, with the view as the hands have it.
func (p *play) step(moves control.Moves, keys control.Keys) {
	a := p.attempt()
	seconds, gate, falls, aids := a.Seconds(), a.NextGate(), a.Falls(), a.Aids
	p.hands.Yaw = p.session.Tick(moves, keys, p.hands.Yaw)
	p.sound.KeepAwake()

	copy(p.poses[1:], p.poses[:])
	p.poses[0] = p.pose()
	if a.Falls() != falls {
		p.cut()
	}
	if a.Seconds() == seconds {
		return // the clock waits for a first key
	}
	p.helped, p.lesson.read = p.helped || p.instruments() != 0, true
	p.sounds(a, a.NextGate() != gate)
	if a.NextGate() != gate || a.Aids != aids {
		p.hud.passed(p, gate)
	}
}

const deadPadAdvice = "Your trackpad seems to stop while a key is held. Many do, to ignore your palms: " +
	"turn off \"disable while typing\" in the system's settings, or turn with {turn_left} and {turn_right}."

func (p *play) pose() game.Pose {
	state := p.attempt().State()
	return game.Pose{Origin: state.Origin, Velocity: state.Velocity, Yaw: p.hands.Yaw}
}

// cut shows the player where they now are, with no easing from where they were.
func (p *play) cut() {
	for i := range p.poses {
		p.poses[i] = p.pose()
	}
	p.scene.Camera.Cut()
}

// begun is called whenever the session has a new attempt.
func (p *play) begun() {
	p.hands.Yaw, p.helped = p.session.Yaw(), false
	p.cut()
	p.hud.begun(p)
	p.sound.SetTone(0, 0)
}

func (p *play) restart() {
	p.record()
	p.session.Restart()
	p.lesson.failure = nil
	p.begun()
}

// setTerms changes the terms, which may or may not begin a new attempt.
func (p *play) setTerms(terms game.Terms) {
	before, rules := p.attempt(), p.session.Terms().Rules
	if p.session.SetTerms(terms); p.attempt() != before {
		p.keep(before)
		if terms.Rules != rules {
			p.ghosts.choose(p, p.ghosts.chosen)
		}
		p.begun()
	}
	p.hud.describe(p)
}

func (p *play) rewind() {
	before := p.attempt()
	if p.session.Rewind() {
		p.tookOver(before)
	}
}

func (p *play) loadSpot() {
	before := p.attempt()
	if p.session.LoadSpot() {
		p.tookOver(before)
	} else {
		p.notify(p.words.Fill("No spot is saved: {save_spot} saves one while you move."))
	}
}

// tookOver follows a jump in time. Practice that is rewound again is not kept:
// each try would push a real run off the shelf.
func (p *play) tookOver(from *game.Attempt) {
	if !from.Aids.Practice {
		p.keep(from)
	}
	p.lesson.failure = nil
	p.begun()
}

func (p *play) record() game.Achievement { return p.keep(p.attempt()) }

// keep records an attempt, once.
func (p *play) keep(a *game.Attempt) game.Achievement {
	if a == p.recorded || a.Tick() == 0 {
		return game.Achievement{}
	}
	p.recorded = a
	got, err := p.career.Record(a, p.lesson.step, !p.helped, p.today())
	p.complain(err)
	if got.NewBest {
		p.ghosts.newBest(p)
	}
	return got
}

// ended shows the results, or after a failure says why and starts again at once.
func (p *play) ended(in *input) {
	a := p.attempt()
	rival := p.career.Best(p.level, p.ruleset())
	got := p.record()
	p.session.Restart()
	p.begun()
	p.hands.Resume(p.mouse.Total(), in.Down) // keys still held must not start the next run
	p.lesson.judge(p, a)
	if result := a.Result(); a.Outcome() == game.Finished || result.Medal > levels.NoMedal {
		p.showResults(a, rival, got)
	}
}

// instruments returns those that are on. A drill shows only what it teaches.
func (p *play) instruments() levels.Set[levels.Instrument] {
	switch drill := p.level.Drill; {
	case p.showsAll:
		return levels.AllInstruments
	case p.hidden:
		return 0
	case drill != nil:
		return p.config.Instruments & drill.Steps[p.lesson.step].Instruments
	}
	return p.config.Instruments
}

func (p *play) watchDemo() {
	if demo := p.career.Expert(p.level, p.session.Terms().Rules); demo != nil {
		p.watch(demo, "The expert")
	} else {
		p.notify("This level has no route for the bots to follow.")
	}
}
