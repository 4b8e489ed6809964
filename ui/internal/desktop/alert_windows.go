package desktop

import (
	"os"

	"golang.org/x/sys/windows"
)

// Alert shows err in a box if it has nowhere to be printed, as when the program
// was started by a double click.
func Alert(err error) {
	if _, statErr := os.Stderr.Stat(); statErr == nil {
		return
	}
	text, _ := windows.UTF16PtrFromString(err.Error()) // nil, for a text with a zero in it, makes an empty box
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("wishdir"), windows.MB_ICONERROR)
}
