package workspace

import (
	"os"
	"path/filepath"
	"time"
)

// Files can be without a ledger: the first release wrote none, and a copy may leave hidden files behind.

// asideFolder takes the files that are replaced in doubt.
const asideFolder = "earlier"

const (
	// writingTime is how long after their last sign of life the files of one command may be dated.
	writingTime = 2 * time.Second
	// copyingTime is how long after its name is made a small file gets its content.
	copyingTime = 5 * time.Millisecond
)

func modified(path string) time.Time {
	info, err := os.Lstat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// editedAfter reports whether a file's date shows an edit, given when its command ended. Augur moves a file into
// its folder once it is written, so one that is newer than its folder has been changed in place.
func (l *Ledger) editedAfter(name string, ended time.Time) bool {
	date := modified(l.path(name))
	// The dot follows a link to the folder.
	folder := modified(filepath.Dir(l.path(name)) + string(filepath.Separator) + ".")
	return date.After(ended.Add(writingTime)) || date.After(folder.Add(copyingTime))
}

// adopt lists a file as Augur's own if it has the content that this build would give it. Other builds write
// otherwise, so any other is doubtful unless its date shows an edit.
func (l *Ledger) adopt(name string, content []byte, ended time.Time) {
	if content != nil && l.holds(name, content) {
		l.Files[name] = []Mark{markOf(content)}
	} else if !l.editedAfter(name, ended) {
		l.Doubt(name)
	}
}

// Doubt lists a file that seems to be Augur's. It may be replaced, but is then set aside.
func (l *Ledger) Doubt(name string) {
	if info, err := os.Lstat(l.path(name)); err == nil && info.Mode().IsRegular() {
		if sum, err := checksum(l.path(name), info.Size()); err == nil {
			l.Files[name] = []Mark{{Size: info.Size(), Sum: sum, Doubtful: true}}
		}
	}
}
