// Package assets embeds the program's data: catalogues, lessons, the rules
// reference and sprites.
package assets

import "embed"

// Files holds the folders beside this file.
//
//go:embed *
var Files embed.FS
