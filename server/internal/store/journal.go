package store

import (
	"database/sql"
	"sync"
	"sync/atomic"
	"time"
)

const (
	largestBatch = 512
	// A commit costs far more than a row, so after one that was shared the next starts no sooner
	// than this, and lets writes gather. It is fixed, since a wait that grew with the batch would
	// feed itself. A lone writer never waits, and nor does anyone on a disk slower than this.
	commitSpacing = time.Millisecond
)

// journal is the group commit: one goroutine that puts every waiting write in one transaction.
type journal struct {
	tx      Tx
	queue   chan *write
	stopped chan struct{}

	closing sync.RWMutex
	closed  bool

	commits, writes, failures atomic.Int64
	lag                       atomic.Int64
	lastCommit                atomic.Int64
	started                   time.Time
	faults                    faults
	inspection                *inspection
}

// write is a caller's statements.
type write struct {
	apply func(*Tx) error
	// lone is set if apply runs only this statement.
	lone   *statement
	queued time.Time
	err    error
	// declined is set if err is the caller's own, and no fault of the database.
	declined bool
	done     sync.WaitGroup
}

func startJournal(db *sql.DB, kind dialect, inspection *inspection) *journal {
	j := &journal{
		tx: Tx{db: db, remote: kind.shared, log: appended{heads: map[string]Head{}}}, started: time.Now(),
		queue: make(chan *write, largestBatch), stopped: make(chan struct{}), inspection: inspection,
	}
	go j.run()
	return j
}

// Write runs statements in the next group commit, and returns once they are durable. If they
// fail, or apply returns an error, none of them counts. Every move waits behind apply, so it must
// be short; and it may run twice, so it must change nothing but the database and its own results.
func (s *Store) Write(apply func(*Tx) error) error { return s.journal.submit(&write{apply: apply}) }

func (j *journal) submit(w *write) error {
	w.queued = time.Now()
	w.done.Add(1)
	j.closing.RLock()
	if j.closed {
		j.closing.RUnlock()
		return ErrClosed
	}
	j.queue <- w
	j.closing.RUnlock()
	w.done.Wait()
	return w.err
}

func (j *journal) stop() {
	j.closing.Lock()
	if !j.closed {
		j.closed = true
		close(j.queue)
	}
	j.closing.Unlock()
	<-j.stopped
}

func (j *journal) run() {
	defer close(j.stopped)
	defer j.tx.release()
	var checkpoints *checkpointer
	if !j.tx.remote {
		checkpoints = startCheckpointer(j.tx.db)
		defer checkpoints.stop()
	}
	batch := make([]*write, 0, largestBatch)
	for first := range j.queue {
		began := time.Now()
		batch = append(batch[:0], first)
		for len(batch) < largestBatch && len(j.queue) > 0 {
			batch = append(batch, <-j.queue)
		}
		j.commit(batch)
		j.account(batch)
		for _, w := range batch {
			w.done.Done()
		}
		if checkpoints != nil {
			checkpoints.between()
		}
		if len(batch) > 1 && len(batch) < largestBatch {
			time.Sleep(commitSpacing - time.Since(began))
		}
		clear(batch)
	}
}

// commit sets each write's error. A write whose statement fails is dropped from the batch, and
// the others are tried again without it.
func (j *journal) commit(batch []*write) {
	for len(batch) > 0 {
		culprit, err := j.tx.transact(batch)
		if err == nil {
			j.tx.committedAt = time.Now()
			return
		}
		if culprit < 0 {
			for _, w := range batch {
				w.err, w.declined = err, false
			}
			return
		}
		batch[culprit].err = err
		batch = append(batch[:culprit:culprit], batch[culprit+1:]...)
	}
}

func (j *journal) account(batch []*write) {
	j.commits.Add(1)
	j.writes.Add(int64(len(batch)))
	for _, w := range batch {
		if w.err != nil && !w.declined {
			j.failures.Add(1)
			j.faults.note(j.inspection.note(w.err))
		}
	}
	// One long stall that is over must not look like a slow disk.
	const smoothing, longestCounted = 16, 2 * time.Second
	lag := j.lag.Load()
	j.lag.Store(lag + (int64(min(time.Since(batch[0].queued), longestCounted))-lag)/smoothing)
	j.lastCommit.Store(int64(time.Since(j.started)))
}

// JournalStats counts the journal's work since the store was opened.
type JournalStats struct {
	Commits, Writes, Failures int64
	// Lag is a moving average of the longest wait in a batch; 0 once the journal has gone quiet.
	Lag time.Duration
}

// Stats reports how the journal is doing.
func (s *Store) Stats() JournalStats {
	j := s.journal
	stats := JournalStats{Commits: j.commits.Load(), Writes: j.writes.Load(), Failures: j.failures.Load()}
	if quiet := time.Since(j.started) - time.Duration(j.lastCommit.Load()); quiet < time.Second || len(j.queue) > 0 {
		stats.Lag = time.Duration(j.lag.Load())
	}
	return stats
}
