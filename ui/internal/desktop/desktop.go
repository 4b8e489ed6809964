// Package desktop uses the system's clipboard, file dialog and message box, with no
// cgo. Its calls wait for the system or the player, so keep them off the game's loop.
package desktop
