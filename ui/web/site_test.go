package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestANewBuildReplacesOnlyTheOldGame(t *testing.T) {
	folder := t.TempDir()
	second := assemble([]byte("two"), "")
	for _, s := range []site{{"wishdir-notes.wasm": nil}, assemble([]byte("one"), ""), second} {
		if err := s.write(folder); err != nil {
			t.Fatal(err)
		}
	}
	page, _ := os.ReadFile(filepath.Join(folder, "index.html"))
	games, _ := filepath.Glob(filepath.Join(folder, gamePattern))
	if all, _ := os.ReadDir(folder); len(all) != 4 || len(games) != 2 || !strings.Contains(string(page), filepath.Base(games[0])) {
		t.Errorf("the folder holds %v", all)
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
