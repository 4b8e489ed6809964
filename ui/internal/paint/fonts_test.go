package paint

import (
	"reflect"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

func TestTheFontsDrawAsTheGoFontsDo(t *testing.T) {
	open := func(file []byte) font.Face {
		parsed, err := opentype.Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 23, DPI: 72})
		if err != nil {
			t.Fatal(err)
		}
		return face
	}
	drawn := func(face font.Face, letter rune) []any {
		bounds, mask, from, advance, known := face.Glyph(fixed.Point26_6{}, letter)
		return []any{bounds, mask, from, advance, known}
	}
	for name, files := range map[string][2][]byte{"regular": {regularFont, goregular.TTF}, "bold": {boldFont, gobold.TTF}} {
		ours, theirs := open(files[0]), open(files[1])
		for letter := range rune(0x10000) {
			if !reflect.DeepEqual(drawn(ours, letter), drawn(theirs, letter)) {
				t.Fatalf("%s: %U differs", name, letter)
			}
		}
	}
}
