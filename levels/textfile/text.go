// Package textfile reads the files that people type, however their editor saved
// them, and says what is wrong and where when it cannot.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read returns the bytes of the file at path, and refuses one of more than limit without reading it all. Errors
// name the file.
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

// CheckText refuses data, the file called name, if it has a zero near its start, as a picture or a program does.
func CheckText(name string, data []byte) error {
	if strings.Contains(Decode(data[:min(len(data), 256)]), "\x00") {
		return fmt.Errorf("%s: this is not a text file, or it is not saved as UTF-8", name)
	}
	return nil
}

// named returns err with name in place of the system call and the path.
func named(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// Decode returns data as text with plain line ends. It is read as UTF-8, or as UTF-16 after a byte order mark.
// Invalid bytes become U+FFFD.
func Decode(data []byte) string {
	text, _, _ := transform.String(xunicode.BOMOverride(xunicode.UTF8.NewDecoder()), string(data)) // it replaces faults, and never fails
	return lineEnds.Replace(strings.TrimRight(text, "\x00\x1A"))
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// LosesLetters reports whether [Decode] has to replace any of data, which is then in another encoding.
func LosesLetters(data []byte) bool {
	return !utf8.Valid(data) && strings.ContainsRune(Decode(data), utf8.RuneError)
}

// Plain makes text from a file safe to show or print. Control characters, which could command a terminal, become
// spaces, and it is cut to the length letters.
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

// JoinWithAnd lists parts as a sentence does: "a, b and c".
func JoinWithAnd(parts []string) string {
	if last := len(parts) - 1; last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
	return strings.Join(parts, "")
}
