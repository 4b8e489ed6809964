package movement

// The launchers of Quake and QuakeWorld.

const (
	// onTheEdge is how soon a span counts as over, since many end on a tick's very edge.
	onTheEdge = Millisecond / 100
	// headStart is the seconds that a new missile flies at once in QuakeWorld.
	headStart = 0.05
	// shortestTurn is the milliseconds that today's servers gather before their missiles fly.
	shortestTurn = 13
)

// isArmed reports whether s has a weapon or a missile.
func (s *State) isArmed() bool { return s.Weapons != 0 || s.MissileCount > 0 }

// giveHeadStart flies QuakeWorld's newest missile, and reports whether it is still there.
func (f *frame) giveHeadStart() bool {
	last := len(f.Missiles()) - 1
	flies := f.fly(&f.InFlight[last], headStart)
	if !flies {
		f.removeMissile(last)
	}
	return flies
}

func (f *frame) reload() {
	if f.Reload == 0 {
		return
	}
	if f.Reload -= SpanOf(f.seconds); f.Reload <= onTheEdge {
		f.Reload = 0
	}
}

// workLauncher changes the weapon and fires it as the command asks, unless it is reloading. It reports whether it fired.
func (f *frame) workLauncher() bool {
	cmd := f.cmd
	if cmd.Weapon != NoWeapon {
		f.Wanted = cmd.Weapon
	}
	if f.Reload > 0 {
		return false
	}
	usable := f.Weapons & f.rules.ruleset.Weapons()
	if usable.Has(f.Wanted) {
		f.Weapon = f.Wanted
	}
	f.Wanted = NoWeapon
	if !cmd.Fire || !usable.Has(f.Weapon) {
		return false
	}
	f.launchMissile(cmd.Pitch, cmd.Yaw)
	return true
}

// launchMissile gives it none of the player's velocity. A grenade has none of the games' random scatter.
func (f *frame) launchMissile(pitch, yaw float64) {
	aim, m := f.rules.ruleset.Aim(pitch, yaw), Missile{Weapon: f.Weapon}
	if f.Weapon == RocketLauncher {
		m.base, m.velocity = f.Origin.Add(aim.Scale(8)).raised(16).narrow(), aim.Scale(1000).narrow()
		m.Life, f.Reload = 5*Second, 800*Millisecond
		if f.rules.On(ServerRules) {
			m.Life = 10 * Second
		}
	} else {
		up := f.rules.ruleset.Aim(pitch-90, yaw)
		m.base, m.velocity = f.Origin.narrow(), aim.Scale(600).Add(up.Scale(200)).narrow()
		m.Life, f.Reload = 2500*Millisecond, 600*Millisecond
	}
	f.addMissile(m)
	f.report.Fired = f.Weapon
	if f.rules.ruleset == Quake {
		f.Recoil = shotRecoil
	}
}
