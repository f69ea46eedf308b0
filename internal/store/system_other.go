//go:build !windows

package store

import "syscall"

// The system's codes for a full disk, a read-only one, and a file in use.
var (
	fullCodes     = []error{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
	readOnlyCodes = []error{syscall.EROFS}
	busyCodes     = []error{syscall.EBUSY, syscall.ETXTBSY}
)

// inUse reports whether a rename failed because another program has the file open.
func inUse(err error) bool { return isAny(err, busyCodes) }
