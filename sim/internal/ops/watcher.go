package ops

// Watcher follows a request as it is carried out. Its methods are called one at a time.
type Watcher interface {
	// Expect tells of more games that are about to be played.
	Expect(games int64)
	// Advance tells of games that have been played, and Skip of those that a checkpoint already held.
	Advance(games int64)
	Skip(games int64)
	// Saved gives the number of games that other processes have saved so far.
	Saved(games int64)
	// Finish says that play is over. Reports may still have to be drawn.
	Finish()
	// Note gives a remark that is no part of the result, and Warn one that the user must not miss.
	Note(text string)
	Warn(text string)
}

type unwatched struct{}

func (unwatched) Expect(int64)  {}
func (unwatched) Advance(int64) {}
func (unwatched) Skip(int64)    {}
func (unwatched) Saved(int64)   {}
func (unwatched) Finish()       {}
func (unwatched) Note(string)   {}
func (unwatched) Warn(string)   {}
