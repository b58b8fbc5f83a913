package cluster

import (
	"sync"

	"teahouse/protocol"
	"teahouse/server/internal/table"
)

// outgoing is a link to a node that owns tables which this node's players want.
type outgoing struct {
	wire
	ready, broken chan struct{}

	mu sync.Mutex
	// visitors is nil once the link has failed.
	visitors map[uint64]*visitor
	lastID   uint64
}

// visitor is one of this node's viewers at another node's table. It makes one call at a time.
type visitor struct {
	table.Viewer
	id     uint64
	answer chan frame
}

func (o *outgoing) receive(f frame) {
	o.mu.Lock()
	v := o.visitors[f.Viewer]
	o.mu.Unlock()
	switch {
	case v == nil:
	case f.Op == opSend:
		v.Send(f.body, f.Seq)
	case f.Op == opDismiss:
		v.Dismiss(f.body)
	case f.Op == opDone:
		v.answer <- f
	}
}

func (o *outgoing) fail() {
	o.mu.Lock()
	visitors := o.visitors
	o.visitors = nil
	o.mu.Unlock()
	close(o.broken)
	for _, v := range visitors {
		v.Dismiss(nil)
	}
}

// remoteDoor serves the one viewer for which it was located.
type remoteDoor struct {
	link    *outgoing
	code    string
	visitor *visitor
}

func (d *remoteDoor) enter(viewer table.Viewer) bool {
	link := d.link
	link.mu.Lock()
	defer link.mu.Unlock()
	if link.visitors != nil && d.visitor == nil {
		link.lastID++
		d.visitor = &visitor{Viewer: viewer, id: link.lastID, answer: make(chan frame, 1)}
		link.visitors[d.visitor.id] = d.visitor
	}
	return link.visitors != nil
}

func (d *remoteDoor) Do(viewer table.Viewer, call table.Call) error {
	if !d.enter(viewer) {
		return table.ErrMoved
	}
	person := viewer.Person()
	f := frame{Op: opCall, Viewer: d.visitor.id, Table: d.code, Player: person.ID, Name: person.Name, Resume: call.Resume, Close: call.Close}
	if call.Request != nil {
		var err error
		if f.body, err = protocol.EncodeRequest(call.ID, call.Request); err != nil {
			return table.BadRequest(err)
		}
	}
	d.link.put(f)
	select {
	case f = <-d.visitor.answer:
	case <-d.link.broken:
		if len(d.visitor.answer) == 0 {
			return lost(call)
		}
		f = <-d.visitor.answer
	}
	switch {
	case f.Moved:
		return table.ErrMoved
	case f.Refusal != nil:
		return f.Refusal
	}
	return nil
}

// lost is the fate of a call whose answer never came. Only one that does the same when it is
// made twice is tried again.
func lost(call table.Call) error {
	switch call.Request.(type) {
	case nil, *protocol.Join, *protocol.Watch, *protocol.Entropy:
		return table.ErrMoved
	}
	return table.Uncertain()
}

func (d *remoteDoor) Detach(table.Viewer) {
	if d.visitor == nil {
		return
	}
	d.link.mu.Lock()
	delete(d.link.visitors, d.visitor.id)
	d.link.mu.Unlock()
	d.link.put(frame{Op: opDetach, Viewer: d.visitor.id})
	d.visitor = nil
}
