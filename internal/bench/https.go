//go:build linux

package main

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"teahouse/internal/serveproc"
)

// turnedAway reports a handshake that was closed to make room, as some are when they come faster than they can be signed.
func turnedAway(server *serveproc.Process, err error) bool {
	return server.Secure() && (errors.Is(err, io.EOF) || errors.Is(err, syscall.ECONNRESET) || strings.Contains(fmt.Sprint(err), "server closed idle connection"))
}

// useHTTPS has the rig's servers take httptest's certificate for loopback, and this process trust it.
func (r *rig) useHTTPS() error {
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	if err != nil {
		return err
	}
	roots := x509.NewCertPool()
	roots.AddCert(lender.Certificate())
	http.DefaultTransport.(*http.Transport).TLSClientConfig = &tls.Config{RootCAs: roots}
	file := filepath.Join(r.dir, "loopback.pem")
	r.flags = append(r.flags, "--tls-cert", file, "--tls-key", file)
	return os.WriteFile(file, append(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...), 0o600)
}
