// Package rows streams one CSV row for each game.
package rows

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strconv"
	"syscall"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/workspace"
)

const firstColumn = "game"

// Request asks for a file for the rows of a run.
type Request struct {
	Path   string
	Schema *sim.Schema
	// Run is the same for runs that differ in nothing but their length.
	Run string
	// Games is the most that the run will play, or 0 if that is not known.
	Games int64
	// Outlast lets the run go on once the reader of a pipe has left.
	Outlast bool
	workspace.Terms
}

// File is a runner.RowSink. It changes nothing until the first row is written, so that a run that is
// refused loses nothing and one that is resumed can keep what is there.
type File struct {
	file   *os.File
	header []byte
	scales []int64
	// guard is nil for a pipe or standard output, which can be neither read back nor cut.
	guard            *guard
	outlast, writing bool
	// size and sum are those of the header and the rows so far.
	size int64
	sum  uint32
}

// Open readies a file for a run's games, or refuses one that may not be replaced.
func Open(ctx context.Context, request Request) (*File, error) {
	f, columns := &File{outlast: request.Outlast}, []string{firstColumn}
	for _, stat := range request.Schema.Stats {
		columns, f.scales = append(columns, stat.ID), append(f.scales, int64(stat.Counting.Scale()))
	}
	var header bytes.Buffer
	if err := csv.NewWriter(&header).WriteAll([][]string{columns}); err != nil {
		return nil, err
	}
	f.header = header.Bytes()
	// A file that the shell has opened for this process is shared with the result, which must follow the rows.
	if info, err := os.Stdout.Stat(); err == nil && disk.IsAt(info, request.Path) && !request.Reads(request.Path) {
		f.file = os.Stdout
		return f, nil
	}
	if info, err := os.Stat(request.Path); err == nil && !info.Mode().IsRegular() {
		if f.file, err = os.OpenFile(request.Path, os.O_WRONLY, 0); err != nil {
			return nil, unwritable(request.Path, err)
		}
		return f, nil
	}
	var err error
	if f.guard, err = claim(ctx, request); err != nil {
		return nil, err
	}
	f.file = f.guard.file
	return f, nil
}

// Append formats a game. A stat with no observation in it is left empty.
func (f *File) Append(dst []byte, game int64, row *sim.Row) []byte {
	dst = strconv.AppendInt(dst, game, 10)
	for i, cell := range row.Cells {
		dst = append(dst, ',')
		switch num, den := int64(cell.Num), int64(cell.Den)*f.scales[i]; {
		case den == 0:
		case num%den == 0:
			dst = strconv.AppendInt(dst, num/den, 10)
		default:
			dst = strconv.AppendFloat(dst, float64(num)/float64(den), 'g', 9, 64)
		}
	}
	return append(dst, '\n')
}

// Write adds rows after those that were kept.
func (f *File) Write(rows []byte) (int, error) {
	if !f.writing {
		if err := f.cut(); err != nil {
			return 0, err
		}
	} else if f.guard != nil {
		if err := f.guard.untouched(); err != nil {
			return 0, err
		}
	}
	data := rows
	if f.size == 0 {
		data = append(bytes.Clone(f.header), rows...)
	}
	n, err := f.file.Write(data)
	if f.outlast && errors.Is(err, syscall.EPIPE) {
		err = nil
	}
	if err == nil {
		f.size, f.sum = f.size+int64(len(data)), crc32.Update(f.sum, crc32.IEEETable, data)
	}
	if f.guard != nil {
		f.guard.wrote(n, f.mark())
	}
	if err != nil {
		return 0, fmt.Errorf("the rows cannot be written: %w", err)
	}
	return len(rows), nil
}

func (f *File) mark() workspace.Mark { return workspace.Mark{Size: f.size, Sum: f.sum} }

// cut drops whatever follows the rows that were kept.
func (f *File) cut() error {
	if f.guard == nil {
		f.writing = true
		return nil
	}
	if err := f.guard.cut(f.mark()); err != nil {
		return err
	}
	f.writing, f.file = true, f.guard.file
	_, err := f.file.Seek(f.size, io.SeekStart)
	return err
}

// Sum returns the checksum of the file so far.
func (f *File) Sum() uint32 { return f.sum }

// Keep goes past some bytes of rows if the file already holds them, as its checksum shows.
func (f *File) Keep(rows int64, sum uint32) bool {
	if f.writing || f.guard == nil || f.guard.doubtful {
		return false
	}
	end, found := max(f.size, int64(len(f.header)))+rows, f.sum
	buffer := make([]byte, 1<<20)
	for at := f.size; at < end; at += int64(len(buffer)) {
		buffer = buffer[:min(int64(len(buffer)), end-at)]
		if _, err := f.file.ReadAt(buffer, at); err != nil {
			return false
		}
		found = crc32.Update(found, crc32.IEEETable, buffer)
	}
	if found == sum {
		f.size, f.sum = end, sum
	}
	return found == sum
}

// Sync waits until the rows are on the disk. Closing has done so already.
func (f *File) Sync() error {
	if f.guard == nil {
		return nil
	}
	return f.guard.sync()
}

// Close ends the file after its last whole row if the run is complete or has written to it.
func (f *File) Close(complete bool) error {
	if f.file == os.Stdout {
		return nil
	}
	if f.guard == nil {
		return f.file.Close()
	}
	var err error
	if complete || f.writing {
		err = f.cut()
	}
	return errors.Join(err, f.guard.close())
}
