package store

import (
	"errors"

	"golang.org/x/sys/windows"
)

// inUse asks for the file without sharing it, which is refused while anyone has it open.
func inUse(path string) (bool, error) {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return false, err
	}
	file, err := windows.CreateFile(name, windows.GENERIC_READ, 0, nil, windows.OPEN_EXISTING, 0, 0)
	if errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
		return true, nil
	} else if err != nil {
		return false, err
	}
	return false, windows.CloseHandle(file)
}
