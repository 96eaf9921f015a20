// Package checkpoint stores the totals of a command's jobs in its output folder, so that the command can
// be resumed, extended, sharded and merged.
//
// One process plays one part: the whole run, or a shard. A part is a file that is replaced atomically
// and ends in its own hash. Once its finished jobs outgrow that file they move to a log beside it, which
// only grows. The file vouches for the log up to a length, so a torn append is dropped and is no damage.
package checkpoint

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"

	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/runner"
)

const (
	// Folder is the checkpoints' place inside an output folder.
	Folder = "checkpoint"

	firstLine  = "augur checkpoint 1\n"
	partSuffix = ".ckpt"
	logSuffix  = ".jobs"
	lockSuffix = ".lock"
)

// header says whose games a part holds and how far it has come.
type header struct {
	Run   Run          `json:"run"`
	Share runner.Share `json:"share"`
	// Played counts the games, over all arms, of the jobs that the part's last process reached.
	Played   int64  `json:"played"`
	Finished bool   `json:"finished"`
	LogBytes int64  `json:"log_bytes"`
	LogSum   uint32 `json:"log_sum"`
}

// label is the fixed-size start of a record.
type label struct {
	Key   jobKey
	Games int64
	// RowSum is the checksum of the rows file after these games.
	RowSum uint32
	// Open marks a job that was still being played.
	Open bool
	Size uint32
}

// record is the totals of a job's first games. Its data is in memory, or else at an offset in the log.
type record struct {
	label
	data   []byte
	offset int64
}

func (r *record) appendTo(out []byte) []byte {
	// A label is of fixed size, so this cannot fail.
	out, _ = binary.Append(out, binary.LittleEndian, &r.label)
	return append(out, r.data...)
}

// part is what one process has stored.
type part struct {
	header
	// stem is the path without a suffix.
	stem    string
	records map[jobKey][]*record
	// recent holds the records that are not in the log.
	recent []*record
}

func partName(share runner.Share) string {
	if share.Count == 0 {
		return "run"
	}
	return fmt.Sprintf("shard-%d-of-%d", share.Index+1, share.Count)
}

func newPart(stem string) *part { return &part{stem: stem, records: map[jobKey][]*record{}} }

var errDamaged = errors.New("is damaged")

// readState reads a part without its log. Its errors continue a sentence about the part.
func readState(stem string) (*part, error) {
	data, err := os.ReadFile(stem + partSuffix)
	if err != nil {
		return nil, fmt.Errorf("cannot be read (%w)", errors.Unwrap(err))
	}
	end := max(0, len(data)-sha256.Size)
	if sum := sha256.Sum256(data[:end]); !bytes.Equal(sum[:], data[end:]) {
		return nil, errDamaged
	}
	body, ok := bytes.CutPrefix(data[:end], []byte(firstLine))
	if !ok {
		return nil, errors.New("was written by another build of Augur")
	}
	line, body, _ := bytes.Cut(body, []byte("\n"))
	p := newPart(stem)
	if json.Unmarshal(line, &p.header) != nil || len(p.Run.Command) == 0 {
		return nil, errDamaged
	}
	p.recent, err = readRecords(body)
	return p, err
}

// readPart reads a part and indexes its log.
func readPart(stem string) (*part, error) {
	p, err := readState(stem)
	if err != nil {
		return nil, err
	}
	var logged []*record
	if p.LogBytes > 0 {
		data, err := os.ReadFile(stem + logSuffix)
		if err != nil || int64(len(data)) < p.LogBytes || crc32.ChecksumIEEE(data[:p.LogBytes]) != p.LogSum {
			return nil, fmt.Errorf("%w: %s is missing or changed", errDamaged, filepath.Base(stem)+logSuffix)
		}
		if logged, err = readRecords(data[:p.LogBytes]); err != nil {
			return nil, err
		}
	}
	for _, r := range logged {
		r.data = nil
	}
	for _, r := range slices.Concat(logged, p.recent) {
		p.records[r.Key] = append(p.records[r.Key], r)
	}
	return p, nil
}

func readRecords(data []byte) ([]*record, error) {
	var records []*record
	for at := 0; at < len(data); {
		r := &record{}
		n, err := binary.Decode(data[at:], binary.LittleEndian, &r.label)
		if at += n; err != nil || int64(r.Size) > int64(len(data)-at) {
			return nil, errDamaged
		}
		r.offset, r.data = int64(at), data[at:at+int(r.Size)]
		records, at = append(records, r), at+int(r.Size)
	}
	return records, nil
}

// within returns a job's records of at most some games, the largest and then the latest first.
func (p *part) within(key jobKey, games int64) []*record {
	fitting := slices.DeleteFunc(slices.Clone(p.records[key]), func(r *record) bool { return r.Games > games })
	slices.SortStableFunc(fitting, func(a, b *record) int { return cmp.Compare(a.Games, b.Games) })
	slices.Reverse(fitting)
	return fitting
}

// totals decodes one of a job's records.
func (p *part) totals(r *record, job runner.Job) (*runner.Totals, error) {
	data := r.data
	if data == nil {
		log, err := os.Open(p.stem + logSuffix)
		if err != nil {
			return nil, err
		}
		defer func() { _ = log.Close() }()
		data = make([]byte, r.Size)
		if _, err := log.ReadAt(data, r.offset); err != nil {
			return nil, err
		}
	}
	totals := runner.NewTotals(job)
	if !decodeTotals(data, totals) {
		return nil, fmt.Errorf("%s %w", p.stem+partSuffix, errDamaged)
	}
	return totals, nil
}

func writeState(stem string, h header, records []*record) error {
	line, err := json.Marshal(h)
	if err != nil {
		return err
	}
	data := append(append([]byte(firstLine), line...), '\n')
	for _, r := range records {
		data = r.appendTo(data)
	}
	sum := sha256.Sum256(data)
	return disk.Replace(stem+partSuffix, append(data, sum[:]...), 0o666)
}

// writeFrom makes data the end of a file, from an offset, and waits until it is on the disk.
func writeFrom(path string, offset int64, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if err = file.Truncate(offset); err == nil {
		_, err = file.WriteAt(data, offset)
	}
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}
