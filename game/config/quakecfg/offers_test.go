package quakecfg

import (
	"fmt"
	"strings"
	"testing"
)

func TestOffers(t *testing.T) {
	for _, c := range []struct{ cfg, offers, note string }{
		{"sensitivity 2", "", ""},
		{"seta df_promode 0; seta com_maxfps 120", "Use the Quake III ruleset true|Run Quake III at 125 ticks a second true", "the standard rate"},
		{"seta df_promode 1; seta com_maxfps 250", "Use the CPM ruleset true|Run CPM at 250 ticks a second true", "kept apart"},
		{"seta df_promode 1; seta com_maxfps 1000", "Use the CPM ruleset true|Run CPM at 333 ticks a second false", "from 20 to 333"},
		{"seta com_maxfps 85", "Use the Quake III ruleset false|Run Quake III at 85 ticks a second false", "a guess"},
		{"seta com_maxfps 250; pmove_fixed 1", "Use the Quake III ruleset false|Run Quake III at 125 ticks a second true", "pmove_fixed"},
		{"host_maxfps 60", "Use the Quake ruleset true|Run Quake at 60 ticks a second true", "kept apart"},
		{"host_maxfps 250", "Use the Quake ruleset true|Run Quake at 250 ticks a second false", "still move at 72"},
		{"cl_maxfps 1001; cl_physfps 77", "Use the QuakeWorld ruleset true|Run QuakeWorld at 77 ticks a second true", "cl_physfps"},
		{"cl_maxfps 50; cl_physfps 0", "Use the QuakeWorld ruleset true|Run QuakeWorld at 50 ticks a second true", "cl_maxfps"},
	} {
		var offers []string
		notes := ""
		for _, offer := range imported(t, Guess, c.cfg).Offers {
			offers, notes = append(offers, fmt.Sprint(offer.Label, " ", offer.Taken)), notes+offer.Note
		}
		if got := strings.Join(offers, "|"); got != c.offers || !strings.Contains(notes, c.note) {
			t.Errorf("%s: %s: %s", c.cfg, got, notes)
		}
	}
}
