package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"
	"time"

	"go.uber.org/zap"

	"teahouse/clients/web"
	"teahouse/cmd/teahouse/internal/backups"
	"teahouse/cmd/teahouse/internal/certs"
	"teahouse/cmd/teahouse/internal/lan"
	"teahouse/cmd/teahouse/internal/owner"
	"teahouse/engine/games"
	"teahouse/server"
)

// gcPercent trades about 5% more CPU for a fifth less memory a connection than Go's default.
const gcPercent = 40

const (
	// drainTime is how long tables and sockets get to finish. Docker kills after ten seconds.
	drainTime = 7 * time.Second
	// lastRequests is how long HTTP requests get after that.
	lastRequests = time.Second
)

// node is one running server with its listeners and chores.
type node struct {
	flags  *serveCommand
	log    *zap.Logger
	banner io.Writer
	fail   context.CancelCauseFunc

	bound      *net.TCPAddr
	sign       *lan.Sign
	secret     string
	house      *server.Server
	owner      *owner.API
	listeners  []net.Listener
	webServers []*http.Server
	background sync.WaitGroup
	// certificates is nil without HTTPS.
	certificates certs.Source
}

// serve runs a node until a signal, and calls ready once it answers.
func (c *serveCommand) serve(ctx context.Context, streams *console, ready func(*node)) error {
	if err := c.check(); err != nil {
		return usageError{err}
	}
	// A console that has gone away must not take the house with it.
	signal.Ignore(syscall.SIGPIPE)
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	ctx, stop := untilSignal(ctx)
	defer stop()
	ctx, fail := context.WithCancelCause(ctx)
	log, spooled := c.newLog(streams.err)
	defer spooled.Close()
	banner := newBanner(streams.out)
	defer banner.Close()

	n := &node{flags: c, log: log, banner: banner, fail: fail}
	err := n.start(ctx)
	if err == nil {
		withdraw := n.announce()
		ready(n)
		<-ctx.Done()
		withdraw()
		log.Info("stopping")
	}
	fail(nil)
	if failure, ok := errors.AsType[listenerError](context.Cause(ctx)); ok {
		err = failure
	}
	return errors.Join(err, n.stop())
}

// start takes the ports before it touches the disk, so that a busy one leaves nothing behind.
func (n *node) start(ctx context.Context) error {
	front, frontErr := n.listen("--listen", n.flags.Listen)
	plain, plainErr := n.listen("--redirect-listen", n.flags.RedirectListen)
	metrics, metricsErr := n.listen("--metrics-listen", n.flags.MetricsListen)
	if err := errors.Join(frontErr, plainErr, metricsErr); err != nil {
		return err
	}
	n.bound = front.Addr().(*net.TCPAddr)
	if !server.IsPostgres(n.flags.DB) {
		if err := ensureFolder(filepath.Dir(absolute(n.flags.DB)), "--db"); err != nil {
			return err
		}
	}
	tlsConfig, redirect, err := n.https()
	if err != nil {
		return err
	}
	handler, err := n.openHouse(ctx)
	if err != nil {
		return err
	}
	n.serveHTTP(front, handler, tlsConfig)
	if plain != nil {
		n.serveHTTP(plain, redirect, nil)
	}
	if metrics != nil {
		n.serveHTTP(metrics, diagnostics(n.house.Metrics()), nil)
		fmt.Fprintf(n.banner, "Metrics are at http://%s/metrics\n", metrics.Addr())
	}
	n.background.Go(func() { n.watchAddress(ctx) })
	if rotation := n.owner.Backups; rotation != nil {
		n.background.Go(func() { rotation.Run(ctx) })
	}
	return nil
}

// listen returns no listener for a flag that is not set.
func (n *node) listen(flag, address string) (net.Listener, error) {
	if address == "" {
		return nil, nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, explainListen(err, flag, address)
	}
	n.listeners = append(n.listeners, listener)
	return listener, nil
}

