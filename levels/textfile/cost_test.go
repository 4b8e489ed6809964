package textfile

import (
	"strings"
	"testing"
)

func TestTextThatWouldBeSlowToParseIsRefused(t *testing.T) {
	long := strings.Repeat("a", 5000)
	for text, want := range map[string]string{
		"\n[" + long + "]\nb = 1":                  "line 2: a name is longer than 100",
		`["` + long + `" .b]`:                      "line 1: a name is longer than 100",
		"'" + long + "' = {b = 1}":                 "line 1: a name is longer than 100",
		strings.Repeat("a = 1\n", 70000):           "line 60001: there are more than 60000 keys",
		strings.Repeat("a.b.c.d.e.f = 1\n", 20000): "line 10001: there are more than 60000 keys",
		strings.Repeat("[a.b.c.d.e.f]\n", 20000):   "there are more than 60000 keys",
	} {
		if _, err := ParseTOML("f.toml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestLongTextsAndFullLevelsAreNotRefused(t *testing.T) {
	long := strings.Repeat("a.b = [c] ", 48)
	for _, text := range []string{
		"idea = \"" + long + "\" # " + long + "\ngate = [{hint = '" + long + "'}]\ntip = \"\"\"\n" + long + "\n\"\"\"",
		strings.Repeat("[[solid]]\npath = [[0.5, 0.5], [9.5, 9.5]]\nwidth = 1.5\ntop = 1.5\nbottom = 0.5\nslope = [0.1, 0.1]\nslick = true\n", 5000) +
			strings.Repeat("[[route]]\nhow = 'hop'\nweave = 1.5\ntop_speed = 1.5\nto = [[0.5, 0.5]]\n", 2000),
	} {
		if _, err := ParseTOML("f.toml", []byte(text)); err != nil {
			t.Errorf("%.40q: %v", text, err)
		}
	}
}
