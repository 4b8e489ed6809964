package shell

import "wishdir/game/control"

// A Host is the window or the page that the game runs in.
type Host interface {
	// SetCapture asks for the mouse or gives it back. A browser may refuse, or
	// take its time: see Captured.
	SetCapture(on bool)
	Captured() bool
	Focused() bool
	SetTickRate(ticksPerSecond int)
	SetVsync(on bool)
	SetFullscreen(on bool)
	Fullscreen() bool
	Rates() (fps, tps float64)
	// KeyLabel returns what is printed on key, or "" if that is not known.
	KeyLabel(key control.Input) string
	Traits() Traits

	// PickFiles opens a file chooser, whose choice arrives later, as a drop does.
	PickFiles()
	// GiveFile and GiveLink pass a file or a link to the player, and return a message that says where it went. They may
	// write files, so any goroutine may call them.
	GiveFile(name string, data []byte) (string, error)
	GiveLink(fragment string) (string, error)
	// SetHistory gives the page's history a step for each of fragments, and shows the last
	// in its address. It must not keep fragments.
	SetHistory(fragments []string)
	// Print writes text for whoever started the game.
	Print(text string)
	Quit()
}

// Traits are what differs between hosts.
type Traits struct {
	Browser   bool
	TouchOnly bool
	Motion    Motion
}

// Motion says whether the system's pointer acceleration is in the mouse's counts.
type Motion uint8

// The kinds of motion. ui/web/mouse.js has the same numbers.
const (
	MotionUnknown Motion = iota // until the mouse has been captured
	MotionRaw
	MotionAccelerated
)
