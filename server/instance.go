package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync"

	"go.uber.org/zap"

	"teahouse/internal/peer"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/feed"
	"teahouse/server/internal/gateway"
	"teahouse/server/internal/outcome"
	"teahouse/server/internal/socket"
	"teahouse/server/internal/stats"
	"teahouse/server/internal/think"
)

// slowPeersBytes has room for a large tournament's page on its way to every phone at once.
const slowPeersBytes = 128 << 20

// instance is a server from the opening of its database until the closing.
type instance struct {
	registry    *feature.Registry
	gateway     *gateway.Gateway
	routes, web http.Handler

	// life ends when the instance begins to stop.
	life   context.Context
	end    context.CancelFunc
	chores sync.WaitGroup
}

// open makes a new instance the current one.
func (s *Server) open(ctx context.Context) error {
	config := s.config
	db, err := schema().Open(ctx, config.Database)
	if err != nil {
		return err
	}
	in := &instance{web: config.Web}
	in.life, in.end = context.WithCancel(context.WithoutCancel(ctx))
	r := feature.NewRegistry(&feature.Services{
		Config: s.forFeatures(in), Catalogue: config.Catalogue, Store: db, Pool: think.NewPool(), Stats: stats.New(),
		Log: config.Logger, Tuning: s.tuning, Feed: new(feed.Feed), Outcomes: &outcome.Outcomes{Store: db},
	})
	in.registry, in.gateway = r, &gateway.Gateway{
		Registry: r, MaxConnections: cmp.Or(config.MaxConnections, DefaultMaxConnections), Origins: config.Origins,
		SlowPeers: &socket.Budget{Bytes: slowPeersBytes},
	}
	r.Sockets = in.gateway
	if db.Shared() {
		// What was posted before this node had sockets is not for them.
		err = in.gateway.ReadBulletins(ctx)
	}
	for _, f := range features {
		if err == nil {
			err = f.Register(ctx, r)
		}
	}
	if err != nil {
		return errors.Join(db.Explain(err), in.stop(ctx))
	}
	for _, start := range r.OnStart {
		if err := start(ctx); err != nil {
			r.Log.Warn("some work of the start is left for later", zap.Error(err))
		}
	}
	in.routes = openToOrigins(config.Origins, in.newRoutes())
	in.addGauges()
	in.startChores()
	s.current.Store(in)
	return nil
}

func (s *Server) forFeatures(in *instance) feature.Config {
	c := s.config
	return feature.Config{
		BotDelay: c.BotDelay, MaxTables: cmp.Or(c.MaxTables, DefaultMaxTables), KeepHands: cmp.Or(c.KeepHands, DefaultKeepHands),
		Limited: !c.NoRateLimit, HouseKey: c.HouseKey, PublicURL: c.PublicURL, NodeListen: c.NodeListen, NodeAddress: c.NodeAddress,
		OwnerSecret: c.OwnerSecret, Machine: cmp.Or[Machine](c.Machine, unknownMachine{}),
		NetworkLost: func() bool { return c.NetworkLost != nil && c.NetworkLost() },
		Address:     func(r *http.Request) string { return peer.Address(r, c.TrustedProxies) },
		Backup:      s.Backup, Restore: s.restore, Reopen: func() { go s.reopen(in) },
	}
}

// stop does nothing the second time.
func (in *instance) stop(ctx context.Context) (err error) {
	select {
	case <-in.life.Done():
		return nil
	default:
	}
	in.end()
	// Tables stop before sockets close, or they would take that for people leaving.
	for _, drain := range in.registry.OnDrain {
		err = errors.Join(err, drain(ctx))
	}
	in.gateway.Drain()
	in.chores.Wait()
	return errors.Join(err, in.registry.Store.Close())
}
