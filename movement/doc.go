// Package movement advances a player one tick under the rules of Quake,
// QuakeWorld, Quake III, ProMode or CPM.
//
// [Step] takes [Rules], a [World], a [State] and a [Command], and returns the
// next State with a [Report] of what the tick did. A State is a plain value and
// a World never changes, so a prediction or a rewind is a copy, and goroutines
// may share a World. Step does not allocate, and gives the same bits on every
// processor and in WebAssembly.
//
// [Thrust] answers what a tick could have done: the best angle, and the band
// of angles that gain speed. [Predict] follows a jump to its landing.
//
// Lengths are game units and time is in seconds; z points up. Angles are in
// degrees, counter-clockwise seen from above, and yaw 0 is along +x.
package movement
