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

	"weapon_rocketlauncher":  {quake: item(Weapon, "RL"), quake3: both(item(Weapon, "RL"), weapon("the rocket launcher"))},
	"weapon_grenadelauncher": {quake: item(Weapon, "GL"), quake3: both(item(Weapon, "GL"), weapon("the grenade launcher"))},
	"weapon_plasmagun":       {quake3: both(item(Weapon, "PG"), weapon("the plasma gun"))},
	"weapon_bfg":             {quake3: both(item(Weapon, "BFG"), weapon("the BFG"))},
	"weapon_lightning":       {quake: item(Weapon, "LG"), quake3: item(Weapon, "LG")},
	"weapon_railgun":         {quake3: item(Weapon, "RG")},
	"weapon_shotgun":         {quake3: item(Weapon, "SG")},
	"weapon_supershotgun":    {quake: item(Weapon, "SSG")},
	"weapon_nailgun":         {quake: item(Weapon, "NG")},
	"weapon_supernailgun":    {quake: item(Weapon, "SNG")},

	"item_armor1":                   {quake: item(GreenArmour, "GA")},
	"item_armor2":                   {quake: item(YellowArmour, "YA")},
	"item_armorinv":                 {quake: item(RedArmour, "RA")},
	"item_health":                   {quake: quakeHealth},
	"item_artifact_super_damage":    {quake: item(Quad, "Quad")},
	"item_artifact_invulnerability": {quake: item(OtherPower, "Pent")},
	"item_artifact_invisibility":    {quake: item(OtherPower, "Ring")},
	"item_flag_team1":               {quake: item(RedFlag, "Red flag")},
	"item_flag_team2":               {quake: item(BlueFlag, "Blue flag")},

	"item_armor_jacket": {quake3: item(GreenArmour, "GA")},
	"item_armor_combat": {quake3: item(YellowArmour, "YA")},
	"item_armor_body":   {quake3: item(RedArmour, "RA")},
	"item_health_mega":  {quake3: item(Megahealth, "Mega")},
	"item_quad":         {quake3: item(Quad, "Quad")},
	"item_enviro":       {quake3: item(OtherPower, "Suit")},
	"item_regen":        {quake3: item(OtherPower, "Regen")},
	"item_invis":        {quake3: item(OtherPower, "Invis")},
	"item_haste":        {quake3: both(item(OtherPower, "Haste"), weapon("haste"))},
	"item_flight":       {quake3: both(item(OtherPower, "Flight"), weapon("flight"))},
	"team_ctf_redflag":  {quake3: item(RedFlag, "Red flag")},
	"team_ctf_blueflag": {quake3: item(BlueFlag, "Blue flag")},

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

// both runs first and then second.
func both(first, second placeFunc) placeFunc {
	return func(b *stageBuilder, e *entity) {
		first(b, e)
		second(b, e)
	}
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
