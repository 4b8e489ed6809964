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
	// Address is nil unless the player has just changed the page's address.
	Address *Address
}

// An Address is a step of the page's history.
type Address struct {
	Fragment string
	// Step counts from the title's, which is 0.
	Step int
	// IsNew says that it was entered, and not reached by Back or Forward.
	IsNew bool
}

// An Arrival is what the player has handed the game, or why that failed.
type Arrival struct {
	Files  []intake.Source
	Pasted string
	Fault  error
}

// A Keeper is a host that has room apart from the store, for maps and for the packs of progress that overflow it.
type Keeper interface {
	LargeFiles(jobs *shell.Jobs) (maps, packs store.LargeFiles)
}
