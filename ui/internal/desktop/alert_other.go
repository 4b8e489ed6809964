//go:build !windows

package desktop

// Alert does nothing: only on Windows can a program have nowhere to print an error.
func Alert(error) {}
