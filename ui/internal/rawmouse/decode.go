package rawmouse

import (
	"encoding/binary"

	"wishdir/game/control"
)

// decodeWindows reads the RAWINPUT in data, after headerSize bytes of header. It reports false
// for anything but a mouse's movement.
func decodeWindows(data []byte, headerSize int) (r record, ok bool) {
	const (
		typeMouse    = 0
		mouseSize    = 24 // of a RAWMOUSE
		xAt, yAt     = 12, 16
		flagAbsolute = 1
	)
	order := binary.LittleEndian
	if len(data) < headerSize+mouseSize || order.Uint32(data) != typeMouse {
		return record{}, false
	}
	mouse := data[headerSize:]
	if order.Uint16(mouse)&flagAbsolute != 0 {
		return record{absolute: true}, true
	}
	x, y := int32(order.Uint32(mouse[xAt:])), int32(order.Uint32(mouse[yAt:]))
	return record{counts: control.Counts{Right: float64(x), Down: float64(y)}}, x != 0 || y != 0
}

// decodeX11 reads the valuators of an XIRawEvent: one of values for each bit that is set
// in mask, x first and then y. It reports false if neither is there, as when
// the wheel turns.
func decodeX11(mask []byte, values []float64, absolute bool) (r record, ok bool) {
	const hasX, hasY = 1, 2
	if len(mask) == 0 || len(values) == 0 || mask[0]&(hasX|hasY) == 0 {
		return record{}, false
	}
	if absolute {
		return record{absolute: true}, true
	}
	if mask[0]&hasX != 0 {
		r.counts.Right, values = values[0], values[1:]
	}
	if mask[0]&hasY != 0 && len(values) > 0 {
		r.counts.Down = values[0]
	}
	return r, true
}

// A serverClock puts the X server's times, which are steadier than the times of
// arrival, on our own clock.
type serverClock struct {
	started      bool
	milliseconds uint32 // the server's, at the last event; they wrap after 49 days
	time         float64
}

// place returns the time on our clock of an event that the server stamped with milliseconds.
// That is never after arrival, so the promptest events
// set the offset between the clocks.
func (c *serverClock) place(milliseconds uint32, arrival float64) float64 {
	const (
		creep   = 1.001 // lets the offset follow a clock that drifts
		mostLag = 0.25  // seconds: beyond that, one of the clocks has jumped
	)
	time := c.time + float64(int32(milliseconds-c.milliseconds))/1000*creep
	if !c.started || time > arrival || time < arrival-mostLag {
		time = arrival
	}
	*c = serverClock{true, milliseconds, time}
	return time
}
