// Package textfile reads the files that people type, however their editor saved
// them, and says what is wrong and where when it cannot.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	xunicode "golang.org/x/text/encoding/unicode"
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
		text = decodeUTF16(data, xunicode.LittleEndian)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data) > 3 && data[0] == 0 && data[1] != 0 && data[2] == 0:
		text = decodeUTF16(data, xunicode.BigEndian)
	default:
		text = decodeMixed(string(data))
	}
	text = strings.TrimRight(strings.TrimPrefix(text, "\uFEFF"), "\x00\x1A")
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
}

// decodeUTF16 drops an odd last byte, and gives U+FFFD for each lone surrogate.
func decodeUTF16(data []byte, order xunicode.Endianness) string {
	decoder := xunicode.UTF16(order, xunicode.IgnoreBOM).NewDecoder()
	high := 0 // the place of a unit's high byte
	if order == xunicode.LittleEndian {
		high = 1
	}
	var text strings.Builder
	start := 0
	for end := 2; end <= len(data); end += 2 {
		// The decoder would take two low surrogates for one fault, so each ends a piece.
		if isLowSurrogate := data[end-2+high]&0xFC == 0xDC; isLowSurrogate || end+2 > len(data) {
			piece, _ := decoder.Bytes(data[start:end]) // it replaces faults, and never fails
			text.Write(piece)
			start = end
		}
	}
	return text.String()
}

// decodeMixed gives "?" for the five bytes that Windows-1252 leaves undefined.
func decodeMixed(raw string) string {
	decoder := charmap.Windows1252.NewDecoder()
	var text strings.Builder
	for line := range strings.Lines(raw) {
		if !utf8.ValidString(line) {
			line, _ = decoder.String(line) // it replaces faults, and never fails
			line = strings.ReplaceAll(line, "\uFFFD", "?")
		}
		text.WriteString(line)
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
