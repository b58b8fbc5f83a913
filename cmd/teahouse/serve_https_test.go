//go:build unix

package main

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/http2"

	client "teahouse/clients/go"
	"teahouse/internal/pgtest"
	"teahouse/internal/serveproc"
	"teahouse/internal/testtool"
)

// writeCertificate makes a self-signed pair for loopback, and returns the certificate in PEM.
func writeCertificate(t *testing.T, certificateFile, keyFile string) []byte {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	succeed(t, err)
	template := &x509.Certificate{IPAddresses: []net.IP{{127, 0, 0, 1}}, DNSNames: []string{"tea.test"}, NotAfter: time.Now().Add(time.Hour)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	succeed(t, err)
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
	succeed(t, errors.Join(err, os.WriteFile(certificateFile, certificate, 0o600),
		os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER}), 0o600)))
	return certificate
}

// trusting reaches one loopback address whatever the URL says, and follows no redirect.
func trusting(root []byte, address string) *http.Client {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(root)
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true,
			DialContext: func(context.Context, string, string) (net.Conn, error) { return net.Dial("tcp", address) },
		},
	}
}

func readThrough(web *http.Client, url string) ([]byte, error) {
	response, err := web.Get(url)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if location := response.Header.Get("Location"); location != "" {
		return []byte(location), nil
	}
	return io.ReadAll(response.Body)
}

func TestHTTPSFromFilesTakesUpARenewal(t *testing.T) {
	dir, address, plain := t.TempDir(), serveproc.FreeAddress(), serveproc.FreeAddress()
	certificate, key := filepath.Join(dir, "cert.pem"), filepath.Join(dir, "key.pem")
	flags := []string{"--listen", address, "--redirect-listen", plain, "--tls-cert", certificate, "--tls-key", key}
	expectWords(t, expectRun(t, exitFailed, append([]string{"serve", "--db", newDatabase(t)}, flags...)...), certificate)

	first := trusting(writeCertificate(t, certificate, key), address)
	h := serveOn(t, newDatabase(t), flags...)
	h.dealtHand(h.guest(client.Options{Name: "Shad", Dial: client.DialOptions{HTTPClient: first}}))
	if to, err := readThrough(trusting(nil, plain), "http://"+plain+"/t/K7M2QX?lang=ckb"); string(to) != "https://"+address+"/t/K7M2QX?lang=ckb" {
		t.Errorf("plain HTTP is sent to %s (%v)", to, err)
	}

	if _, err := readThrough(trusting(nil, address), h.url); err == nil {
		t.Error("an unknown certificate was trusted")
	}
	sampled := regexp.MustCompile(`"msg":"a connection failed","cause":"http: TLS handshake error from`)
	testtool.Await(t, "the failed handshake, under a message that names no peer", func() bool { return sampled.MatchString(h.console.String()) })

	succeed(t, os.WriteFile(key, []byte("half written"), 0o600))
	testtool.Await(t, "the bad pair to be noticed", func() bool {
		_, err := readThrough(first, h.url+"/healthz")
		succeed(t, err)
		return strings.Contains(h.console.String(), "keeping the last good pair")
	})
	second := trusting(writeCertificate(t, certificate, key), address)
	testtool.Await(t, "the renewed certificate", func() bool {
		_, err := readThrough(second, h.url+"/healthz")
		return err == nil
	})
}

func TestAnHTTPSConnectionCarriesOneRequestAtATime(t *testing.T) {
	pair, address := t.TempDir(), serveproc.FreeAddress()
	certificate, key := filepath.Join(pair, "cert.pem"), filepath.Join(pair, "key.pem")
	web := trusting(writeCertificate(t, certificate, key), address)
	h := serveOn(t, newDatabase(t), "--listen", address, "--tls-cert", certificate, "--tls-key", key)
	transport := web.Transport.(*http.Transport)
	offer := func(protocols ...string) *tls.Conn {
		conn, err := tls.Dial("tcp", address, &tls.Config{RootCAs: transport.TLSClientConfig.RootCAs, NextProtos: protocols})
		succeed(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		return conn
	}
	if chosen := offer("h2", "http/1.1").ConnectionState().NegotiatedProtocol; chosen != "http/1.1" {
		t.Errorf("a browser is given %q", chosen)
	}

	frame, err := http2.NewFramer(nil, offer("h2")).ReadFrame()
	succeed(t, err)
	if streams, _ := frame.(*http2.SettingsFrame).Value(http2.SettingMaxConcurrentStreams); streams != 1 {
		t.Errorf("HTTP/2 allows %d streams", streams)
	}
	transport.Protocols = new(http.Protocols)
	transport.Protocols.SetHTTP2(true)
	response, err := web.Get(h.url + "/catalogue")
	succeed(t, err)
	defer response.Body.Close()
	if response.ProtoMajor != 2 || response.StatusCode != http.StatusOK {
		t.Errorf("a client with only HTTP/2 gets %s over %s", response.Status, response.Proto)
	}
}

// startAuthority runs Let's Encrypt's test authority, with a DNS that sends every name to loopback.
// It returns the flags that use it, and the root of the certificates that it issues.
func startAuthority(t *testing.T, tlsAddress, httpAddress string) (flags []string, root []byte) {
	dns, dnsControl := serveproc.FreeAddress(), serveproc.FreeAddress()
	testtool.Start(t, exec.Command(testtool.Find(t, "pebble-challtestsrv"),
		"-dnsserver="+dns, "-management="+dnsControl, "-defaultIPv6=", "-doh=", "-http01=", "-https01=", "-tlsalpn01="), dns)

	dir, acme, control := t.TempDir(), serveproc.FreeAddress(), serveproc.FreeAddress()
	own := writeCertificate(t, filepath.Join(dir, "cert.pem"), filepath.Join(dir, "key.pem"))
	_, tlsPort, _ := net.SplitHostPort(tlsAddress)
	_, httpPort, _ := net.SplitHostPort(httpAddress)
	succeed(t, os.WriteFile(filepath.Join(dir, "pebble.json"), fmt.Appendf(nil, `{"pebble": {"listenAddress": %q, "managementListenAddress": %q,
		"certificate": "cert.pem", "privateKey": "key.pem", "tlsPort": %s, "httpPort": %s, "keyAlgorithm": "ecdsa",
		"retryAfter": {"authz": 1, "order": 1}}}`, acme, control, tlsPort, httpPort), 0o600))
	pebble := exec.Command(testtool.Find(t, "pebble"), "-config=pebble.json", "-dnsserver="+dns)
	pebble.Dir, pebble.Env = dir, []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}
	testtool.Start(t, pebble, acme)
	testtool.Await(t, "the authority's root", func() bool {
		root, _ = readThrough(trusting(own, control), "https://"+control+"/roots/0")
		return len(root) > 0
	})
	return []string{"--acme-directory", "https://" + acme + "/dir", "--acme-roots", filepath.Join(dir, "cert.pem")}, root
}

