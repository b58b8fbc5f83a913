package table

import (
	"context"
	"sync"
	"time"

	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/stats"
	"teahouse/server/internal/store"
	"teahouse/server/internal/think"
	"teahouse/server/internal/tuning"
)

// Services is what all of a node's tables share.
type Services struct {
	Catalogue engine.Catalogue
	Store     *store.Store
	Pool      *think.Pool
	Stats     *stats.Stats
	Log       *zap.Logger
	Tuning    tuning.Tuning
	BotDelay  time.Duration
}

// Table is a Door to a table in this node's memory.
type Table struct {
	*Services
	tenure store.Tenure
	inbox  chan *job
	ctx    context.Context
	stop   context.CancelFunc
	done   chan struct{}

	// The rest belongs to the table's goroutine.
	saved
	committed committed
	rules     *engine.RuleSet
	teams     [][]engine.Seat
	hand      *hand
	streak    *protocol.Streak
	viewers   []Viewer
	schedule
	exit exit
}

// exit is why a table leaves memory.
type exit int

const (
	running exit = iota
	// moved sends the viewers to look for the table again.
	moved
	// released also tells the other nodes that the table is free.
	released
	closed
)

// job is a call on its way through the table's goroutine.
type job struct {
	viewer Viewer
	Call
	detach bool
	err    error
	// afterwards is slow work that the caller's goroutine does, so that the table need not wait.
	afterwards func() error
	done       sync.WaitGroup
}

// Load rebuilds a table that this node has claimed. Run must follow.
func Load(ctx context.Context, services *Services, tenure store.Tenure, state []byte) (*Table, error) {
	moves, err := services.Store.Moves(ctx, tenure.Code)
	if err != nil {
		return nil, err
	}
	t := &Table{Services: services, tenure: tenure, inbox: make(chan *job), done: make(chan struct{})}
	if panicked := think.Guard(func() { err = t.restore(state, moves) }); panicked != nil {
		err = panicked
	}
	if err != nil {
		t.Log.Error("a table cannot be read", t.named(), zap.Error(err))
		return nil, unreadable.with()
	}
	t.committed = committed{state: state, moves: len(moves), members: t.members(), listed: store.Unlisted}
	t.readStreak()
	t.ctx, t.stop = context.WithCancel(context.Background())
	t.schedule = newSchedule(len(t.Seats))
	return t, nil
}

func (t *Table) named() zap.Field { return zap.String("table", t.tenure.Code) }

// Run is the table's goroutine. It calls forget as soon as the table takes no more calls.
func (t *Table) Run(forget func()) {
	defer close(t.done)
	alarm := time.NewTimer(t.Tuning.Idle)
	defer alarm.Stop()
	rings := time.Now().Add(t.Tuning.Idle)
	for t.exit == running {
		select {
		case j := <-t.inbox:
			t.serve(j)
		case thought := <-t.thoughts:
			t.guard(func() { t.hear(thought) })
		case <-alarm.C:
			rings = time.Time{}
		case <-t.ctx.Done():
			t.exit = moved
		}
		t.guard(func() {
			if t.exit != running {
				return
			}
			// Waking early does no harm, and is cheaper than putting the alarm off at every move.
			sleep := t.settle()
			if due := time.Now().Add(sleep); rings.IsZero() || due.Before(rings) {
				rings = due
				alarm.Reset(sleep)
			}
		})
	}
	if t.exit == released {
		// If this fails, the table is free anyway once this node's lease ends, and to this node now.
		_ = t.Store.Release(t.tenure)
	}
	forget()
	t.stop()
	t.thinkers.Wait()
	for _, viewer := range t.viewers {
		viewer.Dismiss(nil)
	}
}

// Stop makes the table leave memory after the event in hand. Done is closed once it has.
func (t *Table) Stop() { t.stop() }

// Done is closed once the table's goroutine has ended.
func (t *Table) Done() <-chan struct{} { return t.done }

// Do implements Door.
func (t *Table) Do(viewer Viewer, call Call) error {
	j := &job{viewer: viewer, Call: call}
	if err := t.submit(j); err != nil || j.afterwards == nil {
		return err
	}
	return j.afterwards()
}

// Detach implements Door.
func (t *Table) Detach(viewer Viewer) { _ = t.submit(&job{viewer: viewer, detach: true}) }

func (t *Table) submit(j *job) error {
	j.done.Add(1)
	select {
	case t.inbox <- j:
		j.done.Wait()
		return j.err
	case <-t.ctx.Done():
		return ErrMoved
	}
}

func (t *Table) serve(j *job) {
	defer j.done.Done()
	if t.ctx.Err() != nil {
		j.err = ErrMoved
	} else if !t.guard(func() { j.err = t.dispatch(j) }) {
		j.err = broken.with()
	}
}

// guard confines a panic to this table, which leaves memory. The journal still has its last move.
// Its viewers are not sent to find it again, since the same panic may be waiting for them.
func (t *Table) guard(work func()) bool {
	err := think.Guard(work)
	if err != nil {
		t.Stats.Panics.Inc()
		t.Log.Error("a table panicked", t.named(), zap.Error(err))
		t.dismissAll(broken.wording)
		t.exit = released
	}
	return err == nil
}
