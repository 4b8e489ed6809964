//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"wishdir/levels"
)

// firefoxProfile prints the page's console, skips every welcome, and looks up no names.
const firefoxProfile = `
user_pref("devtools.console.stdout.content", true);
user_pref("webgl.force-enabled", true);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("browser.startup.homepage_override.mstone", "ignore");
`

// serveReporting serves the site with the game's reports switched on.
func serveReporting(t *testing.T) (url string) {
	t.Helper()
	site, err := buildSite()
	must(t, err)
	page, err := os.ReadFile(filepath.Join(site, "index.html"))
	must(t, err)
	page = bytes.Replace(page, []byte("<script>"), []byte(`<script>window.wishdirEnvironment = { WISHDIR_REPORT: "1" };</script><script>`), 1)
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir(site)))
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { w.Write(page) })
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return server.URL + "/"
}

// openFirefox gives a desktop whose window is Firefox's, at a fragment of the site.
func openFirefox(t *testing.T, fragment string) *desktop {
	t.Helper()
	need(t, "Xvfb", "xdotool", "import", "firefox-esr")
	url, profile := serveReporting(t), t.TempDir()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxProfile), 0o644))
	d := &desktop{env: startDisplay(t.Context(), t)}
	out := start(t.Context(), t, append([]string{"HOME=" + profile}, d.env...), "firefox-esr", "--no-remote", "--profile", profile, "--width", "700", "--height", "500", url+fragment)
	d.driver = newDriver(t, d, &feed{})
	go func() {
		defer d.feed.end()
		lines := bufio.NewScanner(out)
		lines.Buffer(nil, 1<<20)
		for lines.Scan() {
			if line, err := strconv.Unquote(strings.TrimPrefix(lines.Text(), "console.log: ")); err == nil {
				d.feed.take(line)
			}
		}
	}()
	d.waitFor("the first frame", func(r report) bool { return r.Frame > 0 })
	id, err := d.run("xdotool", "search", "--onlyvisible", "--limit", "1", "--name", "wishdir")
	must(t, err)
	d.window = strings.TrimSpace(string(id))
	must(t, d.xdotool("windowfocus", d.window))
	return d
}

func TestFirefoxStartsLocksHopsAndPauses(t *testing.T) {
	d := openFirefox(t, "#drill="+levels.FieldID)
	d.waitWords("Click to play")
	must(t, d.sendClick(350, 300))
	d.waitPlay(levels.FieldID)

	attempt := d.player().Attempt
	d.hold("W")
	d.waitTicks(d.ticksIn(0.3))
	d.hold("Space")
	d.hopUntil(attempt, "two hops", func(p player) bool { return p.Landings >= 2 })
	d.release("W", "Space")
	d.eventually("a turn", func() bool {
		must(t, d.sendMove(20))
		return d.player().Yaw < 85
	})
	d.look("firefox-play")

	d.tap("Escape")
	d.waitFor("the pause menu", func(r report) bool { return r.shows("Paused") && !r.Captured })
}
