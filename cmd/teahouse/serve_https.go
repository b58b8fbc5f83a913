package main

import (
	"cmp"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"strings"

	"teahouse/cmd/teahouse/internal/certs"
)

type httpsFlags struct {
	TLSCert        string   `env:"TEAHOUSE_TLS_CERT" name:"tls-cert" placeholder:"FILE" help:"Certificate chain in PEM. A renewed one is taken up without a restart."`
	TLSKey         string   `env:"TEAHOUSE_TLS_KEY" name:"tls-key" placeholder:"FILE" help:"The certificate's private key in PEM."`
	ACMEDomain     []string `env:"TEAHOUSE_ACME_DOMAIN" name:"acme-domain" placeholder:"DOMAIN" help:"Get and renew certificates for these domains. This accepts the authority's terms."`
	ACMEEmail      string   `env:"TEAHOUSE_ACME_EMAIL" name:"acme-email" placeholder:"EMAIL" help:"Where the authority may write to you."`
	ACMEDirectory  string   `env:"TEAHOUSE_ACME_DIRECTORY" name:"acme-directory" placeholder:"URL" help:"The authority. By default Let's Encrypt."`
	ACMERoots      string   `env:"TEAHOUSE_ACME_ROOTS" name:"acme-roots" placeholder:"FILE" help:"Certificates in PEM by which to trust a private authority."`
	ACMECache      string   `env:"TEAHOUSE_ACME_CACHE" name:"acme-cache" placeholder:"DIR" help:"Folder for the account and certificates. By default beside a SQLite file."`
	RedirectListen string   `env:"TEAHOUSE_REDIRECT_LISTEN" placeholder:"ADDRESS" help:"Send plain HTTP here, usually :80, on to HTTPS."`
}

func (f *httpsFlags) usesHTTPS() bool { return f.TLSCert != "" || len(f.ACMEDomain) > 0 }

func (f *httpsFlags) check() error {
	for i, domain := range f.ACMEDomain {
		domain = tidyName(domain)
		if !strings.Contains(domain, ".") || strings.ContainsAny(domain, ":/* ") || net.ParseIP(domain) != nil {
			return errors.New("--acme-domain must be a name like tea.example.com, with no https:// and no port")
		}
		f.ACMEDomain[i] = domain
	}
	switch {
	case (f.TLSCert == "") != (f.TLSKey == ""):
		return errors.New("--tls-cert and --tls-key go together")
	case f.TLSCert != "" && len(f.ACMEDomain) > 0:
		return errors.New("give either --tls-cert or --acme-domain, not both")
	case f.RedirectListen != "" && !f.usesHTTPS():
		return errors.New("--redirect-listen needs --tls-cert or --acme-domain")
	}
	return nil
}

// https returns nothing for plain HTTP, and else the TLS settings and the handler for --redirect-listen.
func (n *node) https() (*tls.Config, http.Handler, error) {
	flags := n.flags
	redirect := http.HandlerFunc(n.redirectToHTTPS)
	if flags.TLSCert != "" {
		source, err := certs.FromFiles(flags.TLSCert, flags.TLSKey, n.log)
		if err != nil {
			return nil, nil, err
		}
		n.certificates = source
		return source.TLSConfig(), redirect, nil
	}
	if len(flags.ACMEDomain) == 0 {
		return nil, nil, nil
	}
	cache := cmp.Or(flags.ACMECache, beside(flags.DB, ".acme"))
	if cache == "" {
		return nil, nil, usageError{errors.New("with Postgres, --acme-domain needs --acme-cache")}
	}
	// Without a cache, every restart would spend some of the authority's weekly allowance.
	if err := ensureFolder(cache, "--acme-cache"); err != nil {
		return nil, nil, err
	}
	manager, err := certs.ACME{
		Domains: flags.ACMEDomain, Email: flags.ACMEEmail, Directory: flags.ACMEDirectory, Roots: flags.ACMERoots, Cache: cache, Log: n.log,
	}.Manager()
	if err != nil {
		return nil, nil, err
	}
	n.certificates = manager
	if flags.RedirectListen == "" {
		return manager.TLSConfig(), nil, nil
	}
	return manager.TLSConfig(), manager.HTTPHandler(redirect), nil
}

func (n *node) redirectToHTTPS(w http.ResponseWriter, r *http.Request) {
	host, _, err := net.SplitHostPort(r.Host)
	if err != nil {
		host = strings.Trim(r.Host, "[]")
	}
	http.Redirect(w, r, cmp.Or(n.sign.URL(), n.urlAt(host))+r.URL.RequestURI(), http.StatusFound)
}
