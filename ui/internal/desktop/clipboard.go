//go:build !js

package desktop

import (
	"errors"
	"fmt"

	"github.com/atotto/clipboard"
)

// Copy puts text on the clipboard.
func Copy(text string) error { return explain(clipboard.WriteAll(text)) }

// Paste returns the text on the clipboard.
func Paste() (string, error) {
	text, err := clipboard.ReadAll()
	return text, explain(err)
}

func explain(err error) error {
	switch {
	case err == nil:
		return nil
	case clipboard.Unsupported:
		return errors.New("the clipboard needs xclip, xsel or wl-clipboard to be installed")
	}
	return fmt.Errorf("the clipboard is empty or cannot be reached (%w)", err)
}
