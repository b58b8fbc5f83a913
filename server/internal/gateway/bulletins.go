package gateway

import (
	"context"
	"encoding/json"
	"maps"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/google/uuid"

	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

const (
	// lateCommit is how long after its time a bulletin may first be seen. No transaction lasts longer.
	lateCommit    = 15 * time.Second
	keepBulletins = 10 * time.Minute
)

// bulletin is something to do to a player's sockets. It is stored as JSON, so it only gains fields.
type bulletin struct {
	Player  string          `json:"player"`
	Message json.RawMessage `json:"message,omitempty"`
	Update  *feature.Player `json:"update,omitempty"`
	// Close is a close code, for all the sockets or those of a Device.
	Close  int    `json:"close,omitempty"`
	Reason string `json:"reason,omitempty"`
	Device string `json:"device,omitempty"`
}

// bulletins is what this node has read of the other nodes' bulletins.
type bulletins struct {
	mu sync.Mutex
	// seen is when each was posted.
	seen map[string]int64
	// readAt is the database's time at the last reading.
	readAt int64
}

// Send implements feature.Sockets.
func (g *Gateway) Send(player string, message []byte) error {
	return g.post(bulletin{Player: player, Message: message})
}

// Update implements feature.Sockets.
func (g *Gateway) Update(player feature.Player) error {
	return g.post(bulletin{Player: player.ID, Update: &player})
}

// Expel implements feature.Sockets.
func (g *Gateway) Expel(player, device string, code int, reason string) error {
	return g.post(bulletin{Player: player, Device: device, Close: code, Reason: reason})
}

func (g *Gateway) post(b bulletin) error {
	g.carryOut(b)
	if !g.Store.Shared() {
		return nil
	}
	id := uuid.NewString()
	g.bulletins.firstSight(id, time.Now().UnixMilli())
	return g.Store.Exec(`INSERT INTO bulletins (id, posted, body) VALUES ($1, `+g.Store.Now()+`, $2)`, id, string(feature.Encode(b)))
}

func (g *Gateway) carryOut(b bulletin) {
	g.eachOf(b.Player, func(c *conn) {
		switch known := *c.identity.Load(); {
		case b.Message != nil:
			c.Push(b.Message)
		case b.Update != nil:
			program := known.Program
			known.Player, known.Program = *b.Update, program
			c.identity.Store(&known)
		case b.Device == "" || b.Device == known.Device:
			c.expelled.Store(true)
			c.socket.Close(websocket.StatusCode(b.Close), b.Reason)
		}
	})
}

func (b *bulletins) firstSight(id string, posted int64) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.seen == nil {
		b.seen = map[string]int64{}
	}
	_, seen := b.seen[id]
	b.seen[id] = posted
	return !seen
}

// ReadBulletins carries out what other nodes have posted since it was first called.
func (g *Gateway) ReadBulletins(ctx context.Context) error {
	var now int64
	if err := g.Store.One(ctx, `SELECT `+g.Store.Now(), nil, &now); err != nil {
		return err
	}
	type row struct {
		id     string
		posted int64
		body   []byte
	}
	rows, err := store.List(ctx, g.Store, func(r *row) []any { return []any{&r.id, &r.posted, &r.body} },
		`SELECT id, posted, body FROM bulletins WHERE posted > $1 ORDER BY posted`, g.bulletins.readAt-lateCommit.Milliseconds())
	if err != nil {
		return err
	}
	for _, r := range rows {
		var b bulletin
		if g.bulletins.firstSight(r.id, r.posted) && json.Unmarshal(r.body, &b) == nil {
			g.carryOut(b)
		}
	}
	g.bulletins.mu.Lock()
	defer g.bulletins.mu.Unlock()
	g.bulletins.readAt = now
	maps.DeleteFunc(g.bulletins.seen, func(_ string, posted int64) bool { return posted < now-keepBulletins.Milliseconds() })
	return nil
}

// SweepBulletins deletes those that every running node has read.
func (g *Gateway) SweepBulletins(context.Context) error {
	return g.Store.Exec(`DELETE FROM bulletins WHERE posted < `+g.Store.Now()+` - $1`, keepBulletins.Milliseconds())
}
