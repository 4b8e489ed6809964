//go:build !linux && !windows

package rawmouse

func listen(*queue) bool { return false }
