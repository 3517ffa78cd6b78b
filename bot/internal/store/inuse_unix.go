//go:build unix

package store

import (
	"os"

	"golang.org/x/sys/unix"
)

// inUse looks for the lock that another process holds on a SQLite file for as long as it
// has it open. SQLite itself does not say, if the file's first page is damaged.
func inUse(path string) (bool, error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	lock := unix.Flock_t{Type: unix.F_WRLCK}
	err = unix.FcntlFlock(file.Fd(), unix.F_GETLK, &lock)
	return lock.Type != unix.F_UNLCK, err
}
