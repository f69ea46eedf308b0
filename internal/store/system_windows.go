package store

import (
	"errors"

	"golang.org/x/sys/windows"
)

// The system's codes for a full disk, a read-only one, and a file in use.
var (
	fullCodes = []error{
		windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL, windows.ERROR_DISK_QUOTA_EXCEEDED, windows.ERROR_FILE_TOO_LARGE,
	}
	readOnlyCodes = []error{windows.ERROR_WRITE_PROTECT}
	busyCodes     = []error{windows.ERROR_SHARING_VIOLATION, windows.ERROR_LOCK_VIOLATION, windows.ERROR_USER_MAPPED_FILE}
)

// inUse reports whether a rename failed because another program has the file open.
// Windows calls that a denial of access, though the folder has just been written to.
func inUse(err error) bool {
	return isAny(err, busyCodes) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
