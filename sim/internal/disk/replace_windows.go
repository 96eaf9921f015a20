package disk

import (
	"errors"
	"os"
	"path/filepath"
)

// Replace writes a file beside its place and moves it there. renameio is not built for Windows, and its
// "maybe" package writes in place, where a killed process would leave half a checkpoint.
func Replace(path string, data []byte, _ os.FileMode) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path))
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}
