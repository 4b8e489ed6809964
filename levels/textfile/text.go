// Package textfile reads the files that people type, however their editor saved
// them, and says what is wrong and where when it cannot.
package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Read returns a file's bytes, and refuses one of more than limit without
// reading it all. Errors name the file.
func Read(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, named(path, err)
	}
	defer file.Close()
	return ReadFrom(path, file, limit)
}

// ReadFrom is [Read] for a file that is already open.
func ReadFrom(name string, r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, named(name, err)
	}
	return data, CheckSize(name, data, limit)
}

// CheckSize refuses data of more than limit bytes.
func CheckSize(name string, data []byte, limit int) error {
	switch {
	case len(data) <= limit:
		return nil
	case limit >= 1<<20:
		return fmt.Errorf("%s: the file is too large: the limit is %d MiB", name, limit>>20)
	}
	return fmt.Errorf("%s: the file is too large: the limit is %d KiB", name, limit>>10)
}

// CheckText refuses a picture, a program or the like. Text has no zero near its start.
func CheckText(name string, data []byte) error {
	if strings.Contains(Decode(data[:min(len(data), 256)]), "\x00") {
		return fmt.Errorf("%s: this is not a text file", name)
	}
	return nil
}

// named puts the file's name in place of the system call's.
func named(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// Decode returns a file's text as UTF-8 with plain line ends. It takes UTF-8 and
// UTF-16 with or without a byte order mark, and reads any other line as
// Windows-1252.
func Decode(data []byte) string {
	var text string
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), len(data) > 3 && data[0] != 0 && data[1] == 0 && data[3] == 0:
		text = decodeUTF16(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data) > 3 && data[0] == 0 && data[1] != 0 && data[2] == 0:
		text = decodeUTF16(data, binary.BigEndian)
	default:
		text = decodeMixed(string(data))
	}
	text = strings.TrimRight(strings.TrimPrefix(text, "\uFEFF"), "\x00\x1A")
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
}

func decodeUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

func decodeMixed(raw string) string {
	// Windows-1252 differs from Latin-1 in the 32 bytes from 0x80.
	windows := []rune("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ")
	var text strings.Builder
	for line := range strings.Lines(raw) {
		if strings.ToValidUTF8(line, "") == line {
			text.WriteString(line)
			continue
		}
		for _, b := range []byte(line) {
			if b >= 0x80 && b < 0xA0 {
				text.WriteRune(windows[b-0x80])
			} else {
				text.WriteRune(rune(b))
			}
		}
	}
	return text.String()
}

// Plain makes text from a file safe to show or print: control characters, which
// could command a terminal, become spaces, and it is cut to a number of letters.
func Plain(text string, letters int) string {
	runes := []rune(text)
	if len(runes) > letters {
		runes = append(runes[:letters-1], '…')
	}
	for i, r := range runes {
		if !unicode.IsGraphic(r) {
			runes[i] = ' '
		}
	}
	return string(runes)
}
