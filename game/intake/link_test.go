package intake

import "testing"

func TestLinks(t *testing.T) {
	for text, want := range map[string]Link{"https://example.org/#drill=Bunny%2Dhop": {Level: "bunny-hop"}, "bench": {Bench: true}} {
		if got, err := ParseLink(text); got != want || err != nil {
			t.Errorf("%s: %+v, %v", text, got, err)
		}
	}
	for _, text := range []string{"#drill=", "#run=AAAA", "#other"} {
		if _, err := ParseLink(text); err == nil {
			t.Errorf("%s is taken for a link", text)
		}
	}
}
