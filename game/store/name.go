package store

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"runtime"
	"strings"
)

const onWindows = runtime.GOOS == "windows"

// checkName refuses name if it could lead out of a store.
func checkName(name string) error {
	// IsLocal also knows the names of Windows's devices.
	if !staysInside(name, onWindows) || !filepath.IsLocal(name) {
		return fmt.Errorf("%q is not a name inside the data folder: %w", name, fs.ErrInvalid)
	}
	return nil
}

// staysInside reports whether name stays inside a store, by the rules of Windows if windows is set. It allows
// whatever the system allows in one file's name, since the player may give the settings any name.
func staysInside(name string, windows bool) bool {
	for part := range strings.SplitSeq(name, "/") {
		if part == "" || part == "." || part == ".." {
			return false
		}
		// Windows drops the dots and spaces that end a name.
		if windows && (strings.ContainsAny(part, `\:`) || strings.Trim(part, ". ") == "") {
			return false
		}
	}
	return true
}

// Numbered returns the nth name for a file called name: name itself, and then as in "level (2).toml".
func Numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	return fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(name, path.Ext(name)), n, path.Ext(name))
}
