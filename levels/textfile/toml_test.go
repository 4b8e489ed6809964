package textfile

import (
	"strings"
	"testing"
)

func TestFaultsNameTheLineAndTheFix(t *testing.T) {
	for text, want := range map[string]string{
		"[mouse]\nspeed = 2,5":                 "f.toml: line 2: speed has a decimal comma: write 2.5",
		"[mouse]\nspeed = .5":                  "write 0.5",
		"[mouse]\nspeed = nan":                 "line 2: mouse.speed: must be a number from 0 to 10, not NaN",
		"[mouse]\n\nspeed = \"3\"":             `line 3: mouse.speed: must be a number from 0 to 10, not "3"`,
		"[mouse]\nsped = 3":                    `line 2: mouse.sped: unknown key; did you mean "speed"?`,
		"[mouse]\nweight = 3":                  "use one of: speed",
		"speed = 3":                            "it belongs under [mouse]",
		"[mouse]\nraw = true":                  "it belongs at the top of the file",
		"raw = True":                           "write true or false, in small letters",
		"mode = fast":                          `text needs quotes: write "fast"`,
		"mode = “fast”":                        "curly quotes",
		`mode = "fsat"`:                        `did you mean "fast"?`,
		"raw = true\nRaw = false":              "given twice",
		"[[pad]]\nsize = 1\n[[pad]]\nsize = 0": "line 4: pad[2].size: must be a whole number from 1 to 5, not 0",
		"mode = \"\\u001b[2J\"":                `" [2J" is not allowed`,
		"mode = " + strings.Repeat("[", 9999):  "nested more than",
		strings.Repeat("a.", 9999) + "a = 1":   "nested more than",
	} {
		top, err := ParseTOML("f.toml", []byte(text))
		if err == nil {
			top.Bool("raw", new(bool))
			Choice(top, "mode", new(uint8), []string{"fast", "slow"})
			top.Table("mouse").Number("speed", new(float64), 0, 10)
			for _, pad := range top.Tables("pad", 3) {
				pad.Int("size", new(int), 1, 5)
			}
			err = top.Finish()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}
