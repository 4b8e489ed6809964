package demofile_test

import (
	"bytes"
	"encoding/binary"
	"math"
)

var notANumber = float32(math.NaN())

// pack lays values out little-endian. An int is one byte, and a string gets its closing zero.
func pack(values ...any) (data []byte) {
	for _, value := range values {
		switch v := value.(type) {
		case int:
			value = uint8(v)
		case string:
			value = []byte(v + "\x00")
		}
		var err error
		if data, err = binary.Append(data, binary.LittleEndian, value); err != nil {
			panic(err)
		}
	}
	return data
}

// filler returns bytes to step over. None is a type of message, so too short a step is a fault.
func filler(n int) []byte { return bytes.Repeat([]byte{0x7f}, n) }

func sized(values ...any) []byte {
	body := pack(values...)
	return pack(int32(len(body)), body)
}

func demBlock(messages ...any) []byte {
	body := pack(messages...)
	return pack(int32(len(body)), [3]float32{}, body)
}

// qwdPacket comes after any short demo's, by as many commands as its number.
func qwdPacket(number int, messages ...any) []byte {
	return pack(float32(20+number), 1, sized(int32(0), int32(2000+number), pack(messages...)))
}

// mvdRecord is to everyone.
func mvdRecord(millis int, messages ...any) []byte { return pack(millis, 6, sized(messages...)) }

// unended takes any end mark of Quake III's off.
func unended(data []byte) []byte {
	return bytes.Clone(bytes.TrimSuffix(data, pack(int32(-1), int32(-1))))
}

// joined makes one demo with a level for each of several.
func joined(demos ...[]byte) (data []byte) {
	for i, demo := range demos {
		if i > 0 {
			demo = bytes.TrimPrefix(demo, []byte("-1\n"))
		}
		if i < len(demos)-1 {
			demo = unended(demo)
		}
		data = append(data, demo...)
	}
	return data
}
