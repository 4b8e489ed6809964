package maps

import "wishdir/movement"

// Trees returns what is solid, for cutting sections through it. One of the two is nil, and
// neither may be changed.
func (s *Stage) Trees() (*movement.QuakeMap, *movement.Quake3Map) { return s.quake, s.quake3 }
