package maps

import (
	"cmp"
	"slices"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// aids are what a route may need, and that there are none of here.
var aids = map[string]string{
	"weapon_rocketlauncher": "the rocket launcher", "weapon_plasmagun": "the plasma gun", "weapon_grenadelauncher": "the grenade launcher",
	"weapon_bfg": "the BFG", "item_haste": "haste", "item_flight": "flight",
}

func (s *staging) setQuake3() {
	s.quake3 = new(*s.Map.quake3)
	s.eachSolid(quake3Solids, func(model *bsp.Model, offset movement.Vec) {
		s.quake3.Models = append(s.quake3.Models, movement.Quake3Model{Brushes: model.Brushes, Offset: offset})
	})
	for _, e := range s.entities {
		if class := e.Class(); aids[class] != "" {
			s.Weapons = appendNew(s.Weapons, aids[class])
		} else if class == "target_speed" || class == "trigger_push_velocity" {
			s.Unsupported = appendNew(s.Unsupported, class)
		}
		if model := s.file.ModelOf(e); model != nil {
			trigger := triggerOf(e, model, 2)
			if s.armQuake3(&trigger, e); len(trigger.Effects) > 0 {
				s.Triggers = append(s.Triggers, trigger)
			}
		}
	}
	if !s.Has(movement.StopClock) {
		s.Weapons = nil // with no route, they are only for fighting
	}
	s.quake3.Triggers = s.Triggers
	s.World = movement.NewQuake3World(s.quake3)
}

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func (s *staging) armQuake3(trigger *movement.Trigger, e bsp.Entity) {
	const forSpectators, switchedOff = 1, 1
	switch e.Class() {
	case "trigger_push":
		trigger.Effects = s.pad(rounded(trigger.Low).Add(rounded(trigger.High)).Scale(0.5), e)
	case "trigger_teleport":
		if !e.Flag(forSpectators) {
			trigger.Effects = s.teleport(e)
		}
	case "trigger_hurt":
		if !e.Flag(switchedOff) {
			trigger.Effects = []movement.Effect{{Kind: movement.Kill}}
		}
	case "trigger_multiple":
		if trigger.RestMillis = 500; e.Has("wait") {
			trigger.RestMillis = millisOf(e.Number("wait"))
		}
		s.fire(trigger, e, 0, new([]int))
	}
}

// millisOf takes any negative time for none, as DeFRaG does.
func millisOf(seconds float64) int {
	const longest = 60
	return int(float64(1000*min(max(seconds, 0), longest)) + 0.5)
}

func (s *staging) pad(from movement.Vec, e bsp.Entity) []movement.Effect {
	if top := s.target(e, ""); top != nil && originOf(top).Z > from.Z {
		return []movement.Effect{{Kind: movement.Pad, From: from, To: originOf(top)}}
	}
	return nil
}

func (s *staging) teleport(e bsp.Entity) []movement.Effect {
	if exit := s.target(e, ""); exit != nil {
		return []movement.Effect{s.teleportTo(exit, 1, 400)}
	}
	return nil
}

// fire gives a trigger the effects of all that an entity targets, each once, after a delay.
func (s *staging) fire(trigger *movement.Trigger, e bsp.Entity, delay int, fired *[]int) {
	const mostFired = 64
	for _, index := range s.named[s.fold(e["target"])] {
		if len(*fired) == mostFired {
			return
		} else if slices.Contains(*fired, index) {
			continue
		}
		*fired = append(*fired, index)
		switch target := s.entities[index]; target.Class() {
		case "target_relay", "target_fragsfilter":
			s.fire(trigger, target, delay, fired)
		case "target_delay":
			seconds := target.Number("wait")
			if target.Has("delay") {
				seconds = target.Number("delay")
			}
			s.fire(trigger, target, delay+millisOf(cmp.Or(seconds, 1)), fired)
		default:
			for _, effect := range s.effectsOf(index) {
				effect.DelayMillis, trigger.RestMillis = delay, max(trigger.RestMillis, delay)
				trigger.Effects = append(trigger.Effects, effect)
			}
		}
	}
}

func (s *staging) effectsOf(index int) []movement.Effect {
	const mostCheckpoints = 64
	switch e := s.entities[index]; e.Class() {
	case "target_teleporter":
		return s.teleport(e)
	case "target_push":
		if e["target"] != "" {
			return s.pad(originOf(e), e)
		}
		return []movement.Effect{{Kind: movement.Push, Velocity: s.pushOf(e, 1)}}
	case "target_kill":
		return []movement.Effect{{Kind: movement.Kill}}
	case "target_starttimer":
		return []movement.Effect{{Kind: movement.StartClock}}
	case "target_stoptimer":
		return []movement.Effect{{Kind: movement.StopClock}}
	case "target_checkpoint":
		if _, known := s.checkpoints[index]; !known && len(s.checkpoints) < mostCheckpoints {
			s.checkpoints[index] = len(s.checkpoints)
		}
		if number, known := s.checkpoints[index]; known {
			return []movement.Effect{{Kind: movement.Checkpoint, Number: number}}
		}
	}
	return nil
}
