package desktop

import (
	"os"

	"golang.org/x/sys/windows"
)

// Alert shows an error in a box if it has nowhere to be printed, as when the program
// was started by a double click.
func Alert(err error) {
	if _, noConsole := os.Stderr.Stat(); noConsole == nil {
		return
	}
	text, _ := windows.UTF16PtrFromString(err.Error()) // nil, for a text with a zero in it, makes an empty box
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("wishdir"), windows.MB_ICONERROR)
}
