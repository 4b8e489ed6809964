package rawmouse

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// Go's own clock moves here in steps of about a millisecond.
var (
	kernel32       = windows.NewLazySystemDLL("kernel32.dll")
	queryCounter   = kernel32.NewProc("QueryPerformanceCounter")
	epoch          = query(queryCounter)
	stepsPerSecond = query(kernel32.NewProc("QueryPerformanceFrequency"))
)

func query(proc *windows.LazyProc) (value int64) {
	proc.Call(uintptr(unsafe.Pointer(&value))) // neither can fail
	return value
}

// Now returns the seconds since the program began, on the clock that times reports.
func Now() float64 { return float64(query(queryCounter)-epoch) / float64(stepsPerSecond) }
