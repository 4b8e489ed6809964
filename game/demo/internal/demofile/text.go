package demofile

import (
	"strings"

	"wishdir/levels/textfile"
)

const (
	nameLetters = 32
	mapLetters  = 64
	digits      = "0123456789"
)

// lookUp returns key's value in list, which has the form \key\value\key\value, or "".
func lookUp(list, key string) (value string, ok bool) {
	for list = strings.TrimPrefix(list, `\`); list != ""; {
		var name string
		name, list, _ = strings.Cut(list, `\`)
		value, list, _ = strings.Cut(list, `\`)
		if strings.EqualFold(name, key) {
			return value, true
		}
	}
	return "", false
}

// plain keeps up to letters of the printable ASCII in a game's text, whose other bytes are its
// font's own.
func plain(text string, letters int) string {
	var kept []byte
	for i := 0; i < len(text) && len(kept) <= letters; i++ {
		if text[i] >= ' ' && text[i] <= '~' {
			kept = append(kept, text[i])
		}
	}
	return textfile.Plain(string(kept), letters)
}

// mapName takes the folder and the extension off a map's file.
func mapName(file string) string {
	file = file[strings.LastIndexAny(file, `/\`)+1:]
	if stem := len(file) - len(".bsp"); stem >= 0 && strings.EqualFold(file[stem:], ".bsp") {
		file = file[:stem]
	}
	return plain(file, mapLetters)
}

// quakeWorldName clears the top bits, which are a colour.
func quakeWorldName(name string) string {
	letters := []byte(name)
	for i := range letters {
		letters[i] &= 0x7f
	}
	return plain(string(letters), nameLetters)
}

// quake3Name drops each ^ and the character after it, which are a colour.
func quake3Name(name string) string {
	var letters []byte
	for i := 0; i < len(name); i++ {
		if name[i] == '^' && i+1 < len(name) {
			i++
		} else {
			letters = append(letters, name[i])
		}
	}
	return plain(string(letters), nameLetters)
}
