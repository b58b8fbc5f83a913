package main

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/pprof"
	"os"
	"syscall"
	"time"

	"go.uber.org/zap"
)

// Windows numbers its socket errors in its own way.
const (
	windowsAccessDenied = syscall.Errno(10013)
	windowsAddressInUse = syscall.Errno(10048)
)

// explainListen says what to do about a port that could not be opened.
func explainListen(err error, flag, address string) error {
	host, port, _ := net.SplitHostPort(address)
	other := "8081"
	if port == other {
		other = "8082"
	}
	choose := fmt.Sprintf("choose another, as in %s %s", flag, net.JoinHostPort(host, other))
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		return fmt.Errorf("port %s is in use by another program, perhaps another teahouse: close that program, or %s", port, choose)
	case errors.Is(err, os.ErrPermission), errors.Is(err, windowsAccessDenied):
		return fmt.Errorf("this user may not use port %s (on Linux, ports under 1024 need CAP_NET_BIND_SERVICE): %s", port, choose)
	}
	return fmt.Errorf("cannot listen on %s (%w): give %s one of this machine's addresses, or :8080 for all of them", address, err, flag)
}

// ensureFolder makes a folder if it is missing, and checks that files can be written in it.
func ensureFolder(dir, flag string) error {
	err := os.MkdirAll(dir, 0o700)
	if err == nil {
		var probe *os.File
		if probe, err = os.CreateTemp(dir, ".teahouse-probe-"); err == nil {
			return errors.Join(probe.Close(), os.Remove(probe.Name()))
		}
	}
	return fmt.Errorf("cannot write in the folder %s (%w): make it writable for this user, or choose another place with %s", dir, errors.Unwrap(err), flag)
}

// serveHTTP answers on a listener until the node stops. A socket, once upgraded, has no deadline from here.
func (n *node) serveHTTP(listener net.Listener, handler http.Handler, config *tls.Config) {
	web := &http.Server{
		Handler: handler, TLSConfig: config, ErrorLog: zap.NewStdLog(n.log.Named("http")),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second,
		WriteTimeout: 2 * time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10,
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
