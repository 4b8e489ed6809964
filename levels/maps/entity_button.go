package maps

import "wishdir/movement"

const buttonLip = 4

func quakeButton(b *stageBuilder, e *entity) {
	if e.model != nil {
		b.addMover(e, button(e, quakeTravel(b, e, buttonLip)))
	}
}

func quake3Button(b *stageBuilder, e *entity) {
	if e.model != nil {
		b.addMover(e, button(e, quake3Travel(b, e, buttonLip)))
	}
}

// button returns the role of e, which goes in by travel. One with health must be shot.
func button(e *entity, travel movement.Vec) *movement.Mover {
	const speed, wait = 40, 1
	shot := e.Number("health") != 0
	return &movement.Mover{
		Kind: movement.Button, Home: e.origin(), Away: e.origin().Add(travel), Speed: e.speed(speed), Wait: e.seconds("wait", wait),
		Pressable: !shot, Shootable: shot,
	}
}
