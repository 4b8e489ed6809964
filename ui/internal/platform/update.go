package platform

import (
	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// An Update is what the devices and the system have gathered since the last update.
type Update struct {
	Input widget.Input
	Arrival
	// Address is the fragment of the page's address, if the player has just changed it.
	Address *string
}

// An Arrival is what the player has handed the game, or why that failed.
type Arrival struct {
	Files  []intake.Source
	Pasted string
	Fault  error
}

// A MapKeeper is a host that has a place of its own for maps, apart from the store.
type MapKeeper interface {
	MapFiles(jobs *shell.Jobs) store.LargeFiles
}
