package desktop

import (
	"strings"
	"unicode/utf16"
)

// windowsPaths decodes the file dialog's answer: one path, or a folder and the names
// in it. Each ends with a zero, and the list with another.
func windowsPaths(answer []uint16) []string {
	list, _, _ := strings.Cut(string(utf16.Decode(answer)), "\x00\x00")
	parts := strings.Split(list, "\x00")
	if len(parts) == 1 {
		return parts
	}
	folder, paths := strings.TrimSuffix(parts[0], `\`), parts[1:]
	for i, name := range paths {
		paths[i] = folder + `\` + name
	}
	return paths
}
