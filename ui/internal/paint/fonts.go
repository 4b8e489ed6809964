package paint

import _ "embed"

//go:generate fonts/generate

// These are the Go fonts without their hints, which the atlas does not use and
// which are half of their size.
var (
	//go:embed fonts/Go-Regular.ttf
	regularFont []byte
	//go:embed fonts/Go-Bold.ttf
	boldFont []byte
)
