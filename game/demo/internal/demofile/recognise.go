package demofile

import (
	"bytes"
	"errors"
	"strings"
)

// headBytes is how much of a file's start its format is told by.
const headBytes = 8 << 10

const useInstead = "use a .dm_68, .qwd, .mvd or Quake .dem"

var (
	errNotADemo    = errors.New("this is not a demo that can be read: " + useInstead)
	errQWZ         = errors.New("a .qwz is a packed QuakeWorld demo: unpack it to a .qwd with Qizmo first")
	errDZ          = errors.New("a .dz is an archive of Quake demos: unpack it with dzip first")
	errQuake2      = errors.New("a Quake II demo cannot be read: " + useInstead)
	errQuakeLive   = errors.New("a Quake Live demo cannot be read: " + useInstead)
	errOtherQuake3 = errors.New("a demo of this version of Quake III cannot be read: record a .dm_68 with version 1.32, or a .dm_71 with ioquake3")
	errHalfLife    = errors.New("a Half-Life or Source demo cannot be read: " + useInstead)
)

// HasSignature reports whether head begins a demo, which may be gzipped: one that [Read] reads, or
// one of a related game that it refuses. A kilobyte will do.
func HasSignature(head []byte) bool {
	if isGzip(head) {
		head = unpackHead(head)
	}
	return formatByContent(head) != 0
}

// formatOf returns the format of data, the unpacked demo called name. Its content overrules its name,
// but only the name tells one version of Quake III from another.
func formatOf(name string, data []byte) (Format, error) {
	named, refusal := FormatByName(name)
	switch shown := formatByContent(data); {
	case named != 0 && opens(named, data):
		return named, nil
	case shown == Quake3 && (refusal == errQuakeLive || refusal == errOtherQuake3):
		return 0, refusal
	case shown != 0:
		return shown, nil
	case named == 0 && refusal == nil:
		return 0, errNotADemo
	}
	return named, refusal
}

// FormatByName returns 0 if name tells nothing, and an error if it is that of a kind of demo that
// cannot be read.
func FormatByName(name string) (Format, error) {
	name = strings.TrimSuffix(strings.ToLower(name), ".gz")
	extension := name[max(0, strings.LastIndexByte(name, '.')):]
	switch extension {
	case ".dm_66", ".dm_67", ".dm_68", ".dm_71":
		return Quake3, nil
	case ".qwd":
		return QWD, nil
	case ".mvd":
		return MVD, nil
	case ".dem":
		return DEM, nil
	case ".qwz":
		return 0, errQWZ
	case ".dz":
		return 0, errDZ
	case ".dm2":
		return 0, errQuake2
	case ".dm_73", ".dm_90", ".dm_91":
		return 0, errQuakeLive
	case ".dm3":
		return 0, errOtherQuake3
	}
	if version, ok := strings.CutPrefix(extension, ".dm_"); ok && version != "" && strings.Trim(version, digits) == "" {
		return 0, errOtherQuake3
	}
	return 0, nil
}

// formatByContent returns 0 unless data starts as a demo does.
func formatByContent(data []byte) Format {
	for _, format := range [...]Format{DEM, QWD, MVD, Quake3} {
		if opens(format, data) {
			return format
		}
	}
	return 0
}

// opens reports whether data starts as a demo of format does. Every format needs a zero byte there,
// which no text has.
func opens(format Format, data []byte) bool {
	switch head := data[:min(len(data), headBytes)]; {
	case bytes.IndexByte(head, 0) < 0:
		return false
	case format == DEM:
		return isHalfLife(head) || looksLikeDEM(head)
	case format == QWD:
		return opensQuakeWorld(head, nextQWDRecord)
	case format == MVD:
		return opensQuakeWorld(head, nextMVDRecord)
	default:
		return looksLikeQuake3(head)
	}
}

func isHalfLife(head []byte) bool {
	start := string(head[:min(len(head), len("HL2DEMO"))])
	return strings.HasPrefix(start, "HLDEMO") || start == "HL2DEMO" || start == "PBDEMS2"
}

// looksLikeDEM reports whether head has a track number, and a block that opens as a server's
// greeting does.
func looksLikeDEM(head []byte) bool {
	track, blocks, ok := cutTrackLine(head)
	if !ok || strings.Trim(string(track), digits+"- \t\r") != "" {
		return false
	}
	c := cursor{rest: blocks}
	length := c.u32()
	c.skip(demViewBytes)
	first := c.u8()
	return length > 0 && length <= maxDEMBlock &&
		(first == msgNothing || first == msgPrint || first == msgConsole || first == msgLevelStart)
}

// opensQuakeWorld reports whether next finds sound records in head, up to one with a level start.
func opensQuakeWorld(head []byte, next func(*cursor) (record, error)) bool {
	for c := (cursor{rest: head}); ; {
		rec, err := next(&c)
		for m := (cursor{rest: rec.messages}); m.more(); {
			if m.u8() == msgLevelStart {
				value := m
				switch value.u32() {
				case quakeWorldProtocol, tagFTEX, tagFTE2, tagMVD1:
					return true
				}
			}
		}
		if err != nil {
			return false
		}
	}
}

// looksLikeQuake3 reports whether head has a block with a level start, and a setting string first
// in that.
func looksLikeQuake3(head []byte) bool {
	c := cursor{rest: head}
	c.u32()
	length := c.u32()
	if length == 0 || length > maxQuake3Block {
		return false
	}
	b := newBitStream()
	b.load(c.take(int(length)))
	b.u(32)
	for b.err == nil {
		switch b.u(8) {
		case itemNothing:
		case itemServerText:
			b.u(32)
			b.text()
		case itemLevelStart:
			b.u(32)
			return b.u(8) == entrySetting && b.u(16) < settingStrings && b.err == nil
		default:
			return false
		}
	}
	return false
}
