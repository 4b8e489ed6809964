package maps

import (
	"slices"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

func quakeModel(model *bsp.Model, offset movement.Vec) movement.QuakeModel {
	return movement.QuakeModel{PointRoot: model.PointRoot, BoxRoot: model.BoxRoot, Low: model.Low, High: model.High, Offset: offset}
}

func (s *staging) setQuake() {
	s.quake = new(*s.Map.quake)
	s.quake.Models = slices.Clone(s.quake.Models)
	s.eachSolid(quakeSolids, func(model *bsp.Model, offset movement.Vec) {
		s.quake.Models = append(s.quake.Models, quakeModel(model, offset))
	})
	for _, e := range s.entities {
		if effect, acts := s.quakeEffect(e); acts && s.file.ModelOf(e) != nil {
			trigger := triggerOf(e, s.file.ModelOf(e), 3)
			// A deathmatch map may keep an exit out in the void, only to name the next map.
			if effect.Kind == movement.StopClock && s.isBeyondWorld(&trigger) {
				continue
			}
			trigger.Effects = []movement.Effect{effect}
			s.Triggers = append(s.Triggers, trigger)
		}
	}
	s.quake.Triggers = s.Triggers
	s.World = movement.NewQuakeWorld(s.quake)
}

func (s *staging) isBeyondWorld(t *movement.Trigger) bool {
	low, high := s.Map.Low, s.Map.High
	return t.High.X < low.X || t.High.Y < low.Y || t.High.Z < low.Z || t.Low.X > high.X || t.Low.Y > high.Y || t.Low.Z > high.Z
}

func (s *staging) quakeEffect(e bsp.Entity) (movement.Effect, bool) {
	const deadly = 100
	switch e.Class() {
	case "trigger_teleport":
		// One with a name of its own waits for a switch.
		if exit := s.target(e, "info_teleport_destination"); exit != nil && e["targetname"] == "" {
			return s.teleportTo(exit, 27, 300), true
		}
	case "trigger_push":
		if pitch, yaw, roll := e.Angles(); pitch == 0 && yaw == 0 && roll == 0 {
			return movement.Effect{Kind: movement.Push}, true // east is written as 360
		}
		return movement.Effect{Kind: movement.Push, Velocity: s.pushOf(e, 10)}, true
	case "trigger_changelevel":
		return movement.Effect{Kind: movement.StopClock}, true
	case "trigger_hurt":
		return movement.Effect{Kind: movement.Kill}, e.Number("dmg") >= deadly
	}
	return movement.Effect{}, false
}
