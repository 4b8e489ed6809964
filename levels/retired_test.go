package levels

import (
	"io/fs"
	"testing"
)

func TestEveryRetiredFileIsAnEarlierVersion(t *testing.T) {
	names, err := fs.Glob(retiredFiles, "retired/*/*.toml")
	if err != nil || len(names) == 0 {
		t.Fatal(names, err)
	}
	for _, name := range names {
		data, _ := retiredFiles.ReadFile(name)
		parsed, err := Parse(name, data, nil)
		if err != nil {
			t.Fatal(err)
		}
		now, err := builtInCatalog(t).Find(parsed[0].ID)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if now.Identity() == parsed[0].Identity() {
			t.Errorf("%s plays as today's level does", name)
		}
		if now.IsRetired() {
			t.Errorf("today's %s is marked as retired", now.ID)
		}
		if !Retired(now.ID)[0].IsRetired() {
			t.Errorf("the earlier %s is not marked as retired", now.ID)
		}
	}
}
