//go:build !windows && !js

package desktop

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
)

// choosers each print the chosen paths, one to a line, and exit with 1 if cancelled.
var choosers = [][]string{
	{"osascript", "-e", `set out to ""`, "-e", "repeat with f in (choose file with multiple selections allowed)",
		"-e", "set out to out & POSIX path of f & linefeed", "-e", "end repeat", "-e", "out"},
	{"zenity", "--file-selection", "--multiple", "--separator=\n", "--title=Open in wishdir"},
	{"kdialog", "--getopenfilename", ".", "--multiple", "--separate-output", "--title", "Open in wishdir"},
}

// ChooseFiles shows the file dialog, and returns no paths if it is cancelled.
func ChooseFiles() (paths []string, err error) {
	for _, chooser := range choosers {
		out, err := exec.Command(chooser[0], chooser[1:]...).Output()
		switch exit, exited := errors.AsType[*exec.ExitError](err); {
		case errors.Is(err, exec.ErrNotFound):
			continue
		case exited && exit.ExitCode() == 1:
			return nil, nil
		case err != nil:
			return nil, fmt.Errorf("the file dialog, %s, failed (%w): drop the file on the window instead", chooser[0], err)
		}
		return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' }), nil
	}
	return nil, errors.New("a file dialog needs zenity or kdialog to be installed: drop the file on the window instead")
}