// openHouse returns the server with the owner's API in front of it.
func (n *node) openHouse(ctx context.Context) (http.Handler, error) {
	flags := n.flags
	proxies, _ := flags.trustedProxies() // checked already
	rotation, err := n.rotation()
	if err != nil {
		return nil, err
	}
	n.sign = n.newSign()
	n.house, err = server.New(ctx, server.Config{
		Catalogue: games.Catalogue(), Database: flags.DB, Logger: n.log, Web: web.Handler(),
		BotDelay: flags.BotDelay, NoRateLimit: flags.NoRateLimit,
		MaxConnections: flags.MaxConnections, MaxTables: flags.MaxTables, KeepHands: flags.KeepHands,
		HouseKey: flags.HouseKey, TrustedProxies: proxies, Origins: flags.Origin, PublicURL: n.sign.URL,
		NodeListen: flags.NodeListen, NodeAddress: flags.NodeAddress,
	})
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, explainListen(err, "--node-listen", flags.NodeListen)
	} else if err != nil {
		return nil, explainDatabase(err)
	}
	if n.secret, err = flags.secret(flags.DB, owner.EnsureSecret); err != nil {
		return nil, err
	}
	n.owner = &owner.API{
		Server: n.house, Database: flags.DB, Sign: n.sign, Backups: rotation, Version: version(), Log: n.log,
		TrustedProxies: proxies,
	}
	var api http.Handler = http.HandlerFunc(owner.Off)
	if n.secret != "" {
		api = n.owner.Handler(n.secret)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, owner.Prefix) {
			api.ServeHTTP(w, r)
		} else {
			n.house.ServeHTTP(w, r)
		}
	}), nil
}

// rotation is nil if automatic backups are off.
func (n *node) rotation() (*backups.Rotation, error) {
	flags := n.flags
	dir, name := flags.BackupDir, "teahouse"
	if !server.IsPostgres(flags.DB) {
		name = strings.TrimSuffix(filepath.Base(flags.DB), ".db")
	}
	switch {
	case flags.BackupEvery == 0, dir == "" && server.IsPostgres(flags.DB):
		return nil, nil
	case dir == "":
		dir = filepath.Join(filepath.Dir(flags.DB), "backups")
	default:
		if err := ensureFolder(dir, "--backup-dir"); err != nil {
			return nil, err
		}
	}
	return &backups.Rotation{
		Dir: absolute(dir), Name: name, Every: flags.BackupEvery, Keep: flags.BackupKeep, Log: n.log,
		Write: func(ctx context.Context, file string) error { return server.Backup(ctx, flags.DB, file) },
	}, nil
}

// announce tells the console, and admin, where the house is. It returns what takes that back.
func (n *node) announce() (withdraw func()) {
	url := n.localURL()
	n.log.Info("serving", zap.String("url", url), zap.Stringer("listen", n.bound), zap.String("version", version()))
	note := beside(n.flags.DB, runningFile)
	if note != "" {
		if err := os.WriteFile(note, n.runningNote(), 0o600); err != nil {
			n.log.Warn("teahouse admin will need --url", zap.Error(err))
		}
	}
	fmt.Fprintf(n.banner, "Teahouse is open at %s\n%s", url, describeAddress(n.sign.Address()))
	if path := n.flags.secretPath(n.flags.DB); path != "" {
		fmt.Fprintf(n.banner, "The owner's page is %s/owner, and its secret is in %s\n", url, absolute(path))
	}
	return func() { _ = os.Remove(note) }
}

// stop drains the house first, so that /readyz can still tell a proxy to go elsewhere.
func (n *node) stop() (err error) {
	if n.house != nil {
		ctx, cancel := context.WithTimeout(context.Background(), drainTime)
		defer cancel()
		err = n.house.Shutdown(ctx)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lastRequests)
	defer cancel()
	for _, web := range n.webServers {
		if web.Shutdown(ctx) != nil {
			_ = web.Close()
		}
	}
	for _, listener := range n.listeners {
		_ = listener.Close()
	}
	n.background.Wait()
	return err
}

// absolute is for paths that people read, perhaps far from the folder where the server started.
func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}
