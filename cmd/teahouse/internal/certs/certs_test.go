package certs

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"
)

const day = 24 * time.Hour

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// pairWith is a key and a 90-day certificate for tea.test in one file, as autocert keeps them.
func pairWith(t *testing.T, left time.Duration) []byte {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	end := time.Now().Add(left)
	template := &x509.Certificate{DNSNames: []string{"tea.test"}, NotBefore: end.Add(-90 * day), NotAfter: end}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(t, err)
	keyDER, err := x509.MarshalECPrivateKey(key)
	must(t, err)
	return append(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: keyDER}), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})...)
}

// managerAt uses an authority that takes any account, and answers each order with the handler.
func managerAt(t *testing.T, cache string, order http.HandlerFunc) (*Manager, *observer.ObservedLogs) {
	authority := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Replay-Nonce", rand.Text())
		switch r.URL.Path {
		case "/":
			fmt.Fprintf(w, `{"newNonce":"http://%[1]s/nonce","newAccount":"http://%[1]s/account","newOrder":"http://%[1]s/order"}`, r.Host)
		case "/account":
			w.Header().Set("Location", "http://"+r.Host+"/account/1")
			w.WriteHeader(http.StatusCreated)
			fmt.Fprint(w, `{"status":"valid"}`)
		case "/order":
			order(w, r)
		}
	}))
	t.Cleanup(authority.Close)
	core, logs := observer.New(zap.WarnLevel)
	m, err := ACME{Domains: []string{"other.test", "tea.test"}, Directory: authority.URL, Cache: cache, Log: zap.New(core)}.Manager()
	must(t, err)
	return m, logs
}

func rateLimited(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Retry-After", "3600")
	w.WriteHeader(http.StatusTooManyRequests)
	fmt.Fprint(w, `{"type":"urn:ietf:params:acme:error:rateLimited","detail":"too many\u001b\ncertificates"}`)
}

func visit(source Source) error {
	_, err := source.TLSConfig().GetCertificate(&tls.ClientHelloInfo{
		ServerName: "Tea.test", CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256},
	})
	return err
}

func expectTrouble(t *testing.T, source Source, after time.Duration, kind Kind, reason string) {
	t.Helper()
	troubles := source.Troubles(time.Now().Add(after))
	if kind == "" && len(troubles) == 0 {
		return
	}
	if len(troubles) != 1 || troubles[0].Kind != kind || troubles[0].Name != "tea.test" || !strings.Contains(troubles[0].String(), reason) {
		t.Errorf("after %v: got %#v, want %q because of %q", after, troubles, kind, reason)
	}
}

func TestARateLimitIsNotSatOutAndKeepsItsReason(t *testing.T) {
	m, logs := managerAt(t, t.TempDir(), rateLimited)
	expectTrouble(t, m, 0, "", "")
	for range 3 {
		if err := visit(m); !strings.Contains(fmt.Sprint(err), "too many certificates") {
			t.Errorf("a visit got %v", err)
		}
	}
	expectTrouble(t, m, 0, Missing, "too many certificates")
	if logs.Len() != 1 {
		t.Errorf("logged %v", logs.All())
	}
}

func TestASilentAuthorityDoesNotKeepTheVisitor(t *testing.T) {
	m, _ := managerAt(t, "", func(http.ResponseWriter, *http.Request) { <-t.Context().Done() })
	d := m.domains[1]
	d.wait, d.manager.Cache = time.Millisecond, nil // the order outlives the test, and its folders
	if err := visit(m); !strings.Contains(fmt.Sprint(err), "the authority is slow") {
		t.Errorf("a visit got %v", err)
	}
}

func TestAFailedRenewalIsLoggedAndToldUntilOneSucceeds(t *testing.T) {
	cache := t.TempDir()
	must(t, os.WriteFile(filepath.Join(cache, "tea.test"), pairWith(t, 20*day), 0o600))
	m, logs := managerAt(t, cache, rateLimited)
	must(t, visit(m))
	for deadline := time.Now().Add(time.Minute); logs.Len() == 0 && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	if logs.FilterMessageSnippet("renewing").FilterField(zap.String("reason", "too many certificates")).Len() != 1 {
		t.Fatalf("logged %v", logs.All())
	}
	must(t, visit(m))
	expectTrouble(t, m, 0, NotRenewed, "too many certificates")
	expectTrouble(t, m, 10*day, Expiring, "too many certificates")
	expectTrouble(t, m, 21*day, Expired, "too many certificates")

	must(t, m.domains[1].manager.Cache.Put(t.Context(), "tea.test", pairWith(t, 90*day)))
	expectTrouble(t, m, 65*day, "", "")
}

func TestFilesTellOfTheirEndAndOfABadRenewal(t *testing.T) {
	file := filepath.Join(t.TempDir(), "pair.pem")
	must(t, os.WriteFile(file, pairWith(t, 20*day), 0o600))
	source, err := FromFiles(file, file, zap.NewNop())
	must(t, err)
	expectTrouble(t, source, 0, "", "")
	expectTrouble(t, source, 6*day, Expiring, "will turn guests away")
	expectTrouble(t, source, 21*day, Expired, "expired on")

	replace := func(pair []byte) {
		must(t, os.WriteFile(file, pair, 0o600))
		source.(*files).checked = time.Time{}
	}
	for range 2 {
		replace([]byte("half written"))
		expectTrouble(t, source, 0, NotRenewed, "PEM")
	}
	replace(pairWith(t, 90*day))
	expectTrouble(t, source, 65*day, "", "")
}
