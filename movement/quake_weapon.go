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

// A volley is the weapon and the missiles during one tick.
type volley struct {
	*State
	rules   *Rules
	world   *World
	seconds float64 // the tick's length
	report  *Report
}

// isArmed reports whether s has a weapon or a missile.
func (s *State) isArmed() bool { return s.Weapons != 0 || s.MissileCount > 0 }

func newVolley(rules *Rules, world *World, state *State, cmd *Command, report *Report) volley {
	seconds := cmd.Seconds
	if rules.ruleset == QuakeWorld {
		seconds = float64(quakeWorldMillis(cmd.Seconds)) / 1000
	}
	return volley{state, rules, world, seconds, report}
}

// beforeMove has the missiles of id's QuakeWorld fly.
func (v volley) beforeMove() {
	if v.rules.engine() == idQuakeWorld {
		v.flyAll(len(v.Missiles()))
		v.report.Burst.Early = v.report.Burst.Push != Vec{}
	}
}

// afterMove works the weapon by cmd, and has the other engines' missiles fly.
func (v volley) afterMove(cmd *Command) {
	engine := v.rules.engine()
	if engine == idQuake { // its clock stands at the tick's start, and QuakeWorld's at its end
		v.workWeapon(cmd)
		v.flyAll(len(v.Missiles()))
		v.reload()
		return
	}
	v.reload()
	fresh := 0
	if v.workWeapon(cmd) {
		if last := len(v.Missiles()) - 1; v.fly(&v.InFlight[last], headStart) {
			fresh = 1
		} else {
			v.removeMissile(last)
		}
	}
	if engine == todaysServer {
		v.flyAll(len(v.Missiles()) - fresh)
	}
}

func (v volley) reload() {
	if v.Reload -= SpanOf(v.seconds); v.Reload <= onTheEdge {
		v.Reload = 0
	}
}

// workWeapon changes the weapon and fires it as cmd asks, unless it is reloading. It reports whether it fired.
func (v volley) workWeapon(cmd *Command) bool {
	if cmd.Weapon != NoWeapon {
		v.Wanted = cmd.Weapon
	}
	if v.Reload > 0 {
		return false
	}
	usable := v.Weapons & v.rules.ruleset.Weapons()
	if usable.Has(v.Wanted) {
		v.Weapon = v.Wanted
	}
	if !cmd.Fire || !usable.Has(v.Weapon) {
		return false
	}
	v.shoot(cmd.Pitch, cmd.Yaw)
	return true
}

// shoot launches a missile, which gets none of the player's velocity. A grenade has none of the games' random scatter.
func (v volley) shoot(pitch, yaw float64) {
	aim, m := v.rules.ruleset.Aim(pitch, yaw), Missile{Weapon: v.Weapon}
	if v.Weapon == RocketLauncher {
		m.base, m.velocity = v.Origin.Add(aim.Scale(8)).raised(16).narrow(), aim.Scale(1000).narrow()
		m.Life, v.Reload = 5*Second, 800*Millisecond
		if v.rules.On(ServerRules) {
			m.Life = 10 * Second
		}
	} else {
		up := v.rules.ruleset.Aim(pitch-90, yaw)
		m.base, m.velocity = v.Origin.narrow(), aim.Scale(600).Add(up.Scale(200)).narrow()
		m.Life, v.Reload = 2500*Millisecond, 600*Millisecond
	}
	v.addMissile(m)
	if v.report.Fired = v.Weapon; v.rules.ruleset == Quake {
		v.Recoil = shotRecoil
	}
}
