//go:build !js

package store

// Browser returns nil: there is local storage only in a browser.
func Browser() Store { return nil }
