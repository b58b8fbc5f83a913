package certs

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"fmt"
	"os"
	"strings"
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
	// reason is why the last renewed pair could not be used.
	reason string
}

// FromFiles serves a certificate and key in PEM, and takes up renewed ones without a restart.
func FromFiles(certificate, key string, log *zap.Logger) (Source, error) {
	f := &files{certificatePath: certificate, keyPath: key, log: log}
	if err := f.load(); err != nil {
		return nil, fmt.Errorf("certificate %s with key %s: %w", certificate, key, err)
	}
	return f, nil
}

func (f *files) TLSConfig() *tls.Config { return &tls.Config{GetCertificate: f.get} }

func (f *files) Troubles(now time.Time) []Trouble {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.recheck()
	leaf := f.current.Leaf
	return judge(cmp.Or(strings.Join(leaf.DNSNames, ", "), f.certificatePath), leaf, f.reason, now)
}

func (f *files) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.recheck()
	return f.current, nil
}

func (f *files) recheck() {
	if time.Since(f.checked) < recheckEvery {
		return
	}
	// A renewal writes two files, one after the other, so the old pair serves in between.
	if err := f.load(); err != nil {
		f.reason = oneLine(err.Error())
		f.log.Warn("the certificate files cannot be used; keeping the last good pair", zap.Error(err))
	}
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
	f.current, f.reason = &pair, ""
	f.log.Info("certificate loaded", zap.Strings("names", pair.Leaf.DNSNames), zap.Time("expires", pair.Leaf.NotAfter))
	return nil
}
