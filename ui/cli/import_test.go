package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestImport(t *testing.T) {
	data, cfg := t.TempDir(), file(t, "q3config.cfg", "seta sensitivity 1.5\nseta password secret\nbind MOUSE2 +moveup\nexec more.cfg")
	o := run(t, data, "import", "--dry-run", cfg)
	if diff := cmp.Diff("[mouse]\nsensitivity = 1.5\n\n[keys]\njump = [\"Mouse2\"]\n", o.out); diff != "" {
		t.Errorf("a dry run (-want +got):\n%s", diff)
	}
	expect(t, "a dry run", o.errors, "exec more.cfg")
	if kept, _ := os.ReadDir(data); len(kept) > 0 {
		t.Errorf("a dry run wrote %v", kept)
	}
	run(t, data, "import", cfg)
	if got := succeed(t, "check", filepath.Join(data, "config.toml")); !strings.Contains(got, "sensitivity = 1.5\nm_yaw = 0.022") || strings.Contains(got, "secret") {
		t.Errorf("the settings are now:\n%s", got)
	}
	if !strings.Contains(o.errors, "offered: Use the Quake III ruleset") || !strings.Contains(o.errors, `ruleset = "vq3"`) {
		t.Errorf("an offer that is not taken: %s", o.errors)
	}

	o = run(t, data, "import", "../../game/config/quakecfg/testdata/defrag.cfg")
	got := succeed(t, "check", filepath.Join(data, "config.toml"))
	expect(t, "the settings from defrag.cfg", got, `ruleset = "cpm"`, "[physics.cpm]\ntick_rate = 250")
	expect(t, "importing defrag.cfg", o.errors, "kept apart")
}
