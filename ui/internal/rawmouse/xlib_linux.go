package rawmouse

import (
	"structs"

	"github.com/ebitengine/purego"
)

// Numbers from X.h and XI2.h.
const (
	genericEvent     = 35
	allDevices       = 0
	allMasterDevices = 1
	deviceChanged    = 1
	rawMotion        = 17
	valuatorClass    = 2
	modeAbsolute     = 1
)

// These mirror Xlib.h and XInput2.h. A C long is as wide as a Go uint on Linux.
type (
	eventHead struct {
		_                  structs.HostLayout
		kind               int32
		serial             uint
		sent               int32
		display            uintptr
		extension, subKind int32
	}
	// event is an XEvent, seen as an XGenericEventCookie, with more than its 24 longs of room.
	event struct {
		_ structs.HostLayout
		eventHead
		cookie uint32
		data   *rawEvent
		_      [24]uint
	}
	rawEvent struct {
		_ structs.HostLayout
		eventHead
		time                          uint
		device, source, detail, flags int32
		maskLength                    int32
		mask                          *byte
		values, rawValues             *float64
	}
	eventMask struct {
		_              structs.HostLayout
		device, length int32
		mask           *[4]byte
	}
	deviceInfo struct {
		_                                    structs.HostLayout
		id                                   int32
		name                                 *byte
		use, attachment, enabled, classCount int32
		classes                              **classInfo
	}
	// classInfo is an XIValuatorClassInfo. Other classes have only the first two fields.
	classInfo struct {
		_                    structs.HostLayout
		kind, source, number int32
		label                uint
		least, most, value   float64
		resolution, mode     int32
	}
)

// xlib holds the functions of libX11 and libXi that the reader calls.
type xlib struct {
	initThreads    func() int32
	openDisplay    func(name *byte) uintptr
	closeDisplay   func(display uintptr) int32
	rootWindow     func(display uintptr) uint
	queryExtension func(display uintptr, name string, opcode, firstEvent, firstError *int32) int32
	flush          func(display uintptr) int32
	nextEvent      func(display uintptr, e *event) int32
	getEventData   func(display uintptr, e *event) int32
	freeEventData  func(display uintptr, e *event)
	queryVersion   func(display uintptr, major, minor *int32) int32
	selectEvents   func(display uintptr, window uint, masks *eventMask, count int32) int32
	queryDevice    func(display uintptr, device int32, count *int32) *deviceInfo
	freeDeviceInfo func(devices *deviceInfo)
}

func (x *xlib) load() bool {
	return bind("libX11.so.6", map[string]any{
		"XInitThreads": &x.initThreads, "XOpenDisplay": &x.openDisplay, "XCloseDisplay": &x.closeDisplay,
		"XDefaultRootWindow": &x.rootWindow, "XQueryExtension": &x.queryExtension, "XFlush": &x.flush,
		"XNextEvent": &x.nextEvent, "XGetEventData": &x.getEventData, "XFreeEventData": &x.freeEventData,
	}) && bind("libXi.so.6", map[string]any{
		"XIQueryVersion": &x.queryVersion, "XISelectEvents": &x.selectEvents,
		"XIQueryDevice": &x.queryDevice, "XIFreeDeviceInfo": &x.freeDeviceInfo,
	})
}

// bind sets each of functions to the symbol of its name in library, and reports false if anything is missing.
func bind(library string, functions map[string]any) bool {
	handle, err := purego.Dlopen(library, purego.RTLD_NOW)
	if err != nil {
		return false
	}
	for name, function := range functions {
		address, err := purego.Dlsym(handle, name)
		if err != nil {
			return false
		}
		purego.RegisterFunc(function, address)
	}
	return true
}
