package platform

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"syscall/js"
	"time"

	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/ui/internal/shell"
)

// largeFiles is a table in IndexedDB, and reads the files that are too large to take in whole. Its script,
// ui/web/large_files.js, answers only between frames, so once those have begun only a job can use it.
type largeFiles struct {
	script js.Value
	// wait lets the page's script run, and reports false if it cannot.
	wait func() bool
}

// The app asks for a Keeper at run time, so nothing else would notice a mismatch.
var _ Keeper = (*window)(nil)

// LargeFiles implements [Keeper].
func (w *window) LargeFiles(jobs *shell.Jobs) (maps, packs store.LargeFiles) {
	wait := func() bool {
		if w.running {
			return jobs.Yield()
		}
		time.Sleep(time.Millisecond)
		return true
	}
	w.large = largeFiles{js.Global().Get("wishdirMaps"), wait}
	return w.large, largeFiles{js.Global().Get("wishdirPacks"), wait}
}

// await calls the script's function what with args, and yields to the frames until that is done.
func (l largeFiles) await(what string, args ...any) (js.Value, error) {
	task := l.script.Call(what, args...)
	for !task.Get("done").Bool() {
		if !l.wait() {
			return js.Null(), errors.New("the browser has not answered yet")
		}
	}
	switch fault := task.Get("fault").String(); {
	case fault == "":
		return task.Get("value"), nil
	case what == "slice":
		return js.Null(), errors.New("the browser can no longer read it")
	case fault == "QuotaExceededError":
		return js.Null(), store.ErrFull
	}
	return js.Null(), store.ErrBlocked
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// List gives no stamps: only the game writes here, and each name has the hash in it.
func (l largeFiles) List() (map[string]string, error) {
	names, err := l.await("list")
	if err != nil {
		return nil, err
	}
	stamps := map[string]string{}
	for i := range names.Length() {
		stamps[names.Index(i).String()] = ""
	}
	return stamps, nil
}

func (l largeFiles) Open(name string) (io.ReadCloser, error) {
	array, err := l.await("read", name)
	if err != nil {
		return nil, err
	}
	if !array.InstanceOf(js.Global().Get("Uint8Array")) {
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	return intake.Bytes(name, bytesOf(array)).Open()
}

func (l largeFiles) Write(name string, data []byte) error {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	_, err := l.await("write", name, array)
	return err
}

func (l largeFiles) Remove(name string) error {
	_, err := l.await("remove", name)
	return err
}

func (largeFiles) Where() string { return "this browser" }

// source returns file, which was dropped, to be read a block at a time.
func (l largeFiles) source(name string, file js.Value) intake.Source {
	return intake.Source{Name: name, Open: func() (io.ReadCloser, error) {
		size := int64(file.Get("size").Float())
		return droppedFile{io.NewSectionReader(&blockReader{large: l, file: file, size: size}, 0, size)}, nil
	}}
}

type droppedFile struct{ *io.SectionReader }

func (droppedFile) Close() error { return nil }

// A blockReader reads well ahead, since each read takes a frame.
type blockReader struct {
	large       largeFiles
	file        js.Value
	size, start int64
	block       []byte
}

func (r *blockReader) ReadAt(p []byte, offset int64) (n int, err error) {
	const blockBytes = 2 << 20
	for n < len(p) {
		at := offset + int64(n)
		if at < r.start || at >= r.start+int64(len(r.block)) {
			array, err := r.large.await("slice", r.file, at, min(at+blockBytes, r.size))
			if err != nil {
				return n, err
			}
			if r.start, r.block = at, bytesOf(array); len(r.block) == 0 {
				return n, io.EOF
			}
		}
		n += copy(p[n:], r.block[at-r.start:])
	}
	return n, nil
}
