package main

import (
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/http/pprof"
	"time"

	"go.uber.org/zap"
)

// serveHTTP answers on a listener until the node stops. A socket, once upgraded, has no deadline from here.
func (n *node) serveHTTP(listener net.Listener, handler http.Handler, config *tls.Config) {
	web := &http.Server{
		Handler: handler, TLSConfig: config, ErrorLog: zap.NewStdLog(n.log.Named("http")),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second,
		WriteTimeout: 2 * time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10,
		ConnState: newCallers().note,
		HTTP2:     &http.HTTP2Config{MaxConcurrentStreams: 16, MaxReadFrameSize: 16 << 10, MaxReceiveBufferPerConnection: 64 << 10},
	}
	n.webServers = append(n.webServers, web)
	n.background.Go(func() {
		var err error
		if config == nil {
			err = web.Serve(listener)
		} else {
			err = web.ServeTLS(listener, "", "")
		}
		if !errors.Is(err, http.ErrServerClosed) {
			n.fail(listenerError{err})
		}
	})
}

// listenerError is a port that stopped working, as opposed to a request to stop.
type listenerError struct{ error }

// diagnostics leaves out pprof's cmdline, which would show a password given as a flag.
func diagnostics(metrics http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", metrics)
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	return mux
}
