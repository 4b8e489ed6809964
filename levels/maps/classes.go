package maps

import (
	"slices"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// classes says what each class of entity does, by its name in lower case. Any other does nothing, though it
// may be a start (see [startsOf]) or mark where a teleporter, a pad or a train goes.
var classes = map[string]class{
	"func_wall":        {quake: solid(atOrigin)},
	"func_bossgate":    {quake: solid(atOrigin)},
	"func_static":      {quake3: solid(atOrigin)},
	"func_button":      {quake: solid(atOrigin), quake3: solid(atOrigin)},
	"func_door":        {quake: ifSwitched(door(quakeDoor)), quake3: ifSwitched(door(quake3Door))},
	"func_door_secret": {quake: door(atOrigin)},
	"func_plat":        {quake: lift(quakePlatform), quake3: lift(quake3Platform)},
	"func_train":       {quake: lift(quakeTrain), quake3: lift(quake3Train)},
	"func_bobbing":     {quake3: lift(atOrigin)},
	"func_rotating":    {quake3: lift(atOrigin)},
	"func_pendulum":    {quake3: lift(atOrigin)},

	"trigger_teleport":    {quake: trigger(quakeTeleport), quake3: trigger(quake3Teleport)},
	"trigger_push":        {quake: trigger(quakePush), quake3: trigger(quake3Push)},
	"trigger_hurt":        {quake: trigger(quakeHurt), quake3: trigger(quake3Hurt)},
	"trigger_changelevel": {quake: trigger(quakeExit)},
	"trigger_multiple":    {quake3: placeMultiple},

	"target_relay":       {fire: relay},
	"target_fragsfilter": {fire: relay},
	"target_delay":       {fire: relayAfterDelay},
	"target_teleporter":  {fire: target(teleportToTarget)},
	"target_push":        {fire: target(targetPush)},
	"target_kill":        {fire: target(always(movement.Kill))},
	"target_starttimer":  {fire: target(always(movement.StartClock))},
	"target_stoptimer":   {fire: target(always(movement.StopClock))},
	"target_checkpoint":  {fire: target(checkpoint)},

	"weapon_rocketlauncher":  {quake3: weapon("the rocket launcher")},
	"weapon_plasmagun":       {quake3: weapon("the plasma gun")},
	"weapon_grenadelauncher": {quake3: weapon("the grenade launcher")},
	"weapon_bfg":             {quake3: weapon("the BFG")},
	"item_haste":             {quake3: weapon("haste")},
	"item_flight":            {quake3: weapon("flight")},

	"target_speed":          {quake3: unsupported},
	"trigger_push_velocity": {quake3: unsupported},
}

// A class is what one kind of entity does. A nil function does nothing.
type class struct {
	// quake and quake3 put the entity on a stage of that game.
	quake, quake3 placeFunc
	// fire runs when one of Quake III's triggers targets the entity.
	fire fireFunc
}

// A placeFunc adds e to the stage that b is building.
type placeFunc func(b *stageBuilder, e *entity)

// An entity is one of a map's, with its class and its shape looked up.
type entity struct {
	bsp.Entity
	class class
	model *bsp.Model // nil if it has no shape
}

// weapon lists name in [Stage.Weapons].
func weapon(name string) placeFunc {
	return func(b *stageBuilder, _ *entity) { b.Weapons = appendNew(b.Weapons, name) }
}

// unsupported lists the class of e in [Stage.Unsupported].
func unsupported(b *stageBuilder, e *entity) { b.Unsupported = appendNew(b.Unsupported, e.Class()) }

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// originOf returns the origin of e, kept within the coordinates that a level may have, with room for offsets.
func originOf(e bsp.Entity) movement.Vec {
	const limit = movement.MaxCoordinate - 64
	at := e.Vec("origin")
	return movement.Vec{X: min(max(at.X, -limit), limit), Y: min(max(at.Y, -limit), limit), Z: min(max(at.Z, -limit), limit)}
}

func (e *entity) origin() movement.Vec { return originOf(e.Entity) }

// direction returns the way in which e, a door or a pusher, goes. Two special yaws mean up and down.
func (e *entity) direction(ruleset movement.Ruleset) movement.Vec {
	const up, down = -1, -2
	pitch, yaw, _ := e.Angles()
	switch {
	case pitch == 0 && yaw == up:
		return movement.Vec{Z: 1}
	case pitch == 0 && yaw == down:
		return movement.Vec{Z: -1}
	}
	return ruleset.Aim(pitch, yaw)
}

// round32 rounds v to 32 bits, as the games hold it.
func round32(v movement.Vec) movement.Vec {
	return movement.Vec{X: float64(float32(v.X)), Y: float64(float32(v.Y)), Z: float64(float32(v.Z))}
}
