package main

import (
	"bytes"
	"fmt"

	"github.com/tetratelabs/wabin/binary"
	"github.com/tetratelabs/wabin/leb128"
	"github.com/tetratelabs/wabin/wasm"
)

// joinData returns a module that starts with the same memory, held as one segment.
// Go's linker cuts the data into 100,000 segments to leave out runs of zeros. Zeros
// cost almost nothing once gzipped, whereas each segment's address costs two bytes.
func joinData(game []byte) ([]byte, error) {
	module, err := binary.DecodeModule(game, wasm.CoreFeaturesV2)
	if err != nil {
		return nil, fmt.Errorf("reading the WebAssembly: %w", err)
	}
	var memory []byte
	for i, segment := range module.DataSection {
		place := segment.OffsetExpression
		if place == nil || place.Opcode != wasm.OpcodeI32Const {
			return nil, fmt.Errorf("data segment %d of the WebAssembly has no fixed address", i)
		}
		start, _, _ := leb128.DecodeInt32(bytes.NewReader(place.Data)) // DecodeModule has checked it
		if short := int(start) + len(segment.Init) - len(memory); short > 0 {
			memory = append(memory, make([]byte, short)...)
		}
		copy(memory[start:], segment.Init)
	}
	module.DataSection = []*wasm.DataSegment{segmentAt(0, memory)}
	return binary.EncodeModule(module), nil
}

func segmentAt(start int32, data []byte) *wasm.DataSegment {
	return &wasm.DataSegment{OffsetExpression: &wasm.ConstantExpression{Opcode: wasm.OpcodeI32Const, Data: leb128.EncodeInt32(start)}, Init: data}
}
