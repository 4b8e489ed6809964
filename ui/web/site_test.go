package main

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestANewBuildReplacesOnlyTheOldGame(t *testing.T) {
	const newGame = "wishdir-3fc4ccfe745870e2.wasm.gz" // named by the SHA-256 of "two"
	folder := t.TempDir()
	others := site{"wishdir-notes.wasm": nil}
	unpackedGame := site{"wishdir-0123456789abcdef.wasm": []byte("zero")}
	for _, s := range []site{others, assemble([]byte("one"), ""), unpackedGame, assemble([]byte("two"), "")} {
		if err := s.write(folder); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := fs.Glob(os.DirFS(folder), "*")
	if diff := cmp.Diff([]string{"index.html", newGame, "wishdir-notes.wasm"}, got); diff != "" {
		t.Errorf("the folder (-want +got):\n%s", diff)
	}
	if page, _ := os.ReadFile(filepath.Join(folder, "index.html")); !strings.Contains(string(page), newGame) {
		t.Errorf("the page does not name %s", newGame)
	}
}

func TestTheServerHasOnlyTheSite(t *testing.T) {
	for path, want := range map[string]int{"/": http.StatusOK, "/go.mod": http.StatusNotFound, "/../main.go": http.StatusNotFound} {
		answer := httptest.NewRecorder()
		if assemble(nil, "").ServeHTTP(answer, httptest.NewRequest("GET", path, nil)); answer.Code != want {
			t.Errorf("%s: %d", path, answer.Code)
		}
	}
}
