package cluster

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"teahouse/protocol"
	"teahouse/server/internal/table"
)

// incoming is a link from a node whose players want this node's tables.
type incoming struct {
	node *Node
	wire
	// guests belongs to the link's reader.
	guests map[uint64]*guest
	calls  sync.WaitGroup
}

// guest is another node's viewer at one of this node's tables.
type guest struct {
	link   wire
	id     uint64
	person atomic.Pointer[table.Person]

	// mu keeps a detach behind the call before it.
	mu    sync.Mutex
	table *table.Table
	left  bool
}

func (g *guest) Person() table.Person { return *g.person.Load() }

func (g *guest) Send(message []byte, seq int64) {
	g.link.put(frame{Op: opSend, Viewer: g.id, Seq: seq, body: message})
}

func (g *guest) Dismiss(farewell []byte) {
	g.link.put(frame{Op: opDismiss, Viewer: g.id, body: farewell})
}

func (in *incoming) serve(ctx context.Context) {
	defer context.AfterFunc(ctx, in.hangUp)()
	_ = in.listen(in.node.heartbeat(), func(f frame) { in.receive(ctx, f) })
	for _, g := range in.guests {
		in.calls.Go(g.detach)
	}
	in.calls.Wait()
}

func (in *incoming) receive(ctx context.Context, f frame) {
	g := in.guests[f.Viewer]
	switch {
	case f.Op == opDetach && g != nil:
		delete(in.guests, f.Viewer)
		in.calls.Go(g.detach)
	case f.Op == opCall:
		if g == nil {
			g = &guest{link: in.wire, id: f.Viewer}
			in.guests[f.Viewer] = g
		}
		g.person.Store(&table.Person{ID: f.Player, Name: f.Name})
		in.calls.Go(func() {
			err := in.call(ctx, g, f)
			refusal, refused := errors.AsType[*protocol.Error](err)
			in.put(frame{Op: opDone, Viewer: g.id, Refusal: refusal, Moved: err != nil && !refused})
		})
	}
}

// call never forwards: if a third node owns the table by now, the caller looks again.
func (in *incoming) call(ctx context.Context, g *guest, f frame) (err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.left {
		return table.ErrMoved
	}
	call := table.Call{Resume: f.Resume, Close: f.Close}
	if f.body != nil {
		var refusal *protocol.Error
		if call.ID, call.Request, refusal = protocol.DecodeRequest(f.body); refusal != nil {
			return refusal
		}
	}
	if g.table == nil {
		if g.table, err = in.node.find(ctx, f.Table); err != nil {
			return err
		}
	}
	return g.table.Do(g, call)
}

func (g *guest) detach() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.left = true; g.table != nil {
		g.table.Detach(g)
	}
}
