package game

import (
	"time"

	"wishdir/game/replay"
)

// An Opened run has been played to its end, and is ready to be shown.
type Opened struct {
	Attempt *Attempt
	Who     string
	// When is the time at which it was played.
	When time.Time
	// Address is the fragment of the link that it came in, or "".
	Address string
	// Keepable says that it has come from someone else, and is not among the player's stored runs.
	Keepable bool
}

// Recording returns the run as it is stored or passed on.
func (o Opened) Recording() *replay.Run { return o.Attempt.Recording(o.When) }

// What a run is called where it has no name.
const (
	OwnRun    = "Your run"
	SharedRun = "A shared run"
	BotsRun   = "A bot's run"
)
