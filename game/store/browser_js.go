package store

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"syscall/js"
	"unicode/utf8"
)

const (
	keyPrefix    = "wishdir/"
	binaryPrefix = "base64:" // marks a value that is not stored as plain text
	// persistedPrefix begins the names that are worth asking the browser to keep. Firefox
	// puts the question to the player, so it waits until there is a result.
	persistedPrefix = "progress/"
)

// Browser returns the Store in the page's local storage.
func Browser() Store { return localStorage{} }

type localStorage struct{}

// withStorage calls use with the page's local storage, and turns what the browser throws into an error.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = ErrBlocked
			if jsErr, ok := thrown.(js.Error); ok && jsErr.Get("name").String() == "QuotaExceededError" {
				err = ErrFull
			}
		}
	}()
	// Reading the property can throw, and Go recovers only from a call.
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

var askedToPersist sync.Once

// askToPersist asks the browser not to erase the storage when it is short of room
// or the site goes unvisited. Saving works whatever the answer.
func askToPersist() {
	defer func() { _ = recover() }() // there is no such call over plain HTTP
	storage := js.Global().Get("Reflect").Call("get", js.Global().Get("navigator"), "storage")
	// Any function will do to keep a refusal out of the console.
	storage.Call("persist").Call("catch", js.Global().Get("Boolean"))
}

func (localStorage) Read(name string) ([]byte, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	var value js.Value
	if err := withStorage(func(storage js.Value) { value = storage.Call("getItem", keyPrefix+name) }); err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	text := value.String()
	if encoded, ok := strings.CutPrefix(text, binaryPrefix); ok {
		if data, err := base64.StdEncoding.DecodeString(encoded); err == nil {
			return data, nil
		}
	}
	return []byte(text), nil
}

func (localStorage) Write(name string, data []byte) error {
	if err := checkName(name); err != nil {
		return err
	}
	if strings.HasPrefix(name, persistedPrefix) {
		askedToPersist.Do(askToPersist)
	}
	text := string(data)
	if !utf8.Valid(data) || strings.HasPrefix(text, binaryPrefix) || strings.HasPrefix(text, "\uFEFF") {
		text = binaryPrefix + base64.StdEncoding.EncodeToString(data)
	}
	return withStorage(func(storage js.Value) { storage.Call("setItem", keyPrefix+name, text) })
}

func (localStorage) Remove(name string) error {
	if err := checkName(name); err != nil {
		return err
	}
	return withStorage(func(storage js.Value) { storage.Call("removeItem", keyPrefix+name) })
}

func (localStorage) List(folder string) ([]string, error) {
	if err := checkName(folder); err != nil {
		return nil, err
	}
	var names []string
	err := withStorage(func(storage js.Value) {
		keys := js.Global().Get("Object").Call("keys", storage)
		for i := range keys.Length() {
			if name, ok := strings.CutPrefix(keys.Index(i).String(), keyPrefix); ok {
				names = append(names, name)
			}
		}
	})
	return inside(folder, names), err
}

func (localStorage) Locate(name string) string { return name + " in the browser's storage" }

// Lock has nothing to take: local storage has no lock, and [Replace] reads and writes within one turn of the page's script.
func (localStorage) Lock() (unlock func(), err error) { return func() {}, nil }
