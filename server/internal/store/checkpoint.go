package store

import (
	"context"
	"database/sql"
	"time"
)

const (
	// checkpointEvery is how often, while there are writes, SQLite's log is copied into its file.
	checkpointEvery = 250 * time.Millisecond
	// longLog is the pages at which the log starts again from its beginning.
	longLog = 1000
)

// checkpointer copies SQLite's log into its file beside the journal. SQLite's own way does that
// within a commit, which after a backup's long reading would hold every move for all that had gathered.
type checkpointer struct {
	db      *sql.DB
	lastRun time.Time
	// running, while a copy is under way, will say whether it has caught up with a long log.
	running chan bool
}

// between is called between transactions. The log starts again only if a write finds all of it
// copied, so the journal copies the last few pages itself.
func (c *checkpointer) between() {
	select {
	case caughtUp := <-c.running:
		if c.running = nil; caughtUp {
			c.copyLog()
		}
	default:
	}
	if c.running == nil && time.Since(c.lastRun) >= checkpointEvery {
		running := make(chan bool, 1)
		c.running, c.lastRun = running, time.Now()
		go func() {
			began := time.Now()
			// After a slow copy, more than a few pages have gathered.
			running <- c.copyLog() && (time.Since(began) < checkpointEvery/5 || c.copyLog())
		}()
	}
}

func (c *checkpointer) copyLog() (caughtUpWithLongLog bool) {
	var busy, pages, copied int
	err := c.db.QueryRowContext(context.Background(), `PRAGMA wal_checkpoint(PASSIVE)`).Scan(&busy, &pages, &copied)
	return err == nil && pages >= longLog && copied == pages
}

func (c *checkpointer) stop() {
	if c.running != nil {
		<-c.running
	}
}
