package control

import "wishdir/movement"

// mostQueuedJumps keeps a spinning wheel from jumping long after it has stopped.
const mostQueuedJumps = 3

// A Controller turns the player's keys and mouse into movement keys and a view, tick by tick.
type Controller struct {
	// Yaw is the view, never rounded: a command rounds its own copy, so the
	// remainder carries over. Set it to turn the player.
	Yaw float64

	// Pitch is how far down the view is, and is never rounded either.
	Pitch float64
	// Reach is what the player can do besides running and jumping. Set it before each tick.
	Reach Reach

	counted Counts   // the mouse's total that the view already includes
	ignored InputSet // still held from before play resumed
	// Of two opposite keys, whether back or left was pressed last.
	backLast, leftLast bool

	jumpWasDown bool
	queuedJumps int
}

// Resume forgets the input from while the game was not listening. counts is the mouse's total now. The inputs in
// resumedBy must be released before they count.
func (c *Controller) Resume(counts Counts, resumedBy InputSet) {
	*c = Controller{Yaw: c.Yaw, Pitch: c.Pitch, Reach: c.Reach, counted: counts, ignored: resumedBy}
}

// Tick turns the view by the mouse, whose total is now counts, and by the turn and look keys over seconds. It returns the
// movement keys that buttons hold under s.
func (c *Controller) Tick(s *Settings, buttons Buttons, counts Counts, seconds float64) Keys {
	c.ignored = c.ignored.without(c.ignored.without(buttons.Down)).without(buttons.Pressed)
	down := buttons.Down.without(c.ignored)
	held := func(a Action) bool { return down.HasAny(s.Keys[a]) || buttons.Pressed.HasAny(s.Keys[a]) }
	pressed := func(a Action) bool { return buttons.Pressed.HasAny(s.Keys[a]) }

	moved := counts.sub(c.counted)
	c.counted = counts
	c.Pitch += moved.Down*s.Sensitivity*s.MousePitch + (ifHeld(held(LookDown), s.LookSpeed)-ifHeld(held(LookUp), s.LookSpeed))*seconds
	c.Pitch = min(max(c.Pitch, c.Reach.Up), c.Reach.Down)
	c.Yaw -= moved.Right * s.DegreesPerCount()
	c.Yaw += (ifHeld(held(TurnLeft), s.TurnSpeed) - ifHeld(held(TurnRight), s.TurnSpeed)) * seconds

	keys := Keys{Forward: held(Forward), Back: held(Back), Left: held(Left), Right: held(Right), Run: held(Run)}
	c.backLast = pressed(Back) || c.backLast && !pressed(Forward)
	c.leftLast = pressed(Left) || c.leftLast && !pressed(Right)
	if s.Opposites == LastWins && keys.Forward && keys.Back {
		keys.Forward, keys.Back = !c.backLast, c.backLast
	}
	if s.Opposites == LastWins && keys.Left && keys.Right {
		keys.Left, keys.Right = c.leftLast, !c.leftLast
	}
	keys.Jump = c.jump(s.Keys[Jump], down, buttons)

	for weapon, action := range weaponActions {
		if c.Reach.Weapons.Has(movement.Weapon(weapon)) && pressed(action) {
			keys.Weapon = movement.Weapon(weapon)
		}
	}
	keys.Crouch, keys.Fire = c.Reach.Crouches && held(Crouch), c.Reach.Weapons != 0 && held(Fire)
	keys.Pitch = c.Pitch
	return keys
}

// jump makes every fresh press a press that the game can see: a jump needs a
// release first, so presses on neighbouring ticks get a tick between them.
func (c *Controller) jump(inputs []Input, down InputSet, buttons Buttons) bool {
	stillHeld, presses := false, 0
	for _, input := range inputs {
		switch {
		case !buttons.Pressed.Has(input):
			stillHeld = stillHeld || down.Has(input)
		case input.IsWheel():
			presses += max(1, buttons.Notches)
		default:
			presses++
		}
	}
	c.queuedJumps = min(c.queuedJumps+presses, mostQueuedJumps)
	switch {
	case presses > 0 && !stillHeld && c.jumpWasDown:
		c.jumpWasDown = false
	case stillHeld:
		c.jumpWasDown, c.queuedJumps = true, 0
	case c.queuedJumps > 0 && !c.jumpWasDown:
		c.jumpWasDown = true
		c.queuedJumps--
	default:
		c.jumpWasDown = false
	}
	return c.jumpWasDown
}
