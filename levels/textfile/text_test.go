package textfile

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"
)

func utf16Bytes(text string, order binary.AppendByteOrder) (data []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}

func TestDecode(t *testing.T) {
	const clean, windows = "a = \"é’\"\nb = 2\n", "a = \"é’\"\r\nb = 2\r\n"
	for name, data := range map[string][]byte{
		"BOM and CRLF":        []byte("\uFEFF" + windows),
		"UTF-16":              utf16Bytes("\uFEFF"+windows, binary.LittleEndian),
		"UTF-16, big-endian":  utf16Bytes("\uFEFF"+windows, binary.BigEndian),
		"an end-of-file mark": []byte(windows + "\x1A"),
		"CR alone":            []byte(strings.ReplaceAll(clean, "\n", "\r")),
	} {
		if got := Decode(data); got != clean {
			t.Errorf("%s: got %q, want %q", name, got, clean)
		}
		if LosesLetters(data) {
			t.Errorf("%s is said to lose letters", name)
		}
	}
}

func TestOtherEncodingsAreNeverGuessed(t *testing.T) {
	for name, c := range map[string]struct{ data, want string }{
		"Windows-1251":    {"a\xCF\xF0b", "a\uFFFD\uFFFDb"},
		"Windows-1252":    {"caf\xE9!", "caf\uFFFD!"},
		"one line of two": {"é\n\xE9\n", "é\n\uFFFD\n"},
		"damaged UTF-16":  {"\xFF\xFE\x3D\xD8a\x00", "\uFFFDa"},
	} {
		if got := Decode([]byte(c.data)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
		if !LosesLetters([]byte(c.data)) {
			t.Errorf("%s is said to lose no letters", name)
		}
	}
}

func TestOversizedFilesAreRefused(t *testing.T) {
	if _, err := ReadFrom("big", strings.NewReader(strings.Repeat("x", 2049)), 2048); err == nil || !strings.Contains(err.Error(), "the limit is 2 KiB") {
		t.Errorf("got %v", err)
	}
}
