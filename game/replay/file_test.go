package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/movement"
)

// noisyRun returns a run of ticks that is harder to pack than any player's: the turn and the keys are noise.
func noisyRun(ticks int) *Run {
	random := rand.New(rand.NewPCG(1, 2))
	run := &Run{LevelID: "gaps", LevelFingerprint: 99, Edition: edition.First, Rules: movement.CPM.Rules(), When: time.Unix(1798200000, 0), Final: 5}
	run.Start = movement.State{Origin: movement.Vec{X: 0.1, Z: 24.125}, OnGround: true, Boosted: true, JumpMillis: 392}
	run.Aids = Aids{Assists: levels.SetOf(levels.AutoTurn), Practice: true}
	var in Input
	for i := range ticks {
		in.Yaw += int16(random.IntN(2000) - 900)
		if random.IntN(10) == 0 {
			in.Forward, in.Side, in.Jump = int16(400*random.IntN(2)), int16(350*(random.IntN(3)-1)), random.IntN(2) == 0
		}
		run.Inputs = append(run.Inputs, in)
		if (i+1)%CheckEvery == 0 {
			run.Checks = append(run.Checks, random.Uint32())
		}
	}
	return run
}

// wantRun checks that a run that was read from source came back as want, with no error.
func wantRun(t *testing.T, source string, want, got *Run, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateComparable(movement.Rules{})); diff != "" {
		t.Errorf("%s (-want +got):\n%s", source, diff)
	}
}

func TestFilesAndLinksRoundTrip(t *testing.T) {
	run := noisyRun(15 * 72)
	link, fits := run.Link()
	t.Logf("15 s makes a link of %d characters", len(link))
	if !fits || len(link) > 3900 {
		t.Error("that is too long")
	}
	fromLink, err := ParseLink("https://example.org/a/#" + link[:70] + "\r\n" + link[70:] + ".")
	wantRun(t, "the link", run, fromLink, err)
	run.LevelSource = "title = \"é\""
	fromFile, err := Unmarshal(run.Marshal())
	wantRun(t, "the file", run, fromFile, err)
	if _, fits := noisyRun(10000).Link(); fits {
		t.Error("a long run claims to fit in a link")
	}
}

func wrapped(version byte, payload []byte) []byte {
	body := bytes.NewBuffer([]byte{version})
	squeezer, _ := flate.NewWriter(body, flate.BestSpeed)
	squeezer.Write(payload)
	squeezer.Close()
	return binary.LittleEndian.AppendUint32(append([]byte(magic), body.Bytes()...), crc32.ChecksumIEEE(body.Bytes()))
}

func TestBadFilesGetAClearMessage(t *testing.T) {
	good := noisyRun(100).Marshal()
	for cut := 1; cut < len(good); cut++ {
		flipped := bytes.Clone(good)
		flipped[cut] ^= 4
		if _, err := Unmarshal(good[:cut]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("cut at %d: %v", cut, err)
		}
		if _, err := Unmarshal(flipped); err == nil {
			t.Fatalf("a flipped bit at %d went unnoticed", cut)
		}
	}
	for want, data := range map[string][]byte{
		"not a wishdir replay":   []byte("hello"),
		"from a newer wishdir":   wrapped(newestFormat+1, nil),
		"the limit is 2 MiB":     make([]byte, MaxFileBytes+1),
		"unpacks to more than 4": wrapped(1, make([]byte, 200<<20)),
		"damaged":                wrapped(1, noisyRun(MaxTicks+1).encode()),
	} {
		if _, err := Unmarshal(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for link, want := range map[string]string{"#other": "holds no run", "#run=%%%": "damaged", "#run=" + strings.Repeat("A", 1e6): "too long"} {
		if _, err := ParseLink(link); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// The payload is fuzzed too, since few mutations of a file get past its checksum.
func FuzzDecode(f *testing.F) {
	f.Add(noisyRun(70).encode())
	f.Add(wetRun().encode())
	f.Add(armedRun().encode())
	f.Add(noisyRun(3).Marshal())
	f.Fuzz(func(t *testing.T, data []byte) {
		if run, err := Unmarshal(data); (run == nil) == (err == nil) {
			t.Fatalf("got %v and %v", run, err)
		}
		for _, format := range []byte{dryFormat, wetFormat, editionFormat} {
			run, err := decode(data, format)
			if err != nil {
				continue
			}
			if len(run.Inputs) > len(data) {
				t.Fatalf("%d bytes gave %d inputs", len(data), len(run.Inputs))
			}
			again, err := decode(run.encode(), run.format())
			if err != nil {
				t.Fatalf("it cannot be read a second time: %v", err)
			}
			wantRun(t, "the second reading", &Run{Start: run.Start, Inputs: run.Inputs}, &Run{Start: again.Start, Inputs: again.Inputs}, nil)
		}
	})
}