func TestHTTPSByACMEIsKeptAcrossARestart(t *testing.T) {
	db, address, plain := newDatabase(t), serveproc.FreeAddress(), serveproc.FreeAddress()
	authority, root := startAuthority(t, address, plain)
	flags := []string{"--listen", address, "--redirect-listen", plain, "--acme-domain", "Tea.test"}
	web := trusting(root, address)
	options := client.Options{Name: "Shad", Dial: client.DialOptions{HTTPClient: web}}

	h := serveOn(t, db, append(flags, authority...)...)
	testtool.Await(t, "the first certificate", func() bool {
		_, err := readThrough(web, "https://tea.test/healthz")
		return err == nil
	})
	if url := h.guest(options).Welcome().House.URL; url != "https://tea.test" {
		t.Errorf("the house offers %s", url)
	}
	if _, err := readThrough(web, "https://other.test/"); err == nil {
		t.Error("a name that was not given got a certificate")
	}
	h.stop()

	h = serveOn(t, db, append(flags, "--acme-directory", "https://"+serveproc.FreeAddress())...)
	h.dealtHand(h.guest(options))
}

func TestADueCertificateIsRenewedThroughPlainHTTP(t *testing.T) {
	cache, address, plain := t.TempDir(), serveproc.FreeAddress(), serveproc.FreeAddress()
	due := writeCertificate(t, filepath.Join(cache, "cert.pem"), filepath.Join(cache, "key.pem"))
	key, err := os.ReadFile(filepath.Join(cache, "key.pem"))
	succeed(t, errors.Join(err, os.WriteFile(filepath.Join(cache, "tea.test"), append(key, due...), 0o600)))
	authority, root := startAuthority(t, serveproc.FreeAddress(), plain)
	serveOn(t, newDatabase(t), append(authority,
		"--listen", address, "--redirect-listen", plain, "--acme-domain", "other.test,tea.test", "--acme-cache", cache)...)
	_, err = readThrough(trusting(due, address), "https://tea.test/healthz")
	succeed(t, err)
	testtool.Await(t, "the renewed certificate", func() bool {
		_, err := readThrough(trusting(root, address), "https://tea.test/healthz")
		return err == nil
	})
}

func TestAFailedChallengeIsLoggedWithTheAuthoritysReason(t *testing.T) {
	address, closed := serveproc.FreeAddress(), serveproc.FreeAddress()
	authority, root := startAuthority(t, closed, closed)
	h := serveOn(t, newDatabase(t), append(authority, "--listen", address, "--acme-domain", "tea.test")...)
	if _, err := readThrough(trusting(root, address), "https://tea.test/"); err == nil {
		t.Fatal("a certificate was issued with the port closed")
	}
	reason := regexp.MustCompile(`a try at getting a certificate failed.*` + regexp.QuoteMeta(closed))
	testtool.Await(t, "the reason in the log", func() bool { return reason.MatchString(h.console.String()) })
}

func TestHealthUnderACMENeedsNoNameAndNoAuthority(t *testing.T) {
	t.Setenv("TEAHOUSE_PUBLIC_URL", "none")
	t.Setenv("TEAHOUSE_ACME_DOMAIN", "tea.test")
	t.Setenv("TEAHOUSE_ACME_DIRECTORY", "https://"+serveproc.FreeAddress())
	for name, database := range map[string]func(*testing.T) string{
		"SQLite": newDatabase, "Postgres": func(t *testing.T) string { return pgtest.Start(t).NewDatabase(t) },
	} {
		t.Run(name, func(t *testing.T) {
			address := serveproc.FreeAddress()
			t.Setenv("TEAHOUSE_LISTEN", address)
			h := serveOn(t, database(t), "--listen", address, "--acme-cache", t.TempDir())
			if h.url != "https://tea.test" {
				t.Errorf("the owner is sent to %s", h.url)
			}
			expectWords(t, h.admin(exitDone, "health"), "ready")
			h.stop()
			h.admin(exitFailed, "health")
		})
	}
}
