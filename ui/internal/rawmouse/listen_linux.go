package rawmouse

import (
	"math/bits"
	"runtime"
	"unsafe"
)

// A reader has a connection of its own to the X server.
type reader struct {
	xlib
	display  uintptr
	opcode   int32 // of the XInput extension
	clock    serverClock
	absolute map[int32]bool // by device, for those that have been asked about
}

func listen(q *queue) bool {
	r := &reader{absolute: map[int32]bool{}}
	if !r.load() || r.initThreads() == 0 {
		return false
	}
	if r.display = r.openDisplay(nil); r.display == 0 {
		return false
	}
	if !r.subscribe() {
		r.closeDisplay(r.display)
		return false
	}
	go r.run(q)
	return true
}

func (r *reader) subscribe() bool {
	var firstEvent, firstError int32
	if r.queryExtension(r.display, "XInputExtension", &r.opcode, &firstEvent, &firstError) == 0 {
		return false
	}
	// With version 2.0, no event arrives while the window holds its grab.
	major, minor := int32(2), int32(2)
	if r.queryVersion(r.display, &major, &minor) != 0 || major == 2 && minor < 2 {
		return false
	}
	mask := new([4]byte)
	for _, kind := range []int{deviceChanged, rawMotion} {
		mask[kind/8] |= 1 << (kind % 8)
	}
	var pinner runtime.Pinner
	pinner.Pin(mask)
	defer pinner.Unpin()
	status := r.selectEvents(r.display, r.rootWindow(r.display), &eventMask{device: allMasterDevices, length: int32(len(mask)), mask: mask}, 1)
	r.flush(r.display)
	return status == 0
}

func (r *reader) run(q *queue) {
	runtime.LockOSThread()
	e := new(event)
	for {
		*e = event{}
		r.nextEvent(r.display, e)
		if e.kind != genericEvent || e.extension != r.opcode || r.getEventData(r.display, e) == 0 {
			continue
		}
		switch e.subKind {
		case deviceChanged:
			clear(r.absolute) // a new device may have an old one's number
		case rawMotion:
			if moved, ok := r.read(e.data); ok {
				q.add(moved)
			}
		}
		r.freeEventData(r.display, e)
	}
}

func (r *reader) read(e *rawEvent) (record, bool) {
	time := r.clock.place(uint32(e.time), Now())
	mask, count := unsafe.Slice(e.mask, e.maskLength), 0
	for _, part := range mask {
		count += bits.OnesCount8(part)
	}
	moved, ok := decodeX11(mask, unsafe.Slice(e.rawValues, count), r.isAbsolute(e.source))
	moved.time = time
	return moved, ok
}

func (r *reader) isAbsolute(id int32) bool {
	absolute, known := r.absolute[id]
	if known {
		return absolute
	}
	// To ask for one device that has just been unplugged is an error, which ends the program.
	var count int32
	if devices := r.queryDevice(r.display, allDevices, &count); devices != nil {
		defer r.freeDeviceInfo(devices)
		for _, device := range unsafe.Slice(devices, count) {
			for _, class := range unsafe.Slice(device.classes, device.classCount) {
				if device.id == id && class.kind == valuatorClass && class.number == 0 {
					absolute = class.mode == modeAbsolute
				}
			}
		}
	}
	r.absolute[id] = absolute
	return absolute
}
