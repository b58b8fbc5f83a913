// Package certs supplies the certificates for HTTPS, from files or from an ACME authority.
package certs

import (
	"bytes"
	"crypto/tls"
	"fmt"
	"os"
	"sync"
	"time"

	"go.uber.org/zap"
)

// recheckEvery is how often, at most, a handshake looks for a renewed certificate.
const recheckEvery = time.Second

type files struct {
	certificatePath, keyPath string
	log                      *zap.Logger

	mu      sync.Mutex
	checked time.Time
	current *tls.Certificate
	// read is the two files as last seen, so that a bad pair is reported once.
	read []byte
}

// FromFiles serves a certificate and key in PEM, and takes up renewed ones without a restart.
func FromFiles(certificate, key string, log *zap.Logger) (*tls.Config, error) {
	f := &files{certificatePath: certificate, keyPath: key, log: log}
	if err := f.load(); err != nil {
		return nil, fmt.Errorf("certificate %s with key %s: %w", certificate, key, err)
	}
	return &tls.Config{GetCertificate: f.get}, nil
}

func (f *files) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if time.Since(f.checked) >= recheckEvery {
		// A renewal writes two files, one after the other, so the old pair serves in between.
		if err := f.load(); err != nil {
			f.log.Warn("the certificate files cannot be used; keeping the last good pair", zap.Error(err))
		}
	}
	return f.current, nil
}

func (f *files) load() error {
	f.checked = time.Now()
	certificate, err := os.ReadFile(f.certificatePath)
	if err != nil {
		return err
	}
	key, err := os.ReadFile(f.keyPath)
	if err != nil {
		return err
	}
	both := bytes.Join([][]byte{certificate, key}, []byte{0})
	if bytes.Equal(both, f.read) {
		return nil
	}
	f.read = both
	pair, err := tls.X509KeyPair(certificate, key)
	if err != nil {
		return err
	}
	f.current = &pair
	f.log.Info("certificate loaded", zap.Strings("names", pair.Leaf.DNSNames), zap.Time("expires", pair.Leaf.NotAfter))
	return nil
}
