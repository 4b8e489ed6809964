package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("go", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, out)
	}
	return strings.TrimSpace(string(out))
}

func TestOnlyThisBuildsTemplatesLoseTheirMethods(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the runtime afresh")
	}
	tool := filepath.Join(t.TempDir(), "toolexec.exe")
	goCommand(t, "build", "-o", tool, ".")
	if got := goCommand(t, "run", "-toolexec='"+tool+"'", "./testdata/fill"); got != "field fails" {
		t.Errorf("with the tool: %q", got)
	}
	if got := goCommand(t, "run", "./testdata/fill"); got != "field method" {
		t.Errorf("without it, from the same cache: %q", got)
	}
}

// Another importer's templates might call methods, and would fail only in a browser.
func TestOnlyEbitensShadersUseTemplates(t *testing.T) {
	t.Setenv("GOOS", "js")
	t.Setenv("GOARCH", "wasm")
	got := goCommand(t, "list", "-deps", "-f", `{{range .Imports}}{{if eq . "text/template"}}{{$.Name}}{{end}}{{end}}`, "wishdir")
	if got != "builtinshader\ncolormshader" {
		t.Errorf("text/template is imported by:\n%s", got)
	}
}

func TestAnUnknownTemplatePackageIsRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "exec.go")
	if err := os.WriteFile(file, []byte("package template"), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{file, "other.go"} {
		if err := cuts[0].apply([]string{source}, t.TempDir()); err == nil {
			t.Errorf("%s: no error", source)
		}
	}
}
