package levels

import (
	"fmt"
	"slices"

	"wishdir/levels/textfile"
	"wishdir/movement"
	"wishdir/movement/slow"
)

func (d *draft) readPlaces(file *textfile.Table, rulesets []movement.Ruleset, monitor slow.Monitor) {
	solidsAreSound := !file.Failed() && d.Map == nil
	var spawns []spawnKey
	for _, t := range append([]*textfile.Table{file.Table("start")}, file.Tables("spot", mostSpots)...) {
		spot := readSpot(t)
		if len(d.Spots) > 0 {
			spot.Gear = d.Spots[0].Gear
		}
		spot.Gear.read(t, rulesets)
		spawns = append(spawns, spawnKey{t, "", spot})
		d.Spots = append(d.Spots, spot)
	}
	spawns = append(spawns, d.readGates(file)...)
	if file.Has("to_beat") {
		d.ToBeat = readToBeat(file.Table("to_beat"), len(d.Gates))
	}
	if solidsAreSound {
		d.checkSpawns(file, spawns, rulesets, monitor)
	}
	for _, t := range file.Tables("sign", MostGates) {
		var sign Sign
		t.Require("at", "text")
		readXY(t, &sign.At)
		t.Text("text", &sign.Text, 48)
		d.Signs = append(d.Signs, sign)
	}
}

// readGates replaces the gates with those under file, and returns their checkpoints.
func (d *draft) readGates(file *textfile.Table) (spawns []spawnKey) {
	d.Gates, d.ToBeat = nil, nil
	gates := file.Tables("gate", MostGates)
	for i, t := range gates {
		gate := readGate(t)
		if gate.Optional && i == len(gates)-1 {
			t.Fail("optional", "the last gate is the finish, and cannot be optional")
		}
		checkKeys(t, "hint", gate.Hint)
		checkLanding(t, &gate, len(gates))
		if gate.Respawns {
			gate.Respawn.Gear = d.Spots[0].Gear
			spawns = append(spawns, spawnKey{t, "respawn", gate.Respawn})
		}
		d.Gates = append(d.Gates, gate)
	}
	return spawns
}

// A spawnKey is a place where a player is put, and where the file says so.
type spawnKey struct {
	table *textfile.Table
	key   string
	spot  Spot
}

// checkSpawns records a fault for each of spawns where a player cannot be put under one of rulesets. The start, if
// it is among them, is the first.
func (d *draft) checkSpawns(file *textfile.Table, spawns []spawnKey, rulesets []movement.Ruleset, monitor slow.Monitor) {
	if corners := d.cornersAt(spawns); corners > mostSpawnCorners {
		file.Fail("solid", "too many overlap at the start, spots and checkpoints: counted at each they have %d corners, and the limit is %d", corners, mostSpawnCorners)
		return
	}
	// Only the player's box matters here, and the rulesets of one engine share it.
	rulesets = slices.CompactFunc(slices.Clone(rulesets), func(a, b movement.Ruleset) bool { return a.IsQuake3() == b.IsQuake3() })
	for i, s := range spawns {
		for _, ruleset := range rulesets {
			if monitor.Report(0) != nil {
				return
			}
			state, err := d.level().spawn(ruleset, s.spot)
			if err == nil && d.startsInLava(state) {
				err = fmt.Errorf("a player at [%g, %g] is in lava: move it", s.spot.Feet.X, s.spot.Feet.Y)
			}
			if err != nil {
				if i == 0 && s.key == "" && !file.Has("start") {
					err = fmt.Errorf("%w, in a [start] table", err)
				}
				s.table.Fail(s.key, "%v", err)
				break
			}
		}
	}
}

// cornersAt adds up, for each of spawns, the corners of the solids that a player there could be over or under.
func (d *draft) cornersAt(spawns []spawnKey) (corners int) {
	const reach = 17 // just over half the player's width
	for i := range d.Solids {
		low, high := d.Solids[i].Bounds()
		for j := range spawns {
			if at := &spawns[j].spot.Feet; at.X > low.X-reach && at.X < high.X+reach && at.Y > low.Y-reach && at.Y < high.Y+reach {
				corners += len(d.Solids[i].Outline)
			}
		}
	}
	return corners
}

func readSpot(t *textfile.Table) Spot {
	spot := Spot{Name: "Start", Yaw: 90}
	t.Text("name", &spot.Name, 24)
	readXY(t, &spot.Feet)
	t.Number("z", &spot.Feet.Z, -movement.MaxCoordinate, movement.MaxCoordinate)
	t.Number("yaw", &spot.Yaw, -360, 360)
	t.Number("speed", &spot.Speed, 0, MaxSpeed)
	t.Bool("airborne", &spot.Airborne)
	if t.Text("works", &spot.Works, 2*movement.MostWorksBytes) {
		if err := CheckWorks(spot.Works); err != nil {
			t.Fail("works", "%v: remove it, to find them as they start", err)
		}
	}
	return spot
}

func readXY(t *textfile.Table, place *movement.Vec) {
	var at [2]float64
	t.Numbers("at", at[:], movement.MaxCoordinate)
	place.X, place.Y = at[0], at[1]
}
