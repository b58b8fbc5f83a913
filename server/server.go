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

	"teahouse/server/internal/cluster"
	"teahouse/server/internal/gateway"
	"teahouse/server/internal/house"
	"teahouse/server/internal/limit"
	"teahouse/server/internal/lobby"
	"teahouse/server/internal/stats"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table"
	"teahouse/server/internal/think"
	"teahouse/server/internal/tuning"
)

// Server is one node of a tea house.
type Server struct {
	config   Config
	services *table.Services
	node     *cluster.Node
	gateway  *gateway.Gateway
	routes   http.Handler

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
	journal, err := store.Open(ctx, config.Database)
	if err != nil {
		return nil, err
	}
	s := &Server{config: config, stopped: make(chan struct{}), services: &table.Services{
		Catalogue: config.Catalogue, Store: journal, Pool: think.NewPool(), Stats: stats.New(),
		Log: cmp.Or(config.Logger, zap.NewNop()), Tuning: tuning.From(ctx), BotDelay: config.BotDelay,
	}}
	if s.node, err = cluster.Start(ctx, s.services, config.NodeListen, config.NodeAddress); err != nil {
		return nil, errors.Join(err, journal.Close())
	}
	s.gateway = s.newGateway()
	if err := s.gateway.House.Refresh(ctx, s.gateway); err != nil {
		return nil, errors.Join(err, s.node.Drain(ctx), journal.Close())
	}
	s.routes = s.newRoutes()
	s.addGauges()
	s.startChores(ctx)
	return s, nil
}

func (s *Server) newGateway() *gateway.Gateway {
	config := s.config
	edge := &gateway.Gateway{
		Services: s.services, Node: s.node,
		Lobby: lobby.New(s.services, s.node, cmp.Or(config.MaxTables, DefaultMaxTables)),
		House: &house.House{
			Store: s.services.Store, Catalogue: config.Catalogue, Closed: config.HouseKey != "", PublicURL: config.PublicURL,
		},
		MaxConnections: cmp.Or(config.MaxConnections, DefaultMaxConnections),
		HouseKey:       config.HouseKey, TrustedProxies: config.TrustedProxies, Origins: config.Origins,
	}
	if !config.NoRateLimit {
		edge.Limits = limit.Standard()
	}
	return edge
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
			err := s.node.Drain(ctx)
			s.gateway.Drain()
			s.chores.Wait()
			s.stopErr = errors.Join(err, s.services.Store.Close())
		}()
	}
	select {
	case <-s.stopped:
		return s.stopErr
	case <-ctx.Done():
		return ctx.Err()
	}
}
