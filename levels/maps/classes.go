package maps

import "wishdir/movement"

// classes says what each class of entity does, by its name in lower case. Any other does nothing, though it
// may be a start (see [startsOf]) or mark where a teleporter, a pad or a train goes. If it could have moved or timed the
// player (see [mayMatter]), the stage names it. The editions in which nothing moves go by [frozenClasses] first.
var classes = map[string]class{
	"func_wall":        {quake: wall},
	"func_bossgate":    {quake: wall},
	"func_static":      {quake3: wall},
	"func_door":        {quake: quakeDoor, quake3: quake3Door, fire: relay},
	"func_door_secret": {quake: secretDoor},
	"func_button":      {quake: quakeButton, quake3: quake3Button, fire: relay},
	"func_plat":        {quake: quakeLift, quake3: quake3Lift, fire: relay},
	"func_train":       {quake: quakeTrain, quake3: quake3Train},
	"func_bobbing":     {quake3: bobber},
	"func_rotating":    {quake3: stuck(atOrigin)},
	"func_pendulum":    {quake3: stuck(atOrigin)},

	"trigger_teleport":        {quake: quakeTeleporter, quake3: trigger(quake3Teleport)},
	"trigger_push":            {quake: trigger(quakePush), quake3: trigger(quake3Push)},
	"trigger_push_velocity":   {quake3: velocityPad},
	"trigger_hurt":            {quake: quakeHurt, quake3: quake3Hurt},
	"trigger_changelevel":     {quake: trigger(quakeExit)},
	"trigger_custom_teleport": {quake: customTrigger(quakeTeleport)},
	"trigger_custom_push":     {quake: customTrigger(quakePush)},

	"trigger_multiple":    {quake: quakeSwitch(false), quake3: quake3Switch, fire: relay},
	"trigger_once":        {quake: quakeSwitch(true)},
	"trigger_secret":      {quake: quakeSwitch(true)},
	"trigger_relay":       {quake: plays[movement.Relay]},
	"trigger_counter":     {quake: counter},
	"trigger_always":      {quake3: alwaysFires},
	"func_timer":          {quake3: timer, fire: relay},
	"target_relay":        {quake3: quake3Relay, fire: relay},
	"target_delay":        {quake3: delay, fire: relayAfterDelay},
	"target_multimanager": {quake3: multimanager, fire: relayToEntries},
	"target_score":        {quake3: score, fire: relayToWatchers},
	"target_fragsfilter":  {quake3: filter, fire: relay},

	"target_teleporter":      target(quake3TargetTeleport),
	"target_push":            target(targetPush),
	"target_kill":            target(always(movement.Kill)),
	"target_starttimer":      target(always(movement.StartClock)),
	"target_stoptimer":       target(always(movement.StopClock)),
	"target_checkpoint":      target(checkpoint),
	"target_speed":           {quake3: booster, fire: addEffects(always(movement.Boost))},
	"target_give":            {quake3: plays[movement.Giver]},
	"target_init":            {quake3: initialiser, fire: relay},
	"target_remove_powerups": {quake3: powersRemover},

	"info_player_start":      {quake3: firingStart},
	"info_player_deathmatch": {quake3: firingStart},
	"team_ctf_redplayer":     {quake3: firingStart},
	"team_ctf_blueplayer":    {quake3: firingStart},

	"weapon_rocketlauncher":  {quake: launcher(movement.RocketLauncher, "RL"), quake3: weapon(movement.RocketLauncher, "RL", 10)},
	"weapon_grenadelauncher": {quake: launcher(movement.GrenadeLauncher, "GL"), quake3: weapon(movement.GrenadeLauncher, "GL", 10)},
	"weapon_plasmagun":       {quake3: weapon(movement.PlasmaGun, "PG", 50)},
	"weapon_bfg":             {quake3: lacking(Weapon, "BFG", "the BFG")},
	"weapon_lightning":       {quake: landmark(Weapon, "LG"), quake3: landmark(Weapon, "LG")},
	"weapon_railgun":         {quake3: landmark(Weapon, "RG")},
	"weapon_shotgun":         {quake3: landmark(Weapon, "SG")},
	"weapon_supershotgun":    {quake: landmark(Weapon, "SSG")},
	"weapon_nailgun":         {quake: landmark(Weapon, "NG")},
	"weapon_supernailgun":    {quake: landmark(Weapon, "SNG")},
	"ammo_rockets":           {quake3: rounds(movement.RocketLauncher, "Rockets", 5)},
	"ammo_grenades":          {quake3: rounds(movement.GrenadeLauncher, "Grenades", 5)},
	"ammo_cells":             {quake3: rounds(movement.PlasmaGun, "Cells", 30)},

	"item_armor1":                   {quake: landmark(GreenArmour, "GA")},
	"item_armor2":                   {quake: landmark(YellowArmour, "YA")},
	"item_armorinv":                 {quake: landmark(RedArmour, "RA")},
	"item_health":                   {quake: quakeHealth},
	"item_artifact_super_damage":    {quake: quakeQuad},
	"item_artifact_invulnerability": {quake: landmark(OtherPower, "Pent")},
	"item_artifact_invisibility":    {quake: landmark(OtherPower, "Ring")},
	"item_flag_team1":               {quake: landmark(RedFlag, "Red flag")},
	"item_flag_team2":               {quake: landmark(BlueFlag, "Blue flag")},

	"item_armor_jacket": {quake3: landmark(GreenArmour, "GA")},
	"item_armor_combat": {quake3: landmark(YellowArmour, "YA")},
	"item_armor_body":   {quake3: landmark(RedArmour, "RA")},
	"item_health_mega":  {quake3: landmark(Megahealth, "Mega")},
	"item_quad":         {quake3: power(movement.Quad, Quad, "Quad")},
	"item_haste":        {quake3: power(movement.Haste, OtherPower, "Haste")},
	"item_enviro":       {quake3: landmark(OtherPower, "Suit")},
	"item_regen":        {quake3: landmark(OtherPower, "Regen")},
	"item_invis":        {quake3: landmark(OtherPower, "Invis")},
	"item_flight":       {quake3: lacking(OtherPower, "Flight", "flight")},
	"team_ctf_redflag":  {quake3: landmark(RedFlag, "Red flag")},
	"team_ctf_blueflag": {quake3: landmark(BlueFlag, "Blue flag")},
}

// A class is what one kind of entity does. A nil function does nothing.
type class struct {
	// quake and quake3 put the entity on a stage of that game.
	quake, quake3 placeFunc
	// fire runs when a chain of Quake III's is followed to the entity, to find all that its trigger may come to.
	fire fireFunc
}

// A placeFunc adds e to the stage that b is building.
type placeFunc func(b *stageBuilder, e *entity)
