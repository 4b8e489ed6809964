// Package ui polls the devices and runs the screens.
//
// The screens know nothing of the window: they take an input, draw on a canvas
// and ask a host for the rest. So the tests play them with no display.
package ui

import (
	"wishdir/game/control"
	"wishdir/ui/paint"
)

// A host is the window or the page that the game runs in.
type host interface {
	// setCapture asks for the mouse or gives it back. A browser may refuse, or
	// take its time: see captured.
	setCapture(on bool)
	captured() bool
	focused() bool
	setTickRate(ticksPerSecond int)
	setDisplay(fullscreen, vsync bool)
	fullscreen() bool
	rates() (fps, tps float64)
	// keyLabel returns what is printed on a key, or "" if that is not known.
	keyLabel(key control.Input) string
	traits() traits

	// pickFiles opens a file chooser, whose choice arrives as a later input.
	pickFiles()
	// giveFile and giveLink hand something to the player, and say how.
	giveFile(name string, data []byte) (string, error)
	giveLink(fragment string) (string, error)
	// report prints text for whoever started the game.
	report(text string)
	quit()
}

// traits are what differs between hosts.
type traits struct {
	browser   bool
	touchOnly bool
	motion    motion
}

// motion says whether the system's pointer acceleration is in the mouse's counts.
type motion uint8

const (
	motionUnknown motion = iota // until the mouse has been captured
	motionRaw
	motionAccelerated
)

// An input is what the devices did since the last update.
type input struct {
	control.Buttons
	pointer paint.Point // in pixels, until the app scales it
	// shift is how far a captured mouse has moved, in counts.
	shift paint.Point
	moved bool
	wheel float64 // notches, upwards
	drag  float64 // pixels by which a finger has pulled the page down
	typed []rune
	files []givenFile
	// address is a fragment that was put in the page's address.
	address string
}

// A givenFile was dropped, picked or named on the command line.
type givenFile struct {
	name string
	read func() ([]byte, error)
}

// any reports whether there is something for a menu to react to.
func (in *input) any() bool {
	return in.Pressed != control.InputSet{} || in.moved || in.wheel != 0 || in.drag != 0 || len(in.typed) > 0
}

// take reports whether an input was just pressed, and keeps it from anyone else.
func (in *input) take(inputs ...control.Input) bool {
	pressed := in.Pressed.HasAny(inputs)
	for _, i := range inputs {
		in.Pressed.Remove(i)
	}
	return pressed
}
