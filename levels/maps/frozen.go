package maps

import (
	"slices"

	"wishdir/movement"
)

// frozenClasses take the place of [classes] in the editions before [edition.Moving], in which nothing moves, nothing is picked
// up, and a trigger of Quake III's has at once the effects of all its chain. Stored runs play by them, so they never change.
var frozenClasses = map[string]class{
	"func_button":      {quake: idle(solid(atOrigin)), quake3: idle(solid(atOrigin))},
	"func_door":        {quake: frozenDoor(groupWaitsForSwitch, quakeDoorStart), quake3: frozenDoor(waitsForSwitch, quake3DoorStart)},
	"func_door_secret": {quake: frozenDoor(anyDoor, atOrigin)},
	"func_plat":        {quake: stuck(quakeLiftStart), quake3: stuck(quake3LiftStart)},
	"func_train":       {quake: stuck(quakeTrainStart), quake3: stuck(quake3TrainStart)},
	"func_bobbing":     {quake3: stuck(atOrigin)},

	"trigger_hurt":       {quake: trigger(frozenQuakeHurt), quake3: trigger(frozenQuake3Hurt)},
	"trigger_multiple":   {quake: ifItSwitches, quake3: frozenMultiple},
	"trigger_once":       {quake: ifItSwitches},
	"trigger_secret":     {quake: ifItSwitches},
	"trigger_relay":      {quake: ifItSwitches},
	"trigger_counter":    {quake: ifItSwitches},
	"trigger_always":     {quake3: ifItSwitches},
	"func_timer":         {quake3: ifItSwitches},
	"target_fragsfilter": {fire: relay, quake3: unsupported}, // it lets everyone pass

	"trigger_push_velocity": {}, "target_multimanager": {}, "target_score": {}, "target_speed": {},
	"target_give": {}, "target_init": {}, "target_remove_powerups": {},
}

// idle lists the class of an entity that would move in the real game as not supported, and runs place.
func idle(place placeFunc) placeFunc {
	return func(b *stageBuilder, e *entity) {
		if e.model != nil {
			b.Idle = appendNew(b.Idle, e.Class())
			place(b, e)
		}
	}
}

func frozenMultiple(b *stageBuilder, e *entity) {
	if e.model != nil {
		b.addTrigger(b.chainTrigger(e))
	}
}

// frozenQuakeHurt kills if one touch would. Less damage does nothing.
func frozenQuakeHurt(b *stageBuilder, e *entity) []movement.Effect {
	if e.Number("dmg") < float64(b.Ruleset.FullHealth()) {
		b.partly(e, "mild")
		return nil
	}
	return []movement.Effect{{Kind: movement.Kill}}
}

// frozenQuake3Hurt kills at once, even where the real game would let a quick player through.
func frozenQuake3Hurt(b *stageBuilder, e *entity) []movement.Effect {
	if e.Flag(hurtSwitchable) && e.Entity["targetname"] != "" {
		b.partly(e, "switched")
	} else if !e.Flag(hurtOff) && e.Number("dmg") < float64(b.Ruleset.FullHealth()) {
		b.partly(e, "mild")
	}
	if e.Flag(hurtOff) {
		return nil
	}
	return []movement.Effect{{Kind: movement.Kill}}
}

// ifItSwitches names e, which only passes a signal on, unless all that it could signal is a light, a sound or the like.
func ifItSwitches(b *stageBuilder, e *entity) {
	const mostTried = 64
	for _, targets := range [...][]*entity{b.targets(e), b.named(e.Entity["killtarget"])} {
		if len(targets) > mostTried || slices.ContainsFunc(targets, mayMatter) {
			unsupported(b, e)
		}
	}
}

// frozenDoor places a door that stands shut, if isShut says that it would not open by itself. Any other is left out.
func frozenDoor(isShut func(*stageBuilder, *entity) bool, offset offsetFunc) placeFunc {
	return func(b *stageBuilder, e *entity) {
		if !b.racesWithout(e) {
			idle(func(b *stageBuilder, e *entity) {
				if isShut(b, e) && b.keepsSwitchedDoor(e) {
					b.addSolid(e.model, offset(b, e))
					b.Shut++
				}
			})(b, e)
		}
	}
}

func anyDoor(*stageBuilder, *entity) bool { return true }
