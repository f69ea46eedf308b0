package store

import "regexp"

var checksumKey = regexp.MustCompile(`"checksum": "\w*"`)

// Sealed gives a save the checksum that its contents call for.
func Sealed(data []byte) []byte {
	sum, _ := checksum(data)
	return checksumKey.ReplaceAll(data, []byte(`"checksum": "`+sum+`"`))
}
