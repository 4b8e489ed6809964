package maps

import (
	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// classes says what each class of entity does, by its name in lower case. Any other does nothing, though it
// may be a start (see [startsOf]) or mark where a teleporter, a pad or a train goes. If it could have moved or timed the
// player (see [mayMatter]), the stage names it.
var classes = map[string]class{
	"func_wall":        {quake: solid(atOrigin)},
	"func_bossgate":    {quake: solid(atOrigin)},
	"func_static":      {quake3: solid(atOrigin)},
	"func_button":      {quake: still(solid(atOrigin)), quake3: still(solid(atOrigin))},
	"func_door":        {quake: door(groupWaitsForSwitch, quakeDoor), quake3: door(waitsForSwitch, quake3Door)},
	"func_door_secret": {quake: door(anyDoor, atOrigin)},
	"func_plat":        {quake: lift(quakePlatform), quake3: lift(quake3Platform)},
	"func_train":       {quake: lift(quakeTrain), quake3: lift(quake3Train)},
	"func_bobbing":     {quake3: lift(atOrigin)},
	"func_rotating":    {quake3: lift(atOrigin)},
	"func_pendulum":    {quake3: lift(atOrigin)},

	"trigger_teleport":    {quake: trigger(quakeTeleport), quake3: trigger(quake3Teleport)},
	"trigger_push":        {quake: trigger(quakePush), quake3: trigger(quake3Push)},
	"trigger_hurt":        {quake: trigger(quakeHurt), quake3: trigger(quake3Hurt)},
	"trigger_changelevel": {quake: trigger(quakeExit)},
	"trigger_multiple":    {quake: ifItSwitches, quake3: placeMultiple},

	"trigger_custom_teleport": {quake: customTrigger(quakeTeleport)},
	"trigger_custom_push":     {quake: customTrigger(quakePush)},
	"trigger_once":            {quake: ifItSwitches},
	"trigger_secret":          {quake: ifItSwitches},
	"trigger_relay":           {quake: ifItSwitches},
	"trigger_counter":         {quake: ifItSwitches},
	"trigger_always":          {quake3: ifItSwitches},
	"func_timer":              {quake3: ifItSwitches},

	"target_relay":       {fire: relay},
	"target_fragsfilter": {fire: relay, quake3: unsupported}, // it lets everyone pass
	"target_delay":       {fire: relayAfterDelay},
	"target_teleporter":  {fire: target(teleportToTarget), quake3: noteKeptSpeed},
	"target_push":        {fire: target(targetPush)},
	"target_kill":        {fire: target(always(movement.Kill))},
	"target_starttimer":  {fire: target(always(movement.StartClock))},
	"target_stoptimer":   {fire: target(always(movement.StopClock))},
	"target_checkpoint":  {fire: target(checkpoint)},

	"weapon_rocketlauncher":  {quake: pushing(Weapon, "RL", "the rocket launcher"), quake3: pushing(Weapon, "RL", "the rocket launcher")},
	"weapon_grenadelauncher": {quake: pushing(Weapon, "GL", "the grenade launcher"), quake3: pushing(Weapon, "GL", "the grenade launcher")},
	"weapon_plasmagun":       {quake3: pushing(Weapon, "PG", "the plasma gun")},
	"weapon_bfg":             {quake3: pushing(Weapon, "BFG", "the BFG")},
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
	"item_haste":        {quake3: pushing(OtherPower, "Haste", "haste")},
	"item_flight":       {quake3: pushing(OtherPower, "Flight", "flight")},
	"team_ctf_redflag":  {quake3: item(RedFlag, "Red flag")},
	"team_ctf_blueflag": {quake3: item(BlueFlag, "Blue flag")},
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

// originOf returns the origin of e, kept within the coordinates that a level may have, with room for offsets.
func originOf(e bsp.Entity) movement.Vec { return within(e.Vec("origin"), -farthest, farthest) }

const farthest = movement.MaxCoordinate - 64

// within returns v with each component held between low and high.
func within(v movement.Vec, low, high float64) movement.Vec {
	return movement.Vec{X: min(max(v.X, low), high), Y: min(max(v.Y, low), high), Z: min(max(v.Z, low), high)}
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
