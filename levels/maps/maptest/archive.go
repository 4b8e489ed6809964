package maptest

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"
)

// Pak returns a .pak of files, which are given by their paths, such as "maps/hall.bsp".
func Pak(files map[string][]byte) []byte {
	const headSize = 12
	var body, directory []byte
	for _, path := range slices.Sorted(maps.Keys(files)) {
		directory = append(directory, encode(padded(path, 56), int32(headSize+len(body)), int32(len(files[path])))...)
		body = append(body, files[path]...)
	}
	return encode([]byte("PACK"), int32(headSize+len(body)), int32(len(directory)), body, directory)
}

// Pk3 returns a .pk3 of files, which are given by their paths.
func Pk3(files map[string][]byte) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.Create(path)
		if err == nil {
			_, err = file.Write(files[path])
		}
		if err != nil {
			panic(err)
		}
	}
	if err := archive.Close(); err != nil {
		panic(err)
	}
	return packed.Bytes()
}
