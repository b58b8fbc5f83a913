// Package server is a tea house: an http.Handler that hosts the games of a catalogue.
package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"

	"go.uber.org/zap"

	"teahouse/internal/peer"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/feed"
	"teahouse/server/internal/gateway"
	"teahouse/server/internal/outcome"
	"teahouse/server/internal/socket"
	"teahouse/server/internal/stats"
	"teahouse/server/internal/think"
	"teahouse/server/internal/tuning"
)

// slowPeersBytes has room for a large tournament's page on its way to every phone at once.
const slowPeersBytes = 128 << 20

// Server is one node of a tea house.
type Server struct {
	registry    *feature.Registry
	gateway     *gateway.Gateway
	routes, web http.Handler

	stopChores context.CancelFunc
	chores     sync.WaitGroup
	draining   atomic.Bool
	stopped    chan struct{}
	stopErr    error
}

// New opens the database and makes a server that is ready to serve. Tables load when they are
// first asked for, so this takes no longer for a large house. Shutdown must follow.
func New(ctx context.Context, config Config) (*Server, error) {
	if len(config.Catalogue) == 0 || config.Database == "" {
		return nil, errors.New("server: a Config needs a Catalogue and a Database")
	}
	db, err := schema().Open(ctx, config.Database)
	if err != nil {
		return nil, err
	}
	r := feature.NewRegistry(&feature.Services{
		Config: config.forFeatures(), Catalogue: config.Catalogue, Store: db, Pool: think.NewPool(), Stats: stats.New(),
		Log: cmp.Or(config.Logger, zap.NewNop()), Tuning: tuning.From(ctx), Feed: new(feed.Feed), Outcomes: &outcome.Outcomes{Store: db},
	})
	s := &Server{registry: r, web: config.Web, stopped: make(chan struct{}), gateway: &gateway.Gateway{
		Registry: r, MaxConnections: cmp.Or(config.MaxConnections, DefaultMaxConnections), Origins: config.Origins,
		SlowPeers: &socket.Budget{Bytes: slowPeersBytes},
	}}
	r.Sockets = s.gateway
	if db.Shared() {
		// What was posted before this node had sockets is not for them.
		err = s.gateway.ReadBulletins(ctx)
	}
	for _, f := range features {
		if err == nil {
			err = f.Register(ctx, r)
		}
	}
	if err != nil {
		return nil, errors.Join(err, s.drain(ctx), db.Close())
	}
	s.routes = s.newRoutes()
	s.addGauges()
	s.startChores(ctx)
	return s, nil
}

func (c Config) forFeatures() feature.Config {
	return feature.Config{
		BotDelay: c.BotDelay, MaxTables: cmp.Or(c.MaxTables, DefaultMaxTables), KeepHands: cmp.Or(c.KeepHands, DefaultKeepHands),
		Limited: !c.NoRateLimit, HouseKey: c.HouseKey, PublicURL: c.PublicURL, NodeListen: c.NodeListen, NodeAddress: c.NodeAddress,
		OwnerSecret: c.OwnerSecret, Machine: cmp.Or[Machine](c.Machine, unknownMachine{}),
		Address: func(r *http.Request) string { return peer.Address(r, c.TrustedProxies) },
		Backup:  func(ctx context.Context, file string) error { return Backup(ctx, c.Database, file) },
	}
}

func (s *Server) drain(ctx context.Context) (err error) {
	for _, drain := range s.registry.OnDrain {
		err = errors.Join(err, drain(ctx))
	}
	return err
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.routes.ServeHTTP(w, r) }

// Shutdown lets each table finish the move in hand, frees the tables for other nodes, closes the
// sockets with a reason, and closes the database. If the context ends first, that goes on unwatched.
func (s *Server) Shutdown(ctx context.Context) error {
	if !s.draining.Swap(true) {
		go func() {
			defer close(s.stopped)
			s.stopChores()
			// Tables stop before sockets close, or they would take that for people leaving.
			err := s.drain(ctx)
			s.gateway.Drain()
			s.chores.Wait()
			s.stopErr = errors.Join(err, s.registry.Store.Close())
		}()
	}
	select {
	case <-s.stopped:
		return s.stopErr
	case <-ctx.Done():
		return ctx.Err()
	}
}
