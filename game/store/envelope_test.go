package store

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var testEnvelope = Envelope{Prefix: "AB", Oldest: 2, Newest: 3, FlagBytes: 1, MostBytes: 8}

func TestAnEnvelopeGivesBackWhatWasSealed(t *testing.T) {
	want := Contents{Format: 2, Flags: []byte{7}, Payload: []byte("12345678")}
	link := testEnvelope.SealLink(want)
	got, err := testEnvelope.OpenLink(link[:5] + "\r\n " + link[5:] + ").")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAnEnvelopeNamesEachFault(t *testing.T) {
	seal := func(format byte, payload string) []byte {
		return testEnvelope.Seal(Contents{format, []byte{0}, []byte(payload)})
	}
	sound, flipped := seal(3, "abc"), seal(3, "abc")
	flipped[3] ^= 1
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":           {nil, ErrDamaged},
		"cut short":       {sound[:len(sound)-1], ErrDamaged},
		"a flipped flag":  {flipped, ErrDamaged},
		"another prefix":  {Envelope{Prefix: "XY"}.Seal(Contents{2, []byte{0}, nil}), ErrDamaged},
		"an older format": {seal(1, "abc"), ErrDamaged},
		"a newer format":  {seal(4, "abc"), &NewerError{4, 3}},
		"a large payload": {seal(3, "123456789"), ErrTooLarge},
	} {
		if _, err := testEnvelope.Open(c.data); fmt.Sprint(err) != c.want.Error() {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
