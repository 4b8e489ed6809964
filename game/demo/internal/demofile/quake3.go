package demofile

import (
	"math"
	"strconv"
	"strings"

	"wishdir/movement"
)

// The items of a message, and the entries of a level start.
const (
	itemNothing    = 1
	itemLevelStart = 2
	entrySetting   = 3
	entryEntity    = 4
	itemServerText = 5
	itemSnapshot   = 7
	itemEnd        = 8
	// ioquake3 adds voice chat in two codecs. It comes last in a message, after any snapshot.
	itemOldVoice = 9
	itemVoice    = 10
)

// The setting strings.
const (
	serverString      = 0
	systemString      = 1
	firstPlayerString = 544
	settingStrings    = 1024
)

const (
	endOfDemo       = math.MaxUint32 // in place of a block's length
	quake3Slots     = 256
	rememberedBases = 32

	usualTickMillis   = 8
	serverTickMillis  = 66 // so that a whole server frame is one tick
	longestTickMillis = 200

	firstOnlineGameType    = 5
	firstPlainTimerVersion = 19100
)

// A quake3Reader reads the blocks of a .dm_68.
type quake3Reader struct {
	*reader
	bits  *bitStream
	view  quake3View
	bases [rememberedBases]base // by block number
}

// A base is a snapshot that later ones may be changes to.
type base struct {
	playerRecord
	block uint32
	known bool
}

func readQuake3(r *reader, data []byte) error {
	q := &quake3Reader{reader: r, bits: newBitStream(), view: quake3View{reader: r}}
	err := q.blocks(cursor{rest: data})
	q.view.finish()
	return err
}

func (q *quake3Reader) blocks(file cursor) error {
	for {
		block, length := file.u32(), file.u32()
		if length == endOfDemo {
			return nil
		}
		if length > maxQuake3Block {
			return errLength
		}
		q.bits.load(file.take(int(length)))
		if file.err != nil {
			return errCutShort
		}
		if err := q.message(block); err != nil {
			return err
		}
		if err := q.pass(8+int(length), codedWork); err != nil {
			return err
		}
	}
}

func (q *quake3Reader) message(block uint32) (err error) {
	b := q.bits
	b.u(32)
	for err == nil {
		switch b.u(8) {
		case itemNothing:
		case itemLevelStart:
			err = q.levelStart()
		case itemServerText:
			b.u(32)
			b.text()
		case itemSnapshot:
			err = q.snapshot(block)
		case itemEnd, itemOldVoice, itemVoice:
			return nil
		default:
			b.fail(errUnknown)
			err = b.err
		}
	}
	return err
}

func (q *quake3Reader) snapshot(block uint32) error {
	b := q.bits
	b.u(32) // the server's time
	distance := b.u(8)
	b.u(8)
	for range b.u(8) {
		b.u(8)
	}
	next := base{known: true}
	if distance != 0 {
		next = q.bases[(block-distance)%rememberedBases]
		next.known = next.known && next.block == block-distance
	}
	next.block = block
	next.change(b)
	for b.u(entityBits) != noEntity && b.err == nil {
		b.stepOverEntity()
	}
	switch {
	case b.err != nil:
		return b.err
	case len(q.Levels) == 0:
		return errNoLevel
	case !next.known:
		return nil
	}
	q.bases[block%rememberedBases] = next
	return q.view.show(&next.playerRecord)
}

func (q *quake3Reader) levelStart() error {
	b := q.bits
	var server, system string
	var names [quake3Slots]string
	b.u(32)
	for entry := b.u(8); entry != itemEnd && b.err == nil; entry = b.u(8) {
		switch entry {
		case entrySetting:
			switch index, list := b.u(16), b.text(); {
			case index >= settingStrings:
				b.fail(errNumber)
			case index == serverString:
				server = string(list)
			case index == systemString:
				system = string(list)
			case index >= firstPlayerString && index < firstPlayerString+quake3Slots:
				name, _ := lookUp(string(list), "n")
				names[index-firstPlayerString] = quake3Name(name)
			}
		case entryEntity:
			b.u(entityBits)
			b.stepOverEntity()
		default:
			b.fail(errUnknown)
		}
	}
	b.u(32) // the recorder's slot, who need not be the player shown
	b.u(32)
	if b.err != nil {
		return b.err
	}
	clear(q.bases[:])
	q.view.names = names
	q.learnMod(server)
	file, _ := lookUp(server, "mapname")
	return q.addLevel(Level{Map: mapName(file), Rules: quake3Ruleset(server).Rules(), TickMillis: tickMillis(system)})
}

func (q *quake3Reader) learnMod(server string) {
	_, isDeFRaG := lookUp(server, "defrag_vers")
	online := isDeFRaG && number(server, "defrag_gametype") >= firstOnlineGameType
	q.view.isDeFRaG = isDeFRaG
	q.view.timer = runTimer{isPlain: online && number(server, "defrag_vers") >= firstPlainTimerVersion}
	if len(q.view.Samples) == 0 {
		mod, _ := lookUp(server, "gamename")
		q.Mod, q.HasKeys, q.Online = strings.ToLower(plain(mod, nameLetters)), isDeFRaG, online
	}
}

func quake3Ruleset(server string) movement.Ruleset {
	isCPM := number(server, "server_promode") == 1
	if gameplay, _ := lookUp(server, "server_gameplay"); gameplay != "" {
		isCPM = strings.EqualFold(gameplay, "CPM") || strings.EqualFold(gameplay, "PMC")
	}
	if promode, _ := lookUp(server, "df_promode"); promode != "" {
		isCPM = promode == "1"
	}
	if isCPM {
		return movement.CPM
	}
	return movement.VQ3
}

func tickMillis(system string) int {
	fixed, millis := number(system, "pmove_fixed"), number(system, "pmove_msec")
	switch {
	case fixed == 1 && millis > 0 && millis <= longestTickMillis:
		return millis
	case fixed == 0 && number(system, "g_synchronousClients") == 1:
		return serverTickMillis
	}
	return usualTickMillis
}

// number returns key's value in list, or 0 if it has none that is a whole number.
func number(list, key string) int {
	value, _ := lookUp(list, key)
	n, _ := strconv.Atoi(value)
	return n
}
