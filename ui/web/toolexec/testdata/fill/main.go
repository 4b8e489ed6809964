// Command fill fills a template from a field, and then from a method.
package main

import (
	"fmt"
	"os"
	"text/template"
)

type data struct{ Field string }

func (data) Method() string { return "method" }

func main() {
	if template.Must(template.New("").Parse("{{.Field}} {{.Method}}")).Execute(os.Stdout, data{"field"}) != nil {
		fmt.Print("fails")
	}
}
