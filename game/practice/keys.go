package practice

import (
	"regexp"
	"strings"

	"wishdir/game/control"
)

// A KeyUse is what a piece of advice says to do with a key.
type KeyUse uint8

// The uses.
const (
	Unnamed KeyUse = iota
	Press
	LetGo
)

var (
	namedKey = regexp.MustCompile(`(?i)(let go of |without )?\{(\w+)\}(,? and press it again|, then press it again)?`)
	turning  = regexp.MustCompile(`(?i)\bturn(s|ing)?\b`)
)

// KeysIn returns what text, which has actions in braces, says to do with each. turns says that it speaks of turning.
func KeysIn(text string) (uses map[control.Action]KeyUse, turns bool) {
	uses = map[control.Action]KeyUse{}
	for _, match := range namedKey.FindAllStringSubmatch(text, -1) {
		if action, known := control.LookupAction(match[2]); known && uses[action] == Unnamed {
			if uses[action] = Press; match[1] != "" && match[3] == "" {
				uses[action] = LetGo
			}
		}
	}
	if lower := strings.ToLower(text); strings.Contains(lower, "side key") || strings.Contains(lower, "change keys") || strings.Contains(lower, "the key") {
		uses[control.Left], uses[control.Right] = Press, Press
	}
	return uses, turning.MatchString(text)
}
