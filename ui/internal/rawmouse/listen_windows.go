package rawmouse

import (
	"runtime"
	"structs"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	user32          = windows.NewLazySystemDLL("user32.dll")
	createWindow    = user32.NewProc("CreateWindowExW")
	destroyWindow   = user32.NewProc("DestroyWindow")
	registerDevices = user32.NewProc("RegisterRawInputDevices")
	getMessage      = user32.NewProc("GetMessageW")
	dispatchMessage = user32.NewProc("DispatchMessageW")
	getInputData    = user32.NewProc("GetRawInputData")
)

// Numbers from winuser.h and hidusage.h.
const (
	messagesOnly = ^uintptr(2) // HWND_MESSAGE, which is -3
	wmInput      = 0xFF
	ridInput     = 0x10000003
	pageGeneric  = 1
	usageMouse   = 2
	headerSize   = 8 + 2*unsafe.Sizeof(uintptr(0)) // of a RAWINPUTHEADER
)

// rawInputDevice is a RAWINPUTDEVICE.
type rawInputDevice struct {
	_           structs.HostLayout
	page, usage uint16
	flags       uint32
	window      uintptr
}

// message is a MSG.
type message struct {
	_              structs.HostLayout
	window         uintptr
	kind           uint32
	wParam, lParam uintptr
	_              [4]uint32
}

func listen(q *queue) bool {
	started := make(chan bool)
	go func() {
		runtime.LockOSThread() // a window's messages go to the thread that made it
		ok := subscribe()
		started <- ok
		if ok {
			run(q)
		}
	}()
	return <-started
}

func subscribe() bool {
	class := windows.StringToUTF16Ptr("Message")
	window, _, _ := createWindow.Call(0, uintptr(unsafe.Pointer(class)), 0, 0, 0, 0, 0, 0, messagesOnly, 0, 0, 0)
	if window == 0 {
		return false
	}
	// No flags: RIDEV_NOLEGACY would take the buttons from the game's window.
	device := rawInputDevice{page: pageGeneric, usage: usageMouse, window: window}
	done, _, _ := registerDevices.Call(uintptr(unsafe.Pointer(&device)), 1, unsafe.Sizeof(device))
	if int32(done) == 0 {
		destroyWindow.Call(window)
		return false
	}
	return true
}

func run(q *queue) {
	var (
		m    message
		room [8]uint64 // a RAWINPUT must be aligned
		size uint32
	)
	data := unsafe.Slice((*byte)(unsafe.Pointer(&room)), unsafe.Sizeof(room))
	for {
		if got, _, _ := getMessage.Call(uintptr(unsafe.Pointer(&m)), 0, 0, 0); int32(got) <= 0 {
			return
		}
		if m.kind == wmInput {
			size = uint32(len(data))
			length, _, _ := getInputData.Call(m.lParam, ridInput, uintptr(unsafe.Pointer(&room)), uintptr(unsafe.Pointer(&size)), headerSize)
			if moved, ok := decodeWindows(data[:max(0, int32(length))], int(headerSize)); ok {
				moved.time = Now()
				q.add(moved)
			}
		}
		dispatchMessage.Call(uintptr(unsafe.Pointer(&m))) // which frees the input
	}
}
