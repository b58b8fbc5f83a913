package gateway

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/table"
)

// line ties a connection to a table, wherever that table moves.
type line struct {
	conn      *conn
	code      string
	following atomic.Bool
	// lastSeq is the newest state sent, from which the line resumes.
	lastSeq atomic.Int64

	// mu allows one call at a time.
	mu sync.Mutex
	at *visit
}

// visit is a line's time at one door, and the table's Viewer.
type visit struct {
	*line
	door table.Door
}

func newLine(c *conn, code string) *line { return &line{conn: c, code: code} }

func (v *visit) Person() table.Person { return v.conn.person() }

func (v *visit) Send(message []byte, seq int64) {
	if seq != table.NoSeq {
		v.lastSeq.Store(seq)
	}
	v.conn.Push(message)
}

func (v *visit) Dismiss(farewell []byte) {
	if farewell != nil {
		v.following.Store(false)
		v.conn.Push(farewell)
	}
	go func() {
		v.mu.Lock()
		current := v.at == v && (farewell == nil || !v.following.Load())
		if current {
			v.leaveDoor()
		}
		v.mu.Unlock()
		if current {
			v.resume()
		}
	}()
}

// call makes one call, and waits for a table that is between owners.
func (l *line) call(call table.Call) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	hadDoor := l.at
	err := l.conn.Node.Persist(l.conn.ctx, func() error { return l.attempt(call) })
	if !l.following.Load() {
		l.leaveDoor()
	} else if l.at == nil && hadDoor != nil {
		go l.resume()
	}
	return err
}

func (l *line) attempt(call table.Call) error {
	if err := l.reach(); err != nil {
		return err
	}
	// The table may dismiss a newcomer before Do returns, so following is set first.
	arriving := startsFollowing(call.Request) && !l.following.Swap(true)
	err := l.at.door.Do(l.at, call)
	if (err != nil && arriving) || (err == nil && stopsFollowing(call.Request)) {
		l.following.Store(false)
	}
	if errors.Is(err, table.ErrMoved) {
		l.leaveDoor()
	}
	return err
}

func startsFollowing(request protocol.Request) bool {
	switch request.(type) {
	case *protocol.Join, *protocol.Watch, *protocol.Sit, *protocol.Claim:
		return true
	}
	return false
}

func stopsFollowing(request protocol.Request) bool {
	switch request.(type) {
	case *protocol.Leave, *protocol.Unfollow:
		return true
	}
	return false
}

// reach finds the table's door, and follows the table again if the line did before.
func (l *line) reach() error {
	if l.at != nil {
		return nil
	}
	door, err := l.conn.Node.Locate(l.conn.ctx, l.code)
	if err != nil {
		return err
	}
	l.at = &visit{line: l, door: door}
	if l.following.Load() {
		if err = door.Do(l.at, table.Call{Resume: new(l.lastSeq.Load())}); err != nil {
			l.leaveDoor()
		}
	}
	return err
}

func (l *line) leaveDoor() {
	if l.at != nil {
		l.at.door.Detach(l.at)
		l.at = nil
	}
}

// resume looks for a table that has moved, for as long as the line follows it.
func (l *line) resume() {
	for l.tryResume() {
		select {
		case <-l.conn.ctx.Done():
			return
		case <-time.After(l.conn.Tuning.Lease / 25):
		}
	}
}

func (l *line) tryResume() (again bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.following.Load() || l.conn.ctx.Err() != nil {
		return false
	}
	err := l.reach()
	refusal, refused := errors.AsType[*protocol.Error](err)
	if !refused || (refusal.Code != protocol.CodeNoSuchTable && !table.IsUnreadable(err)) {
		return err != nil
	}
	l.following.Store(false)
	l.conn.reply(protocol.Gone{
		Header: protocol.Header{Type: protocol.TypeGone}, Table: l.code,
		Reason: engine.Phrase{Key: refusal.Key, Text: refusal.Message, Params: refusal.Params},
	})
	return false
}

func (l *line) hangUp() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.following.Store(false)
	l.leaveDoor()
}
