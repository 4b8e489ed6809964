package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"wishdir/levels/textfile"
)

func printFault(w io.Writer, err error) {
	for line := range strings.SplitSeq(err.Error(), "\n") {
		fmt.Fprintln(w, "wishdir:", textfile.Plain(line, 2000))
	}
}

func printNotes(w io.Writer, notes ...string) {
	for _, note := range notes {
		fmt.Fprintln(w, "note:", note)
	}
}

func printJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
