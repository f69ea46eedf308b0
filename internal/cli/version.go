package cli

import "runtime/debug"

// release is set by the linker, from the Makefile or goreleaser.
var release string

// version is the release, or else what the Go toolchain recorded from git: a
// tag, or a commit with its date and whether the tree had changes.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
