package maps

import (
	"math"
	"slices"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

var (
	quakeSolids  = []string{"func_wall", "func_button", "func_door_secret", "func_bossgate", "func_plat", "func_door", "func_train"}
	quake3Solids = []string{"func_static", "func_button", "func_bobbing", "func_rotating", "func_pendulum", "func_plat", "func_door", "func_train"}
	lifts        = []string{"func_plat", "func_train", "func_bobbing", "func_rotating", "func_pendulum"}
)

// eachSolid goes through the solid entities with the offsets at which they first stand, and adds their faces.
func (s *staging) eachSolid(classes []string, add func(model *bsp.Model, offset movement.Vec)) {
	for _, e := range s.entities {
		class, model := e.Class(), s.file.ModelOf(e)
		opensByItself := class == "func_door" && e["targetname"] == "" && e.Number("health") == 0
		if model == nil || opensByItself || !slices.Contains(classes, class) {
			continue
		}
		if slices.Contains(lifts, class) {
			s.Lifts++
		}
		if class == "func_door" || class == "func_door_secret" {
			if s.Doors++; !s.doors {
				continue
			}
		}
		offset := s.offsetOf(e, model)
		s.addFaces(model, offset)
		add(model, offset)
	}
}

func (s *staging) offsetOf(e bsp.Entity, model *bsp.Model) movement.Vec {
	const startsOpen = 1
	origin, size, quake3 := originOf(e), model.High.Sub(model.Low).Add(movement.Vec{X: 2, Y: 2, Z: 2}), s.Map.Quake3
	lip := e.Number("lip")
	if lip == 0 && !(quake3 && e.Has("lip")) {
		lip = 8
	}
	switch class := e.Class(); {
	case class == "func_plat" && quake3 && !e.Has("height"):
		origin.Z -= size.Z - lip
	case class == "func_plat" && !quake3 && e["targetname"] != "":
	case class == "func_plat" && !quake3 && e.Number("height") == 0:
		origin.Z -= size.Z - 8
	case class == "func_plat":
		origin.Z -= e.Number("height")
	case class == "func_door" && e.Flag(startsOpen) && quake3:
		way := s.wayOf(e)
		across := float32(math.Abs(way.X)*size.X) + float32(math.Abs(way.Y)*size.Y) + float32(math.Abs(way.Z)*size.Z)
		return origin.Add(rounded(way.Scale(float64(across - float32(lip)))))
	case class == "func_door" && e.Flag(startsOpen):
		way := s.wayOf(e)
		return origin.Add(way.Scale(math.Abs(way.Dot(size)) - lip))
	case class == "func_train" && s.target(e, "") != nil:
		if origin = originOf(s.target(e, "")); !quake3 {
			return origin.Sub(model.Low).Add(movement.Vec{X: 1, Y: 1, Z: 1})
		}
	}
	return origin
}

// wayOf returns the direction in which a door or a pusher goes.
func (s *staging) wayOf(e bsp.Entity) movement.Vec {
	const up, down = -1, -2
	pitch, yaw, _ := e.Angles()
	switch {
	case pitch == 0 && yaw == up:
		return movement.Vec{Z: 1}
	case pitch == 0 && yaw == down:
		return movement.Vec{Z: -1}
	}
	return s.ruleset.Aim(pitch, yaw)
}

// rounded is to 32 bits.
func rounded(v movement.Vec) movement.Vec {
	return movement.Vec{X: float64(float32(v.X)), Y: float64(float32(v.Y)), Z: float64(float32(v.Z))}
}

// triggerOf returns one with no effects yet, for the box round an entity's model and so much more.
func triggerOf(e bsp.Entity, model *bsp.Model, spare float64) movement.Trigger {
	origin, more := originOf(e), movement.Vec{X: spare, Y: spare, Z: spare}
	return movement.Trigger{Low: model.Low.Add(origin).Sub(more), High: model.High.Add(origin).Add(more), Brushes: model.Brushes, Offset: origin}
}

// teleportTo returns the effect of one that leads so far above an entity, at a speed.
func (s *staging) teleportTo(exit bsp.Entity, lift, speed float64) movement.Effect {
	pitch, yaw, _ := exit.Angles()
	return movement.Effect{
		Kind: movement.Teleport, To: rounded(originOf(exit).Add(movement.Vec{Z: lift})), Velocity: rounded(s.ruleset.Aim(pitch, yaw).Scale(speed)), Yaw: movement.WrapAngle(yaw),
	}
}

// pushOf returns the velocity of an entity that pushes at some times its speed.
func (s *staging) pushOf(e bsp.Entity, times float64) movement.Vec {
	const usual, fastest = 1000, 100_000
	speed := e.Number("speed")
	if speed == 0 {
		speed = usual
	}
	return rounded(s.wayOf(e).Scale(min(max(times*speed, -fastest), fastest)))
}
