package checkpoint

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/runner"
)

// Run is all that is needed to answer a command again.
type Run struct {
	// Build is the hash of the program, since builds from changed sources can share a Version.
	Build   string `json:"build"`
	Version string `json:"version"`
	// Command holds the arguments that can change the result, and Files the user's files that it has read.
	Command []string          `json:"command"`
	Files   map[string][]byte `json:"files,omitempty"`
	// FirstJob and FirstGames are the key and the length of the command's first job.
	FirstJob   jobKey `json:"first_job"`
	FirstGames int64  `json:"first_games"`
}

// Starting returns the run with its first job noted.
func (r Run) Starting(job runner.Job) Run {
	r.FirstJob, r.FirstGames = keyOf(job), job.Games
	return r
}

// Build returns the hash of the running program.
var Build = sync.OnceValues(func() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	program, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = program.Close() }()
	hash := sha256.New()
	_, err = io.Copy(hash, program)
	return fmt.Sprintf("%x", hash.Sum(nil)[:8]), err
})

// GamesID names the games that this build plays for a job, however many of them are asked for.
func GamesID(job runner.Job) (string, error) {
	build, err := Build()
	return fmt.Sprintf("%s-%x", build, keyOf(job)), err
}

// gamesKey finds the lengths in a study file, which may be raised just as --games may.
var gamesKey = regexp.MustCompile(`\bgames: *[\d_.e]+`)

// Identity is what a stored command asks, however it is spelt.
type Identity struct {
	// Terms holds its values by name, with their defaults filled in and without its length.
	Terms map[string][]string
	// Games is its length, or 0 if it gives none.
	Games int64
	// OneJob says that its first job is all that it plays.
	OneJob bool
}

// Identify reads a stored command.
type Identify func(command []string) Identity

// Unlike says how the run differs from another in more than its length, or returns "".
func (r Run) Unlike(other Run, identify Identify) string {
	if r.Build != other.Build {
		return fmt.Sprintf("another build of Augur (%s, version %s; this is %s)", r.Build, r.Version, other.Build)
	}
	known := r.FirstJob != jobKey{} && other.FirstJob != jobKey{}
	ours, theirs := identify(r.Command), identify(other.Command)
	if known && r.FirstJob == other.FirstJob && ours.OneJob && theirs.OneJob {
		return ""
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(ours.Terms)), slices.Sorted(maps.Keys(theirs.Terms))) {
		if !slices.Equal(ours.Terms[name], theirs.Terms[name]) {
			return fmt.Sprintf("another %s (%s %.300s)", name, program.Name, strings.Join(r.Command, " "))
		}
	}
	for _, path := range slices.Sorted(maps.Keys(r.Files)) {
		if now, ok := other.Files[path]; ok &&
			!bytes.Equal(gamesKey.ReplaceAll(now, nil), gamesKey.ReplaceAll(r.Files[path], nil)) {
			return fmt.Sprintf("other rules or policies (%s has changed)", path)
		}
	}
	if known && r.FirstJob != other.FirstJob && slices.Equal(r.Command, other.Command) {
		return "other rules or policies"
	}
	return ""
}
