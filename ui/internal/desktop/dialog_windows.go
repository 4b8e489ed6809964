package desktop

import (
	"fmt"
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

// openFileName is the system's OPENFILENAMEW.
type openFileName struct {
	size                        uint32
	owner, instance             uintptr
	filter, customFilter        *uint16
	mostCustomFilter, filterNow uint32
	file                        *uint16
	mostFile                    uint32
	fileTitle                   *uint16
	mostFileTitle               uint32
	firstFolder, title          *uint16
	flags                       uint32
	fileOffset, extensionOffset uint16
	defaultExtension            *uint16
	_, _, _, _                  uintptr
	_, _                        uint32
}

// ChooseFiles shows the file dialog, and returns no paths if it is cancelled.
func ChooseFiles() (paths []string, err error) {
	const keepFolder, several, mustExist, explorer = 0x8, 0x200, 0x1000, 0x80000
	runtime.LockOSThread() // the dialog's messages and its error belong to a thread
	defer runtime.UnlockOSThread()
	dialogs, chosen := windows.NewLazySystemDLL("comdlg32.dll"), make([]uint16, 1<<16)
	if err := dialogs.Load(); err != nil {
		return nil, fmt.Errorf("there is no file dialog (%w): drop the file on the window instead", err)
	}
	request := openFileName{
		owner: uintptr(windows.GetForegroundWindow()), file: &chosen[0], mostFile: uint32(len(chosen)),
		flags: keepFolder | several | mustExist | explorer,
	}
	request.size = uint32(unsafe.Sizeof(request))
	if ok, _, _ := dialogs.NewProc("GetOpenFileNameW").Call(uintptr(unsafe.Pointer(&request))); ok != 0 {
		return windowsPaths(chosen), nil
	}
	if code, _, _ := dialogs.NewProc("CommDlgExtendedError").Call(); code != 0 {
		return nil, fmt.Errorf("the file dialog failed (error %#x): drop the file on the window instead", code)
	}
	return nil, nil
}
