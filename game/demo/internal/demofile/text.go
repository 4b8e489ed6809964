package demofile

import (
	"iter"
	"strings"

	"wishdir/levels/textfile"
)

const (
	nameLetters = 32
	mapLetters  = 64
	digits      = "0123456789"
)

// entries gives the keys and values of list, which has the form \key\value\key\value.
func entries(list string) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		for rest := strings.TrimPrefix(list, `\`); rest != ""; {
			var key, value string
			key, rest, _ = strings.Cut(rest, `\`)
			if value, rest, _ = strings.Cut(rest, `\`); !yield(key, value) {
				return
			}
		}
	}
}

// lookUp returns key's value among the entries of list, or "".
func lookUp(list, key string) (value string, ok bool) {
	for name, value := range entries(list) {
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
