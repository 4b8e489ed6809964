package progress

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"wishdir/game/store"
	"wishdir/levels"
)

// It fails when Entry gains a field that has no column.
func TestAPackHoldsEveryField(t *testing.T) {
	for _, number := range []float64{1, 0.5, 0.07, 0.001, 1.0 / 3} {
		e := &Entry{When: time.Date(9999, 1, 2, 3, 4, 5, 6000007, time.UTC), Lost: map[string]float64{"edge": number, "none": 0}}
		for _, declared := range reflect.VisibleFields(reflect.TypeFor[Entry]()) {
			if declared.Anonymous {
				continue
			}
			field := reflect.ValueOf(e).Elem().FieldByIndex(declared.Index)
			if field.Kind() == reflect.Pointer {
				field.Set(reflect.New(field.Type().Elem()))
				field = field.Elem()
			}
			switch {
			case field.CanInt():
				field.SetInt(1)
			case field.CanUint():
				field.SetUint(1)
			case field.CanFloat():
				field.SetFloat(number)
			case field.Kind() == reflect.Bool:
				field.SetBool(true)
			case field.Kind() == reflect.String:
				field.SetString("00000000000000AB")
			case field.IsZero():
				t.Fatalf("no value is made up for a %s", field.Type())
			}
		}
		want := append(madeUpEntries(50, 3, true), e, &Entry{ID: "0", When: time.Date(1, 1, 1, 0, 0, 0, 1, time.UTC), Score: new(0.0)})
		data := pack(want, thinned)
		if got, err := unpack(data); err != nil || !reflect.DeepEqual(got, contents{want, thinned, false}) {
			t.Errorf("got %s, %v; want %s", jsonOf(t, got.entries), err, jsonOf(t, want))
		}
	}
}

func TestFormat2(t *testing.T) {
	data, err := os.ReadFile("testdata/format2.pack")
	must(t, err)
	want, err := os.ReadFile("testdata/format2-export.json")
	must(t, err)
	if got := exported(t, open(t, store.Memory{"progress/0.pack": data})); !bytes.Equal(got, want) {
		t.Errorf("got %s", got)
	}
}

// The first release reads, merges and sets aside only names that end in ".json".
func TestTheFirstReleaseSeesNoPack(t *testing.T) {
	s := store.Memory{}
	must(t, add(open(t, s), result(0, 1, levels.Gold)))
	if names, _ := s.List(folder); len(names) != 1 || strings.HasSuffix(names[0], ".json") {
		t.Errorf("got %q", names)
	}
}

func TestPacksFromALaterReleaseAreLeftAlone(t *testing.T) {
	present := columns
	columns = append(slices.Clip(columns), number("later", 0, 9, func(*Entry) *int { return new(1) }))
	wider := pack(madeUpEntries(3, 1, false), 0)
	columns = present
	newer := slices.Clone(wider)
	newer[len(packMagic)]++

	s := store.Memory{"progress/wider.pack": wider, "progress/newer.pack": newer}
	book, err := Open(s)
	wantError(t, err, "newer.pack is left untouched")
	if len(book.Entries()) != 3 {
		t.Errorf("got %d entries, want the 3 of the wider pack", len(book.Entries()))
	}
	for i := range 2 * mostFiles {
		must(t, add(book, result(i, 1, levels.Bronze)))
	}
	must(t, book.Refresh())
	if !bytes.Equal(s["progress/wider.pack"], wider) || !bytes.Equal(s["progress/newer.pack"], newer) {
		t.Error("a pack was replaced")
	}
	if _, err := book.Export(nil); err == nil || !strings.Contains(err.Error(), "newer.pack") {
		t.Errorf("the export does not say what it lacks: %v", err)
	}
}

func TestAPackThatIsCutShortIsDamaged(t *testing.T) {
	data := pack(madeUpEntries(5, 1, false), 0)
	for size := range data {
		if _, err := unpack(data[:size]); err != errDamaged {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}

// Whatever opens can be stored again.
func FuzzUnpack(f *testing.F) {
	var seed packer
	entries := madeUpEntries(3, 1, true)
	seed.count(len(entries))
	seed.ids(entries)
	seed.times(entries)
	seed.versions(entries)
	seed.numbers(entries)
	f.Add([]byte(seed))
	f.Fuzz(func(t *testing.T, payload []byte) {
		const lastStoredBlock = 1
		data := append([]byte(packMagic), packFormat, 0, lastStoredBlock)
		data = binary.LittleEndian.AppendUint16(data, uint16(len(payload)))
		data = append(binary.LittleEndian.AppendUint16(data, ^uint16(len(payload))), payload...)
		if c, err := decode(packExtension, binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))); err == nil {
			stored := newFiles(store.Memory{})
			_, err := stored.write(c.entries, 0)
			must(t, err)
		}
	})
}
