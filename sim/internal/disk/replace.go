//go:build !windows

package disk

import (
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
)

// Replace writes a file whole or not at all. It is made in its own folder, to get that folder's group. A new
// file has the mode less the umask, and one that is replaced keeps its mode.
func Replace(path string, data []byte, mode os.FileMode) error {
	return renameio.WriteFile(path, data, mode, renameio.WithTempDir(filepath.Dir(path)))
}
