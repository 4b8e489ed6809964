package main

import (
	"bytes"
	"testing"

	"github.com/tetratelabs/wabin/binary"
	"github.com/tetratelabs/wabin/wasm"
)

func moduleOf(data ...*wasm.DataSegment) []byte {
	return binary.EncodeModule(&wasm.Module{MemorySection: &wasm.Memory{Min: 1}, DataSection: data})
}

func TestJoinedDataIsTheSameMemory(t *testing.T) {
	memory := make([]byte, 102)
	copy(memory[2:], "ab")
	copy(memory[100:], "cd")
	// The linker's segments are not in order of address.
	got, err := joinData(moduleOf(segmentAt(100, []byte("cd")), segmentAt(2, []byte("ab"))))
	if want := moduleOf(segmentAt(0, memory)); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
}

func TestDataThatCannotBeJoined(t *testing.T) {
	for name, game := range map[string][]byte{"no module": []byte("text"), "no address": moduleOf(&wasm.DataSegment{Init: []byte("ab")})} {
		if _, err := joinData(game); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
