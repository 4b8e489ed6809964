package maps

import (
	"cmp"
	"fmt"

	"wishdir/movement"
)

const (
	// MostTrains leaves room among the trips for the doors and the lifts, since a train never ends its own.
	MostTrains = movement.MostTrips * 3 / 4
	// MostCorners is the longest path. A train stops where a longer one is cut.
	MostCorners = 1024

	trainSpeed = 100
)

// quakeTrainAt returns the offset at which the lowest corner of train is at stop.
func quakeTrainAt(train, stop *entity) movement.Vec {
	return stop.origin().Sub(train.model.Low).Add(all(1))
}

func quakeTrainStart(b *stageBuilder, e *entity) movement.Vec {
	if stop := b.firstTarget(e, ""); stop != nil {
		return quakeTrainAt(e, stop)
	}
	return e.origin()
}

// quake3TrainStart has the train's origin at the first stop of its path.
func quake3TrainStart(b *stageBuilder, e *entity) movement.Vec {
	return cmp.Or(b.firstTarget(e, ""), e).origin()
}

func quakeTrain(b *stageBuilder, e *entity) {
	const damage, pause = 2, 0.1
	m := &movement.Mover{Kind: movement.Train, Speed: e.speed(trainSpeed), Damage: float32(cmp.Or(e.Number("dmg"), damage)), WaitsForUse: e.name != ""}
	b.addTrain(e, m, "", quakeTrainStart, func(stop *entity) movement.Corner {
		return movement.Corner{Offset: quakeTrainAt(e, stop), Wait: stop.seconds("wait", pause)}
	})
}

func quake3Train(b *stageBuilder, e *entity) {
	m := &movement.Mover{Kind: movement.Train, Speed: e.speed(trainSpeed)}
	b.addTrain(e, m, "path_corner", quake3TrainStart, func(stop *entity) movement.Corner {
		return movement.Corner{Offset: stop.origin(), Wait: stop.seconds("wait", 0), Speed: stop.speed(float64(m.Speed))}
	})
}

// addTrain adds e as the train m, with the path that cornerAt makes of its stops. Their class is stopClass, or any if that is "".
// A train with no path, or one too many, stands at start.
func (b *stageBuilder) addTrain(e *entity, m *movement.Mover, stopClass string, start offsetFunc, cornerAt func(stop *entity) movement.Corner) {
	stop := b.firstTarget(e, stopClass)
	b.trains++
	if e.model == nil || stop == nil || b.trains > MostTrains {
		solid(start)(b, e)
		if b.trains > MostTrains {
			b.partly(e, fmt.Sprint("past the first ", MostTrains))
		}
		return
	}
	var stops []*entity
	indices := map[*entity]int{}
	for ; stop != nil && len(stops) < MostCorners; stop = b.firstTarget(stop, stopClass) {
		if _, seen := indices[stop]; seen {
			break
		}
		indices[stop] = len(stops)
		corner := cornerAt(stop)
		corner.Next = len(stops) + 1
		m.Path, stops = append(m.Path, corner), append(stops, stop)
	}
	last := &m.Path[len(m.Path)-1]
	if next, loops := indices[stop]; loops {
		last.Next = next
	} else {
		last.Next = -1
	}
	m.Home = m.Path[0].Offset
	b.addMover(e, m)
	if b.Map.Quake3 {
		b.whenAllAreCast(func() {
			for i, stop := range stops {
				m.Path[i].Targets = b.partsNamed(stop.Entity["target"])
			}
		})
	}
}

// bobber swings along x or y if a flag says so, and otherwise up and down.
func bobber(b *stageBuilder, e *entity) {
	const alongX, alongY, period, height = 1, 2, 4, 32
	swing := movement.Vec{Z: e.numberOr("height", height)}
	if e.Flag(alongX) {
		swing = movement.Vec{X: swing.Z}
	} else if e.Flag(alongY) {
		swing = movement.Vec{Y: swing.Z}
	}
	b.addMover(e, &movement.Mover{
		Kind: movement.Bobber, Home: e.origin(), Away: e.origin().Add(swing),
		Period: min(movement.Seconds(e.speed(period)), movement.LongestWait), Lead: float32(min(max(e.Number("phase"), -1000), 1000)),
	})
}
