package rawmouse

import (
	"encoding/binary"
	"math"
	"testing"

	"wishdir/game/control"
)

func moved(right, down float64) record {
	return record{counts: control.Counts{Right: right, Down: down}}
}

// rawInput lays out a RAWINPUT of a 64-bit system. The fields that are not given hold noise.
func rawInput(kind uint32, flags uint16, x, y int32) []byte {
	data := make([]byte, 48)
	for i := range data {
		data[i] = 0xA5
	}
	binary.LittleEndian.PutUint32(data, kind)
	binary.LittleEndian.PutUint16(data[24:], flags)
	binary.LittleEndian.PutUint32(data[36:], uint32(x))
	binary.LittleEndian.PutUint32(data[40:], uint32(y))
	return data
}

func TestWindowsRecords(t *testing.T) {
	narrow := rawInput(0, 0, -7, 1)
	narrow = append(narrow[:16], narrow[24:]...)
	for name, c := range map[string]struct {
		data       []byte
		headerSize int
		want       record
		ok         bool
	}{
		"right":            {rawInput(0, 0, 1000, -3), 24, moved(1000, -3), true},
		"left":             {rawInput(0, 0, -70000, 0), 24, moved(-70000, 0), true},
		"down":             {rawInput(0, 0, 0, 5), 24, moved(0, 5), true},
		"not coalesced":    {rawInput(0, 8, 2, 0), 24, moved(2, 0), true},
		"a 32-bit system":  {narrow, 16, moved(-7, 1), true},
		"a remote desktop": {rawInput(0, 3, 32768, 100), 24, record{absolute: true}, true},
		"a button":         {rawInput(0, 0, 0, 0), 24, record{}, false},
		"a keyboard":       {rawInput(1, 0, 9, 9), 24, record{}, false},
		"cut short":        {rawInput(0, 0, 9, 9)[:47], 24, record{}, false},
		"nothing":          {nil, 24, record{}, false},
	} {
		if got, ok := decodeWindows(c.data, c.headerSize); got != c.want || ok != c.ok {
			t.Errorf("%s: got %+v, %t, want %+v, %t", name, got, ok, c.want, c.ok)
		}
	}
}

func TestX11Records(t *testing.T) {
	for name, c := range map[string]struct {
		mask     []byte
		values   []float64
		absolute bool
		want     record
		ok       bool
	}{
		"both axes":   {[]byte{3, 0}, []float64{-12.5, 4}, false, moved(-12.5, 4), true},
		"x alone":     {[]byte{1}, []float64{1000}, false, moved(1000, 0), true},
		"y alone":     {[]byte{2}, []float64{9}, false, moved(0, 9), true},
		"a tablet":    {[]byte{7}, []float64{20000, 9000, 1}, true, record{absolute: true}, true},
		"the wheel":   {[]byte{8}, []float64{120}, false, record{}, false},
		"no valuator": {nil, nil, false, record{}, false},
	} {
		if got, ok := decodeX11(c.mask, c.values, c.absolute); got != c.want || ok != c.ok {
			t.Errorf("%s: got %+v, %t, want %+v, %t", name, got, ok, c.want, c.ok)
		}
	}
}

func TestServerTimesAreSteadierThanArrivals(t *testing.T) {
	var clock serverClock
	server := uint32(math.MaxUint32 - 500) // it wraps on the way
	for i := range 2000 {
		happened, delay := 3+float64(i)/1000, float64((i+5)%8)/1000
		if i == 1000 {
			server -= 60000 // and is set back
		}
		got := clock.place(server+uint32(i), happened+delay)
		if got > happened+delay || i%1000 >= 8 && math.Abs(got-happened) > 1e-4 {
			t.Fatalf("event %d, of %.4f s and %.3f s late, was placed at %.4f s", i, happened, delay, got)
		}
	}
}
